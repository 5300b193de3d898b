package board

// Sees reports whether any square of a sees any square of b, at any distance.
// It agrees with Sight for squares that are not walls. The blockers count as walls.
func (g *Grid) Sees(a, b Base, blockers []Base) bool {
	return (&line{grid: g, blockers: blockers}).joins(a, b)
}

// Shoots reports whether there is a line of fire: it is Sees, but stops at a sealed seam.
func (g *Grid) Shoots(a, b Base, blockers []Base) bool {
	return (&line{grid: g, blockers: blockers, sealed: g.sealed}).joins(a, b)
}

// line is what stops a straight line between two centres.
type line struct {
	grid     *Grid
	blockers []Base
	sealed   bool
}

func (l *line) joins(a, b Base) bool {
	if a.Side == 1 && b.Side == 1 {
		return l.open(a.At, b.At)
	}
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
func (l *line) open(from, to Square) bool {
	dx, dy := to.X-from.X, to.Y-from.Y
	out, across := Square{sign(dx), 0}, Square{0, sign(dy)}
	length, rise := dx*out.X, dy*across.Y
	if rise > length {
		out, across, length, rise = across, out, rise, length
	}
	r := ray{from: from, out: out, across: across, length: length, rise: rise}
	return l.follow(&r, 0) || length%2 == 0 && l.follow(&r, 1)
}

// ray goes length squares along out, and no more than that, rise, along across.
type ray struct {
	from, out, across Square
	length, rise      int
}

func (l *line) follow(r *ray, lean int) bool {
	// past is how far the line is over the near edge of its square, in 2×length parts of one.
	at, past := r.from, r.length-lean
	for depth := 1; depth <= r.length; depth++ {
		last := at
		at, past = at.Plus(r.out), past+2*r.rise
		if past >= 2*r.length {
			at, past = at.Plus(r.across), past-2*r.length
			if l.sealed && l.grid.seamBetween(last, at) {
				return false
			}
		}
		if depth < r.length && l.blocked(at) {
			return false
		}
	}
	return true
}

func (l *line) blocked(at Square) bool {
	for _, b := range l.blockers {
		if max(uint(at.X-b.At.X), uint(at.Y-b.At.Y)) < uint(b.Side) {
			return true
		}
	}
	return l.grid.At(at).opaque()
}

func sign(n int) int { return min(1, max(-1, n)) }
