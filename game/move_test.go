package game_test

import (
	"strings"
	"testing"

	"unseen/board"
	"unseen/game"
	"unseen/internal/scene"
)

// quiet is a deck with which the Overlord never interrupts.
var quiet = []game.Card{{Number: 1, Order: game.OrderAttack}}

func begin(t *testing.T, picture string, cast scene.Cast, a game.Adventure) *game.State {
	t.Helper()
	return scene.Scene{Picture: picture, Cast: cast}.Game(t, scene.Terms{Adventure: a, Deck: quiet})
}

// refuses checks that a command is refused with some words or, if there are none, allowed.
func refuses(t *testing.T, s *game.State, command game.Command, words string) {
	t.Helper()
	if err := s.Check(command); (err == nil) != (words == "") || err != nil && !strings.Contains(err.Error(), words) {
		t.Errorf("%T%+v: got %v, want %q", command, command, err, words)
	}
}

// passRound ends every turn until the next round, with the enemy doing nothing.
func passRound(t *testing.T, s *game.State) (events []game.Event) {
	t.Helper()
	for round := s.Round(); s.Round() == round && s.Phase() != game.GameOver; {
		var next game.Command = game.Proceed{}
		for _, f := range append(s.Enemies(), s.Heroes()...) {
			if end := (game.EndTurn{Figure: f.ID}); s.Check(end) == nil {
				next = end
			}
		}
		events = append(events, scene.Apply(t, s, next)...)
	}
	return events
}

func TestMoving(t *testing.T) {
	for _, r := range []struct{ rule, grid, cast, steps, refusal string }{
		{"up to Move steps, in eight directions", `A... ....`, "", "SE NE E S", ""},
		{"and no more", `A.....`, "", "E E E E E", "farther"},
		{"walls block", `A#.`, "", "E E", "blocked"},
		{"so do cover, pits and closed doors", `Ao ~+`, "", "SE", "blocked"},
		{"a diagonal step needs one flank", `A# ..`, "", "SE", ""},
		{"and fails with none", `A# o.`, "", "SE", "diagonal"},
		{"an enemy closes a flank too", `A# e.`, "facing=S", "SE", "diagonal"},
		{"heroes pass through heroes", `AB.`, "", "E E", ""},
		{"but do not stop on them", `AB.`, "", "E", "stands there"},
		{"enemies block", `Ae.`, "facing=E", "E E", "blocked"},
		{"a step into a front arc ends the move", `A... ..e.`, "facing=N", "E E", "front arc"},
		{"the rear arc, corners included, does not", `A.... ..e..`, "facing=S", "E E E E", ""},
		{"a step goes to the next square", `A..`, "", "EE", "adjacent"},
		{"the whole base must fit", `AA.. AA.#`, "", "E E", "blocked"},
	} {
		t.Run(r.rule, func(t *testing.T) {
			s := begin(t, r.grid, scene.Cast{'e': r.cast}, game.Adventure{})
			refuses(t, s, scene.Walk(s.Figure(0), r.steps), r.refusal)
		})
	}
}

func TestBreakingAwayCostsAFreeStrikeFromEachEngagingFoe(t *testing.T) {
	s := begin(t, `
		.a.
		.Ab
		.c.`, scene.Cast{'a': "facing=S", 'b': "facing=W", 'c': "facing=S", 'A': "facing=W"}, game.Adventure{})
	turn := game.Move{Path: []board.Square{s.Figure(0).At}, Facing: board.East}
	if strikes := scene.Only[game.Attacked](scene.Apply(t, s, turn)); len(strikes) != 0 {
		t.Errorf("turning on the spot cost %d strikes", len(strikes))
	}
	strikes := scene.Only[game.Attacked](scene.Apply(t, s, scene.Walk(s.Figure(0), "W")))
	if len(strikes) != 2 || !strikes[0].FreeStrike || s.Figure(0).At.X != 0 {
		t.Fatalf("got %+v, want two free strikes and then the move", strikes)
	}
	if terms := strikes[1].Odds.DefenceModifiers.Terms(); len(terms) != 2 {
		t.Errorf("the strike from behind has %v: turning first should not have helped", terms)
	}
}

