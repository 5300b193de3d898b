package ui

import (
	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
)

// pause is the menu over the table.
type pause struct {
	toPause
	table  screen
	scroll kit.Scroll
}

func (m *pause) actions(d *desk, w *way) []sheet.Action {
	s := m.session
	actions := []sheet.Action{w.to("Rules", toRules), w.to("Bestiary", toBestiary), w.to("Settings", toSettings)}
	if m.restart == nil {
		return append(actions, w.to("End the replay", steps{back, toClose{m.table}}))
	}
	actions = append(actions,
		w.to("Save as", toSaveAs{s}), w.to("Export", d.keeper.export(s)), w.do("Restart", m.confirmRestart))
	if s.Game.State().Phase() == game.GameOver {
		actions = append(actions, w.do("Replay", func() route { return steps{back, replay(s)} }))
	}
	return append(actions, w.to("Sandbox", d.toSandboxOf(s.Game.State())), w.to("Main menu", toMenu))
}

func (m *pause) confirmRestart() route {
	text := "Start this adventure again, with the same party and the same seed?"
	if m.session.Campaign != nil {
		text = "Start this adventure again, with the party as it arrived? That counts as a defeat."
	}
	if m.session.Moves() > 0 && m.session.Game.State().Phase() != game.GameOver {
		text += " The new attempt takes this one's autosave, so use Save as first to keep both."
	}
	return ask("Restart", text, say("Restart", m.restart).main())
}

func (m *pause) frame(d *desk) route {
	u, w, state := d.u, way{}, m.session.Game.State()
	actions := m.actions(d, &w)
	columns := 2
	if u.Bounds().H < 440 && !u.Narrow() {
		columns = 4
	}
	width := 200 * float64(columns)
	terms, style := termsOf(m.session.Name, state, m.session.Campaign), kit.Small.Aligned(kit.Centre)
	heading := 30 + u.Height(terms, min(width, u.Bounds().W-16)-50, style)
	buttons := sheet.GridHeight(1, 1) + sheet.GridHeight(len(actions), columns)
	r := u.Dialog("Paused", width, dialogChrome+heading+buttons+4)
	u.Scroll(r.Move(5, 0), &m.scroll, func(r *kit.Rect) {
		u.Label(r.CutTop(20), state.Brief().Title, kit.Strong.Aligned(kit.Centre))
		u.Flow(r, terms, style)
		r.CutTop(10)
		resume := w.to("Resume", back).Main()
		resume.Keys = append(resume.Keys, sheet.Escape...)
		u.Grid(r, 1, resume)
		u.Grid(r, columns, actions...)
	})
	return w.next
}
