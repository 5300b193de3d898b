package ai_test

import (
	"strings"
	"testing"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/scene"
)

func TestAReasonAccountsForAHigherThreatThatWasPassedOver(t *testing.T) {
	cast := scene.Cast{'A': "level=9", 'B': "level=2"}
	for want, r := range map[string]ruling{
		"it can get at no other hero":  {grid: `A.......B.e ..........f`, card: card(1, game.OrderAttack)},
		"this is the highest threat":   {grid: `A......B.e.C`, card: card(1, game.OrderAttack)},
		"1 on B. None can reach A.":    {grid: `A.......B.e`, card: card(1, game.OrderGangUp)},
		"B comes first, with threat 2": {grid: `A......B.e.C`, card: card(1, game.OrderGangUp)},
		"No more can get at A":         {grid: `A.e....f.B.g`, card: card(3, game.OrderPin)},
	} {
		r.cast = cast
		plan := ai.Next(r.rehearse(t, 0))
		if said := plan.Summary + plan.Activations[0].Reason; !strings.Contains(said, want) {
			t.Errorf("%s: got %q, want %q", r.grid, said, want)
		}
		if unreached := len(plan.Unreached) == 1; unreached != (r.card.Order != game.OrderPin) {
			t.Errorf("%s: the unreached heroes are %v", r.grid, plan.Unreached)
		}
	}
}

func TestAFreeTurnIsNotSaidToUseACommand(t *testing.T) {
	s := ruling{grid: `a.....A.....b`, cast: scene.Cast{'*': "character=undead move=2"}, card: card(1, game.OrderAttack)}.rehearse(t, 0)
	plans, _ := playOut(t, s)
	for _, plan := range plans {
		for _, a := range plan.Activations {
			if strings.Contains(a.Reason, "command") != (a.Why == ai.Spare) {
				t.Errorf("%s: %s", a.Why, a.Reason)
			}
		}
	}
}

func TestAnEnemyBeyondEarshotSaysWhatGaveTheHeroAway(t *testing.T) {
	if plan, _ := enemysTurn(t, alarmed(t, `+A..............e`, scene.Cast{'e': "level=9"})); !strings.Contains(plan.Activations[0].Reason, "gave A away") {
		t.Errorf("got %q", plan.Activations[0].Reason)
	}
}