func TestAFigureThatFallsToAFreeStrikeDoesNotMove(t *testing.T) {
	s := begin(t, `.Ae`, scene.Cast{'e': "facing=W fight=12", 'A': "wounds=4"}, game.Adventure{})
	if scene.Apply(t, s, scene.Walk(s.Figure(0), "W")); s.Figure(0).At.X != 1 || s.Outcome() != game.HeroFell {
		t.Errorf("the hero is at %v, and the outcome %q", s.Figure(0).At, s.Outcome())
	}
}

func TestATurnIsOneMoveAndThenOneAction(t *testing.T) {
	s := begin(t, `A..e B...`, nil, game.Adventure{})
	scene.Apply(t, s, scene.Walk(s.Figure(0), "E"))
	refuses(t, s, scene.Walk(s.Figure(0), "E"), "already moved")
	refuses(t, s, game.EndTurn{Figure: 1}, "under way")
	scene.Apply(t, s, game.EndTurn{})
	refuses(t, s, game.EndTurn{}, "had its turn")
	refuses(t, s, scene.Walk(s.Figure(2), "W"), "not the enemy's turn")
}

func TestAnAllowanceIsWhatIsLeftOfATurn(t *testing.T) {
	const quickened = `charms={"quickened":1}`
	for _, r := range []struct {
		rule  string
		ai    game.AI
		grid  string
		cast  string
		steps string // that the hero A takes first
		of    rune
		want  game.Allowance
	}{
		{"no run under the Overlord", game.OverlordAI, `A.e`, "", "", 'A', game.Allowance{Walk: 4, Run: 4, Acts: true}},
		{"an engaged hero may move", game.OverlordAI, `Ae`, "", "", 'A', game.Allowance{Walk: 4, Run: 4, Acts: true}},
		{"the Overlord's figure may not", game.OverlordAI, `Ae`, "", "", 'e', game.Allowance{Acts: true}},
		{"nor may a guard", game.OverlordAI, `A.e`, guarding, "", 'e', game.Allowance{Acts: true}},
		{"a run is twice the Move", game.SkirmishAI, `Ae`, "", "", 'e', game.Allowance{Walk: 4, Run: 8, Acts: true}},
		{"as it stands", game.SkirmishAI, `A.e`, quickened, "", 'e', game.Allowance{Walk: 7, Run: 14, Acts: true}},
		{"a whole walk leaves an action", game.SkirmishAI, `A.....`, "", "E E E E", 'A', game.Allowance{Acts: true}},
		{"a run leaves none", game.SkirmishAI, `A.....`, "", "E E E E E", 'A', game.Allowance{}},
	} {
		s := begin(t, r.grid, scene.Cast{'e': r.cast}, game.Adventure{})
		if r.ai == game.SkirmishAI {
			s = skirmish(t, r.grid, scene.Cast{'e': r.cast}, game.HeroPhase, game.Adventure{})
		}
		scene.Apply(t, s, scene.Walk(s.Figure(0), r.steps))
		f := scene.Find(s, r.of)
		if got := s.Allowance(&f); got != r.want {
			t.Errorf("%s: got %+v, want %+v", r.rule, got, r.want)
		}
		if got := s.Stride(&f); got != r.want.Walk {
			t.Errorf("%s: the stride is %d, want %d", r.rule, got, r.want.Walk)
		}
	}
}

func TestAnEnemyDoesNotPassThroughAFriendOrAHero(t *testing.T) {
	s := begin(t, `
		A..fe
		####B
		####.`, scene.Cast{'B': "facing=S"}, game.Adventure{})
	scene.Apply(t, s, game.EndTurn{}, game.EndTurn{Figure: 1})
	refuses(t, s, scene.Walk(scene.Find(s, 'e'), "W W"), "blocked")
	refuses(t, s, scene.Walk(scene.Find(s, 'e'), "S S"), "blocked")
}

func TestCoverProtectsOnlyAFigureThatIsNotEngaged(t *testing.T) {
	for grid, want := range map[string]bool{`oA.e`: true, `oAe`: false, `o.A`: false, `~A`: false} {
		if s := begin(t, grid, nil, game.Adventure{}); s.InCover(new(s.Figure(0))) != want {
			t.Errorf("%s: in cover is %v", grid, !want)
		}
	}
}

func TestABaseIsAtMostThreeSquaresWide(t *testing.T) {
	stats := game.PlainStats()
	for width, valid := range []bool{false, true, true, true, false} {
		stats.Width = width
		if err := stats.Validate(new(game.Library)); (err == nil) != valid {
			t.Errorf("a base of %d: %v", width, err)
		}
	}
}
