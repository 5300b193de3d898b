package ui

import (
	"cmp"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/save"
	"unseen/internal/ui/host"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
	"unseen/internal/ui/sound"
	"unseen/internal/ui/table"
)

// A desk is what the screens share. It knows none of them.
type desk struct {
	u      *sheet.UI
	store  *save.Store
	keeper keeper
	// library is the content to use where no dungeon is loaded, as in camp.
	library  *game.Library
	previews map[string]*preview // of built-in adventures
	settings save.Settings
	// settingsFault is why the last change of the settings was not kept.
	settingsFault error
}

func (d *desk) sound(name string) { sound.Play(name, d.settings.Volume) }

// readSettings takes up the stored settings, unless this window has changes that it could not store.
func (d *desk) readSettings() (err error) {
	if d.settingsFault == nil {
		d.settings, err = d.store.Settings()
		d.applySettings()
	}
	_, unbound := keymapOf(d.settings.Keys)
	return cmp.Or(err, unbound)
}

// keepSettings follows a change of the settings.
func (d *desk) keepSettings() error {
	d.applySettings()
	d.settingsFault = d.store.SaveSettings(d.settings)
	return d.settingsFault
}

func (d *desk) applySettings() {
	d.u.TextSize, d.u.Palette = d.settings.TextSize, kit.Standard
	d.u.Still = d.settings.ReducedMotion || host.PrefersStill()
	d.u.Keymap, _ = keymapOf(d.settings.Keys)
	if d.settings.ColourBlind {
		d.u.Palette = kit.ColourBlind
	}
}

// fillScreen enters or leaves full screen. A browser allows that only after a click, so there it is not kept.
func (d *desk) fillScreen(on bool) {
	if host.CanFillScreen() {
		ebiten.SetFullscreen(on)
	}
	d.settings.FullScreen = on && !host.Browser
}

func (d *desk) prefs() table.Prefs {
	s := d.settings
	return table.Prefs{Speed: s.Speed, Step: s.Step, Brace: s.Brace, UndoPastRolls: s.UndoPastRolls}
}

// adoptPrefs keeps what the player changed at the table.
func (d *desk) adoptPrefs(p table.Prefs) error {
	s := &d.settings
	s.Speed, s.Step, s.Brace, s.UndoPastRolls = p.Speed, p.Step, p.Brace, p.UndoPastRolls
	return d.keepSettings()
}

// embark leads to the session that begin makes in the background.
func (d *desk) embark(how entrance, begin play.Sequel) route {
	store := d.store
	prepared := func() (*play.Session, error) {
		s, err := begin()
		if err == nil && !how.watch {
			store.Prepare(s)
		}
		return s, err
	}
	return patiently(prepared, func(s *play.Session, err error) route {
		if err != nil {
			return complain("That cannot be played", err)
		}
		return toSession{s, how}
	})
}

// load leads to a save's latest moment.
func (d *desk) load(saved save.Saved) route {
	return d.withSave(saved, func(s *play.Session) route { return toSession{session: s} })
}

func (d *desk) withSave(saved save.Saved, then func(*play.Session) route) route {
	return task(func() route {
		s, err := d.store.Load(saved.ID)
		if err != nil {
			return tell("That save will not open", "“"+headline(saved)+"”: "+sentence(err.Error()))
		}
		return then(s)
	})
}

// replay leads to a game played again from its start, if the rules still allow that.
func replay(s *play.Session) route {
	if _, err := s.Game.Recall(0); err != nil {
		return complain("Replay", err)
	}
	return toReplay{s}
}
