package tokens

import (
	"image"
	"image/color"
	"math"
	"slices"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"unseen/board"
)

// A point is in pixels, with X as its real part, so that it can be turned by multiplying.
type point = complex128

var shade = color.NRGBA{0x14, 0x11, 0x1a, 0xff}

// smallestLettered is the side of a square, in pixels, below which words would bury the map.
const smallestLettered = 24

func (s *Set) side() float64 { return float64(min(s.square.X, s.square.Y)) }

func (s *Set) centre(at board.Square) point {
	return complex((float64(at.X)+0.5)*float64(s.square.X), (float64(at.Y)+0.5)*float64(s.square.Y))
}

// drawLinks draws the arrows, each on a dark edge, and then their words over them all.
func (s *Set) drawLinks(dst *image.RGBA) {
	radius := max(0.7, s.side()/30)
	for _, l := range s.links {
		if l.from != l.to {
			s.arrow(dst, l, radius+max(0.7, radius/2), shade)
			s.arrow(dst, l, radius, l.colour)
		}
	}
	for _, l := range s.labels {
		if l.box.Overlaps(dst.Rect) {
			s.write(dst, l)
		}
	}
}

func (s *Set) arrow(dst *image.RGBA, l link, radius float64, colour color.NRGBA) {
	from, to := s.centre(l.from), s.centre(l.to)
	length := math.Hypot(real(to-from), imag(to-from))
	ahead := (to - from) * complex(s.side()/length, 0) // one square long
	from, to = from+ahead*0.25, to-ahead*0.3
	pen := pen{dst: dst, radius: radius, ink: image.NewUniform(colour), nib: nib(radius)}
	if l.dashed {
		pen.dash = s.side() / 4
	}
	pen.line(from, to)
	pen.dash = 0
	pen.line(to, to-ahead*complex(0.25, 0.14))
	pen.line(to, to-ahead*complex(0.25, -0.14))
}

type pen struct {
	dst          *image.RGBA
	radius, dash float64
	ink, nib     image.Image
}

// nib is a disc about the origin.
func nib(radius float64) image.Image {
	reach := int(radius) + 1
	disc := image.NewAlpha(image.Rect(-reach, -reach, reach+1, reach+1))
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			cover := max(0, min(1, radius+0.5-math.Hypot(float64(x), float64(y))))
			disc.SetAlpha(x, y, color.Alpha{A: uint8(0xff * cover)})
		}
	}
	return disc
}

// line stamps the nib along as much of a line as lies in the picture's rows.
func (p pen) line(from, to point) {
	length := math.Hypot(real(to-from), imag(to-from))
	pitch := max(1, p.radius/2)
	step := (to - from) * complex(pitch/length, 0)
	first, last := 0.0, length/pitch
	top, bottom := float64(p.dst.Rect.Min.Y)-p.radius-2, float64(p.dst.Rect.Max.Y)+p.radius+2
	if imag(step) != 0 {
		a, b := (top-imag(from))/imag(step), (bottom-imag(from))/imag(step)
		first, last = max(first, math.Floor(min(a, b))), min(last, max(a, b))
	} else if imag(from) < top || imag(from) > bottom {
		return
	}
	for n := first; n <= last; n++ {
		if p.dash > 0 && math.Mod(n*pitch, p.dash) > p.dash/3 {
			continue
		}
		at := from + step*complex(n, 0)
		place := p.nib.Bounds().Add(image.Pt(int(real(at)), int(imag(at))))
		draw.DrawMask(p.dst, place, p.ink, image.Point{}, p.nib, p.nib.Bounds().Min, draw.Over)
	}
}

// A label is a link's words, and where they stand.
type label struct {
	link
	box image.Rectangle
}

const labelMargin = 3

// layOutLabels puts each half way along its arrow or, for a note, at the head of its square.
// One that would cover another moves up.
func (s *Set) layOutLabels(mapWidth int) {
	if len(s.links) == 0 || s.side() < smallestLettered {
		return
	}
	bold, _ := opentype.Parse(gobold.TTF) // The font is part of the program.
	s.face, _ = opentype.NewFace(bold, &opentype.FaceOptions{Size: max(10, s.side()/4), DPI: 72})
	height := s.face.Metrics().Height.Ceil() + labelMargin
	for _, l := range s.links {
		if l.words == "" {
			continue
		}
		at := (s.centre(l.from) + s.centre(l.to)) / 2
		if l.from == l.to {
			at -= complex(0, s.side()*0.45)
		}
		size := image.Pt(font.MeasureString(s.face, l.words).Ceil()+2*labelMargin, height)
		corner := image.Pt(int(real(at)), int(imag(at))).Sub(size.Div(2))
		box := image.Rectangle{Max: size}.Add(image.Pt(max(0, min(corner.X, mapWidth-size.X)), max(0, corner.Y)))
		covers := func(other label) bool { return other.box.Overlaps(box) }
		for tries := 0; tries < 4 && box.Min.Y >= height && slices.ContainsFunc(s.labels, covers); tries++ {
			box = box.Sub(image.Pt(0, height))
		}
		s.labels = append(s.labels, label{l, box})
	}
}

func (s *Set) write(dst *image.RGBA, l label) {
	draw.Draw(dst, l.box, image.NewUniform(shade), image.Point{}, draw.Over)
	dot := fixed.P(l.box.Min.X+labelMargin, l.box.Min.Y+labelMargin/2+s.face.Metrics().Ascent.Ceil())
	(&font.Drawer{Dst: dst, Src: image.NewUniform(l.colour), Face: s.face, Dot: dot}).DrawString(l.words)
}
