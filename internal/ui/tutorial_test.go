package ui_test

import (
	"fmt"
	"slices"
	"testing"

	"unseen/game"
	"unseen/internal/ui/uitest"
)

// obey plays a lesson by doing just what the coach says, and returns the titles of its notes.
func obey(t *testing.T, w *uitest.Window) (heard []string) {
	t.Helper()
	w.Click("Begin")
	for g := w.Session().Game; g.State().Phase() != game.GameOver; {
		advice, before := w.Advice(), len(g.Log())
		heard = append(heard, advice.Title)
		if advice.Title == "" || len(heard) > 100 {
			t.Fatalf("the coach has said %q", heard)
		}
		w.Expect(advice.Title, advice.Text)
		w.Shot(fmt.Sprintf("%s-%02d", w.Session().Name, len(heard)))
		switch {
		case advice.Reading:
			w.Click("Got it")
			if advice.Title == "Bracing" {
				w.Click("Brace")
			}
			continue
		case len(advice.Squares) > 0:
			if advice.Press != "" {
				w.Click(advice.Press)
			}
			w.ClickSquare(advice.Squares[0])
		default:
			w.Click("End turn")
		}
		if len(g.Log()) == before {
			t.Fatalf("doing as told in %+v did nothing", advice)
		}
	}
	if outcome := w.Session().Game.State().Outcome(); outcome != game.Victory {
		t.Fatalf("the lesson ended in %s", outcome)
	}
	return heard
}

func TestTutorialIsWonByDoingAsTheCoachSays(t *testing.T) {
	t.Parallel()
	uitest.NewPlayer(t).Play(nil, func(w *uitest.Window) {
		w.Click("Tutorial")
		heard := obey(t, w)
		w.Click("Next lesson")
		heard = append(heard, obey(t, w)...)
		t.Logf("the coach said %q", heard)
		for _, title := range []string{"Move", "Facing", "Open the door", "Enemies have arcs too", "Attack", "Reading the dice",
			"Reading a card", "Threat", "They listen", "Your noise", "Between heroes", "Looking round",
			"Creep", "Listen", "Close the door", "They look ahead", "Take it down", "Patrols", "Throw a stone", "Searching",
			"Hits add up", "The ghost", "Gathering",
			"Answer Surround", "Surround answered", "Answer Pin", "Pin answered", "Answer Gang Up", "Gang Up answered"} {
			if !slices.Contains(heard, title) {
				t.Errorf("the coach never came to %q", title)
			}
		}
		w.Click("Start the campaign")
		w.Expect("Harrow Hill")
	})
}

func TestOnASidewaysPhoneTheNoteStandsBesideTheBoard(t *testing.T) {
	t.Parallel()
	player := uitest.NewPlayer(t)
	player.Width, player.Height = 667, 320
	player.Play(nil, func(w *uitest.Window) {
		w.Click("Tutorial")
		w.Click("Begin")
		w.Expect(w.Advice().Text)
		area := w.Table().BoardRect()
		for _, region := range w.Kit().Regions() {
			if region.Label == "" && region.Rect.Shared(area) > 0 {
				t.Errorf("%.0f lies over the board", region.Rect)
			}
		}
		w.ClickAt(w.Table().SquareRect(w.Advice().Squares[0]).Centre())
		w.Expect("Facing", "Q and E")
	})
}
