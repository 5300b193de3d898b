package table_test

import (
	"bytes"
	"testing"

	"unseen/game"
	"unseen/internal/scene"
	"unseen/internal/ui/uitest"
)

func TestWithReducedMotionAShotIsAFewStillPictures(t *testing.T) {
	cast := scene.Cast{'A': "shoot=12 range=8 facing=E", 'e': "health=9 toughness=1 armour=1"}
	uitest.NewPlayer(t).Play(dealing(t, game.OrderAttack, "AB\n..\n..\n..\ne.", cast), func(w *uitest.Window) {
		w.Kit().Still = true
		w.Click("Begin")
		w.Tap(w.Square(sq(0, 4)))
		ticks, changes, last := 0, 0, w.Picture()
		for ; w.Table().Stage().Step() != nil; ticks++ {
			w.Tick(1)
			now := w.Picture()
			if !bytes.Equal(now.Pix, last.Pix) {
				changes++
			}
			last = now
		}
		if wounds := scene.Find(state(w), 'e').Wounds; wounds == 0 || changes > 6 {
			t.Errorf("the picture changed in %d of %d ticks, for %d wounds", changes, ticks, wounds)
		}
	})
}
