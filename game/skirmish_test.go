package game_test

import (
	"fmt"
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
		{"a whole Move exactly counts", `A#e...f`, "", "level=5", 4, game.ReactMelee},
		{"only the nearest friend counts", `A#fe.......g`, "", "level=5", 5, game.ReactMelee},
		{"and only one that it sees", `A#f#e.......g`, "", "level=5", 3, game.ReactMelee},
		{"opposition is level × size", `AA#e AA#.`, "", "level=3", 3, game.ReactTowards},
		{"of the greater of two nearest heroes", `B#e#C#A`, "", "level=3", 3, game.ReactTowards},
		{"one place right for each point below", `A#e`, "level=5", "level=3", 3, game.ReactSupport},
		{"stopping at the last", `A#e`, "level=9", "role=shooter", 1, game.ReactMelee},
		{"the unintelligent keep the first above half", `A#e`, "level=5", "level=3 intelligent=false", 3, game.ReactMelee},
		{"but not at half", `A#e`, "level=6", "level=3 intelligent=false", 3, game.ReactShoot},
		{"a wounded hunted figure chooses away", `A#e`, "", "level=9 hunted wounds=1", 8, game.ReactAway},
	} {
		cast := scene.Cast{'A': "noise=5 " + r.hero, 'B': "noise=5", 'C': "noise=5 level=4", 'e': r.enemy}
		s := skirmish(t, r.grid, cast, game.HeroPhase, game.Adventure{})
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

func TestEachRoleHasItsList(t *testing.T) {
	for role, want := range map[game.Role]string{
		game.RoleShooter: "[shoot support towards away melee]",
		game.RoleSupport: "[support shoot melee towards away]",
		game.RoleMelee:   "[melee towards support shoot away]",
	} {
		if got := fmt.Sprint(role.List()); got != want {
			t.Errorf("%s: got %s, want %s", role, got, want)
		}
	}
}

func TestOnlyAnIntelligentEnemyInASkirmishOpensADoorAndOnlyAPlainOne(t *testing.T) {
	for _, r := range []struct {
		lock           game.Lock
		enemy, refusal string
	}{
		{game.Unlocked, "", ""},
		{game.Unlocked, "intelligent=false", "intelligent"},
		{game.Locked, "", "plain"},
		{game.Warded, "", "plain"},
	} {
		s := skirmish(t, `.+eA`, scene.Cast{'e': r.enemy}, game.EnemyPhase, door(r.lock, at(1, 0)))
		refuses(t, s, game.Interact{Figure: 1, At: at(1, 0)}, r.refusal)
		enemy := s.Figure(1)
		if through := s.Way(&enemy, at(0, 0).Base()).Steps(enemy.At) == 2; through != (r.refusal == "") {
			t.Errorf("%+v: its way leads through the door: %v", r, through)
		}
	}
	s := begin(t, `+eA`, nil, game.Adventure{})
	scene.Apply(t, s, game.EndTurn{})
	refuses(t, s, game.Interact{Figure: 1}, "skirmish")
}

func TestAHiddenEnemyIsShownOnceItStepsIntoSightAndThenStays(t *testing.T) {
	for steps, hidden := range map[string]bool{"S": true, "N N S S": false} {
		s := skirmish(t, `
			A..
			##.
			##e
			##.`, scene.Cast{'e': "lead=[2,0]"}, game.HeroPhase, game.Adventure{Sight: 2})
		untilTurnOf(t, s, 1)
		scene.Apply(t, s, scene.Walk(s.Figure(1), steps))
		if s.Figure(1).Hidden != hidden {
			t.Errorf("after %q it is hidden: %v", steps, !hidden)
		}
	}
}

func TestOnlyASkirmishingEnemyThatHasNotMovedTakesAim(t *testing.T) {
	cast := scene.Cast{'*': "shoot=3"}
	dice := func(s *game.State, by, on game.FigureID) int {
		return s.OddsOf(new(s.Figure(by)), new(s.Figure(on)), game.Shoot).Attack
	}
	s := skirmish(t, `A.e.`, cast, game.EnemyPhase, game.Adventure{})
	got := []int{dice(s, 1, 0), dice(s, 0, 1), dice(begin(t, `A.e.`, cast, game.Adventure{}), 1, 0)}
	scene.Apply(t, s, scene.Walk(s.Figure(1), "E"))
	got = append(got, dice(s, 1, 0))
	if !slices.Equal(got, []int{4, 3, 3, 3}) {
		t.Errorf("got %v dice for the enemy, the hero, the Overlord's enemy, and the enemy after a step", got)
	}
}

func TestAnEnemyThatCannotGetToWhereItNoticedSomeoneGivesUp(t *testing.T) {
	s := skirmish(t, `A.........~e`, scene.Cast{'e': "lead=[5,0]"}, game.HeroPhase, game.Adventure{})
	passRound(t, s)
	passRound(t, s)
	if lead := s.Figure(1).Lead; lead != nil {
		t.Errorf("it still means to look at %v", *lead)
	}
}
