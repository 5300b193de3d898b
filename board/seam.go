package board

// A seam is the point where two walls, or closed doors, touch at a corner.

// Sealed is a copy of the grid on which nothing touches or shoots through a seam.
func (g *Grid) Sealed() *Grid {
	return &Grid{width: g.width, height: g.height, cells: g.cells, sealed: true}
}

// Touches reports whether two bases are adjacent, and not only through a sealed seam.
func (g *Grid) Touches(a, b Base) bool { return a.Adjacent(b) && !g.parts(a, b) }

// Fronts reports whether a base has any of another in its front arc, and not only through a sealed seam.
func (g *Grid) Fronts(a Base, f Facing, b Base) bool { return a.Fronts(f, b) && !g.parts(a, b) }

// mayPart is false if there is no sealed seam at any corner of a base.
func (g *Grid) mayPart(b Base) bool {
	walled := func(y int) bool {
		return g.At(Square{b.At.X - 1, y}).opaque() || g.At(Square{b.At.X + b.Side, y}).opaque()
	}
	return g.sealed && (walled(b.At.Y) || b.Side > 1 && walled(b.At.Y+b.Side-1))
}

// parts reports whether two bases meet only corner to corner, at a sealed seam.
func (g *Grid) parts(a, b Base) bool {
	if !g.sealed {
		return false
	}
	if dx, dy := a.gap(b); dx != 1 || dy != 1 {
		return false
	}
	return g.seamBetween(a.nearestSquare(b.At), b.nearestSquare(a.At))
}

func (b Base) nearestSquare(to Square) Square {
	return Square{min(max(to.X, b.At.X), b.At.X+b.Side-1), min(max(to.Y, b.At.Y), b.At.Y+b.Side-1)}
}

// seamBetween reports whether a step from one square to the next passes through a seam.
func (g *Grid) seamBetween(from, to Square) bool {
	diagonal := from.X != to.X && from.Y != to.Y
	return diagonal && g.At(Square{from.X, to.Y}).opaque() && g.At(Square{to.X, from.Y}).opaque()
}
