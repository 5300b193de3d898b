package kit

import (
	"bytes"
	"image"
	"math"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"
)

// mesh gathers flat shapes into one draw call. Their edges fade out over a pixel, which smooths them
// at a fraction of the cost of Ebitengine's antialiasing.
type mesh struct {
	vertices []ebiten.Vertex
	indices  []uint32
	outline  []Point
}

var whitePixel = sync.OnceValue(func() *ebiten.Image {
	white := ebiten.NewImage(3, 3)
	white.WritePixels(bytes.Repeat([]byte{255}, 4*3*3))
	return white.SubImage(image.Rect(1, 1, 2, 2)).(*ebiten.Image)
})

func (u *UI) flush() {
	if len(u.mesh.indices) > 0 {
		u.dst.DrawTriangles32(u.mesh.vertices, u.mesh.indices, whitePixel(), &ebiten.DrawTrianglesOptions{DisableMipmaps: true})
	}
	u.mesh.vertices, u.mesh.indices = u.mesh.vertices[:0], u.mesh.indices[:0]
}

func (u *UI) vertex(p Point, c Colour) uint32 {
	u.mesh.vertices = append(u.mesh.vertices, ebiten.Vertex{
		DstX: float32(p.X * u.scale), DstY: float32(p.Y * u.scale), SrcX: 1.5, SrcY: 1.5,
		ColorR: float32(c.R) / 255, ColorG: float32(c.G) / 255, ColorB: float32(c.B) / 255,
		ColorA: float32(float64(c.A) / 255 * u.opacity)})
	return uint32(len(u.mesh.vertices) - 1)
}

func (u *UI) quad(a, b, c, d uint32) { u.mesh.indices = append(u.mesh.indices, a, b, c, a, c, d) }

// Fill paints a rectangle, snapped to whole pixels.
func (u *UI) Fill(r Rect, c Colour) { u.Blend(r, c, c, c, c) }

// Gradient paints a rectangle that shades from top to bottom.
func (u *UI) Gradient(r Rect, top, bottom Colour) { u.Blend(r, top, top, bottom, bottom) }

// Blend paints a rectangle with a colour at each corner, clockwise from the top left.
func (u *UI) Blend(r Rect, a, b, c, d Colour) {
	if u.dst == nil {
		return
	}
	r = u.snap(r)
	u.quad(u.vertex(r.At(0, 0), a), u.vertex(r.At(1, 0), b), u.vertex(r.At(1, 1), c), u.vertex(r.At(0, 1), d))
}

func (u *UI) snap(r Rect) Rect {
	p := u.pixels(r)
	return Rect{float64(p.Min.X) / u.scale, float64(p.Min.Y) / u.scale, float64(p.Dx()) / u.scale, float64(p.Dy()) / u.scale}
}

// mitre is how far, and which way, the i-th corner moves when its edges move one unit to their left.
func mitre(points []Point, i int, closed bool) Point {
	n := len(points)
	in, out := points[i].Sub(points[(i+n-1)%n]).Unit().Normal(), points[(i+1)%n].Sub(points[i]).Unit().Normal()
	switch {
	case !closed && i == 0:
		return out
	case !closed && i == n-1:
		return in
	}
	return in.Add(out).Mul(1 / max(0.4, 1+in.X*out.X+in.Y*out.Y))
}

// fan fills a clockwise outline, all of which must be visible from its first point.
func (u *UI) fan(points []Point, feather float64, colourAt func(Point) Colour) {
	first := uint32(len(u.mesh.vertices))
	n := uint32(len(points))
	for i, p := range points {
		out, c := mitre(points, i, true).Mul(feather/2), colourAt(p)
		u.vertex(p.Sub(out), c)
		u.vertex(p.Add(out), Fade(c, 0))
	}
	for i := range n {
		here, next := first+2*i, first+2*((i+1)%n)
		u.quad(here, here+1, next+1, next)
		if i > 0 && i < n-1 {
			u.mesh.indices = append(u.mesh.indices, first, here, next)
		}
	}
}

// Polygon fills a convex shape whose points run clockwise.
func (u *UI) Polygon(c Colour, points ...Point) {
	if u.dst != nil {
		u.fan(points, 1/u.scale, func(Point) Colour { return c })
	}
}

func (u *UI) stroke(points []Point, closed bool, width float64, c Colour) {
	if u.dst == nil || len(points) < 2 {
		return
	}
	first, n := uint32(len(u.mesh.vertices)), uint32(len(points))
	inner, outer := max(0, width/2-0.5/u.scale), width/2+0.5/u.scale
	for i, p := range points {
		out := mitre(points, i, closed)
		u.vertex(p.Add(out.Mul(outer)), Fade(c, 0))
		u.vertex(p.Add(out.Mul(inner)), c)
		u.vertex(p.Sub(out.Mul(inner)), c)
		u.vertex(p.Sub(out.Mul(outer)), Fade(c, 0))
	}
	for i := range n {
		if i == n-1 && !closed {
			break
		}
		here, next := first+4*i, first+4*((i+1)%n)
		for band := range uint32(3) {
			u.quad(here+band, here+band+1, next+band+1, next+band)
		}
	}
}

// Line strokes a path through the points.
func (u *UI) Line(width float64, c Colour, points ...Point) { u.stroke(points, false, width, c) }

