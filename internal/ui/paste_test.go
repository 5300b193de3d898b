package ui_test

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/internal/ui/uitest"
)

func TestTheDesktopsClipboardPastesOnOneLine(t *testing.T) {
	t.Parallel()
	player := uitest.NewPlayer(t)
	player.Install("xclip")
	player.Play(nil, func(w *uitest.Window) {
		for _, label := range []string{"Tutorial", "Begin", "Menu", "Save as"} {
			w.Click(label)
		}
		owner := exec.Command("xclip", "-selection", "clipboard") // which stays until its X server goes
		owner.Stdin = strings.NewReader("Café\n  door\n")
		if err := owner.Run(); err != nil {
			t.Fatal(err)
		}
		w.Holding(ebiten.KeyControl, func() { w.Stroke(ebiten.KeyV) })
		w.UntilSays("Café door")
		w.Click("Save")
		w.Expect("“Café door” is under Saves")
	})
}
