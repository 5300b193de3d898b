package main

import "math"

// A material says how a form takes the light.
type material struct {
	colour
	bevel   float64                         // if set, the form is flat with an edge this wide
	gloss   float64                         // strength of the highlight
	mirror  float64                         // how much it reflects a bright sky over dark ground
	relief  func(p point, seed int) float64 // height of the surface's grain
	mottled float64                         // unevenness of tone
}

func skin(c colour) material    { return material{colour: c, gloss: 0.18, mottled: 0.06} }
func leather(c colour) material { return material{colour: c, gloss: 0.12, mottled: 0.16} }
func glass(c colour) material   { return material{colour: c, gloss: 1} }
func metal(c colour) material {
	return material{colour: c, gloss: 0.85, mirror: 1, mottled: 0.1}
}

func cloth(c colour) material {
	return material{colour: c, mottled: 0.08, relief: func(p point, seed int) float64 {
		return 0.9 * noise(p.x/3.2+0.5*noise(p.x/9, p.y/11, seed), p.y/30, seed)
	}}
}

func fur(c colour) material {
	return material{colour: c, mottled: 0.18, relief: func(p point, seed int) float64 {
		return 0.45 * noise(p.x/1.2+p.y/5, p.y/5, seed)
	}}
}

func mail(c colour) material {
	return material{colour: c, gloss: 0.4, relief: func(p point, _ int) float64 {
		return 0.22 * math.Sin(p.x*2.2) * math.Sin(p.y*2.2)
	}}
}

func scales(c colour) material {
	return material{colour: c, gloss: 0.25, mottled: 0.15, relief: func(p point, _ int) float64 {
		return 0.3 * math.Abs(math.Sin((p.x+p.y)*0.75)*math.Sin((p.x-p.y)*0.75))
	}}
}

// wood has its grain along y.
func wood(c colour) material {
	return material{colour: c, mottled: 0.15, relief: func(p point, seed int) float64 {
		return 0.2 * noise(p.x/1.1+noise(p.x/6, p.y/9, seed), p.y/22, seed)
	}}
}

func stone(c colour) material {
	return material{colour: c, mottled: 0.16, relief: func(p point, seed int) float64 {
		return 0.3 * ease(-0.15, 0.15, clouds(p.x/11, p.y/8, seed))
	}}
}

func (m material) flat(bevel float64) material {
	m.bevel = bevel
	return m
}

// form paints s as a solid: it shades what lies behind, takes an ink line and is lit from the top left.
// The creases are pressed into its surface.
func (c *canvas) form(s shape, m material, creases ...shape) {
	c.forms++
	cast := 3.2 * c.pen
	c.last = c.cover(s, int(2*cast)+3)
	depth := c.last.depth()
	height := c.height(m, depth, creases)
	edge, w := ink.mix(m.tone(-1), 0.45).alpha(m.a), c.last.Dx()
	c.visit(depth, func(x, y int, d float64) {
		if d < 1 {
			behind := ease(-cast, cast/2, depth.at(x-int(cast/3), y-int(cast*0.7), -1e3))
			c.put(x, y, ink, 0.5*m.a*behind*ease(0.8, 1, c.sample(x, y).a))
			c.put(x, y, edge, clamp(d+c.pen+0.5))
		}
		i := depth.index(x, y)
		if c.last.v[i] == 0 {
			return
		}
		slope := point{height.v[i-1] - height.v[i+1], height.v[i-w] - height.v[i+w]}.times(0.5)
		p := c.locate(x, y)
		tone := m.mottled*clouds(p.x/7, p.y/7, c.forms) + 0.3*(0.5-float64(y-depth.Min.Y)/float64(depth.Dy()))
		brush := 0.0
		if m.bevel == 0 {
			brush = 0.075 * noise((p.x+0.6*p.y)/1.1, (p.y-0.6*p.x)/4, c.forms)
		}
		c.put(x, y, m.lit(slope, tone, brush), c.last.v[i])
	})
	for _, crease := range creases {
		c.glaze(crease, m.tone(-0.9).alpha(0.3), 0)
	}
}

// limb is a form along a curve, whose root melts into the body already painted there.
func (c *canvas) limb(curve string, m material, creases ...shape) {
	k, keep := knots(curve), newField(c.bounds)
	along := k[1].sub(k[0].point).times(1 / k[1].sub(k[0].point).length())
	c.visit(keep, func(x, y int, _ float64) {
		d, body := c.locate(x, y).sub(k[0].point).times(1/k[0].width), c.sample(x, y)
		root := ease(0.15, -0.35, d.x*along.x+d.y*along.y) * ease(0.9, 0.7, d.length())
		keep.v[keep.index(x, y)] = 1 - root*ease(0.3, 0.5, body.r+body.g+body.b)
	})
	c.mask = &keep
	c.form(line(curve), m, creases...)
	c.mask = nil
}

// height is the surface of the latest form, in samples.
func (c *canvas) height(m material, depth field, creases []shape) field {
	var h field
	scale := c.scale()
	if m.bevel > 0 {
		h = newField(depth.Rectangle)
		for i, d := range depth.v {
			t := 1 - clamp(d/(m.bevel*scale))
			h.v[i] = 0.6 * m.bevel * scale * (1 - t*t)
		}
		h = h.blurred(1)
	} else {
		h = c.last.inflated().blurred(1)
		for i, v := range h.v {
			h.v[i] = math.Sqrt(max(v, 0))
		}
	}
	if m.relief != nil {
		c.visit(field{h.Rectangle, depth.v}, func(x, y int, d float64) {
			if d > -2 {
				h.v[h.index(x, y)] += scale * m.relief(c.locate(x, y), c.forms)
			}
		})
		c.extend(h)
	}
	for _, crease := range creases {
		f := c.feathered(crease, 1.2)
		c.visit(h, func(x, y int, _ float64) { h.v[h.index(x, y)] -= 1.3 * scale * f.at(x, y, 0) })
	}
	return h
}

// extend repeats the canvas's outermost samples of f just beyond it, so that slopes there are true.
func (c *canvas) extend(f field) {
	r := f.Intersect(c.bounds.Inset(-1))
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			f.v[f.index(x, y)] = f.at(min(max(x, 0), c.bounds.Max.X-1), min(max(y, 0), c.bounds.Max.Y-1), 0)
		}
	}
}

// lit is the colour of m where its surface falls away by slope. The brush roughens the edges of its shades.
func (m material) lit(slope point, tone, brush float64) colour {
	nz := 1 / math.Sqrt(1+slope.x*slope.x+slope.y*slope.y)
	nx, ny := slope.x*nz, slope.y*nz
	light := -0.46*nx - 0.62*ny + 0.63*(nz-1) + brush
	// A painter lays a base, a shade and a highlight, so the light moves in soft steps.
	tone += 0.5*light + 0.26*ease(0.1, 0.24, light) - 0.3*ease(-0.14, -0.32, light)
	tone += 0.3 * ease(-0.7, -1.2, light) // light thrown back from the floor
	if m.mirror > 0 {
		horizon := ny + 0.45*nx
		tone += m.mirror * (0.2*ease(0.05, -0.1, horizon) - 0.3*ease(0.05, 0.2, horizon) + 0.6*ease(0.5, 0.85, horizon))
	}
	spark := ease(0.945, 0.985, -0.33*nx-0.44*ny+0.835*nz)
	return m.tone(tone).mix(white, m.gloss*spark)
}
