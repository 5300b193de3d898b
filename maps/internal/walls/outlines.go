package walls

import (
	"cmp"
	"fmt"
	"slices"

	"unseen/board"
	"unseen/maps/internal/tmx"
)

// A closed collision shape is either a solid thing or the outline of the floor. Games that collide with
// edges do not need to say which.

// smallestRoom is the fewest squares that make a place to play in.
const smallestRoom = 12

func (r *Reading) couldBeOutline(s shape) bool {
	box := bounds(s.covered)
	return s.Tile == nil && len(s.covered) >= smallestRoom && min(box.Dx(), box.Dy()) > 2
}

// sortOutlines tells the shapes that are drawn round the floor from those that are solid.
func (r *Reading) sortOutlines(large []shape) (outlines, solids []shape) {
	slices.SortStableFunc(large, func(a, b shape) int { return len(b.covered) - len(a.covered) })
	inside := newSheet[bool](r.terrain.size)
	var candidates []shape
	startsInside := false
	for _, s := range large {
		nested := !slices.ContainsFunc(s.covered, func(at board.Square) bool { return !inside.at(at) })
		holdsStart := len(r.signs.starts) > 0 && r.holdsWell(s, r.signs.starts[0].squares[0])
		if nested || s.Shape != tmx.Polygon && !holdsStart {
			solids = append(solids, s)
			continue
		}
		startsInside = startsInside || holdsStart
		candidates = append(candidates, s)
		inside.set(true, s.covered...)
	}
	if len(candidates) > 0 && (startsInside || len(r.signs.starts) == 0 && r.leavesOnlyAMargin(inside)) {
		return candidates, solids
	}
	return nil, append(solids, candidates...)
}

// holdsWell reports whether a square lies deep enough in a shape not to be there by a slip of the hand.
func (r *Reading) holdsWell(s shape, at board.Square) bool {
	if s.Shape == tmx.Polygon {
		return slices.Contains(s.covered, at)
	}
	inner := bounds(s.covered).Inset(1)
	return at.X >= inner.Min.X && at.X < inner.Max.X && at.Y >= inner.Min.Y && at.Y < inner.Max.Y
}

// leavesOnlyAMargin reports whether, were some squares solid, what is left would be no place to play: it has
// less drawn on it than they have, and is the ground along the border.
func (r *Reading) leavesOnlyAMargin(inside sheet[bool]) bool {
	free := func(at board.Square) bool { return inside.holds(at) && r.marks.at(at) == unmarked && !inside.at(at) }
	var drawnBalance, balance, border int
	for at := range inside.squares() {
		side := count(inside.at(at)) - count(free(at))
		balance += side
		drawnBalance += side * count(!r.look().blank(at))
		border += count(free(at) && inside.onBorder(at))
	}
	balance = cmp.Or(drawnBalance, balance) // the map may be one picture, with no tiles
	enclosed := 0
	for _, p := range divide(inside.size, free).list {
		enclosed = max(enclosed, p.size*count(p.border == 0))
	}
	return balance > 0 && 2*border > inside.perimeter() && 4*enclosed < balance
}

// markOutlines makes wall of all that lies outside some shapes. Their edges divide too, but not within
// another of them, and not at all if the shapes are said to be walkable.
func (r *Reading) markOutlines(outlines []shape) error {
	if len(outlines) == 0 {
		return nil
	}
	depth := newSheet[int32](r.terrain.size)
	for _, s := range outlines {
		for _, at := range s.covered {
			depth.set(depth.at(at)+1, at)
		}
	}
	for _, s := range outlines {
		if s.mark == unmarked {
			continue
		}
		found, err := crossings(r.in.Surveyor, s.Object, s.Place, r.in.Whole())
		if err != nil {
			return fmt.Errorf("%s: %w", s.Label(), err)
		}
		for _, c := range found {
			if depth.at(c.from) == 1 && depth.at(c.to()) == 1 {
				r.marks.cuts.add(c, origin{})
			}
		}
	}
	outside := source{"what lies outside the outlines on " + outlines[0].Layer.Label(), outlines[0].Layer, solid}
	for at := range depth.squares() {
		if depth.at(at) == 0 {
			r.marks.add(outside, at)
		}
	}
	return nil
}
