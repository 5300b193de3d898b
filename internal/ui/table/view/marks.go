package view

import (
	"math"

	"unseen/board"
	"unseen/internal/ui/kit"
)

// A Painter draws on the board for one frame.
type Painter struct {
	UI *kit.UI
	*Camera
	// Labels gathers the words on the board, to be placed last.
	Labels *Labels
	// Flares gathers the passing lights. It may be nil.
	Flares *[]Flare
}

// Backdrop is the colour of the dark round the dungeon.
var Backdrop = kit.Hex(0x110d18)

// Trail is the points in the window of a base's walk, with the corners rounded.
func (p Painter) Trail(path []board.Square, side int) []kit.Point {
	middle := func(i int) kit.Point { return p.Middle(board.Base{At: path[i], Side: side}) }
	points := []kit.Point{middle(0)}
	for i := 1; i < len(path)-1; i++ {
		from, to := middle(i-1).Lerp(middle(i), 0.5), middle(i).Lerp(middle(i+1), 0.5)
		for _, t := range [...]float64{0.1, 0.3, 0.5, 0.7, 0.9} {
			points = append(points, from.Lerp(middle(i), t).Lerp(middle(i).Lerp(to, t), t))
		}
	}
	return append(points, middle(len(path)-1))
}

// Trim shortens a line of points at both ends. It may leave nothing.
func Trim(points []kit.Point, start, end float64) []kit.Point {
	total := -end
	for i := 1; i < len(points); i++ {
		total += points[i].Sub(points[i-1]).Len()
	}
	var kept []kit.Point
	for i, gone := 1, 0.0; i < len(points) && start < total; i++ {
		length := points[i].Sub(points[i-1]).Len()
		if from, to := max(start, gone), min(total, gone+length); to-from > 0.01 {
			if kept == nil {
				kept = append(kept, points[i-1].Lerp(points[i], (from-gone)/length))
			}
			kept = append(kept, points[i-1].Lerp(points[i], (to-gone)/length))
		}
		gone += length
	}
	return kept
}

// A Stroke is a way to draw an arrow.
type Stroke struct {
	Colour kit.Colour
	// Width is in squares.
	Width    float64
	Dashed   bool
	Headless bool
}

// Arrow draws an arrow through points of the window, edged in black.
func (p Painter) Arrow(points []kit.Point, s Stroke) {
	if len(points) < 2 {
		return
	}
	width := max(1.5, s.Width*p.Side())
	head, tip := width*1.7+p.Side()*0.11, points[len(points)-1]
	shaft, from := points, points[0]
	if !s.Headless {
		shaft = Trim(points, 0, head*0.85)
		if shaft != nil {
			from = shaft[len(shaft)-1]
		}
	}
	for _, layer := range []struct {
		colour kit.Colour
		swell  float64
	}{{kit.Fade(kit.Black, 0.7*float64(s.Colour.A)/255), 2.5}, {pale(s.Colour), 0}} {
		if s.Dashed {
			p.UI.Dashes(width+layer.swell, p.Side()*0.17, layer.colour, shaft...)
		} else {
			p.UI.Line(width+layer.swell, layer.colour, shaft...)
		}
		if !s.Headless {
			way := tip.Sub(from)
			p.UI.Arrowhead(tip.Add(way.Unit().Mul(layer.swell)), way, head+layer.swell*1.5, layer.colour)
		}
	}
}

// Route draws a base's walk as an arrow.
func (p Painter) Route(path []board.Square, side int, s Stroke) {
	if len(path) > 1 {
		clearance := p.Side() * 0.3 * float64(side)
		p.Arrow(Trim(p.Trail(path, side), min(clearance, p.Side()*0.3), min(clearance, p.Side()*0.36)), s)
	}
}

// Aim draws a straight arrow from one base to another.
func (p Painter) Aim(from, to board.Base, s Stroke) {
	line := []kit.Point{p.Middle(from), p.Middle(to)}
	p.Arrow(Trim(line, p.Side()*0.22*float64(from.Side), p.Side()*0.26*float64(to.Side)), s)
}

// Chevrons draws a base's walk as a row of chevrons.
func (p Painter) Chevrons(path []board.Square, side int, c kit.Colour) {
	trail, size := p.Trail(path, side), p.Side()*0.14
	for gone := p.Side() * 0.5; ; gone += p.Side() * 0.3 {
		rest := Trim(trail, gone, p.Side()*0.3)
		if rest == nil {
			return
		}
		along := rest[1].Sub(rest[0]).Unit().Mul(size)
		back := rest[0].Sub(along)
		points := []kit.Point{back.Add(along.Normal().Mul(1.2)), rest[0], back.Sub(along.Normal().Mul(1.2))}
		p.UI.Line(size*0.6+2.5, kit.Fade(kit.Black, 0.7), points...)
		p.UI.Line(size*0.6, c, points...)
	}
}

