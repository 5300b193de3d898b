package main

import "math"

// A theme is one look for floors, walls, pits and water.
type theme struct {
	name                   string
	ground, masonry, fluid colour
	rough                  float64 // how far the edges of its stones wander
	floor                  func(*canvas, int)
	hangings               []entry
}

var (
	cryptGround  = granite.mix(slate, 0.45).mix(moss, 0.08)
	warrenGround = sand.mix(umber, 0.42).mix(granite, 0.12)
	labGround    = verdigris.mix(slate, 0.15)

	themes = []theme{
		{"crypt", cryptGround, granite.mix(silver, 0.7).mix(ivory, 0.2), verdigris.mix(blue, 0.2), 0.7, cryptFloor,
			[]entry{{"hanging-0", niche}, {"hanging-1", banner(violet)}, {"hanging-2", creeper(moss)}}},
		{"warren", warrenGround, sand.mix(ivory, 0.25), verdigris.mix(teal, 0.25), 1.6, warrenFloor,
			[]entry{{"hanging-0", trophy}, {"hanging-1", banner(red)}, {"hanging-2", creeper(umber)}}},
		{"laboratory", labGround, silver.mix(verdigris, 0.4), forest.mix(moss, 0.5), 0, labFloor,
			[]entry{{"hanging-0", gauge}, {"hanging-1", banner(teal)}, {"hanging-2", pipes}}},
	}

	square = box(-1, -1, tileSize+2, tileSize+2, 0)

	// flagstones are ways to lay a square: x, y, width and height of each stone.
	flagstones = [8][][4]float64{
		{{0, 0, 64, 64}},
		{{0, 0, 64, 30}, {0, 30, 36, 34}, {36, 30, 28, 34}},
		{{0, 0, 34, 36}, {34, 0, 30, 26}, {0, 36, 34, 28}, {34, 26, 30, 38}},
		{{0, 0, 26, 64}, {26, 0, 38, 38}, {26, 38, 38, 26}},
		{{0, 0, 40, 34}, {40, 0, 24, 34}, {0, 34, 64, 30}},
		{{0, 0, 64, 64}},
		{{0, 0, 42, 42}, {42, 0, 22, 20}, {42, 20, 22, 22}, {0, 42, 24, 22}, {24, 42, 40, 22}},
		{{0, 0, 30, 28}, {30, 0, 34, 28}, {0, 28, 38, 36}, {38, 28, 26, 36}},
	}
)

// slab is a rectangle with chipped corners and edges that wander inwards.
func slab(x, y, w, h, rough float64, r *scatter) shape {
	if rough == 0 {
		return box(x, y, w, h, 1)
	}
	corners := []point{{x, y}, {x + w, y}, {x + w, y + h}, {x, y + h}}
	var points []point
	for i, a := range corners {
		b := corners[(i+1)%4]
		length := b.sub(a).length()
		inward := point{a.y - b.y, b.x - a.x}.times(rough / length)
		from, to := min(0.3, r.in(1, 4.5)*rough/length), 1-min(0.3, r.in(1, 4.5)*rough/length)
		for step := range 4 {
			points = append(points, a.towards(b, lerp(from, to, float64(step)/3)).add(inward.times(r.in(-0.2, 0.9))))
		}
	}
	return polygon(points...)
}

func pebble(x, y, size float64, r *scatter) shape {
	points := make([]point, 7)
	for i := range points {
		p := polar(0, 0, size*r.in(0.75, 1.1), float64(i)*360/7+r.in(-14, 14))
		points[i] = point{x + p.x, y + 0.82*p.y}
	}
	return polygon(points...)
}

// crack wanders from p, thinning as it goes.
func crack(c *canvas, p point, degrees, width float64, r *scatter) {
	for ; width > 0.35; width -= 0.2 {
		q := polar(p.x, p.y, r.in(3, 7), degrees+r.in(-45, 45))
		c.fill(rod(p.add(point{0.6, 0.7}), q.add(point{0.6, 0.7}), width, width), white.alpha(0.13))
		c.fill(rod(p, q, width, width-0.2), ink.alpha(0.6))
		if p = q; r.in(0, 1) < 0.25 {
			crack(c, p, degrees+60, width*0.6, r)
		}
	}
}

// growth is a patch of moss or mould that thins out towards the given radius.
func growth(c *canvas, x, y, radius float64, hue colour, seed int) {
	c.wash(disc(x, y, radius), func(p point) colour {
		thick := 0.75 - p.sub(point{x, y}).length()/radius + 0.45*clouds(p.x/4, p.y/4, seed)
		return hue.tone(thick - 0.4).alpha(0.85 * ease(0.1, 0.25, thick))
	})
}

