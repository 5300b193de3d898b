package stage

import (
	"math"
	"slices"
	"time"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/view"
)

// gathering reports whether a plan is the minions' free move at the end of the Overlord's turn.
func gathering(plan *ai.Plan) bool {
	return plan != nil && len(plan.Activations) > 0 && plan.Activations[0].Why == ai.Gather
}

// Gathering reports whether the stage is showing a gather.
func (st *Stage) Gathering() bool { return st.step != nil && gathering(st.step.Plan) }

// crowd lists the moves of a step in which several figures go as one: a gather, or the party's march.
func (sc *script) crowd() (moves []game.Moved) {
	for _, event := range sc.step.Events {
		if move, ok := event.(game.Moved); ok && !move.Shoved && sc.sees(move.Figure) {
			moves = append(moves, move)
		}
	}
	another := func(move game.Moved) bool { return move.Figure != moves[0].Figure }
	if gathering(sc.step.Plan) || sc.step.Plan == nil && slices.ContainsFunc(moves, another) {
		return moves
	}
	return nil
}

// moveTogether shows some moves in one beat.
func (sc *script) moveTogether(moves []game.Moved) {
	var span kit.Rect
	longest := 0
	for _, move := range moves {
		span, longest = span.Union(view.Span(move.Path...)), max(longest, len(move.Path))
	}
	sc.add(beat{length: min(750*ms, 130*ms*time.Duration(longest)), begin: func() {
		sc.cues.Look(span)
		sc.cues.Sound("step")
	}, run: func(t float64) {
		for _, move := range moves {
			walk(sc.Piece(move.Figure), move, t)
		}
	}})
}

// walk puts a piece a share of the way through a move.
func walk(piece *view.Piece, move game.Moved, t float64) {
	last := len(move.Path) - 1
	if t >= 1 || last == 0 {
		piece.At, piece.Facing, piece.Offset, piece.Lift = move.Path[last], move.Facing, kit.Point{}, 0
		return
	}
	steps, part := math.Modf(t * float64(last))
	from, to := move.Path[int(steps)], move.Path[int(steps)+1]
	piece.At, piece.Facing = to, from.Base().Towards(to.Base())
	piece.Offset = kit.Pt(float64(from.X-to.X), float64(from.Y-to.Y)).Mul(1 - part)
	piece.Lift = 0.1 * math.Sin(part*math.Pi)
}

// arrive brings a new enemy on. A band comes on together, with the last of its figures.
func (sc *script) arrive(e game.Arrived, later []game.Event) {
	if f := sc.step.After.Figure(e.Figure); !f.Hidden && sc.step.After.Revealed(e.At) {
		sc.arriving = append(sc.arriving, f.Placed(e.At, f.Facing))
	}
	moreToCome := sc.step.After.Figure(e.Figure).InBand && slices.ContainsFunc(later, is[game.Arrived])
	if !moreToCome && len(sc.arriving) > 0 {
		sc.bringOn()
	}
}

// bringOn shows the figures that are arriving, all at once.
func (sc *script) bringOn() {
	arriving := sc.arriving
	sc.arriving = nil
	var span kit.Rect
	for _, f := range arriving {
		span = span.Union(view.Extent(f.Base()))
	}
	sc.at(func() { sc.cues.Look(span); sc.State = sc.step.After.Known() })
	for _, f := range arriving {
		sc.enter(f.ID, f.At)
	}
	sc.add(beat{length: 600 * ms, begin: func() {
		for _, f := range arriving {
			sc.burst(f.Base(), magic)
		}
		sc.cues.Sound("spell")
	}, run: func(t float64) {
		for _, f := range arriving {
			sc.Piece(f.ID).Lift = -0.4 * (1 - t) * (1 - t)
		}
	}})
}

// announceBand marks a band's square without holding the game up.
func (sc *script) announceBand(e game.BandAnnounced) {
	words := "Drums!"
	switch {
	case e.Hastened:
		words = "Sooner!"
	case e.Waits:
		words = "Waits"
	}
	sc.at(func() {
		sc.float(e.Band.At.Base(), words, warning)
		sc.burst(e.Band.At.Base(), warning)
	})
}
