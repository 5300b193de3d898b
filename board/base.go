package board

import "iter"

// MaxSide is the side of the largest base.
const MaxSide = 3

// Base is the square footprint of a figure, placed by its top left square.
type Base struct {
	At   Square `json:"at"`
	Side int    `json:"side"`
}

// Base is the 1×1 base on s.
func (s Square) Base() Base { return Base{s, 1} }

// On is the same base with its top left on at.
func (b Base) On(at Square) Base { return Base{at, b.Side} }

// Size counts the squares covered.
func (b Base) Size() int { return b.Side * b.Side }

// Squares yields the squares covered, row by row.
func (b Base) Squares() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for y := range b.Side {
			for x := range b.Side {
				if !yield(Square{b.At.X + x, b.At.Y + y}) {
					return
				}
			}
		}
	}
}

// Ring yields the squares adjacent to the base, row by row.
func (b Base) Ring() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for y := -1; y <= b.Side; y++ {
			stride := b.Side + 1 // over the base
			if y < 0 || y == b.Side {
				stride = 1
			}
			for x := -1; x <= b.Side; x += stride {
				if !yield(Square{b.At.X + x, b.At.Y + y}) {
					return
				}
			}
		}
	}
}

// gap is the offset between the closest squares of two bases, without sign.
func (b Base) gap(o Base) (dx, dy int) {
	return max(0, o.At.X-(b.At.X+b.Side-1), b.At.X-(o.At.X+o.Side-1)),
		max(0, o.At.Y-(b.At.Y+b.Side-1), b.At.Y-(o.At.Y+o.Side-1))
}

// Span is the fewest steps between the bases on an empty floor: 0 if they
// overlap and 1 if they are adjacent.
func (b Base) Span(o Base) int {
	dx, dy := b.gap(o)
	return max(dx, dy)
}

// Near reports whether the Span of the bases is at most span, which must not be negative.
func (b Base) Near(span int, o Base) bool {
	// One test of four signs is quicker than four tests.
	dx, dy := o.At.X-b.At.X, o.At.Y-b.At.Y
	before, after := o.Side-1+span, b.Side-1+span
	return (before+dx)|(after-dx)|(before+dy)|(after-dy) >= 0
}

// Overlaps reports whether the bases share a square.
func (b Base) Overlaps(o Base) bool {
	return o.At.X < b.At.X+b.Side && b.At.X < o.At.X+o.Side && o.At.Y < b.At.Y+b.Side && b.At.Y < o.At.Y+o.Side
}

// Adjacent reports whether the bases touch by a side or a corner.
func (b Base) Adjacent(o Base) bool { return b.Span(o) == 1 }

// DistanceSquared is the square of the straight line between the centres of
// the closest two squares. Squaring keeps every rule in whole numbers.
func (b Base) DistanceSquared(o Base) int {
	dx, dy := b.gap(o)
	return dx*dx + dy*dy
}

// Within reports whether o is at most distance away.
func (b Base) Within(distance int, o Base) bool { return b.DistanceSquared(o) <= distance*distance }

// Behind reports whether all of o lies behind the back edge of b.
func (b Base) Behind(f Facing, o Base) bool {
	switch f {
	case North:
		return o.At.Y >= b.At.Y+b.Side
	case East:
		return o.At.X+o.Side <= b.At.X
	case South:
		return o.At.Y+o.Side <= b.At.Y
	default:
		return o.At.X >= b.At.X+b.Side
	}
}

// Fronts reports whether o has a square in the front arc of b.
func (b Base) Fronts(f Facing, o Base) bool { return b.Adjacent(o) && !b.Behind(f, o) }

// Towards is the facing that looks most directly at o.
func (b Base) Towards(o Base) Facing {
	dx := 2*(o.At.X-b.At.X) + o.Side - b.Side
	dy := 2*(o.At.Y-b.At.Y) + o.Side - b.Side
	switch {
	case dx*dx > dy*dy && dx > 0:
		return East
	case dx*dx > dy*dy:
		return West
	case dy > 0:
		return South
	default:
		return North
	}
}
