package stage

import (
	"math"

	"unseen/game"
	"unseen/internal/ui/table/view"
)

var snareCries = map[game.Order]string{game.OrderPin: "Pinned!", game.OrderSurround: "Cut off!"}

// snare shows a hero being pinned or cut off, or getting free.
func (sc *script) snare(e game.Snared) {
	sc.add(beat{length: 250 * ms, begin: func() {
		piece := sc.Piece(e.Figure)
		if e.By == game.OrderPin {
			piece.Pinned = !e.Freed
		} else {
			piece.CutOff = !e.Freed
		}
		plight := sc.State.Plight(&piece.Figure)
		piece.Plight.Pinned, piece.Plight.CutOff = plight.Pinned, plight.CutOff
		if e.Freed {
			sc.float(piece.Base(), "Free", good)
			return
		}
		sc.float(piece.Base(), snareCries[e.By], bad)
		sc.burst(piece.Base(), magic)
	}})
}

// trap shows the face-up card closing on a hero. It stands in for the dice before the wound that follows.
func (sc *script) trap(e game.Trapped) {
	sc.add(beat{length: 900 * ms, begin: func() {
		piece := sc.Piece(e.Figure)
		piece.Trapped, sc.Throw = true, nil
		sc.cues.Look(view.Span(piece.At))
		sc.float(piece.Base(), "Trapped!", bad)
		sc.burst(piece.Base(), magic)
		sc.cues.Sound("door")
	}, run: func(t float64) { sc.Piece(e.Figure).Offset.X = 0.05 * (1 - t) * math.Sin(t*40) }})
}

// goDown tips a hero over, and leaves it lying on its square.
func (sc *script) goDown(id game.FigureID) {
	sc.add(beat{length: 700 * ms, begin: func() {
		sc.float(sc.Piece(id).Base(), "Down!", bad)
		sc.cues.Sound("fall")
	}, run: func(t float64) { sc.Piece(id).Tilt = min(1, 3*t*t) }})
	sc.at(func() {
		piece := sc.Piece(id)
		piece.Fate, piece.Bleeding, piece.Tilt = game.Downed, sc.step.After.Figure(id).Bleeding, 0
	})
}

func (sc *script) helpUp(e game.HelpedUp) {
	sc.add(beat{length: 600 * ms, begin: func() {
		piece := sc.Piece(e.Target)
		piece.Fate, piece.At, piece.Wounds = "", e.At, sc.step.After.Figure(e.Target).Wounds
		sc.float(piece.Base(), "Up again", good)
		sc.burst(piece.Base(), good)
		sc.cues.Sound("spell")
	}, run: func(t float64) { sc.Piece(e.Target).Tilt = (1 - t) * (1 - t) }})
}
