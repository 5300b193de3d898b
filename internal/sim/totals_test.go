package sim

import (
	"maps"
	"testing"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/scene"
)

func TestTotalsCountEmptyTurnsAndPlansOfTwoOrMore(t *testing.T) {
	one, sum := newTotals(), newTotals()
	for picture, figures := range map[string]int{`A.a`: 1, `A#a`: 2, `A..a`: 3} {
		s := scene.Scene{Picture: picture}.Game(t, scene.Terms{Rules: game.Standard})
		plan := ai.Plan{Order: game.OrderPin, Group: &ai.Group{}, Activations: make([]ai.Activation, figures)}
		one.noteDecision(s, plan)
	}
	sum.add(one)
	if sum.HeroTurns != 3 || sum.EmptyTurns != 1 || sum.Obeyed[game.OrderPin] != 2 {
		t.Errorf("got %+v", sum)
	}
}

func TestAHeroIsCountedAsDownedOnce(t *testing.T) {
	for rules, fates := range map[game.RuleSet][]game.Fate{
		game.Standard: {game.Downed, game.Fallen}, game.Classic: {game.Fallen, game.Exited},
	} {
		s, totals := scene.Scene{Picture: `A.a`}.Game(t, scene.Terms{Rules: rules}), newTotals()
		for _, fate := range fates {
			totals.noteEvent(s, game.Departed{Figure: 0, Fate: fate})
			totals.noteEvent(s, game.Departed{Figure: 1, Fate: fate})
		}
		if !maps.Equal(totals.Downed, map[string]int{"A": 1}) {
			t.Errorf("%s: got %v", rules, totals.Downed)
		}
	}
}
