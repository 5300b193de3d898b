package tmx

import (
	"image"
	"math"
	"slices"
)

// Every product here is rounded by a conversion before it is added, so that
// no processor fuses the two and a map marks the same squares everywhere.

// A Point is a place or a size in pixels.
type Point struct{ X, Y float64 }

// Pt converts p.
func Pt(p image.Point) Point { return Point{float64(p.X), float64(p.Y)} }

// An Affine takes x, y to a[0]x + a[1]y + a[2], a[3]x + a[4]y + a[5].
type Affine [6]float64

// Shift is the Affine that moves by p.
func Shift(p Point) Affine { return Affine{1, 0, p.X, 0, 1, p.Y} }

func stretch(x, y float64) Affine { return Affine{x, 0, 0, 0, y, 0} }

// turn rotates clockwise, and exactly by right angles.
func turn(degrees float64) Affine {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	const grain = 1 << 40
	sin, cos = math.Round(sin*grain)/grain, math.Round(cos*grain)/grain
	return Affine{cos, -sin, 0, sin, cos, 0}
}

func dot(a, b, c, d float64) float64 { return float64(a*b) + float64(c*d) }

// Apply transforms p.
func (a Affine) Apply(p Point) Point {
	return Point{dot(a[0], p.X, a[1], p.Y) + a[2], dot(a[3], p.X, a[4], p.Y) + a[5]}
}

// Then is a followed by b.
func (a Affine) Then(b Affine) Affine {
	to := b.Apply(Point{a[2], a[5]})
	return Affine{
		dot(b[0], a[0], b[1], a[3]), dot(b[0], a[1], b[1], a[4]), to.X,
		dot(b[3], a[0], b[4], a[3]), dot(b[3], a[1], b[4], a[4]), to.Y,
	}
}

// Inverse undoes a, unless a flattens everything.
func (a Affine) Inverse() (Affine, bool) {
	det := dot(a[0], a[4], -a[1], a[3])
	if math.Abs(det) < 1e-12 {
		return Affine{}, false
	}
	return Shift(Point{-a[2], -a[5]}).Then(Affine{a[4] / det, -a[1] / det, 0, -a[3] / det, a[0] / det, 0}), true
}

// A Box is an upright rectangle in pixels.
type Box struct{ Min, Max Point }

// Centre is the middle of b.
func (b Box) Centre() Point { return Point{(b.Min.X + b.Max.X) / 2, (b.Min.Y + b.Max.Y) / 2} }

// Pixels are those that b touches.
func (b Box) Pixels() image.Rectangle {
	return image.Rect(Floor(b.Min.X), Floor(b.Min.Y), -Floor(-b.Max.X), -Floor(-b.Max.Y))
}

// Floor rounds down, to a value that is safe to add to.
func Floor(x float64) int { return int(math.Floor(max(-1<<29, min(x, 1<<29)))) }

// Around is the box around the transformed points.
func (a Affine) Around(points ...Point) Box {
	b := Box{a.Apply(Point{}), a.Apply(Point{})}
	for i, p := range points {
		if p = a.Apply(p); i == 0 {
			b = Box{p, p}
		}
		b = Box{Point{min(b.Min.X, p.X), min(b.Min.Y, p.Y)}, Point{max(b.Max.X, p.X), max(b.Max.Y, p.Y)}}
	}
	return b
}

// Cover is the box around a transformed rectangle that starts at the origin.
func (a Affine) Cover(size Point) Box {
	return a.Around(Point{}, Point{size.X, 0}, Point{0, size.Y}, size)
}

// Bounds is the box around the object, were it placed by a.
func (o *Object) Bounds(a Affine) Box {
	if o.Shape == Polygon || o.Shape == Polyline {
		return a.Around(o.Points...)
	}
	return a.Cover(o.Size)
}

