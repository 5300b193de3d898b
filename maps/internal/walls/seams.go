package walls

import (
	"slices"

	"unseen/board"
	"unseen/maps/internal/tmx"
)

// openSeams widens slanting passages. Between two shapes, one that is a square wide may leave squares that
// touch only at their corners, which nobody can walk. Where there is another way, it is left so.
func (r *Reading) openSeams() error {
	if len(r.marks.shapes) == 0 {
		return nil
	}
	regions := r.layout().regions
	for at := range r.terrain.squares() {
		for _, side := range []board.Square{east, west} {
			beyond, flanks := at.Plus(side).Plus(south), [2]board.Square{at.Plus(side), at.Plus(south)}
			if !r.open(at) || !r.open(beyond) || !r.onlyShaped(flanks[0]) || !r.onlyShaped(flanks[1]) {
				continue
			}
			if regions.at(at) == regions.at(beyond) {
				continue
			}
			if err := r.in.Spend(len(r.marks.shapes)); err != nil {
				return err
			}
			if flank, wide := r.widerFlank(flanks); wide && !r.fenced(at, beyond) {
				r.terrain.set(board.Floor, flank)
				r.marks.cuts.remove(between(at, flank))
				r.marks.cuts.remove(between(flank, beyond))
			}
		}
	}
	return nil
}

func (r *Reading) onlyShaped(at board.Square) bool {
	return r.marks.at(at) == shaped && !r.open(at) && !r.bare.at(at)
}

const seamSamples = 28

// freeAlong says, at even steps from one centre to another, whether no shape is there.
func (r *Reading) freeAlong(from, to board.Square) (free [seamSamples]bool) {
	a, b := r.in.Centre(from), r.in.Centre(to)
	for i := range free {
		free[i] = true
	}
	for _, s := range r.marks.shapes {
		box := s.Bounds(s.Place)
		back, ok := s.Place.Inverse()
		apart := box.Max.X < min(a.X, b.X) || box.Min.X > max(a.X, b.X) ||
			box.Max.Y < min(a.Y, b.Y) || box.Min.Y > max(a.Y, b.Y)
		if apart || !ok {
			continue
		}
		for i := range free {
			share := (float64(i) + 0.5) / seamSamples
			p := tmx.Point{X: a.X + float64((b.X-a.X)*share), Y: a.Y + float64((b.Y-a.Y)*share)}
			free[i] = free[i] && !s.Holds(back.Apply(p))
		}
	}
	return free
}

// widerFlank reports whether a square's width lies free between two flanks, and gives the one that it is nearer.
func (r *Reading) widerFlank(flanks [2]board.Square) (board.Square, bool) {
	const needed = 18 // of the samples, which span the diagonal of a square
	run := 0
	for i, free := range r.freeAlong(flanks[0], flanks[1]) {
		run++
		if !free {
			run = 0
		}
		if run == needed {
			return flanks[(i-needed/2)*2/seamSamples], true
		}
	}
	return board.Square{}, false
}

func (r *Reading) fenced(from, to board.Square) bool {
	free := r.freeAlong(from, to)
	return slices.Contains(free[:], false)
}