func pave(c *canvas, variant int, ground colour, rough float64, r *scatter) {
	c.pen, c.forms = 0.5, r.seed*10
	c.fill(square, ground.tone(-0.62))
	for _, s := range flagstones[variant] {
		// Joints at the edge of the square are wider than those inside it, so that the grid reads.
		x, y := max(s[0]+0.3, 1), max(s[1]+0.3, 1)
		w, h := min(s[0]+s[2]-0.3, 63)-x, min(s[1]+s[3]-0.3, 63)-y
		hue := ground.mix(sand, r.in(0, 0.12)).tone(r.in(-0.12, 0.03))
		c.form(slab(x, y, w, h, rough, r), stone(hue).flat(1.5))
	}
	c.fill(box(3, 3, 58, 58, 2), ground.tone(-0.08).alpha(0.35))
	for range 7 {
		x, y := r.in(6, 58), r.in(6, 58)
		c.fill(oval(x, y, r.in(0.5, 1.3), 0.6), ground.tone(-0.45))
	}
}

func cryptFloor(c *canvas, variant int) {
	r := &scatter{seed: variant + 1}
	pave(c, variant, cryptGround, 0.7, r)
	switch variant {
	case 5:
		crack(c, point{20, 1}, 70, 1.7, r)
	case 6:
		growth(c, 41, 41, 20, moss, 3)
	case 7:
		growth(c, 28, 27, 13, moss, 5)
		crack(c, point{63, 44}, 170, 1.1, r)
	}
}

func warrenFloor(c *canvas, variant int) {
	r := &scatter{seed: variant + 21}
	pave(c, (variant+1)%8, warrenGround, 1.7, r)
	earth := warrenGround.mix(umber, 0.3)
	c.wash(square, func(p point) colour {
		inside := ease(0, 9, min(p.x, p.y, 64-p.x, 64-p.y))
		drift := ease(0, 0.3, clouds(p.x/19, p.y/16, r.seed)+0.06*float64(variant)-0.1)
		return earth.tone(0.16 * noise(p.x/2.5, p.y/2, 4)).alpha(0.9 * inside * drift)
	})
	for range variant / 2 {
		c.form(pebble(r.in(9, 55), r.in(9, 55), r.in(1.5, 3.2), r), stone(warrenGround.tone(0.1)))
	}
	if variant == 6 {
		for range 12 {
			p := point{r.in(20, 42), r.in(20, 42)}
			c.fill(rod(p, polar(p.x, p.y, r.in(6, 13), r.in(-60, 30)), 0.9, 0.5), gold.mix(sand, r.in(0.2, 1)))
		}
	}
}

func labFloor(c *canvas, variant int) {
	r := &scatter{seed: variant + 41}
	c.pen, c.forms = 0.3, r.seed*10
	c.fill(square, labGround.tone(-0.7))
	for i := range 4 {
		hue := labGround.tone(r.in(-0.06, 0.04) - 0.13*float64((i+i/2)%2))
		c.form(box(1+31.2*float64(i%2), 1+31.2*float64(i/2), 30.8, 30.8, 1.2), material{colour: hue, bevel: 1.3, mottled: 0.13})
	}
	brass := metal(gold.mix(labGround, 0.5))
	switch variant {
	case 4:
		growth(c, 38, 26, 20, labGround.mix(moss, 0.5), 9)
	case 5:
		crack(c, point{33, 30}, 40, 1.3, r)
	case 6:
		c.form(box(36, 36, 23, 23, 2), brass.flat(1.2))
		c.fill(line("41,41,2 54,41|41,45.3,2 54,45.3|41,49.6,2 54,49.6|41,54,2 54,54"), ink.alpha(0.8))
	case 7:
		c.form(ring(32, 32, 13, 1.8), brass)
	}
	c.form(poly("32,28 36,32 32,36 28,32"), brass.flat(1.5))
}

// faceTop is where a wall's top ends and its south face begins.
const faceTop = 34

// wall paints a wall whose neighbours on the joined sides are wall too.
func (t theme) wall(c *canvas, joined sides) {
	r := &scatter{seed: 5}
	c.pen = 0.8
	c.fill(square, t.masonry.tone(-0.7))
	bottom := 64.0
	if !joined.has(south) {
		bottom = faceTop
		t.face(c, faceTop, 3)
		c.fade(box(0, faceTop, 64, 31, 0), faceTop+12, ink.alpha(0), 68, ink.alpha(0.55))
	}
	for i, s := range [][4]float64{{0, 0, 38, 17}, {38, 0, 26, 17}, {0, 17, 22, 17}, {22, 17, 42, 17}, {0, 34, 42, 15}, {42, 34, 22, 15}, {0, 49, 27, 15}, {27, 49, 37, 15}} {
		if s[1] < bottom {
			c.forms, r.n = i, 100*i
			c.form(slab(s[0]+0.3, s[1]+0.3, s[2]-0.6, s[3]-0.6, t.rough, r), stone(t.masonry.tone(r.in(-0.14, 0.05))).flat(2.2))
		}
	}
	for _, edge := range []struct {
		side      sides
		ink, trim shape
	}{
		{north, box(0, 0, 64, 1.6, 0), box(-3, 1.6, 70, 2.6, 0)},
		{west, box(0, 0, 1.6, 64, 0), box(1.6, -3, 2.6, bottom+3, 0)},
		{east, box(62.4, 0, 1.6, 64, 0), box(59.8, -3, 2.6, bottom+3, 0)},
		{south, box(0, 62.8, 64, 1.2, 0), box(-3, faceTop-2.6, 70, 2.6, 0)},
	} {
		if joined.has(edge.side) {
			continue
		}
		if c.fill(edge.ink, ink); t.rough == 0 {
			c.form(edge.trim, material{colour: gold.mix(tan, 0.4), bevel: 1.2})
		}
	}
}

