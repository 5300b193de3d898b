package table_test

import (
	"testing"

	"unseen/game"
	"unseen/internal/scene"
	"unseen/internal/ui/uitest"
)

func TestADoubleClickEndsOneTurn(t *testing.T) {
	uitest.NewPlayer(t).Play(setOut(t, game.OverlordAI, "A... B... C...", nil), func(w *uitest.Window) {
		w.Click("Begin")
		end, _ := w.Find("End turn")
		w.Tap(end.Centre())
		w.Until("the next hero", func() bool { return w.Table().Selected() == scene.Find(state(w), 'B').ID })
		w.Tap(end.Centre())
		w.Settle()
		if w.Session().Moves() != 1 {
			t.Errorf("there were %d decisions", w.Session().Moves())
		}
	})
}
