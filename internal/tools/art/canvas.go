package main

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/vector"
)

// A canvas is a picture being painted, at several samples to a pixel.
type canvas struct {
	bounds  image.Rectangle // in samples
	samples int             // along a pixel's side
	pix     []colour        // multiplied by opacity
	origin  point           // where the current frame puts 0, 0
	across  point           // and a unit of x
	down    point           // and a unit of y
	pen     float64         // width of the ink line round a form, in samples
	last    field           // coverage of the latest form, which glaze keeps within
	mask    *field          // if set, nothing is painted outside it
	forms   int             // seeds each form's grain
}

// newCanvas makes a picture of w by h pixels that is units wide in drawing coordinates.
func newCanvas(w, h, samples int, units float64) *canvas {
	scale := float64(w*samples) / units
	return &canvas{
		bounds: image.Rect(0, 0, w*samples, h*samples), samples: samples,
		pix:    make([]colour, w*h*samples*samples),
		across: point{scale, 0}, down: point{0, scale}, pen: 0.75 * float64(samples),
	}
}

func (c *canvas) scale() float64 { return c.down.length() }

func (c *canvas) place(p point) point {
	return c.origin.add(c.across.times(p.x)).add(c.down.times(p.y))
}

// locate is the inverse of place, for the centre of a sample.
func (c *canvas) locate(x, y int) point {
	p := point{float64(x) + 0.5, float64(y) + 0.5}.sub(c.origin)
	det := c.across.x*c.down.y - c.across.y*c.down.x
	return point{(p.x*c.down.y - p.y*c.down.x) / det, (p.y*c.across.x - p.x*c.across.y) / det}
}

// at paints in a frame moved to x, y, turned clockwise and scaled. A negative size mirrors it.
func (c *canvas) at(x, y, degrees, size float64, paint func(*canvas)) {
	origin, across, down := c.origin, c.across, c.down
	o := c.place(point{x, y})
	c.origin, c.across, c.down = o,
		c.place(polar(x, y, size, degrees)).sub(o), c.place(polar(x, y, math.Abs(size), degrees+90)).sub(o)
	paint(c)
	c.origin, c.across, c.down = origin, across, down
}

// within paints only inside s.
func (c *canvas) within(s shape, paint func(*canvas)) {
	outer, inner := c.mask, c.cover(s, 1)
	c.mask = &inner
	paint(c)
	c.mask = outer
}

// cover rasterises s with a margin of pad samples.
func (c *canvas) cover(s shape, pad int) field {
	var r image.Rectangle
	for _, edge := range s {
		for _, p := range edge {
			p = c.place(p)
			r = r.Union(image.Rect(int(p.x)-1, int(p.y)-1, int(p.x)+2, int(p.y)+2))
		}
	}
	r = r.Inset(-pad)
	z := vector.NewRasterizer(r.Dx(), r.Dy())
	z.DrawOp = draw.Src
	for _, edge := range s {
		to := z.MoveTo
		for _, p := range edge {
			p = c.place(p)
			to(float32(p.x-float64(r.Min.X)), float32(p.y-float64(r.Min.Y)))
			to = z.LineTo
		}
		z.ClosePath()
	}
	alpha := image.NewAlpha(z.Bounds())
	z.Draw(alpha, alpha.Rect, image.Opaque, image.Point{})
	f := newField(r)
	for i, a := range alpha.Pix {
		f.v[i] = float64(a) / 255
	}
	return f
}

// visit calls do for each sample of f that is on the canvas.
func (c *canvas) visit(f field, do func(x, y int, v float64)) {
	r := f.Intersect(c.bounds)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			do(x, y, f.v[f.index(x, y)])
		}
	}
}

func (c *canvas) sample(x, y int) *colour { return &c.pix[y*c.bounds.Max.X+x] }

func (c *canvas) put(x, y int, paint colour, amount float64) {
	if c.mask != nil {
		amount *= c.mask.at(x, y, 0)
	}
	if amount > 0 {
		p := c.sample(x, y)
		*p = p.mix(colour{paint.r, paint.g, paint.b, 1}, paint.a*amount)
	}
}

