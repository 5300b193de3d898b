package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"unseen/internal/play"
	"unseen/internal/ui/host"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
)

type settingsPage struct {
	scroll kit.Scroll
	keys   *keysPage // while that is open
}

type (
	amount  = sheet.Option[float64]
	bracing = sheet.Option[play.Bracing]
)

var (
	speeds = []amount{
		{Value: 0.5, Label: "Slow"}, {Value: 1, Label: "Normal"},
		{Value: 2, Label: "Fast"}, {Value: 4, Label: "Fastest"},
	}
	textSizes = []amount{
		{Value: 0.88, Label: "Small"}, {Value: 1, Label: "Medium"},
		{Value: 1.15, Label: "Large"}, {Value: kit.LargestText, Label: "Largest"},
	}
	volumes = []amount{
		{Value: 0, Label: "Off"}, {Value: 0.4, Label: "Soft"}, {Value: 0.7, Label: "Clear"}, {Value: 1, Label: "Loud"},
	}
	bracings = []bracing{
		{Value: play.BraceAsk, Label: "Ask",
			About: "A hero attacked before its turn may give that turn up for a defence die."},
		{Value: play.BraceAlways, Label: "Always",
			About: "Heroes give up their turn for a defence die whenever they can."},
		{Value: play.BraceNever, Label: "Never", About: "Heroes always keep their turn."},
	}
)

func (p *settingsPage) refresh(d *desk) {
	_ = d.readSettings() // any fault was told at the start
}

func (p *settingsPage) frame(d *desk) route {
	if p.keys != nil {
		closed := p.keys.frame(d)
		if closed {
			p.keys = nil
		}
		return nil
	}
	u, w, s, changed := d.u, way{}, &d.settings, false
	note := func(change bool) { changed = changed || change }
	u.Scroll(w.page(u, "Settings", 600, 760), &p.scroll, func(r *kit.Rect) {
		if d.settingsFault != nil {
			u.Flow(r, "These settings will last only until the game is closed. "+sentence(d.settingsFault.Error()),
				kit.Body.In(u.Palette.Warning))
		}
		note(sheet.Pick(u, r, "Animation speed", &s.Speed, speeds...))
		note(sheet.Pick(u, r, "Text size", &s.TextSize, textSizes...))
		volumeChanged := sheet.Pick(u, r, "Volume", &s.Volume, volumes...)
		note(volumeChanged)
		if volumeChanged {
			d.sound("dice")
		}
		note(sheet.Pick(u, r, "Bracing in a skirmish", &s.Brace, bracings...))
		r.CutTop(4)
		swatches := kit.R(r.Right()-7*16, r.Y, 16, 32)
		note(u.Switch(r, "Colour-blind palette", "Never sets red against green.", &s.ColourBlind))
		if r.W > 320 {
			paintPalette(u, swatches)
		}
		note(u.Switch(r, "Step through the enemy's turn", "Each enemy waits for you before it acts.", &s.Step))
		note(u.Switch(r, "Undo past rolls",
			"Undo may take back dice, cards and what a door revealed.", &s.UndoPastRolls))
		note(u.Switch(r, "Reduced motion", "Nothing glides, tumbles, flies or flickers.", &s.ReducedMotion))
		full := ebiten.IsFullscreen()
		if host.CanFillScreen() && u.Switch(r, "Full screen", "F11 does the same.", &full) {
			d.fillScreen(full)
			note(true)
		}
		r.CutTop(sheet.Gap)
		u.Grid(r, 1, sheet.Act("Keys", func() { p.keys = new(keysPage) }))
	})
	if changed {
		_ = d.keepSettings() // the page shows the fault
	}
	return w.next
}

// paintPalette shows each colour, from the place of the first.
func paintPalette(u *sheet.UI, first kit.Rect) {
	p := u.Palette
	for i, c := range []kit.Colour{p.Hero, p.Enemy, p.Good, p.Bad, p.Warning, p.Magic, p.Noise} {
		u.Disc(first.Move(float64(i)*first.W, 0).Centre(), 6, c)
	}
}
