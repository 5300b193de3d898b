package view

import (
	"unseen/board"
	"unseen/internal/ui/kit"
)

// A Pattern tells one sort of marked square from another without colour.
type Pattern int

// The patterns.
const (
	Plain Pattern = iota
	Dotted
	Hatched
	Crossed
	Waved
	Ringed
	Barred
	Flecked
	Warned
)

// A Wash is a way to mark squares. Its edge and its pattern are pale on a dark casing, so that they show
// on any floor and to any eye.
type Wash struct {
	Colour kit.Colour
	// Shade, Fill and Edge are opacities. Shade darkens the floor first, for a colour that a floor may share.
	Shade, Fill, Edge float64
	Pattern           Pattern
	// Broken makes the edge a row of dashes.
	Broken bool
}

// casing is how far the dark shows on each side of a line.
const casing = 1

// pale is a colour that is light enough to show against its casing in grey.
func pale(c kit.Colour) kit.Colour {
	const least = 0.72
	lightness := (0.3*float64(c.R) + 0.59*float64(c.G) + 0.11*float64(c.B)) / 255
	if lightness < 0.1 || lightness > least { // black is meant to darken
		return c
	}
	return kit.Mix(c, kit.Colour{R: 255, G: 255, B: 255, A: c.A}, (least-lightness)/(1-lightness))
}

// inks are the colours of a wash's lines at an opacity, and of their casing.
func (w Wash) inks(opacity float64) (line, dark kit.Colour) {
	c := pale(w.Colour)
	opacity *= float64(w.Colour.A) / 255
	c.A = 255
	return kit.Fade(c, opacity), kit.Fade(kit.Black, opacity*0.75)
}

// Area marks the squares that pass a test, and outlines them together.
func (p Painter) Area(has func(board.Square) bool, w Wash) {
	width := max(1.5, p.Side()/28)
	var edges []kit.Rect
	for at := range each(p.Visible()) {
		if !has(at) {
			continue
		}
		r := p.Rect(at.Base())
		Swatch(p.UI, r, w)
		for side, edge := range [...]kit.Rect{
			kit.R(r.X, r.Y, r.W, width), kit.R(r.Right()-width, r.Y, width, r.H),
			kit.R(r.X, r.Bottom()-width, r.W, width), kit.R(r.X, r.Y, width, r.H),
		} {
			if w.Edge > 0 && !has(at.Plus(board.Facing(side).Ahead())) {
				edges = append(edges, w.strokes(edge)...)
			}
		}
	}
	line, dark := w.inks(w.Edge)
	for _, edge := range edges {
		p.UI.Fill(edge.Inset(-casing), dark)
	}
	for _, edge := range edges {
		p.UI.Fill(edge, line)
	}
}

// strokes are the pieces of one square's edge.
func (w Wash) strokes(edge kit.Rect) []kit.Rect {
	switch {
	case !w.Broken:
		return []kit.Rect{edge}
	case edge.W > edge.H:
		dash := edge.Centred(edge.W/4, edge.H)
		return []kit.Rect{dash.Move(-edge.W/4, 0), dash.Move(edge.W/4, 0)}
	}
	dash := edge.Centred(edge.W, edge.H/4)
	return []kit.Rect{dash.Move(0, -edge.H/4), dash.Move(0, edge.H/4)}
}

// Swatch paints one square of a wash, without its edge.
func Swatch(u *kit.UI, r kit.Rect, w Wash) {
	if w.Shade > 0 {
		u.Fill(r, kit.Fade(kit.Black, w.Shade))
	}
	if w.Fill > 0 {
		u.Fill(r, kit.Fade(w.Colour, w.Fill))
	}
	line, dark := w.inks(0.8)
	width := max(1.1, r.W/34)
	w.Pattern.paint(u, r, width, casing*min(1.6, r.W/22), kit.Fade(dark, 0.8))
	w.Pattern.paint(u, r, width, 0, line)
}

// paint draws a pattern on a square, with its lines swollen by so much.
func (p Pattern) paint(u *kit.UI, r kit.Rect, width, swell float64, ink kit.Colour) {
	switch p {
	case Dotted:
		u.Disc(r.Centre(), max(2, r.W/22)+swell/2, ink)
	case Hatched:
		for _, t := range [...]float64{0.25, 0.75} {
			u.Line(width+swell, ink, r.At(0, t), r.At(t, 0))
			u.Line(width+swell, ink, r.At(t, 1), r.At(1, t))
		}
	case Crossed:
		u.Line(width*1.6+swell, ink, r.At(0.36, 0.36), r.At(0.64, 0.64))
		u.Line(width*1.6+swell, ink, r.At(0.64, 0.36), r.At(0.36, 0.64))
	case Waved:
		corner, reach := r.At(0.06, 0.06), r.W*0.17
		wave := func(angle float64) kit.Point { return corner.Add(kit.Polar(reach, angle)) }
		u.Line(width+swell, kit.Fade(ink, 0.5), wave(0.1), wave(0.55), wave(1.02), wave(1.47))
	case Ringed:
		u.Ring(r.Centre(), r.W*0.11, width*1.2+swell, ink)
	case Barred:
		for _, y := range [...]float64{0.2, 0.8} {
			u.Line(width+swell, ink, r.At(0.22, y), r.At(0.78, y))
		}
	case Flecked:
		u.Line(width+swell, ink, r.At(0.44, 0.44), r.At(0.56, 0.56))
		u.Line(width+swell, ink, r.At(0.56, 0.44), r.At(0.44, 0.56))
	case Warned:
		u.Line(width*1.2+swell, ink, r.At(0.5, 0.22), r.At(0.78, 0.72), r.At(0.22, 0.72), r.At(0.5, 0.22))
		u.Line(width*1.2+swell, ink, r.At(0.5, 0.42), r.At(0.5, 0.62))
	case Plain:
	}
}
