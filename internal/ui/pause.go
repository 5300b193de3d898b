package ui

import (
	"fmt"

	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
)

// pause is the menu over the table.
type pause struct {
	playing *playing
	scroll  kit.Scroll
}

func (m *pause) actions(sh *Shell) []sheet.Action {
	p, s := m.playing, m.playing.session
	actions := []sheet.Action{sheet.Act("Rules", sh.showRules), sheet.Act("Bestiary", sh.showBestiary), sheet.Act("Settings", sh.showSettings)}
	if p.replay {
		return append(actions, sheet.Act("End the replay", func() { sh.leave(m); sh.leave(p) }))
	}
	actions = append(actions, sheet.Act("Save as", func() { sh.saveAs(s) }), sheet.Act("Export", func() { sh.export(s) }),
		sheet.Act("Restart", func() { m.confirmRestart(sh) }))
	if s.Game.State().Phase() == game.GameOver {
		actions = append(actions, sheet.Act("Replay", func() { sh.leave(m); p.showReplay(sh) }))
	}
	return append(actions, sheet.Act("Main menu", sh.home))
}

func (m *pause) confirmRestart(sh *Shell) {
	p, text := m.playing, "Start this adventure again, with the same party and the same seed?"
	if p.session.Campaign != nil {
		text = "Start this adventure again, with the party as it arrived? That counts as a defeat."
	}
	sh.ask("Restart", text, sheet.Act("Restart", func() { p.restart(sh, p.session.Setup.Seed) }).Main())
}

func (m *pause) frame(sh *Shell) {
	u, actions, state := sh.u, m.actions(sh), m.playing.session.Game.State()
	brief := state.Brief()
	columns := 2
	if u.Bounds().H < 440 && !u.Narrow() {
		columns = 4
	}
	r := u.Dialog("Paused", 200*float64(columns), dialogChrome+48+sheet.GridHeight(1, 1)+sheet.GridHeight(len(actions), columns)+4)
	u.Scroll(r.Move(5, 0), &m.scroll, func(r *kit.Rect) {
		u.Label(r.CutTop(20), brief.Title, kit.Strong.Aligned(kit.Centre))
		u.Headline(r.CutTop(20), fmt.Sprintf("%s · %s · seed %d", enemies[brief.AI].title, brief.Difficulty, brief.Seed), kit.Small.Aligned(kit.Centre))
		r.CutTop(sheet.Gap)
		resume := sheet.Act("Resume", func() { sh.leave(m) }).Main()
		resume.Keys = append(resume.Keys, sheet.Escape...)
		u.Grid(r, 1, resume)
		u.Grid(r, columns, actions...)
	})
}
