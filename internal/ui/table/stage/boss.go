package stage

import (
	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/view"
)

// bossEvent acts out signature moves and second phases.
func (sc *script) bossEvent(event game.Event) {
	switch e := event.(type) {
	case game.PerilAnnounced:
		sc.add(beat{length: 1100 * ms, begin: func() {
			sc.State = sc.step.After.Known()
			sc.cues.Look(view.Span(e.Peril.Squares...))
			sc.banner(e.Peril.Title + " is coming")
			sc.cues.Sound("alarm")
		}})
	case game.PerilFell:
		sc.add(beat{length: 700 * ms, begin: func() {
			sc.Throw = nil
			sc.cues.Look(view.Span(e.Peril.Squares...))
			sc.float(sc.Piece(e.Peril.Figure).Base(), e.Peril.Title+"!", bad)
			for _, at := range e.Peril.Squares {
				sc.burst(at.Base(), bad)
			}
			sc.cues.Sound("fall")
		}})
	case game.Enraged:
		sc.announce(e.Figure, "Enraged!", "alarm")
	}
}

// paintPerils marks the squares on which a signature move will fall, and names it below them.
func (st *Stage) paintPerils(p view.Painter) {
	u, colour := p.UI, p.UI.Palette.Warning
	for _, peril := range st.State.Perils() {
		var all kit.Rect
		for _, at := range peril.Squares {
			r := p.Rect(at.Base())
			all = all.Union(r)
			u.Fill(r, kit.Fade(colour, 0.16))
			u.Outline(r.Inset(2), 2, 1.5, kit.Fade(colour, 0.9))
			u.Sprite("icon-skull", kit.Around(r.At(0.2, 0.8), r.W*0.3, r.W*0.3))
		}
		text, style := peril.Title+", as the round ends", kit.Strong.Sized(13).Aligned(kit.Centre)
		tag := kit.Around(all.At(0.5, 1).Add(kit.Pt(0, 12)), u.Width(text, style)+14, 20)
		u.Round(tag, 4, kit.Fade(kit.Black, 0.85))
		u.Label(tag, text, style.In(colour))
	}
}
