package game_test

import (
	"fmt"
	"testing"

	"unseen/game"
	"unseen/internal/scene"
)

func TestTheNoiseOfEachAction(t *testing.T) {
	const seen = 1
	for _, r := range []struct {
		rule, grid, hero string
		action           game.Command
		want             int
	}{
		{"smashing", `+A`, "", game.Interact{}, 4},
		{"a spell", `.A`, "spells=quicken", game.Cast{Spell: "quicken", At: at(1, 0)}, 1},
		{"a supply", `.A`, "items=swift-tonic", game.UseItem{Item: "swift-tonic"}, 1},
		{"Rally", `.A`, "feat=rally wounds=1", game.UseFeat{}, 1},
		{"Volley", `.A.e`, "feat=volley shoot=2", game.UseFeat{Target: 1}, 1 + seen},
		{"Storm", `.A.e`, "feat=storm spell=2", game.UseFeat{}, 1 + seen},
		{"Whirlwind", `.Ae`, "feat=whirlwind", game.UseFeat{}, 4 + seen},
		{"Shove", `.Ae.`, "feat=shove", game.UseFeat{}, 4 + seen},
		{"Ambush", `.Ae`, "feat=ambush", game.UseFeat{Target: 1}, 4 + seen},
		{"each point of stealth", `+A`, "stealth=2", game.Interact{}, 4 - 2},
		{"no cover while engaged", `oAe`, "", game.EndTurn{}, -1 + seen},
		{"afresh in each turn", `.A`, "noise=5", game.EndTurn{}, -1},
	} {
		var a game.Adventure
		if r.grid[0] == '+' {
			a = door(game.Locked, at(0, 0))
		}
		s := skirmish(t, r.grid, scene.Cast{'A': r.hero}, game.HeroPhase, a)
		scene.Apply(t, s, r.action)
		if got := s.Figure(0).Noise; got != r.want {
			t.Errorf("%s: got %d, want %d", r.rule, got, r.want)
		}
	}
}

func TestALargerHeroIsHeardFarther(t *testing.T) {
	s := skirmish(t, `AA AA`, scene.Cast{'A': "noise=1"}, game.HeroPhase, game.Adventure{})
	if got := new(s.Figure(0)).Radius(); got != (1+4)*2 {
		t.Errorf("the radius is %d, want 10", got)
	}
}

func TestOfEquallyNoisyHeroesTheTargetIsTheNearest(t *testing.T) {
	for grid, want := range map[string]string{`A.e..B`: "A", `A..e.B`: "B"} {
		s := skirmish(t, grid, scene.Cast{'*': "noise=3"}, game.HeroPhase, game.Adventure{})
		if got := s.Figure(s.Mind(2).Target).Name; got != want {
			t.Errorf("%s: the target is %s", grid, got)
		}
	}
}

func TestAnAttackGivesAwayOnlyTheAttacker(t *testing.T) {
	s := skirmish(t, `BA..........e`, scene.Cast{'A': "shoot=2 range=20"}, game.HeroPhase, game.Adventure{})
	scene.Apply(t, s, game.Attack{Target: 2, Weapon: game.Shoot})
	if got := fmt.Sprint(s.Mind(2).Notices); got != "[0]" {
		t.Errorf("it notices %s, want the sniper alone", got)
	}
}
