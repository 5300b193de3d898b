// Package pen draws lines, arrows and words on a picture, with no window.
package pen

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"unseen/internal/wording"
)

// A Point is in pixels.
type Point struct{ X, Y float64 }

// Plus is the point moved.
func (p Point) Plus(x, y float64) Point { return Point{p.X + x, p.Y + y} }

func (p Point) distance(q Point) float64 { return math.Hypot(q.X-p.X, q.Y-p.Y) }

// towards is the point so far along the way to another, and so far to its left.
func (p Point) towards(q Point, along, aside float64) Point {
	length := max(1e-9, p.distance(q))
	x, y := (q.X-p.X)/length, (q.Y-p.Y)/length
	return p.Plus(x*along+y*aside, y*along-x*aside)
}

// A Pen draws on one picture.
type Pen struct {
	picture *image.RGBA
	clip    image.Rectangle
}

// New is a pen on a blank picture.
func New(width, height int, paper color.Color) *Pen {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, picture.Rect, image.NewUniform(paper), image.Point{}, draw.Src)
	return &Pen{picture, picture.Rect}
}

// Image is what has been drawn.
func (p *Pen) Image() image.Image { return p.picture }

// Paste lays a picture down with its corner on a point.
func (p *Pen) Paste(picture image.Image, at image.Point) {
	draw.Draw(p.picture, picture.Bounds().Add(at), picture, picture.Bounds().Min, draw.Over)
}

// Within keeps the lines that marks draws to an area.
func (p *Pen) Within(area image.Rectangle, marks func()) {
	whole := p.clip
	p.clip = area
	marks()
	p.clip = whole
}

func (p *Pen) fill(c color.Color, corners ...Point) {
	var box image.Rectangle
	for _, at := range corners {
		box = box.Union(image.Rect(int(at.X)-1, int(at.Y)-1, int(at.X)+2, int(at.Y)+2))
	}
	if !box.Overlaps(p.clip) {
		return
	}
	shape, mask := vector.NewRasterizer(box.Dx(), box.Dy()), image.NewAlpha(image.Rectangle{Max: box.Size()})
	trace := shape.MoveTo
	for _, at := range corners {
		trace(float32(at.X)-float32(box.Min.X), float32(at.Y)-float32(box.Min.Y))
		trace = shape.LineTo
	}
	shape.ClosePath()
	shape.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	shown := box.Intersect(p.clip)
	draw.DrawMask(p.picture, shown, image.NewUniform(c), image.Point{}, mask, shown.Min.Sub(box.Min), draw.Over)
}

// A Stroke is how a line is drawn.
type Stroke struct {
	Colour color.Color
	Width  float64
	Dashed bool
	// Gap is left before an arrow, and Short after it.
	Gap, Short float64
}

var shade = color.NRGBA{0x0a, 0x08, 0x0e, 0xe0}

func (p *Pen) line(points []Point, s Stroke) {
	const dash = 9
	travelled := 0.0
	for i, to := range points[1:] {
		from, length := points[i], points[i].distance(to)
		for along := 0.0; along < length; along += dash {
			end, half := min(length, along+dash), s.Width/2
			if !s.Dashed {
				end += half / 2 // which hides the joins
			}
			if !s.Dashed || int((travelled+along)/dash)%2 == 0 {
				p.fill(s.Colour, from.towards(to, along, half), from.towards(to, end, half),
					from.towards(to, end, -half), from.towards(to, along, -half))
			}
		}
		travelled += length
	}
}

// Arrow draws a line with a head, on a dark edge. It needs two points.
func (p *Pen) Arrow(points []Point, s Stroke) {
	if len(points) < 2 {
		return
	}
	last, head := len(points)-1, 3*s.Width
	tip := points[last].towards(points[last-1], s.Short, 0)
	neck := tip.towards(points[last-1], head, 0)
	shaft := append(append([]Point{points[0].towards(points[1], s.Gap, 0)}, points[1:last]...), neck)
	p.line(shaft, Stroke{Colour: shade, Width: s.Width + 3, Dashed: s.Dashed})
	p.line(shaft, s)
	p.fill(s.Colour, tip, neck.towards(tip, 0, head*0.6), neck.towards(tip, 0, -head*0.6))
}

// Ring draws a circle.
func (p *Pen) Ring(centre Point, radius float64, s Stroke) {
	const sides = 120
	points := make([]Point, sides+1)
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / sides)
		points[i] = centre.Plus(radius*cos, radius*sin)
	}
	p.line(points, s)
}

// face parses the font each time, which is quick. A variable would keep the parser in the browser's download.
func face(size int) font.Face {
	regular, _ := opentype.Parse(goregular.TTF)                                                // it is embedded
	sized, _ := opentype.NewFace(regular, &opentype.FaceOptions{Size: float64(size), DPI: 72}) // it never fails
	return sized
}

// Write sets a line of text from a point of its baseline.
func (p *Pen) Write(at image.Point, text string, size int, c color.Color) {
	writer := font.Drawer{Dst: p.picture, Src: image.NewUniform(c), Face: face(size), Dot: fixed.P(at.X, at.Y)}
	writer.DrawString(text)
}

// Tag sets a few letters on a dark ground, round a point.
func (p *Pen) Tag(centre Point, text string, size int, c color.Color) {
	text = wording.Cut(wording.Line(text), 12)
	width := float64(font.MeasureString(face(size), text).Ceil())
	x, y := width/2+float64(size)/3, float64(size)*0.62
	p.fill(shade, centre.Plus(-x, -y), centre.Plus(x, -y), centre.Plus(x, y), centre.Plus(-x, y))
	p.Write(image.Pt(int(centre.X-width/2), int(centre.Y)+size*36/100), text, size, c)
}

// Wrap breaks paragraphs into lines that fit a width.
func Wrap(paragraphs []string, size, width int) (lines []string) {
	const longest = 600
	measure := face(size)
	for _, paragraph := range paragraphs {
		line := ""
		for _, word := range strings.Fields(wording.Cut(wording.Line(paragraph), longest)) {
			longer := strings.TrimSpace(line + " " + word)
			if line != "" && font.MeasureString(measure, longer).Ceil() > width {
				lines, longer = append(lines, line), word
			}
			line = longer
		}
		lines = append(lines, line)
	}
	return lines
}
