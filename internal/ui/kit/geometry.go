package kit

import "math"

// A Point is a position or a displacement.
type Point struct{ X, Y float64 }

// Pt is shorthand for Point{x, y}.
func Pt(x, y float64) Point { return Point{x, y} }

// Polar is the displacement of the given length, at an angle clockwise from east.
func Polar(length, angle float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{length * cos, length * sin}
}

// Add is p + q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub is p − q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul is p × k.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Len is the distance from the origin.
func (p Point) Len() float64 { return math.Sqrt(p.X*p.X + p.Y*p.Y) }

// Unit is p scaled to length 1, or zero if p is.
func (p Point) Unit() Point { return p.Mul(1 / max(p.Len(), 1e-9)) }

// Normal is p turned a quarter anticlockwise.
func (p Point) Normal() Point { return Point{p.Y, -p.X} }

// Lerp is the point a share t of the way from p to q.
func (p Point) Lerp(q Point, t float64) Point { return p.Add(q.Sub(p).Mul(t)) }

// A Rect is a rectangle by its top left corner and size.
type Rect struct{ X, Y, W, H float64 }

// R is shorthand for Rect{x, y, w, h}.
func R(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Around is the rectangle of the given size centred on p.
func Around(p Point, w, h float64) Rect { return Rect{p.X - w/2, p.Y - h/2, w, h} }

// Right is the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom is the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Centre is the middle of r.
func (r Rect) Centre() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// At is the point at the given shares of r's width and height.
func (r Rect) At(x, y float64) Point { return Point{r.X + r.W*x, r.Y + r.H*y} }

// Centred is a rectangle of the given size in the middle of r, shrunk to fit if need be.
func (r Rect) Centred(w, h float64) Rect { return Around(r.Centre(), min(w, r.W), min(h, r.H)) }

// Inset is r shrunk by d on every side.
func (r Rect) Inset(d float64) Rect { return r.Pad(d, d) }

// Pad is r shrunk by x at the left and right, and by y at the top and bottom.
func (r Rect) Pad(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }

// Move is r displaced.
func (r Rect) Move(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W, r.H} }

// Contains reports whether p is in r.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Intersect is the part that r and s share.
func (r Rect) Intersect(s Rect) Rect {
	if r.X >= s.X && r.Y >= s.Y && r.Right() <= s.Right() && r.Bottom() <= s.Bottom() {
		return r
	}
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{x, y, max(0, min(r.Right(), s.Right())-x), max(0, min(r.Bottom(), s.Bottom())-y)}
}

// Shared adds up the areas that r shares with some others.
func (r Rect) Shared(others ...Rect) (area float64) {
	for _, other := range others {
		part := r.Intersect(other)
		area += part.W * part.H
	}
	return area
}

// Beside is the largest part of r that lies wholly on one side of s.
func (r Rect) Beside(s Rect) (largest Rect) {
	if r.Shared(s) == 0 {
		return r
	}
	for _, part := range [...]Rect{
		{r.X, r.Y, r.W, s.Y - r.Y}, {r.X, s.Bottom(), r.W, r.Bottom() - s.Bottom()},
		{r.X, r.Y, s.X - r.X, r.H}, {s.Right(), r.Y, r.Right() - s.Right(), r.H},
	} {
		if !part.Empty() && part.W*part.H > largest.W*largest.H {
			largest = part
		}
	}
	return largest
}

// Union is the smallest rectangle that holds r and s. An empty one counts for nothing.
func (r Rect) Union(s Rect) Rect {
	if r.Empty() {
		return s
	}
	if s.Empty() {
		return r
	}
	x, y := min(r.X, s.X), min(r.Y, s.Y)
	return Rect{x, y, max(r.Right(), s.Right()) - x, max(r.Bottom(), s.Bottom()) - y}
}

// Within is r moved as little as possible to lie inside s.
func (r Rect) Within(s Rect) Rect {
	return Rect{max(s.X, min(r.X, s.Right()-r.W)), max(s.Y, min(r.Y, s.Bottom()-r.H)), r.W, r.H}
}

// CutTop removes a strip from the top of r and returns it.
func (r *Rect) CutTop(h float64) Rect {
	r.Y, r.H = r.Y+h, r.H-h
	return Rect{r.X, r.Y - h, r.W, h}
}

// CutBottom removes a strip from the bottom of r and returns it.
func (r *Rect) CutBottom(h float64) Rect {
	r.H -= h
	return Rect{r.X, r.Bottom(), r.W, h}
}

// CutLeft removes a strip from the left of r and returns it.
func (r *Rect) CutLeft(w float64) Rect {
	r.X, r.W = r.X+w, r.W-w
	return Rect{r.X - w, r.Y, w, r.H}
}

// CutRight removes a strip from the right of r and returns it.
func (r *Rect) CutRight(w float64) Rect {
	r.W -= w
	return Rect{r.Right(), r.Y, w, r.H}
}

// Column is the i-th of n equal columns of r, with a gap between them.
func (r Rect) Column(i, n int, gap float64) Rect {
	w := (r.W - gap*float64(n-1)) / float64(n)
	return Rect{r.X + float64(i)*(w+gap), r.Y, w, r.H}
}
