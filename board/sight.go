package board

// Sight fills dst with the squares seen from any square of a base, walls
// included, by Albert Ford's symmetric shadowcasting. A limit above 0 is the
// greatest distance seen.
func (g *Grid) Sight(dst *Set, from Base, limit int) {
	dst.Reset(g)
	if limit <= 0 || limit > g.width+g.height {
		limit = g.width + g.height
	}
	for origin := range from.Squares() {
		if !g.Contains(origin) {
			continue
		}
		dst.Add(origin)
		for _, out := range directions[:4] {
			q := quadrant{grid: g, seen: dst, origin: origin, out: out, limit: limit}
			q.scan(1, slope{-1, 1}, slope{1, 1})
		}
	}
}

// slope is columns over depth, as a fraction with a positive denominator.
type slope struct{ rise, run int }

// quadrant is a quarter of the view: rows at a growing depth along out.
type quadrant struct {
	grid        *Grid
	seen        *Set
	origin, out Square
	limit       int
}

// scan lights the rows from depth on between two slopes.
func (q *quadrant) scan(depth int, start, end slope) {
	g, seen := q.grid, q.seen
	across := Square{q.out.Y * q.out.Y, q.out.X * q.out.X}
	offset := q.origin.X*across.X + q.origin.Y*across.Y
	lowest, highest := -offset, g.width*across.X+g.height*across.Y-1-offset
	for ; depth <= q.limit; depth++ {
		middle := Square{q.origin.X + q.out.X*depth, q.origin.Y + q.out.Y*depth}
		if !g.Contains(middle) {
			return
		}
		// Adding depth keeps the dividends positive, so that division rounds down.
		first := max(lowest, (2*depth*(start.rise+start.run)+start.run)/(2*start.run)-depth)
		last := min(highest, depth-(2*depth*(end.run-end.rise)+end.run)/(2*end.run))
		x, y := middle.X+across.X*first, middle.Y+across.Y*first
		rowStart, inRun, lit := start, false, q.limit*q.limit-depth*depth
		for col := first; col <= last; col, x, y = col+1, x+across.X, y+across.Y {
			wall := g.cells[y*g.width+x].opaque()
			inside := col > first && col < last ||
				col*rowStart.run >= depth*rowStart.rise && col*end.run <= depth*end.rise
			if (wall || inside) && col*col <= lit {
				seen.words[y*seen.stride+x>>6] |= 1 << (x & 63)
			}
			if wall != inRun {
				continue
			}
			if edge := (slope{2*col - 1, 2 * depth}); wall {
				q.scan(depth+1, start, edge)
			} else if col > first {
				start = edge
			}
			inRun = !wall
		}
		if !inRun {
			return
		}
	}
}
