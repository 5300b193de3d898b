package intent_test

import (
	"testing"

	"unseen/board"
	"unseen/game"
	"unseen/internal/scene"
	"unseen/internal/turns"
	"unseen/internal/ui/table/intent"
)

func sneaking(t *testing.T, picture string, cast scene.Cast, terms scene.Terms) *intent.Planner {
	t.Helper()
	terms.Adventure.AI, terms.Rules = game.SkirmishAI, game.Standard
	return intent.For(scene.Scene{Picture: picture, Cast: cast}.Game(t, terms), 0)
}

func TestAPreviewSaysWhoWouldNoticeAndWhy(t *testing.T) {
	leaving := scene.Terms{Adventure: game.Adventure{Goal: game.GoalExit}}
	patrol := scene.Terms{Patrols: map[rune][]board.Square{'e': {{X: 9}, {X: 4}}}}
	for _, r := range []struct {
		picture, enemy string
		terms          scene.Terms
		tool           turns.Tool
		x              int
		title, ears    string
	}{
		{`A....e`, "asleep", scene.Terms{}, intent.Obvious, 2, "Creep 2 squares", intent.Unnoticed},
		{`A....e`, "asleep", scene.Terms{}, intent.Obvious, 3, "Walk 3 squares", "e will hear you, and come to look."},
		{`A....e`, "facing=W", scene.Terms{}, intent.Obvious, 1, "Creep 1 square", "e will find you, and call for help."},
		{`A..>.e`, "asleep", leaving, intent.Obvious, 3, "Leave the dungeon", "e will hear you, and come to look."},
		{`A......e`, "facing=E", scene.Terms{}, turns.Stone, 6, "Throw a stone", "e will go to look at the stone."},
		{`A.e`, "facing=E health=1", scene.Terms{}, intent.Obvious, 2, "Creep 1 square, then take down e",
			"e will find you, and call for help, unless it falls."},
		{`A........e`, "facing=E", patrol, intent.Obvious, 4, "Walk 4 squares",
			"e will see you when the round ends, by walking on."},
	} {
		in := sneaking(t, r.picture, scene.Cast{'e': r.enemy}, r.terms).At(r.tool, board.Square{X: r.x})
		if in.Title != r.title || in.Account.Ears != r.ears {
			t.Errorf("%s: got %q, %q; want %q, %q", r.picture, in.Title, in.Account.Ears, r.title, r.ears)
		}
	}
}

func TestACreepStaysOneWhicheverWayItEndsFacing(t *testing.T) {
	p := sneaking(t, `A..`, nil, scene.Terms{})
	if in := p.Facing(p.At(intent.Obvious, board.Square{X: 1}), board.South); in.Title != "Creep 1 square" {
		t.Errorf("it is %q", in.Title)
	}
}

func TestAHeroThatHasActedIsWarnedOfAWalkThatWillFindIt(t *testing.T) {
	terms := scene.Terms{Patrols: map[rune][]board.Square{'e': {{X: 11}, {X: 6}}}}
	for noise, want := range map[string]string{"2": "e will see B when the round ends.", "-1": ""} {
		cast := scene.Cast{'B': "done noise=" + noise, 'e': "facing=E"}
		if got := sneaking(t, `A#..B......e`, cast, terms).Exposure(); got != want {
			t.Errorf("at noise %s the warning is %q, want %q", noise, got, want)
		}
	}
}

func TestATurnsRingsAreSaidPlainly(t *testing.T) {
	p := sneaking(t, `A....`, nil, scene.Terms{})
	for want, in := range map[string]intent.Intent{
		"Silent.":                               p.Of(game.EndTurn{}),
		"Heard within 1 square, seen within 2.": p.At(intent.Obvious, board.Square{X: 1}),
		"Heard within 3 squares, seen within 6 (walked +2).": p.At(intent.Obvious, board.Square{X: 4}),
	} {
		if in.Account.Noise != want {
			t.Errorf("%s: got %q, want %q", in.Title, in.Account.Noise, want)
		}
	}
}
