package walls

import (
	"cmp"
	"image/color"
	"slices"

	"unseen/maps/internal/tmx"
)

const paletteSide = 8

// A palette is the colours at evenly spread points of a square, from the darkest to the lightest. Tiles that
// are the same stuff in another pattern have nearly the same palette.
type palette [paletteSide * paletteSide]color.RGBA

// paletteOf is that of some tiles, from the top one down.
func paletteOf(stack ...*tmx.Tile) *palette {
	p := new(palette)
	for _, t := range stack {
		p.putBehind(t)
	}
	light := func(c color.RGBA) int { return 3*int(c.R) + 6*int(c.G) + int(c.B) }
	slices.SortStableFunc(p[:], func(a, b color.RGBA) int { return cmp.Compare(light(a), light(b)) })
	return p
}

func (p *palette) putBehind(t *tmx.Tile) {
	if t.Image == nil {
		return
	}
	for i, front := range p {
		// The points of each row are staggered, so that a regular pattern cannot slip between them.
		x := (i%paletteSide*paletteSide + i/paletteSide*3%paletteSide) * t.Rect.Dx() / len(p)
		y := (i/paletteSide*paletteSide + i%paletteSide*3%paletteSide) * t.Rect.Dy() / len(p)
		back, gap := t.Image.RGBAAt(t.Rect.Min.X+x, t.Rect.Min.Y+y), 0xff-front.A
		p[i] = color.RGBA{
			front.R + tmx.Scale(back.R, gap), front.G + tmx.Scale(back.G, gap),
			front.B + tmx.Scale(back.B, gap), front.A + tmx.Scale(back.A, gap),
		}
	}
}

// covers reports whether a tile hides at least half of what is under it.
func covers(t *tmx.Tile) bool { return paletteOf(t).covers() }

func (p *palette) covers() bool {
	hidden := 0
	for _, c := range p {
		hidden += int(c.A)
	}
	return 2*hidden >= 0xff*len(p)
}

func difference(a, b color.RGBA) int {
	gap := func(a, b uint8) int { return int(max(a, b) - min(a, b)) }
	return gap(a.R, b.R) + gap(a.G, b.G) + gap(a.B, b.B)
}

// distance is how unlike two palettes are, from 0 to 765.
func (p *palette) distance(q *palette) int {
	sum := 0
	for i := range p {
		sum += difference(p[i], q[i])
	}
	return sum / len(p)
}

// tolerance is the distance within which another is the same stuff. The eye tells darker ones apart by less.
func (p *palette) tolerance() int { return 8 + p.light()/16 }

// light is how bright the middle colour is, from 0 to 765.
func (p *palette) light() int { return difference(p[len(p)/2], color.RGBA{}) }
