package main

import (
	"image"
	"math"
)

// A field holds one number for each pixel of a rectangle.
type field struct {
	image.Rectangle
	v []float64
}

func newField(r image.Rectangle) field { return field{r, make([]float64, r.Dx()*r.Dy())} }

func (f field) index(x, y int) int { return (y-f.Min.Y)*f.Dx() + x - f.Min.X }

// at is the value at x, y, or outside if that is beyond the field.
func (f field) at(x, y int, outside float64) float64 {
	if x < f.Min.X || y < f.Min.Y || x >= f.Max.X || y >= f.Max.Y {
		return outside
	}
	return f.v[f.index(x, y)]
}

// depth turns coverage into the distance from the edge in pixels, positive inside.
func (f field) depth() field {
	out, w := newField(f.Rectangle), f.Dx()
	d := out.v
	for i := range d {
		d[i] = 1e3
	}
	for i := w; i < len(d); i++ {
		for _, j := range [2]int{i - 1, i - w} {
			if (f.v[i] > 0.5) != (f.v[j] > 0.5) {
				d[i], d[j] = math.Abs(f.v[i]-0.5), math.Abs(f.v[j]-0.5)
			}
		}
	}
	relax := func(x, y, way int) {
		i := y*w + x
		for _, via := range [4]float64{d[i-way] + 1, d[i-way*w] + 1, d[i-way*w-1] + math.Sqrt2, d[i-way*w+1] + math.Sqrt2} {
			if via < d[i] {
				d[i] = via
			}
		}
	}
	for y := 1; y < f.Dy()-1; y++ {
		for x := 1; x < w-1; x++ {
			relax(x, y, 1)
		}
	}
	for y := f.Dy() - 2; y > 0; y-- {
		for x := w - 2; x > 0; x-- {
			relax(x, y, -1)
		}
	}
	for i := range d {
		if f.v[i] <= 0.5 {
			d[i] = -d[i]
		}
	}
	return out
}

// blurred is f under a tent filter that reaches 2r pixels.
func (f field) blurred(r int) field {
	a, b := newField(f.Rectangle), newField(f.Rectangle)
	copy(a.v, f.v)
	pass := func(to, from []float64, lines, lineStep, n, step int) {
		for l := range lines {
			sum, base := 0.0, l*lineStep
			for i := -r; i < n; i++ {
				if i+r < n {
					sum += from[base+(i+r)*step]
				}
				if i > r {
					sum -= from[base+(i-r-1)*step]
				}
				if i >= 0 {
					to[base+i*step] = sum / float64(2*r+1)
				}
			}
		}
	}
	for range 2 {
		pass(b.v, a.v, f.Dy(), f.Dx(), f.Dx(), 1)
		pass(a.v, b.v, f.Dx(), 1, f.Dy(), f.Dx())
	}
	return a
}

// inflated blows coverage up like a balloon. It gives the square of the height, which is smooth
// at the edge, by solving Poisson's equation from a coarse grid to a fine one.
func (f field) inflated() field {
	w, h := f.Dx(), f.Dy()
	out := newField(f.Rectangle)
	if w > 12 && h > 12 {
		half := newField(image.Rect(0, 0, w/2+2, h/2+2))
		for i, v := range f.v {
			half.v[half.index(i%w/2+1, i/w/2+1)] += v / 4
		}
		half = half.inflated()
		for i, v := range f.v {
			if v > 0.7 {
				out.v[i] = 4 * half.v[half.index(i%w/2+1, i/w/2+1)]
			}
		}
	}
	u := out.v
	for range 16 {
		for i := w; i < len(u)-w; i++ {
			if f.v[i] > 0.7 {
				u[i] += 1.4 * ((u[i-1]+u[i+1]+u[i-w]+u[i+w])/4 + 0.75 - u[i])
			}
		}
	}
	return out
}