// Holds reports whether p, in the object's own pixels, is inside it.
func (o *Object) Holds(p Point) bool {
	switch o.Shape {
	case Polyline:
		return false
	case Polygon:
		inside := false
		for i, a := range o.Points {
			b := o.Points[(i+1)%len(o.Points)]
			if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+float64((b.X-a.X)*(p.Y-a.Y))/(b.Y-a.Y) {
				inside = !inside
			}
		}
		return inside
	case Ellipse:
		x, y := 2*p.X/o.Size.X-1, 2*p.Y/o.Size.Y-1
		return dot(x, x, y, y) <= 1
	case Capsule:
		radius := min(o.Size.X, o.Size.Y) / 2
		x, y := p.X-max(radius, min(p.X, o.Size.X-radius)), p.Y-max(radius, min(p.Y, o.Size.Y-radius))
		return radius > 0 && dot(x, x, y, y) <= float64(radius*radius)
	}
	return (p.X >= 0) == (p.X < o.Size.X) && (p.Y >= 0) == (p.Y < o.Size.Y)
}

// Outline lists the corners of the object in its own pixels, with the first again at the end unless it
// is an open line. Curves are cut into straight lengths.
func (o *Object) Outline() []Point {
	switch o.Shape {
	case Polyline:
		return o.Points
	case Polygon:
		return append(slices.Clone(o.Points), o.Points[:min(1, len(o.Points))]...)
	case Ellipse, Capsule:
		return o.roundOutline()
	}
	return []Point{{}, {o.Size.X, 0}, o.Size, {0, o.Size.Y}, {}}
}

func (o *Object) roundOutline() []Point {
	radii := Point{o.Size.X / 2, o.Size.Y / 2}
	if o.Shape == Capsule {
		radii = Point{min(radii.X, radii.Y), min(radii.X, radii.Y)}
	}
	const stepsEachQuarter = 4
	centres := []Point{
		{o.Size.X - radii.X, o.Size.Y - radii.Y}, {radii.X, o.Size.Y - radii.Y}, radii, {o.Size.X - radii.X, radii.Y},
	}
	var points []Point
	for quarter, centre := range centres {
		for step := range stepsEachQuarter + 1 {
			angle := float64(90*quarter) + float64(90*step)/stepsEachQuarter
			place := turn(angle).Then(stretch(radii.X, radii.Y)).Then(Shift(centre))
			points = append(points, place.Apply(Point{1, 0}))
		}
	}
	return append(points, points[0])
}

// fit takes the tile's own pixels to a box of the given size at the origin.
// A diagonal flip swaps the box's sides about its bottom left corner.
func (t *Tile) fit(flips GID, size Point) Affine {
	own := Pt(t.Rect.Size())
	sx, sy := size.X/own.X, size.Y/own.Y
	if t.Set.keepShape {
		sx = min(sx, sy)
		sy = sx
	}
	centre := Point{dot(size.X, 0.5, float64(t.Set.offset.X), sx), dot(size.Y, 0.5, float64(t.Set.offset.Y), sy)}
	a := Shift(Point{-own.X / 2, -own.Y / 2}).Then(stretch(sx, sy))
	if flips&FlipDiagonal != 0 {
		a = a.Then(Affine{0, 1, 0, 1, 0, 0})
		lean := (size.Y - size.X) / 2
		centre = Point{centre.X + lean, centre.Y + lean}
	}
	if flips&FlipX != 0 {
		a = a.Then(stretch(-1, 1))
	}
	if flips&FlipY != 0 {
		a = a.Then(stretch(1, -1))
	}
	return a.Then(Shift(centre))
}

// Place takes the pixels of a cell's tile to where they are drawn, measured
// from the top left of its square. A tile stands on its square's bottom left.
func (m *Map) Place(cell GID) Affine {
	t := m.Tile(cell)
	size := Pt(t.Rect.Size())
	if t.Set.fitSquare {
		size = Pt(m.Square)
	}
	return t.fit(cell, size).Then(Shift(Point{0, float64(m.Square.Y) - size.Y}))
}