// Dashes strokes a path through the points with dashes of the given length.
func (u *UI) Dashes(width, dash float64, c Colour, points ...Point) {
	phase, period := 0.0, dash*1.7
	for i := 1; i < len(points) && u.dst != nil; i++ {
		from, along := points[i-1], points[i].Sub(points[i-1])
		length := along.Len()
		for start := -phase; start < length; start += period {
			if a, b := max(0, start), min(length, start+dash); a < b {
				u.Line(width, c, from.Add(along.Mul(a/length)), from.Add(along.Mul(b/length)))
			}
		}
		phase = math.Mod(phase+length, period)
	}
}

// Arrowhead paints a triangle of the given length with its tip at a point.
func (u *UI) Arrowhead(tip, direction Point, length float64, c Colour) {
	along := direction.Unit().Mul(length)
	back, side := tip.Sub(along), along.Normal().Mul(0.62)
	u.Polygon(c, tip, back.Sub(side), back.Add(side))
}

// Arc lists points along an ellipse of the given radii, clockwise between two angles.
func Arc(centre, radii Point, from, to float64) []Point {
	return appendArc(nil, centre, radii, from, to)
}

func appendArc(points []Point, centre, radii Point, from, to float64) []Point {
	steps := int(math.Abs(to-from)*math.Sqrt(max(1, radii.X))*0.9) + 2
	for i := 0; i <= steps; i++ {
		p := Polar(1, from+(to-from)*float64(i)/float64(steps))
		points = append(points, Pt(centre.X+p.X*radii.X, centre.Y+p.Y*radii.Y))
	}
	return points
}

func (u *UI) oval(r Rect) []Point {
	u.mesh.outline = appendArc(u.mesh.outline[:0], r.Centre(), Pt(r.W/2, r.H/2), 0, 2*math.Pi)
	return u.mesh.outline[1:]
}

func (u *UI) rounded(r Rect, radius float64) []Point {
	radius = max(0.5, min(radius, r.W/2-0.1, r.H/2-0.1))
	inner, points := r.Inset(radius), u.mesh.outline[:0]
	for i, corner := range [...]Point{inner.At(1, 1), inner.At(0, 1), inner.At(0, 0), inner.At(1, 0)} {
		points = appendArc(points, corner, Pt(radius, radius), float64(i)*math.Pi/2, float64(i+1)*math.Pi/2)
	}
	u.mesh.outline = points
	return points
}

func shading(r Rect, top, bottom Colour) func(Point) Colour {
	return func(p Point) Colour { return Mix(top, bottom, (p.Y-r.Y)/r.H) }
}

// Oval fills the ellipse inside r, shaded from top to bottom.
func (u *UI) Oval(r Rect, top, bottom Colour) {
	if u.dst != nil && !r.Empty() {
		u.fan(u.oval(r), 1/u.scale, shading(r, top, bottom))
	}
}

// Disc fills a circle.
func (u *UI) Disc(centre Point, radius float64, c Colour) {
	u.Oval(Around(centre, 2*radius, 2*radius), c, c)
}

// Ring strokes a circle.
func (u *UI) Ring(centre Point, radius, width float64, c Colour) {
	if u.dst != nil {
		u.stroke(u.oval(Around(centre, 2*radius, 2*radius)), true, width, c)
	}
}

// Glow paints a disc that fades to nothing at its radius.
func (u *UI) Glow(centre Point, radius float64, c Colour) {
	if u.dst != nil {
		u.fan(u.oval(Around(centre, radius*1.2, radius*1.2)), radius*0.8, func(Point) Colour { return c })
	}
}

// Round fills a rectangle with rounded corners.
func (u *UI) Round(r Rect, radius float64, c Colour) { u.Shaded(r, radius, c, c) }

// Shaded fills a rectangle with rounded corners, shaded from top to bottom.
func (u *UI) Shaded(r Rect, radius float64, top, bottom Colour) {
	if u.dst != nil && !r.Empty() {
		u.fan(u.rounded(u.snap(r), radius), 1/u.scale, shading(r, top, bottom))
	}
}

// Outline strokes the inside edge of a rectangle with rounded corners.
func (u *UI) Outline(r Rect, radius, width float64, c Colour) {
	if u.dst != nil && !r.Empty() {
		u.stroke(u.rounded(u.snap(r).Inset(width/2), radius-width/2), true, width, c)
	}
}

// Shadow paints the soft shadow that r casts. It is hollow, so paint r over it.
func (u *UI) Shadow(r Rect, blur float64) {
	if u.dst == nil {
		return
	}
	start := len(u.mesh.indices)
	points := u.rounded(r.Inset(-blur/4).Move(0, blur/5), blur)
	u.fan(points, blur*1.3, func(Point) Colour { return Fade(Black, 0.6) })
	// Every triangle of the middle has only inner vertices, which are the even ones.
	kept, first := u.mesh.indices[:start], u.mesh.indices[start]
	for t := u.mesh.indices[start:]; len(t) > 0; t = t[3:] {
		if ((t[0]-first)|(t[1]-first)|(t[2]-first))&1 == 1 {
			kept = append(kept, t[0], t[1], t[2])
		}
	}
	u.mesh.indices = kept
}
