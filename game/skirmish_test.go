package game_test

import (
	"slices"
	"testing"

	"unseen/game"
	"unseen/internal/scene"
)

// skirmish begins a game whose first token leads to a phase.
func skirmish(t *testing.T, picture string, cast scene.Cast, first game.Phase, a game.Adventure) *game.State {
	t.Helper()
	a.AI = game.SkirmishAI
	for seed := range uint64(100) {
		if s := (scene.Scene{Picture: picture, Cast: cast}).Game(t, scene.Terms{Adventure: a, Seed: seed}); s.Phase() == first {
			return s
		}
	}
	t.Fatal("no seed draws that token first")
	return nil
}

func TestAFightingHeroHasRadiusTwelveAndSixOutOfSight(t *testing.T) {
	s := skirmish(t, `
		eA...........ab
		###############
		###############
		###############
		###############
		###############
		.c#############
		.d#############`, scene.Cast{'e': "level=9 health=9"}, game.HeroPhase, game.Adventure{})
	scene.Apply(t, s, game.Attack{Target: scene.Find(s, 'e').ID, Weapon: game.Fight})
	hero := s.Figure(0)
	if hero.Noise != 5 || hero.Radius() != 12 {
		t.Errorf("noise %d and radius %d, want 5 and 12", hero.Noise, hero.Radius())
	}
	for letter, want := range map[rune]bool{'a': true, 'b': false, 'c': true, 'd': false} {
		if enemy := scene.Find(s, letter); s.Carries(hero.Radius(), hero.Base(), enemy.Base()) != want {
			t.Errorf("the noise carries to %c: %v", letter, !want)
		}
	}
}

func TestNoiseAddsUpWhatATurnHeld(t *testing.T) {
	for _, r := range []struct {
		grid, steps string
		action      game.Command
		want        int
	}{
		{`A`, "", game.EndTurn{}, -1},
		{`Ao`, "", game.EndTurn{}, -2},
		{`A..`, "E", game.EndTurn{}, 2},
		{`A.....`, "E E E E E", game.EndTurn{}, 3},
		{`A..e`, "", game.Attack{Target: 1, Weapon: game.Shoot}, 2},
		{`A.e`, "E", game.Attack{Target: 1, Weapon: game.Fight}, 6},
		{`A.+.`, "E", game.Interact{At: at(2, 0)}, 3},
	} {
		s := skirmish(t, r.grid, scene.Cast{'A': "shoot=2"}, game.HeroPhase, game.Adventure{})
		if made := scene.Only[game.NoiseMade](scene.Apply(t, s, scene.Walk(s.Figure(0), r.steps), r.action)); made[0].Noise.Level != r.want {
			t.Errorf("%+v: got %+v", r, made[0].Noise)
		}
	}
}

func TestARunIsUpToTwiceTheMoveWithNoAction(t *testing.T) {
	s := skirmish(t, `A.....+`, scene.Cast{'A': "move=3"}, game.HeroPhase, game.Adventure{})
	refuses(t, s, scene.Walk(s.Figure(0), "E E E E E W W"), "farther")
	scene.Apply(t, s, scene.Walk(s.Figure(0), "E E E E E"))
	refuses(t, s, game.Interact{At: at(6, 0)}, "runs")
}

func TestNerveAndChoice(t *testing.T) {
	for _, r := range []struct {
		rule, grid, hero, enemy string
		nerve                   int
		choice                  game.Reaction
	}{
		{"level 4 on a 2×2 base", `A#ee .#ee`, "", "level=4", 16, game.ReactMelee},
		{"less one if wounded, and one for each hero seen", `A.e.B`, "", "level=5 wounds=2", 2, game.ReactMelee},
		{"less one for each whole Move to the nearest friend seen", `A#e........f`, "", "level=5", 3, game.ReactMelee},
		{"one place right for each point below", `A#e`, "level=5", "level=3", 3, game.ReactSupport},
		{"stopping at the last", `A#e`, "level=9", "role=shooter", 1, game.ReactMelee},
		{"the unintelligent keep the first above half", `A#e`, "level=5", "level=3 intelligent=false", 3, game.ReactMelee},
		{"but not at half", `A#e`, "level=6", "level=3 intelligent=false", 3, game.ReactShoot},
		{"a wounded hunted figure chooses away", `A#e`, "", "level=9 hunted wounds=1", 8, game.ReactAway},
	} {
		s := skirmish(t, r.grid, scene.Cast{'A': "noise=5 " + r.hero, 'e': r.enemy}, game.HeroPhase, game.Adventure{})
		if m := s.Mind(scene.Find(s, 'e').ID); m.Nerve != r.nerve || m.Choice != r.choice {
			t.Errorf("%s: got %+v", r.rule, m)
		}
	}
}

