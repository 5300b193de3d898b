package walls

import (
	"image"
	"image/color"

	"golang.org/x/image/draw"

	"unseen/board"
	"unseen/internal/ui/kit"
	"unseen/maps"
)

// A shading is how the overlay marks a square. Each has a pattern as well as a colour.
type shading uint8

const (
	reached shading = iota
	walled
	cutOff
	blocked // cover or a pit
)

func shadingOf(g *maps.Ground, at board.Square) shading {
	switch t := g.Grid.At(at); {
	case t == board.Wall:
		return walled
	case t == board.Cover || t == board.Pit:
		return blocked
	case !g.Reach.Has(at):
		return cutOff
	}
	return reached
}

// inks are the colours of the shadings, which follow the player's palette.
type inks struct{ wall, cutOff, blocked kit.Colour }

func inksOf(p kit.Palette) inks { return inks{p.Enemy, p.Hero, p.Warning} }

// ink is the colour of one pixel of a square that is side pixels across: stripes, a dot or a grid.
func (i inks) ink(s shading, x, y, side int) kit.Colour {
	thick := max(1, side/12)
	shade := func(c kit.Colour, marked bool) kit.Colour {
		if marked {
			return kit.Fade(c, 0.85)
		}
		return kit.Fade(kit.Mix(c, kit.Black, 0.75), 0.5)
	}
	switch s {
	case walled:
		return shade(i.wall, (x+y)%max(4, side/2) < thick)
	case cutOff:
		off := func(n int) int { return max(2*n+1-side, side-2*n-1) }
		return shade(i.cutOff, max(off(x), off(y)) <= max(1, side/4))
	case blocked:
		return shade(i.blocked, x%(side/2) < thick || y%(side/2) < thick)
	}
	return kit.Colour{}
}

func (i inks) stamp(s shading, side int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, side, side))
	for n := range side * side {
		img.Set(n%side, n/side, i.ink(s, n%side, n/side, side))
	}
	return img
}

// overlay shades some squares of a ground, and draws a line wherever wall meets anything else.
func (i inks) overlay(g *maps.Ground, squares image.Rectangle, side int) *image.RGBA {
	img := image.NewRGBA(image.Rectangle{Max: squares.Size().Mul(side)})
	stamps := map[shading]*image.RGBA{}
	for _, s := range []shading{walled, cutOff, blocked} {
		stamps[s] = i.stamp(s, side)
	}
	line, thick := image.NewUniform(color.Color(i.wall)), max(1, side/10)
	for n := range squares.Dx() * squares.Dy() {
		offset := image.Pt(n%squares.Dx(), n/squares.Dx())
		at := board.Square(squares.Min.Add(offset))
		if !g.Grid.Contains(at) || shadingOf(g, at) == reached {
			continue
		}
		cell := image.Rect(0, 0, side, side).Add(offset.Mul(side))
		draw.Draw(img, cell, stamps[shadingOf(g, at)], image.Point{}, draw.Src)
		for facing := range board.Facing(4) {
			next := at.Plus(facing.Ahead())
			if g.Grid.At(at) == board.Wall && g.Grid.Contains(next) && g.Grid.At(next) != board.Wall {
				edge := cell.Intersect(cell.Add(image.Point(facing.Ahead()).Mul(side - thick)))
				draw.Draw(img, edge, line, image.Point{}, draw.Src)
			}
		}
	}
	return img
}

// scenery draws some squares of a map, at no more than so many pixels each.
func scenery(m *maps.Map, squares image.Rectangle, pixels int) *image.RGBA {
	img := image.NewRGBA(m.Pixels(squares))
	m.Draw(img, 0)
	most := squares.Dx() * pixels
	if img.Rect.Dx() <= most && img.Rect.Dy() <= most {
		return img
	}
	smaller := image.NewRGBA(image.Rect(0, 0, most, most))
	draw.ApproxBiLinear.Scale(smaller, smaller.Rect, img, img.Rect, draw.Src, nil)
	return smaller
}

// highlight tints the chosen ones of some squares, a pixel to each, so it suits any zoom.
func highlight(chosen func(board.Square) bool, squares image.Rectangle) *image.RGBA {
	img := image.NewRGBA(image.Rectangle{Max: squares.Size()})
	for n := range squares.Dx() * squares.Dy() {
		offset := image.Pt(n%squares.Dx(), n/squares.Dx())
		if chosen(board.Square(squares.Min.Add(offset))) {
			img.Set(offset.X, offset.Y, kit.Fade(kit.Gold, 0.35))
		}
	}
	return img
}
