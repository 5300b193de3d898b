package stage

import (
	"unseen/board"
	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/view"
)

// stealthEvent acts out the events that only a stealthy game has.
func (sc *script) stealthEvent(event game.Event) {
	switch e := event.(type) {
	case game.Roused:
		sc.rouse(e)
	case game.Calmed:
		sc.calm(e)
	case game.Called:
		sc.call(e)
	case game.Listened:
		sc.add(beat{length: 700 * ms, begin: func() {
			sc.State = sc.step.After.Known()
			sc.cues.Look(sc.heardBy(sc.Piece(e.Figure).Base()))
			sc.ripple(sc.Piece(e.Figure).Base(), game.ListenRange)
		}})
	case game.StoneThrown:
		const flight = 350 * ms
		sc.add(beat{length: flight, begin: func() { sc.missile(sc.Piece(e.Figure).Base(), e.At.Base(), game.Shoot, flight) }})
		sc.add(beat{length: 500 * ms, begin: func() {
			sc.cues.Sound("step")
			sc.ripple(e.At.Base(), game.StoneRadius)
		}})
	case game.DoorShut:
		sc.change(e.Figure, "door", "", sc.step.After.Doors()[e.Door].Squares[0])
	}
}

// heardBy is the part of the board with a listener and the marks within its range.
func (sc *script) heardBy(ear board.Base) kit.Rect {
	r := view.Extent(ear)
	for _, mark := range sc.step.After.Marks() {
		if ear.Within(game.ListenRange, mark.Base()) {
			r = r.Union(view.Extent(mark.Base()))
		}
	}
	return r
}

func (sc *script) rouse(e game.Roused) {
	if !sc.sees(e.Figure) {
		return
	}
	sc.add(beat{length: 200 * ms, begin: func() {
		piece := sc.Piece(e.Figure)
		piece.Alert, piece.Lead = e.Sense == game.Seen, sc.step.After.Figure(e.Figure).Lead
		piece.Asleep = piece.Asleep && !piece.Alert
		if piece.Alert {
			sc.float(piece.Base(), "Found you!", warning)
		} else {
			sc.float(piece.Base(), "What was that?", plain)
		}
	}})
}

func (sc *script) calm(e game.Calmed) {
	if e.Searching {
		sc.announce(e.Figure, "Where did they go?", "")
	} else {
		sc.announce(e.Figure, "Nothing there", "")
	}
}

// call is heard even from a hidden enemy, but shows nothing of where that is.
func (sc *script) call(e game.Called) {
	seen := sc.sees(e.Figure)
	sc.add(beat{length: 600 * ms, begin: func() {
		sc.cues.Sound("alarm")
		if !seen {
			sc.banner("A cry goes up!")
			return
		}
		caller := sc.Piece(e.Figure).Base()
		sc.float(caller, "Over here!", warning)
		sc.ripple(caller, game.CallRadius)
	}})
}
