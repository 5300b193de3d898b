package ui_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/internal/play"
	"unseen/internal/save"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/uitest"
)

func TestSettingsOutlastARestart(t *testing.T) {
	t.Parallel()
	player := uitest.NewPlayer(t)
	player.Play(nil, func(w *uitest.Window) {
		for _, label := range []string{"Settings", "Slow", "Never", "Colour-blind palette", "Undo past rolls", "Large"} {
			w.Click(label)
		}
	})
	player.Play(nil, func(w *uitest.Window) {
		if u := w.Kit(); u.Palette != kit.ColourBlind || u.Scale() != 1.15 {
			t.Errorf("the window has the scale %v and the palette %v", u.Scale(), u.Palette)
		}
		got, err := save.OpenStore().Settings()
		if err != nil || got.Speed != 0.5 || got.Brace != play.BraceNever || !got.UndoPastRolls || got.Volume != 0 {
			t.Errorf("the settings are %+v, %v", got, err)
		}
	})
}

func TestKeysAloneStartAGameWithATypedSeed(t *testing.T) {
	t.Parallel()
	uitest.NewPlayer(t).Play(nil, func(w *uitest.Window) {
		w.Press(ebiten.KeyDown, ebiten.KeyDown, ebiten.KeyDown, ebiten.KeyRight, ebiten.KeyEnter)
		w.Expect("Uncharted", "Heroes' level")
		w.Press(ebiten.KeyTab, ebiten.KeyRight)
		for range 6 {
			w.Stroke(ebiten.KeyBackspace)
		}
		w.Press(ebiten.KeyX, ebiten.KeyEnter)
		w.Expect("The seed must be a whole number")
		w.Press(ebiten.KeyBackspace, ebiten.KeyDigit4, ebiten.KeyDigit2)
		w.Press(ebiten.KeyEnter)
		if s := w.Session(); s == nil || s.Name != play.Uncharted || s.Game.State().Brief().Seed != 42 {
			t.Fatalf("the session is %+v", s)
		}
		w.Expect("No hero may fall")
	})
}
