package board

// Sees reports whether any square of a sees any square of b, at any distance.
// It agrees with Sight for squares that are not walls. The blockers count as walls.
func (g *Grid) Sees(a, b Base, blockers []Base) bool {
	return line{grid: g, blockers: blockers}.joins(a, b)
}

// Shoots reports whether there is a line of fire: it is Sees, but stops at a sealed seam.
func (g *Grid) Shoots(a, b Base, blockers []Base) bool {
	return line{grid: g, blockers: blockers, sealed: g.sealed}.joins(a, b)
}

// line is what stops a straight line between two centres.
type line struct {
	grid     *Grid
	blockers []Base
	sealed   bool
}

func (l line) joins(a, b Base) bool {
	for from := range a.Squares() {
		for to := range b.Squares() {
			if l.open(from, to) {
				return true
			}
		}
	}
	return false
}

// open follows the line between two centres. Where it runs exactly between two
// squares it may lean to either, but to the same side all the way.
func (l line) open(from, to Square) bool {
	dx, dy := to.X-from.X, to.Y-from.Y
	out, across := Square{sign(dx), 0}, Square{0, sign(dy)}
	length, rise := dx*out.X, dy*across.Y
	if rise > length {
		out, across, length, rise = across, out, rise, length
	}
	leaning := func(lean int) bool {
		last := from
		for depth := 1; depth <= length; depth++ {
			col := (2*depth*rise + length - lean) / (2 * length)
			at := Square{from.X + out.X*depth + across.X*col, from.Y + out.Y*depth + across.Y*col}
			if depth < length && l.blocked(at) || l.sealed && l.grid.seamBetween(last, at) {
				return false
			}
			last = at
		}
		return true
	}
	return leaning(0) || length%2 == 0 && leaning(1)
}

func (l line) blocked(at Square) bool {
	for _, b := range l.blockers {
		if b.Overlaps(at.Base()) {
			return true
		}
	}
	return l.grid.At(at).opaque()
}

func sign(n int) int { return min(1, max(-1, n)) }
