package stage

import (
	"unseen/game"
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