func TestAHeroAttackedBeforeItsTurnMayBrace(t *testing.T) {
	for yes, dice := range map[bool]int{false: 2, true: 3} {
		s := skirmish(t, `AeB`, scene.Cast{'e': "level=9"}, game.EnemyPhase, game.Adventure{})
		scene.Apply(t, s, game.Attack{Figure: 2, Target: 0, Weapon: game.Fight})
		refuses(t, s, game.EndTurn{}, "braces")
		attacks := scene.Only[game.Attacked](scene.Apply(t, s, game.Brace{Yes: yes}))
		if attacks[0].Odds.Defence != dice || s.Ready(0) == yes {
			t.Errorf("bracing %v: %d defence dice, ready %v", yes, attacks[0].Odds.Defence, s.Ready(0))
		}
	}
}

func TestAnEnemyBracesWhenItsChoiceWouldBeAway(t *testing.T) {
	for hero, want := range map[string]int{"level=1": 0, "level=9": 1} {
		s := skirmish(t, `Ae`, scene.Cast{'A': hero, 'e': "level=3"}, game.HeroPhase, game.Adventure{})
		if got := scene.Only[game.Braced](scene.Apply(t, s, game.Attack{Target: 1, Weapon: game.Fight})); len(got) != want {
			t.Errorf("against a hero of %s it braced %d times", hero, len(got))
		}
	}
}

func TestAMoveStopsAtAHiddenEnemyThatNothingGaveAway(t *testing.T) {
	s := skirmish(t, `A...e...`, scene.Cast{'A': "move=7", 'e': "facing=E"}, game.HeroPhase, game.Adventure{Sight: 2})
	move := scene.Walk(s.Figure(0), "E E E E")
	refuses(t, s, move, "")
	refuses(t, s, game.Attack{Target: 1, Weapon: game.Fight}, "no such foe")
	if moved := scene.Only[game.Moved](scene.Apply(t, s, move)); !moved[0].Halted || s.Figure(0).At.X != 3 || s.Figure(1).Hidden {
		t.Errorf("got %+v", moved)
	}
}

func TestAnAlarmOrAnAttackGivesHeroesAwayUntilTheEndOfTheNextRound(t *testing.T) {
	alarmed := game.Adventure{Doors: []game.Door{{Squares: scene.Walk(game.Figure{}, "").Path, Alarm: true}}}
	for _, action := range []game.Command{game.Interact{}, game.Attack{Target: 1, Weapon: game.Shoot}} {
		s := skirmish(t, `+A...............e`, scene.Cast{'A': "shoot=2 range=20"}, game.HeroPhase, alarmed)
		scene.Apply(t, s, action)
		for s.Round() < 4 {
			if noticed := len(s.Mind(1).Notices) > 0; noticed != (s.Round() <= 2) {
				t.Errorf("%T: in round %d the hero is noticed: %v", action, s.Round(), noticed)
			}
			passRound(t, s)
		}
	}
}

func TestTheBagGivesEachFigureOneTurnInAShuffledOrder(t *testing.T) {
	s := skirmish(t, `eABf`, nil, game.HeroPhase, game.Adventure{})
	passRound(t, s)
	orders := map[[4]game.FigureID]bool{}
	for range 40 {
		order := [4]game.FigureID{s.Active()}
		for i, token := range scene.Only[game.TokenDrawn](passRound(t, s))[:3] {
			order[i+1] = token.Figure
		}
		orders[order] = true
		if enemies := slices.DeleteFunc(order[:], func(id game.FigureID) bool { return id == game.Nobody }); !slices.Equal(enemies, []game.FigureID{2, 3}) {
			t.Fatalf("the enemies acted as %v", enemies)
		}
	}
	if len(orders) != 6 {
		t.Errorf("got %d orders of two hero and two enemy tokens, want 6", len(orders))
	}
}
