package ai_test

import (
	"slices"
	"testing"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/scene"
)

func TestTheOverlordUnderTheStandardRules(t *testing.T) {
	rulings := []ruling{
		{rule: "a figure of a Surround shoots from its place",
			grid: `A...>e`,
			cast: scene.Cast{'e': "shoot=2 facing=E"},
			card: card(1, game.OrderSurround), score: "[1 cut]",
			want: []string{"e order ? ? shoot A"}},
		{rule: "a spare command closes in after a Surround",
			grid: `b..A...>e`,
			cast: scene.Cast{'e': "facing=E"},
			card: card(2, game.OrderSurround), score: "[1 cut]",
			want: []string{"e order", "b spare 2,0 ? fight A"}},
		{rule: "a figure beyond a seam is not next to a hero, so it may join a Surround",
			grid: `
			.....
			.A#..
			##e>.`,
			cast: scene.Cast{'e': "facing=W move=0"},
			card: card(1, game.OrderSurround), score: "[1 cut]",
			want: []string{"e order 2,2"}},
		{rule: "a lone minion advances no nearer than its standoff",
			grid: `A.....a`,
			card: card(1, game.OrderAttack),
			want: []string{"a ? 3,0"}},
		{rule: "a boss comes all the way",
			grid: `A.....a`, cast: scene.Cast{'a': "boss"},
			card: card(1, game.OrderAttack),
			want: []string{"a ? 2,0"}},
		{rule: "so does a minion with two fellows near",
			grid: `bA.....a c.......`, cast: scene.Cast{'b': "done", 'c': "done"},
			card: card(1, game.OrderAttack),
			want: []string{"a ? 3,0"}},
		{rule: "a caster with nothing to cast keeps up",
			grid: `A.............a`, cast: scene.Cast{'a': "spell=2 spells=heal role=support"},
			card: card(1, game.OrderSupport),
			want: []string{"a order 10,0"}},
		{rule: "nobody is held through a seam",
			grid: `.... .A#. .#a.`, cast: scene.Cast{'a': "move=0 facing=S"},
			card: card(1, game.OrderGangUp), score: "[0]"},
	}
	for i := range rulings {
		rulings[i].rules = game.Standard
	}
	checkRulings(t, rulings)
}

func TestASurroundMovesThreeFiguresAtMost(t *testing.T) {
	for rules, want := range map[game.RuleSet]int{game.Standard: 3, game.Classic: 4} {
		s := ruling{grid: `
			A..>a
			#####
			B..>b
			#####
			C..>c
			#####
			D..>d`, cast: scene.Cast{'*': "facing=E"}, card: card(4, game.OrderSurround), rules: rules}.rehearse(t, 0)
		if got := len(ai.Next(s).Activations); got != want {
			t.Errorf("%s: %d figures moved, want %d", rules, got, want)
		}
	}
}

// overlordsTurn is a standard game in which the heroes have stood still, and the face-up card is in play.
func overlordsTurn(t *testing.T, sc scene.Scene, order game.Order, seed uint64) *game.State {
	t.Helper()
	s := sc.Game(t, scene.Terms{Rules: game.Standard, Seed: seed, Deck: []game.Card{card(1, order)},
		Adventure: game.Adventure{Commands: 3}})
	for _, hero := range s.Heroes() {
		scene.Apply(t, s, game.EndTurn{Figure: hero.ID})
	}
	return s
}

func TestAGroupPlanRunsToItsEndWhenItsTargetGoesDown(t *testing.T) {
	for _, r := range []struct {
		order      game.Order
		grid, arms string
	}{
		{game.OrderGangUp, `a.A.b ..... ..c.. ..... B....`, "fight=12"},
		{game.OrderPin, `a.A.b ..... ..c.. ~~~~~ B....`, "fight=12"},
		{game.OrderSurround, `a>..A..>b ~~~~~~~~~ B........`, "shoot=12"},
		{game.OrderSurround, `a>..A..>b ~~~~~~~~~ B........`, "spell=12 spells=fireball"},
	} {
		cast := scene.Cast{'a': "facing=W " + r.arms, 'b': "facing=E " + r.arms, 'c': r.arms,
			'A': "level=9 health=1 armour=1"}
		s := overlordsTurn(t, scene.Scene{Picture: r.grid, Cast: cast}, r.order, 1)
		plan := ai.Next(s)
		attacks := slices.DeleteFunc(slices.Clone(plan.Activations), func(a ai.Activation) bool { return a.Target != 0 })
		scene.Apply(t, s, plan.Commands...)
		if hero := s.Figure(0); len(attacks) < 2 || hero.Fate != game.Downed || hero.Wounds != 1 {
			t.Errorf("%+v: after %d attacks it is %q with %d wounds", r, len(attacks), hero.Fate, hero.Wounds)
		}
		playOut(t, s)
	}
}

func TestMinionsGatherInOnePlanAndStopShort(t *testing.T) {
	sc := scene.Scene{Picture: `
		A..........ab
		...........cd
		...........ef`, Cast: scene.Cast{'*': "move=9", 'A': "health=30"}}
	s := overlordsTurn(t, sc, game.OrderAttack, 0)
	for s.Play().Step != game.GatherStep {
		scene.Apply(t, s, game.Proceed{})
	}
	plan := ai.Next(s)
	apply(t, s, plan)
	if len(plan.Activations) != 6 || s.Round() != 2 {
		t.Fatalf("got %+v, and round %d", plan, s.Round())
	}
	for _, a := range plan.Activations {
		f := s.Figure(a.Figure)
		if steps := s.StepsToHeroes(f.Base()); a.Why != ai.Gather || steps < 8 || steps > 9 {
			t.Errorf("%s stands %d steps off, for the reason %q", f.Name, steps, a.Why)
		}
	}
}
