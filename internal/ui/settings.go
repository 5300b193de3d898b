package ui

import (
	"unseen/internal/play"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
	"unseen/internal/ui/table"
)

type settingsPage struct {
	scroll kit.Scroll
	fault  error // of the last attempt to keep them
}

func (sh *Shell) showSettings() { sh.show("settings", &settingsPage{}) }

type amount = sheet.Option[float64]

func (p *settingsPage) frame(sh *Shell) {
	u, s, changed := sh.u, &sh.settings, false
	note := func(change bool) { changed = changed || change }
	u.Scroll(sh.page(p, "Settings", 600, 570), &p.scroll, func(r *kit.Rect) {
		if p.fault != nil {
			u.Flow(r, "These settings will last only until the game is closed. "+sentence(p.fault.Error()), kit.Body.In(u.Palette.Warning))
		}
		note(sheet.Pick(u, r, "Animation speed", &s.Speed,
			amount{Value: 0.5, Label: "Slow"}, amount{Value: 1, Label: "Normal"}, amount{Value: 2, Label: "Fast"}, amount{Value: 4, Label: "Fastest"}))
		note(sheet.Pick(u, r, "Text size", &s.TextSize,
			amount{Value: 0.88, Label: "Small"}, amount{Value: 1, Label: "Medium"}, amount{Value: 1.15, Label: "Large"}, amount{Value: 1.35, Label: "Largest"}))
		if sheet.Pick(u, r, "Volume", &s.Volume,
			amount{Value: 0, Label: "Off"}, amount{Value: 0.4, Label: "Soft"}, amount{Value: 0.7, Label: "Clear"}, amount{Value: 1, Label: "Loud"}) {
			changed = true
			sh.sound("dice")
		}
		type bracing = sheet.Option[play.Bracing]
		note(sheet.Pick(u, r, "Bracing in a skirmish", &s.Brace,
			bracing{Value: play.BraceAsk, Label: "Ask", About: "A hero attacked before its turn may give that turn up for a defence die."},
			bracing{Value: play.BraceAlways, Label: "Always", About: "Heroes give up their turn for a defence die whenever they can."},
			bracing{Value: play.BraceNever, Label: "Never", About: "Heroes always keep their turn."}))
		r.CutTop(4)
		swatches := kit.R(r.Right()-7*16, r.Y, 16, 32)
		note(u.Switch(r, "Colour-blind palette", "Never sets red against green.", &s.ColourBlind))
		for i, c := range []kit.Colour{u.Palette.Hero, u.Palette.Enemy, u.Palette.Good, u.Palette.Bad, u.Palette.Warning, u.Palette.Magic, u.Palette.Noise} {
			u.Disc(swatches.Move(float64(i)*16, 0).Centre(), 6, c)
		}
		note(u.Switch(r, "Step through the enemy's turn", "Each enemy waits for you before it acts.", &s.Step))
		note(u.Switch(r, "Undo past rolls", "Undo may take back dice, cards and what a door revealed.", &s.UndoPastRolls))
	})
	if changed {
		sh.applySettings()
		p.fault = sh.keepSettings()
	}
}

func (sh *Shell) keepSettings() error { return sh.store.SaveSettings(sh.settings) }

func (sh *Shell) applySettings() {
	sh.u.TextSize, sh.u.Palette = sh.settings.TextSize, kit.Standard
	if sh.settings.ColourBlind {
		sh.u.Palette = kit.ColourBlind
	}
	if t := sh.Table(); t != nil {
		t.SetPrefs(sh.prefs())
	}
}

func (sh *Shell) prefs() table.Prefs {
	s := sh.settings
	return table.Prefs{Speed: s.Speed, Step: s.Step, Brace: s.Brace, UndoPastRolls: s.UndoPastRolls}
}

// adoptPrefs keeps what the player changed at the table.
func (sh *Shell) adoptPrefs(p table.Prefs) {
	s := &sh.settings
	s.Speed, s.Step, s.Brace, s.UndoPastRolls = p.Speed, p.Step, p.Brace, p.UndoPastRolls
	if err := sh.keepSettings(); err != nil {
		sh.Table().Notify("That setting could not be kept. " + sentence(err.Error()))
	}
}
