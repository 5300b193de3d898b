package main

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

type point struct{ x, y float64 }

func (p point) add(q point) point                { return point{p.x + q.x, p.y + q.y} }
func (p point) sub(q point) point                { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point            { return point{p.x * k, p.y * k} }
func (p point) length() float64                  { return math.Sqrt(p.x*p.x + p.y*p.y) }
func (p point) towards(q point, t float64) point { return p.add(q.sub(p).times(t)) }

// polar is the point r away from x, y, at an angle in degrees clockwise from east.
func polar(x, y, r, degrees float64) point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return point{x + r*cos, y + r*sin}
}

// A shape is a union of polygons, all wound the same way unless they are holes.
type shape [][]point

func polygon(points ...point) shape {
	area := 0.0
	for i, p := range points {
		q := points[(i+1)%len(points)]
		area += p.x*q.y - q.x*p.y
	}
	if area < 0 {
		slices.Reverse(points)
	}
	return shape{points}
}

func join(shapes ...shape) shape { return slices.Concat(shapes...) }

// without cuts a hole, which must lie wholly inside s.
func (s shape) without(hole shape) shape {
	s = slices.Clone(s)
	for _, ring := range hole {
		ring = slices.Clone(ring)
		slices.Reverse(ring)
		s = append(s, ring)
	}
	return s
}

// A knot is a point that a curve passes through, with the width of a stroke there.
type knot struct {
	point
	width float64
	sharp bool
}

// knots reads "x,y x,y! x,y,width", where ! marks a corner. A width holds until the next.
func knots(text string) []knot {
	var all []knot
	width := 1.0
	for word := range strings.FieldsSeq(text) {
		numbers, sharp := strings.CutSuffix(word, "!")
		v := [3]float64{2: width}
		for i, number := range strings.Split(numbers, ",") {
			var err error
			if v[i], err = strconv.ParseFloat(number, 64); err != nil {
				panic(fmt.Sprintf("curve %q: %v", text, err))
			}
		}
		width = v[2]
		all = append(all, knot{point{v[0], v[1]}, width, sharp})
	}
	return all
}

// spline flattens the smooth curve through the knots.
func spline(through []knot, closed bool) []knot {
	const steps = 8
	n := len(through)
	at := func(i int) knot {
		if closed {
			return through[(i+n)%n]
		}
		return through[min(max(i, 0), n-1)]
	}
	handle := func(i int, chord point) point {
		tangent := at(i + 1).sub(at(i - 1).point)
		if at(i).sharp || tangent.length() == 0 {
			return chord.times(0.2)
		}
		return tangent.times(0.36 * chord.length() / tangent.length())
	}
	var out []knot
	for i := range n {
		if i == n-1 && !closed {
			return append(out, at(i))
		}
		a, b := at(i), at(i+1)
		chord := b.sub(a.point)
		p, q := a.add(handle(i, chord)), b.sub(handle(i+1, chord))
		for step := range steps {
			t := float64(step) / steps
			mid := p.towards(q, t)
			on := a.towards(p, t).towards(mid, t).towards(mid.towards(q.towards(b.point, t), t), t)
			out = append(out, knot{point: on, width: lerp(a.width, b.width, t)})
		}
	}
	return out
}

func outline(through []knot) shape {
	points := make([]point, len(through))
	for i, k := range through {
		points[i] = k.point
	}
	return polygon(points...)
}

// each joins the shapes made from the parts of text, which | separates.
func each(text string, build func([]knot) shape) shape {
	var s shape
	for part := range strings.SplitSeq(text, "|") {
		s = append(s, build(knots(part))...)
	}
	return s
}

// blob is the inside of a smooth closed curve.
func blob(text string) shape {
	return each(text, func(k []knot) shape { return outline(spline(k, true)) })
}

// poly is the inside of a closed run of straight lines.
func poly(text string) shape { return each(text, outline) }

// line is a smooth stroke with round ends, whose width may vary.
func line(text string) shape {
	return each(text, func(k []knot) shape { return stroke(spline(k, false)) })
}

func stroke(along []knot) shape {
	var s shape
	for i, b := range along {
		s = append(s, disc(b.x, b.y, b.width/2)...)
		if i == 0 {
			continue
		}
		a := along[i-1]
		if d := b.sub(a.point); d.length() > 0 {
			side := point{-d.y, d.x}.times(0.5 / d.length())
			u, v := side.times(a.width), side.times(b.width)
			s = append(s, polygon(a.add(u), b.add(v), b.sub(v), a.sub(u))...)
		}
	}
	return s
}

// rod is a straight stroke that tapers from one width to another.
func rod(a, b point, from, to float64) shape {
	return stroke([]knot{{point: a, width: from}, {point: b, width: to}})
}

func oval(x, y, rx, ry float64) shape {
	points := make([]point, 12+int(4*min(max(rx, ry), 16)))
	for i := range points {
		p := polar(0, 0, 1, 360*float64(i)/float64(len(points)))
		points[i] = point{x + rx*p.x, y + ry*p.y}
	}
	return shape{points}
}

func disc(x, y, r float64) shape { return oval(x, y, r, r) }

func ring(x, y, r, width float64) shape {
	return disc(x, y, r+width/2).without(disc(x, y, r-width/2))
}

// arc is a stroke along part of a circle.
func arc(x, y, r, from, to, width float64) shape {
	along := make([]knot, 25)
	for i := range along {
		along[i] = knot{point: polar(x, y, r, lerp(from, to, float64(i)/24)), width: width}
	}
	return stroke(along)
}

// box is a rectangle with corners of radius r.
func box(x, y, w, h, r float64) shape {
	var points []point
	for i, centre := range []point{{x + w - r, y + h - r}, {x + r, y + h - r}, {x + r, y + r}, {x + w - r, y + r}} {
		for step := range 5 {
			points = append(points, polar(centre.x, centre.y, r, float64(i)*90+float64(step)*22.5))
		}
	}
	return shape{points}
}

func star(x, y, outer, inner float64, rays int) shape {
	points := make([]point, 2*rays)
	for i := range points {
		points[i] = polar(x, y, [2]float64{outer, inner}[i%2], 180*float64(i)/float64(rays)-90)
	}
	return shape{points}
}

// dots is a disc at each knot, as wide as the knot.
func dots(text string) shape {
	var s shape
	for _, k := range knots(text) {
		s = append(s, disc(k.x, k.y, k.width/2)...)
	}
	return s
}

// ragged breaks the edge of s into tufts that droop, as on fur or torn cloth.
func (s shape) ragged(spacing, depth float64) shape {
	var out shape
	for _, edge := range s {
		var points []point
		run, n := 0.0, 0
		for i, p := range edge {
			d := edge[(i+1)%len(edge)].sub(p)
			if run += d.length(); run < spacing/2 || d.length() == 0 {
				continue
			}
			run = 0
			if n++; n%2 == 0 {
				away := point{d.y, -d.x}.times(1 / d.length()).add(point{0, 0.6})
				p = p.add(away.times(depth * (0.5 + hash(i, n, 7))))
			}
			points = append(points, p)
		}
		out = append(out, points)
	}
	return out
}