// fill paints s in one flat colour.
func (c *canvas) fill(s shape, paint colour) {
	c.visit(c.cover(s, 0), func(x, y int, v float64) { c.put(x, y, paint, v) })
}

// wash paints s in a colour that depends on the place.
func (c *canvas) wash(s shape, paint func(point) colour) {
	c.visit(c.cover(s, 0), func(x, y int, v float64) {
		if v > 0 {
			c.put(x, y, paint(c.locate(x, y)), v)
		}
	})
}

// fade paints s in a colour that changes from one height to another.
func (c *canvas) fade(s shape, top float64, from colour, bottom float64, to colour) {
	c.wash(s, func(p point) colour { return from.mix(to, ease(top, bottom, p.y)) })
}

func (c *canvas) feathered(s shape, blur float64) field {
	r := int(blur*c.scale()/2 + 0.5)
	return c.cover(s, 2*r+1).blurred(r)
}

// soft paints s with an edge blurred over the given distance.
func (c *canvas) soft(s shape, paint colour, blur float64) {
	c.visit(c.feathered(s, blur), func(x, y int, v float64) { c.put(x, y, paint, v) })
}

// glaze is soft, kept within the latest form.
func (c *canvas) glaze(s shape, paint colour, blur float64) {
	c.visit(c.feathered(s, blur), func(x, y int, v float64) { c.put(x, y, paint, v*c.last.at(x, y, 0)) })
}

// glow paints a round light that dies away at radius r.
func (c *canvas) glow(x, y, r float64, light colour) {
	c.wash(disc(x, y, r), func(p point) colour {
		t := clamp(1 - p.sub(point{x, y}).length()/r)
		return light.alpha(t * t)
	})
}

// shine paints s as a source of light: a halo, the colour and a hot core.
func (c *canvas) shine(s shape, light colour, halo float64) {
	c.soft(s, light.alpha(0.9), halo)
	f := c.cover(s, 2)
	d, deepest := f.depth(), 1.0
	for _, v := range d.v {
		deepest = max(deepest, v)
	}
	c.visit(f, func(x, y int, v float64) {
		c.put(x, y, light.mix(white, 0.85*ease(0.1, 1, d.at(x, y, 0)/deepest)), v)
	})
}

// finish gives all that is painted a cool rim light from the right and an ink line width pixels wide.
func (c *canvas) finish(width float64) {
	solid := newField(c.bounds.Inset(-2))
	c.visit(solid, func(x, y int, _ float64) {
		solid.v[solid.index(x, y)] = ease(0.85, 1, c.sample(x, y).a)
	})
	d, px := solid.depth(), float64(c.samples)
	reach := int(c.pen + 1.5*px)
	c.visit(d, func(x, y int, v float64) {
		p := c.sample(x, y)
		if v > c.pen {
			lit := ease(c.pen, 0, d.at(x+reach, y-reach/3, -1)) * ease(0.08, 0.2, p.r+p.g+p.b-0.2)
			*p = p.mix(frost.mix(white, 0.4), 0.42*lit)
			return
		}
		under := clamp(v+width*px+0.5) * (1 - p.a)
		*p = colour{p.r + ink.r*under, p.g + ink.g*under, p.b + ink.b*under, p.a + under}
	})
}

// picture averages the samples into pixels.
func (c *canvas) picture() *image.RGBA {
	n := c.samples
	out := image.NewRGBA(image.Rectangle{Max: c.bounds.Max.Div(n)})
	for i := range len(out.Pix) / 4 {
		var sum [4]float64
		for s := range n * n {
			p := c.sample(i%out.Rect.Max.X*n+s%n, i/out.Rect.Max.X*n+s/n)
			sum = [4]float64{sum[0] + p.r, sum[1] + p.g, sum[2] + p.b, sum[3] + p.a}
		}
		for k, v := range sum {
			out.Pix[4*i+k] = uint8(255*clamp(v/float64(n*n)) + 0.5)
		}
	}
	return out
}
