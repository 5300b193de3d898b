package stage

import (
	"cmp"
	"slices"

	"unseen/board"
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

// PaintPerils marks the squares on which a signature move will fall, and labels them.
func (st *Stage) PaintPerils(p view.Painter) {
	u, colour := p.UI, p.UI.Palette.Warning
	for _, peril := range st.State.Perils() {
		if len(peril.Squares) == 0 {
			continue
		}
		var all kit.Rect
		for _, at := range peril.Squares {
			r := p.Rect(at.Base())
			all = all.Union(r)
			u.Fill(r, kit.Fade(colour, 0.16))
			u.Outline(r.Inset(2), 2, 1.5, kit.Fade(colour, 0.9))
			u.Sprite("icon-skull", kit.Around(r.At(0.2, 0.8), r.W*0.3, r.W*0.3))
		}
		foot := all.Intersect(p.Frame).At(0.5, 1)
		distance := func(at board.Square) float64 { return p.Middle(at.Base()).Sub(foot).Len() }
		lowest := slices.MinFunc(peril.Squares, func(a, b board.Square) int { return cmp.Compare(distance(a), distance(b)) })
		p.Labels.Add(view.Label{About: lowest.Base(), Text: peril.Title + ", as the round ends", Colour: colour})
	}
}