// Footprints paints a hero's left and right print across a square.
func Footprints(u *kit.UI, r kit.Rect, heading kit.Point) {
	along := heading.Unit().Mul(r.W)
	for _, swell := range []float64{1.2, 0} {
		ink := kit.Mix(kit.Mix(u.Palette.Hero, kit.White, 0.3), kit.Black, swell)
		for _, foot := range []float64{-1, 1} {
			sole := r.Centre().Add(along.Mul(0.06 + 0.22*foot)).Add(along.Normal().Mul(0.12 * foot))
			u.Disc(sole.Add(along.Mul(0.05)), r.W*0.075+swell, ink)
			u.Disc(sole, r.W*0.07+swell, ink)
			u.Disc(sole.Sub(along.Mul(0.16)), r.W*0.05+swell, ink)
		}
	}
}

// Chain ties two bases together with links.
func (p Painter) Chain(from, to board.Base, c kit.Colour) {
	a, b := p.Middle(from), p.Middle(to)
	along, link := b.Sub(a).Unit(), p.Side()*0.1
	for _, swell := range []float64{3, 0} {
		ink, middle := kit.Mix(c, kit.Black, swell), a.Lerp(b, 0.5)
		p.UI.Line(link*0.55+swell, ink, middle.Sub(along.Mul(link*0.9)), middle.Add(along.Mul(link*0.9)))
		for _, end := range []float64{-1, 1} {
			centre := middle.Add(along.Mul(end * link * 1.7))
			oval := kit.Arc(kit.Point{}, kit.Pt(link*1.3, link*0.8), 0, 2*math.Pi)
			for i, q := range oval {
				oval[i] = centre.Add(along.Mul(q.X)).Sub(along.Normal().Mul(q.Y))
			}
			p.UI.Line(link*0.5+swell, ink, oval...)
		}
	}
}

// Brackets marks the corners of a base.
func (p Painter) Brackets(b board.Base, c kit.Colour) {
	r, arm := p.Rect(b).Inset(1.5), 0.26/float64(b.Side)
	for _, corner := range [...]kit.Point{{X: 0, Y: 0}, {X: 1, Y: 0}, {X: 1, Y: 1}, {X: 0, Y: 1}} {
		points := []kit.Point{
			r.At(math.Abs(corner.X-arm), corner.Y),
			r.At(corner.X, corner.Y),
			r.At(corner.X, math.Abs(corner.Y-arm)),
		}
		p.UI.Line(p.Side()/20+2.5, kit.Fade(kit.Black, 0.7), points...)
		p.UI.Line(p.Side()/20, c, points...)
	}
}

// Crosshair rings a base as a target.
func (p Painter) Crosshair(b board.Base, c kit.Colour) {
	centre, radius := p.Middle(b), p.Rect(b).W*0.56
	p.UI.Ring(centre, radius, p.Side()/18+2.5, kit.Fade(kit.Black, 0.7))
	p.UI.Ring(centre, radius, p.Side()/18, c)
	for i := range 4 {
		out := kit.Polar(1, (float64(i)+0.5)*math.Pi/2)
		p.UI.Line(p.Side()/14, c, centre.Add(out.Mul(radius*0.8)), centre.Add(out.Mul(radius*1.25)))
	}
}

// Cross strikes out a point of the window.
func (p Painter) Cross(at kit.Point, c kit.Colour) {
	r := kit.Around(at, p.Side()*0.42, p.Side()*0.42)
	for _, swell := range []float64{3, 0} {
		ink := kit.Mix(c, kit.Black, swell)
		p.UI.Line(p.Side()/8+swell, ink, r.At(0, 0), r.At(1, 1))
		p.UI.Line(p.Side()/8+swell, ink, r.At(1, 0), r.At(0, 1))
	}
}

// Medal paints a few characters on a disc.
func Medal(u *kit.UI, centre kit.Point, radius float64, text string, c kit.Colour) {
	radius = math.Round(radius)
	u.Disc(centre, radius+1.5, kit.Black)
	u.Oval(kit.Around(centre, 2*radius, 2*radius), kit.Mix(c, kit.White, 0.3), kit.Mix(c, kit.Black, 0.12))
	style := kit.Strong.Sized(radius * 1.3).In(kit.Black).Aligned(kit.Centre)
	u.Label(kit.Around(centre, 6*radius, 2*radius), text, style)
}

// Badge paints an icon on a disc against which it shows: a dark one for steel and bone, and else a pale one.
func Badge(u *kit.UI, icon string, r kit.Rect) {
	ground := kit.Parchment
	if icon == shieldIcon || icon == swordsIcon || icon == skullIcon {
		ground = kit.Black
	}
	u.Disc(r.Centre(), r.H/2, ground)
	u.Sprite(icon, r.Inset(r.H*0.04))
}

// Direction is a facing as a displacement of length 1.
func Direction(f board.Facing) kit.Point {
	return kit.Pt(float64(f.Ahead().X), float64(f.Ahead().Y))
}
