package backdrop

import (
	"image"
	"image/color"
	"slices"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"unseen/maps/internal/tmx"
)

// A look is what a layer does to the colours on it.
type look struct {
	tint    color.NRGBA
	opacity float64
}

// A brush puts pictures on dst.
type brush struct {
	dst      *image.RGBA
	straight bool // dst is really an image.NRGBA
	scratch  []uint8
}

// draw draws a part of src, whose top left corner is the origin of place.
func (b *brush) draw(src *image.RGBA, part image.Rectangle, place tmx.Affine, l look) {
	if place[0] == 1 && place[1] == 0 && place[3] == 0 && place[4] == 1 {
		at := nearest(tmx.Point{X: place[2], Y: place[5]})
		b.blend(part.Sub(part.Min).Add(at), src, part.Min, l)
		return
	}
	// A tie at half a pixel goes the same way whichever way the tile is turned.
	place = place.Then(tmx.Shift(tmx.Point{X: 1.0 / 4096, Y: 1.0 / 4096}))
	area := place.Cover(tmx.Pt(part.Size())).Pixels().Intersect(b.dst.Rect)
	if _, ok := place.Inverse(); !ok || area.Empty() {
		return
	}
	size := 4 * area.Dx() * area.Dy()
	b.scratch = slices.Grow(b.scratch[:0], size)[:size]
	clear(b.scratch)
	turned := &image.RGBA{Pix: b.scratch, Stride: 4 * area.Dx(), Rect: area}
	whole := &image.RGBA{Pix: src.Pix[src.PixOffset(part.Min.X, part.Min.Y):], Stride: src.Stride, Rect: part.Sub(part.Min)}
	draw.NearestNeighbor.Transform(turned, f64.Aff3(place), whole, whole.Rect, draw.Src, nil)
	b.blend(area, turned, area.Min, l)
}

func nearest(p tmx.Point) image.Point { return image.Pt(tmx.Floor(p.X+0.5), tmx.Floor(p.Y+0.5)) }

// blend lays src, from its point from, over area. Like Tiled, it rounds once.
func (b *brush) blend(area image.Rectangle, src *image.RGBA, from image.Point, l look) {
	clipped := area.Intersect(b.dst.Rect)
	from = from.Add(clipped.Min.Sub(area.Min))
	opacity := uint32(tmx.Scale(uint8(int(l.opacity*256)*255>>8), l.tint.A))
	tinted := l.tint.R&l.tint.G&l.tint.B != 0xff
	const one = 0xff * 0xff
	for y := range clipped.Dy() {
		in := src.Pix[src.PixOffset(from.X, from.Y+y):][:4*clipped.Dx()]
		out := b.dst.Pix[b.dst.PixOffset(clipped.Min.X, clipped.Min.Y+y):][:len(in)]
		if !tinted && opacity == 0xff && opaque(in) {
			copy(out, in)
			continue
		}
		for i := 0; i < len(in); i += 4 {
			s, d := [4]uint8(in[i:]), (*[4]uint8)(out[i:])
			if tinted {
				s[0], s[1], s[2] = tmx.Scale(s[0], l.tint.R), tmx.Scale(s[1], l.tint.G), tmx.Scale(s[2], l.tint.B)
			}
			switch front := uint32(s[3]) * opacity; front {
			case 0:
			case one:
				*d = s
			default:
				// Each of these is a share of one × 255.
				behind, total := (one-front)*0xff, uint32(one*0xff)
				alpha := front*0xff + (one-front)*uint32(d[3])
				if b.straight {
					behind, total = (one-front)*uint32(d[3]), alpha
				}
				for c := range 3 {
					d[c] = uint8((uint32(s[c])*opacity*one + uint32(d[c])*behind + total/2) / total)
				}
				d[3] = uint8((alpha + one/2) / one)
			}
		}
	}
}

func opaque(pixels []uint8) bool {
	for i := 3; i < len(pixels); i += 4 {
		if pixels[i] != 0xff {
			return false
		}
	}
	return true
}

func (b *brush) drawImageLayer(l *layer) {
	size, at := l.Image.Rect.Size(), nearest(l.ImageAt)
	if l.Image.Rect.Empty() {
		return
	}
	copies := cover(b.dst.Rect.Sub(at), size)
	if !l.RepeatX {
		copies.Min.X, copies.Max.X = 0, 1
	}
	if !l.RepeatY {
		copies.Min.Y, copies.Max.Y = 0, 1
	}
	for y := copies.Min.Y; y < copies.Max.Y; y++ {
		for x := copies.Min.X; x < copies.Max.X; x++ {
			b.blend(image.Rectangle{Max: size}.Add(at).Add(image.Pt(x*size.X, y*size.Y)), l.Image, l.Image.Rect.Min, l.look)
		}
	}
}
