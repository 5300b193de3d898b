package ui_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/internal/ui/uitest"
)

func TestARebindingLastsAndTheTableIsWorkedByKeysAlone(t *testing.T) {
	player := uitest.NewPlayer(t)
	player.Play(nil, func(w *uitest.Window) {
		w.Click("Settings")
		w.Press(ebiten.KeyPageDown)
		w.Click("Keys")
		w.Click("End the turn")
		w.Press(ebiten.KeyTab)
	})
	player.Play(nil, func(w *uitest.Window) {
		w.Click("Rules")
		w.Click("Controls")
		w.Expect("1, 2, 3, 4 or Space pick a hero", "Tab ends the turn", "= and - zoom")
		w.Press(ebiten.KeyEscape)
		for _, label := range []string{"Adventures", "The Restless Barrow", "Begin", "Begin"} {
			w.Click(label)
		}
		first := w.Table().Selected()
		w.Press(ebiten.KeySpace)
		if w.Table().Selected() == first || w.Session().Moves() > 0 {
			t.Fatal("Space did not take the place of Tab")
		}
		w.Press(ebiten.KeyF1)
		w.Expect("Move: steps in a turn")
		w.Press(ebiten.KeyEscape)
		w.Press(ebiten.KeyF6)
		for stop := 0; w.Table().Selected() != first; stop++ {
			if stop == 8 {
				t.Fatal("F6, Tab and Enter did not come to the first hero's card")
			}
			w.Press(ebiten.KeyEnter)
			w.Press(ebiten.KeyTab)
		}
		w.Press(ebiten.KeyEscape)
		w.Press(ebiten.KeyTab)
		if w.Session().Moves() == 0 {
			t.Error("Tab did not end the turn")
		}
	})
}
