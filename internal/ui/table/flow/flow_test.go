package flow

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"unseen/board"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/scene"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/stage"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// unwatched is a flow with no camera, sound or owner.
func unwatched(t *testing.T, g *play.Game, mode Mode) *Flow {
	cues := stage.Cues{Sound: func(string) {}, Look: func(kit.Rect) {}, Present: func(kit.Rect) {}}
	return New(g, mode, cues, Hooks{
		Changed: func() {},
		Shown:   func(play.Step) {},
		Hold:    func(play.Step) bool { return false },
		Halted:  func(err error) { t.Fatal(err) },
		Ended:   func(game.Outcome) {},
	})
}

func settle(f *Flow) {
	for f.Busy() {
		f.Advance(time.Minute)
	}
}

func TestUndoNamesTheHeroWhoseDecisionItTakesBack(t *testing.T) {
	uninterrupted := scene.Terms{Deck: []game.Card{{Number: 1, Order: game.OrderAttack}}}
	s := scene.Scene{Picture: "A..+.e B..#.."}.Game(t, uninterrupted)
	f, b := unwatched(t, play.Begin(s), Playing), scene.Find(s, 'B')
	must(t, f.Do(scene.Walk(b, "E E")))
	if !f.Accepts() {
		t.Error("the player must wait for a hero's own walk")
	}
	must(t, f.Do(game.Interact{Figure: b.ID, At: board.Square{X: 3}}))
	if f.Accepts() {
		t.Error("commands are taken before the door is seen to open")
	}
	settle(f)
	hero, err := f.Undo()
	if hero != game.Nobody || err == nil || f.CanUndo() {
		t.Errorf("undoing a reveal gave %v, %v", hero, err)
	}
	f.Prefs.UndoPastRolls = true
	hero, err = f.Undo()
	if hero != b.ID || err != nil || f.Known().Doors()[0].Open {
		t.Errorf("undoing it with the setting gave %v, %v", hero, err)
	}
}

func TestEveryLineOfTheLogBringsBackWhatItTellsOf(t *testing.T) {
	rounds, cards := 0, 0
	for _, mode := range game.OverlordAI.Values() {
		f := unwatched(t, play.Begin(scene.Vault(t, mode, 1)), Watching)
		settle(f)
		entries, _ := f.Log()
		for i, entry := range entries {
			for j, line := range entry.Lines {
				place := Place{i, j}
				must(t, f.Recall(place))
				recall, shown := f.Recalled(), f.Front()
				if !recall.Shows(place) {
					t.Fatalf("%q is not marked", line.Text)
				}
				switch {
				case strings.HasPrefix(line.Text, "Round "):
					rounds++
					if line.Text != fmt.Sprintf("Round %d.", shown.State.Round()) || shown.Step() != nil {
						t.Fatalf("%q shows round %d, playing %v", line.Text, shown.State.Round(), shown.Step())
					}
				case shown.Step().Index != i:
					cards++
					card := shown.State.Play().Card.Order.Title()
					if !strings.HasPrefix(line.Text, "The Overlord") || !strings.Contains(line.Text, card) ||
						len(shown.Step().Plan.Activations) == 0 {
						t.Fatalf("%q brings back another decision, %+v", line.Text, shown.Step().Plan)
					}
				}
			}
		}
	}
	if rounds == 0 || cards == 0 {
		t.Errorf("%d rounds and %d cards were recalled", rounds, cards)
	}
}

func TestTheLogGivesNoDiceAwayBeforeTheyAreShown(t *testing.T) {
	f, early := unwatched(t, play.Begin(scene.Vault(t, game.OverlordAI, 1)), Watching), 0
	for f.Busy() {
		f.Advance(time.Second)
		entries, shown := f.Log()
		if step := f.Stage().Step(); step != nil && shown.Entry != step.Index {
			t.Fatalf("the log is at %+v while entry %d is played", shown, step.Index)
		}
		for i := range shown.Line {
			early++
			if line := entries[shown.Entry].Lines[i]; line.Tone != play.Reason {
				t.Fatalf("%q is shown early", line.Text)
			}
		}
	}
	if early == 0 {
		t.Error("no reason was shown with its plan")
	}
}
