package ui_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/internal/save"
	"unseen/internal/ui/uitest"
)

// saveFolder is where the desktop keeps a player's saves.
func saveFolder(p *uitest.Player) string { return filepath.Join(p.Home, "saves") }

func TestNamedSaveLoadsAndADamagedOneIsLeftAlone(t *testing.T) {
	t.Parallel()
	player := uitest.NewPlayer(t)
	damaged := filepath.Join(saveFolder(player), "torn"+save.Extension)
	player.Play(nil, func(w *uitest.Window) {
		w.Click("Tutorial")
		w.Click("Begin")
		w.Click("End turn")
		w.Click("Menu")
		w.Click("Save as")
		w.Press(ebiten.KeyO, ebiten.KeyK, ebiten.KeyEnter)
		w.Expect("“ok” is under Saves")
		write(t, damaged, []byte("torn"))
	})
	player.Play(nil, func(w *uitest.Window) {
		w.Expect("Continue", "First Steps, round 1")
		w.Click("Saves")
		w.Expect("ok", "Autosave", "This save is damaged")
		w.Click("Load")
		if s := w.Session(); s == nil || len(s.Game.Log()) == 0 {
			t.Errorf("the loaded session is %+v", s)
		}
		if text, err := os.ReadFile(damaged); string(text) != "torn" {
			t.Errorf("the damaged save is now %q, %v", text, err)
		}
	})
}

func TestBlockedStorageIsReportedOnceWithADownload(t *testing.T) {
	t.Parallel()
	player := uitest.NewPlayer(t)
	player.Play(nil, func(w *uitest.Window) {
		write(t, saveFolder(player), nil) // a file where the folder should be
		w.Click("Tutorial")
		w.Expect("The autosave failed", "Download")
		w.Click("Play on")
		w.Click("Begin")
		w.Click("End turn")
		if w.Screen() != "table" || len(w.Session().Game.Log()) == 0 {
			t.Errorf("after a turn the screen is %q", w.Screen())
		}
	})
}