// plainWall has no face, so that it can be repeated in any direction.
func (t theme) plainWall(c *canvas) {
	t.wall(c, north|east|south|west)
	c.fill(square.without(box(0.8, 0.8, 62, 61.6, 1)), ink.alpha(0.6))
}

// face paints courses of masonry in shade, downwards from top.
func (t theme) face(c *canvas, top float64, courses int) {
	r := &scatter{seed: 9}
	hue := t.masonry.mix(t.ground, 0.5).tone(-0.5)
	for row := range courses {
		for i := -1; i < 3; i++ {
			c.forms, r.n = 20+3*row+(i+3)%3, 100*(3*row+(i+3)%3) // a stone cut by the edge matches its other half
			c.at(float64(i)*64/3+float64(row%2)*10, top+10*float64(row), 0, 1, func(c *canvas) {
				c.form(slab(0.4, 0.4, 20.5, 9.2, t.rough*0.7, r), stone(hue.tone(r.in(-0.2, 0.12))).flat(1.4))
			})
		}
	}
}

// rock is the dark mass behind the walls.
func (t theme) rock(c *canvas) {
	r := &scatter{seed: 3}
	dark := ink.mix(t.ground, 0.1)
	c.fill(square, dark)
	for i := range 9 {
		c.fill(pebble(11+21*float64(i%3)+r.in(-3, 3), 11+21*float64(i/3)+r.in(-3, 3), r.in(4, 8), r), ink.mix(t.ground, 0.14))
	}
}

// pit paints a drop that goes on into the joined sides.
func (t theme) pit(c *canvas, joined sides) {
	c.pen = 0.8
	c.fill(square, ink)
	if !joined.has(north) {
		t.face(c, 4, 4)
		c.fade(square, -6, ink.alpha(0), 44, ink)
	}
	t.kerb(c, joined)
}

// water paints a pool that goes on into the joined sides.
func (t theme) water(c *canvas, joined sides) {
	c.pen = 0.8
	c.wash(square, func(p point) colour {
		u, v := p.x*math.Pi/32, p.y*math.Pi/32
		swell := math.Sin(3*v+1.3*math.Sin(2*u)+0.8*math.Sin(u+v)) + 0.6*math.Sin(u-2*v+math.Sin(3*u))
		return t.fluid.tone(-0.22 + 0.1*ease(-0.3, 0.3, swell) + 0.4*ease(1.15, 1.45, swell))
	})
	if !joined.has(north) {
		t.face(c, 3, 1)
		c.fade(box(0, 13, 64, 14, 0), 11, ink.alpha(0.5), 27, ink.alpha(0))
		c.fill(box(0, 13, 64, 1, 0), t.fluid.tone(0.5))
	}
	t.kerb(c, joined)
}

// kerb lays edging stones along the sides that are not joined.
func (t theme) kerb(c *canvas, joined sides) {
	for i, side := range []sides{west, east, north, south} {
		if joined.has(side) {
			continue
		}
		r := &scatter{seed: 70 + i}
		c.forms = 40 + 4*i
		for n := range 4 {
			x, y, w, h := 16*float64(n)+0.3, 59*float64(i%2)-0.5, 15.4, 6.0
			if i < 2 {
				x, y, w, h = y, x, h, w
			}
			c.form(slab(x, y, w, h, t.rough*0.6, r), stone(t.ground.tone(r.in(0.05, 0.25))).flat(1.4))
		}
	}
}

// wallShadow shades a floor square. The bits of walls are north, east, north-west and west.
func wallShadow(c *canvas, walls int) {
	const northWest = 4
	s := sides(walls)
	c.wash(square, func(p point) colour {
		light := 1.0
		dim := func(by bool, distance, reach, depth float64) {
			if by {
				light *= 1 - depth*ease(reach, -reach/4, distance)
			}
		}
		dim(s.has(north), p.y, 24, 0.62)
		dim(s.has(west), p.x, 24, 0.62)
		dim(s.has(east), 64-p.x, 10, 0.45)
		dim(s&(north|west|northWest) == northWest, p.length(), 24, 0.62)
		return ink.alpha(1 - light)
	})
}
