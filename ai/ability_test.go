package ai_test

import (
	"testing"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/scene"
)

func TestTheBotUsesEachManoeuvreWhereItPays(t *testing.T) {
	for _, r := range []struct {
		ability, picture string
		cast             scene.Cast
		order            game.Order
	}{
		{"barge", `.... A.e~ ....`, scene.Cast{'e': "armour=5"}, game.OrderAttack},
		{"skull-ringer", `.Ae ..f`, scene.Cast{}, game.OrderAttack},
		{"pounce", `A~~.e ..... `, scene.Cast{'A': "move=0 fight=6"}, game.OrderAttack},
		{"step-in", `ABe`, scene.Cast{'A': "fight=6 armour=4", 'B': "done wounds=4", 'e': "fight=4"}, game.OrderAttack},
		{"vigil", `A.#e ..#. ....`, scene.Cast{'A': "move=0 spell=4"}, game.OrderAttack},
		{"shield-wall", `A..e B..f`, scene.Cast{'A': "move=0", 'B': "done"}, game.OrderPin},
		{"mist", `A..e B..f`, scene.Cast{'A': "move=0 wounds=4", 'B': "done wounds=4"}, game.OrderAttack},
	} {
		r.cast['A'] += " abilities=" + r.ability
		terms := scene.Terms{Rules: game.Standard, Deck: []game.Card{{Number: 2, Order: r.order}}}
		terms.Adventure.Goal = game.GoalClear
		s := scene.Scene{Picture: r.picture, Cast: r.cast}.Game(t, terms)
		plan := ai.UsualBot.Next(s)
		if turn := plan.Activations[0]; turn.Action != ai.UseAbility || turn.Using != r.ability {
			t.Errorf("with %s on %s: %s", r.ability, r.picture, turn.Reason)
		}
		scene.Apply(t, s, plan.Commands...)
	}
}
