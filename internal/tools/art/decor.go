package main

var decor = []entry{
	{"cracks", func(c *canvas) {
		r := &scatter{seed: 12}
		for i := range 4 {
			crack(c, point{31, 33}, 95*float64(i), 1.4, r)
		}
	}},
	{"moss", func(c *canvas) { growth(c, 32, 32, 31, moss, 1) }},
	{"blood", puddle(wine)}, {"slime", puddle(lime.mix(forest, 0.4))}, {"puddle", puddle(verdigris.mix(blue, 0.3))},
	{"cobweb-nw", cobweb}, {"cobweb-ne", func(c *canvas) { c.at(64, 0, 0, -1, cobweb) }},
	{"drain", drain}, {"runes", runeCircle}, {"straw", straw}, {"mushrooms", mushrooms}, {"pebbles", pebbles},
	{"papers", papers}, {"chain", chain},
	{"torch-glow", func(c *canvas) {
		c.wash(square, func(p point) colour {
			return orange.mix(yellow, 0.4).alpha(0.36 * ease(1, 0, point{(p.x - 32) / 33, p.y / 50}.length()))
		})
	}},
}

func puddle(hue colour) func(*canvas) {
	return func(c *canvas) {
		c.pen = 0
		s := join(blob("14,30 22,21 32,23 43,18 49,27 45,35 48,44 36,46 27,42 17,42"), dots("53,40,5 11,47,4 24,51,3 38,12,3 56,20,2"))
		c.form(s, material{colour: hue.alpha(0.85), bevel: 2, gloss: 0.3})
		c.fill(line("20,29,.6 24,25.5,1.4 29,26.5,.6"), white.alpha(0.4))
	}
}

func cobweb(c *canvas) {
	var web shape
	for i := range 5 {
		angle := 2 + 21.5*float64(i)
		web = join(web, rod(point{}, polar(0, 0, 46, angle), 0.9, 0.5))
		for r := 11.0; r < 45 && i < 4; r += 10 {
			sag := []knot{{polar(0, 0, r, angle), 0.7, false}, {polar(0, 0, r*0.88, angle+11), 0.7, false}, {polar(0, 0, r, angle+21.5), 0.7, false}}
			web = join(web, stroke(spline(sag, false)))
		}
	}
	c.fill(web, white.alpha(0.6))
}

func drain(c *canvas) {
	c.form(disc(32, 32, 15), iron.flat(2))
	c.fill(line("24,27,3 24,37|29.3,23,3 29.3,41|34.7,23,3 34.7,41|40,27,3 40,37"), ink)
}

// glyphs are letters of no alphabet, each about 6 tall.
var glyphs = []string{"0,3,.9 0,-3! 2,-1! 0,1", "-2,3,.9 0,-3! 2,3", "0,-3,.9 0,3|-2,-2,.9 0,0! 2,-2", "2,-3,.9 -2,0! 2,3", "-2,-3,.9 2,-1! -2,1! 2,3"}

// runes paints a glowing ring of glyphs about 0, 0, of radius 28.
func runes(light colour) func(*canvas) {
	return func(c *canvas) {
		rings := join(ring(0, 0, 28, 1.2), ring(0, 0, 19, 1))
		c.soft(rings, light, 3)
		c.fill(rings, light.tone(0.4))
		for i := range 12 {
			p := polar(0, 0, 23.5, 30*float64(i))
			c.at(p.x, p.y, 30*float64(i)+90, 0.9, func(c *canvas) { c.fill(line(glyphs[i%len(glyphs)]), light.tone(0.7)) })
		}
	}
}

func runeCircle(c *canvas) {
	c.at(32, 32, 0, 1, runes(magenta.alpha(0.8)))
	c.fill(join(line("14,32,1.2 32,22 50,32! 32,42 14,32"), ring(32, 32, 6, 1.2), disc(32, 32, 2.4)), magenta.tone(0.4).alpha(0.8))
}

func straw(c *canvas) {
	r := &scatter{seed: 6}
	c.soft(oval(32, 33, 19, 14), umber.alpha(0.6), 5)
	for range 80 {
		p, angle := polar(32, 32, r.in(0, 19), r.in(0, 360)), r.in(-70, 50)
		c.fill(rod(polar(p.x, p.y, -6, angle), polar(p.x, p.y, 7, angle), 1.2, 0.6), gold.mix(sand, 0.5).tone(r.in(-0.4, 0.4)))
	}
}

func mushrooms(c *canvas) {
	c.glow(30, 36, 27, teal.alpha(0.6))
	for _, k := range knots("24,36,1.1 40,42,.8 29,49,.6 47,27,.5") {
		c.at(k.x, k.y, 0, k.width, func(c *canvas) {
			c.form(line("0,0,4.5 0.5,-8,3"), bone)
			c.form(blob("-8,-7! -5,-13 1,-15 6,-12 9,-7! 0,-5.5"), skin(teal))
			c.glaze(dots("-3,-10,2.4 3,-12,2 5,-8,1.8"), frost, 0)
		})
	}
}

func pebbles(c *canvas) {
	r := &scatter{seed: 14}
	for range 8 {
		c.form(pebble(r.in(9, 55), r.in(9, 55), r.in(1.6, 4), r), stone(granite.mix(sand, 0.3)).flat(2))
	}
}

func papers(c *canvas) {
	for i, p := range []point{{22, 24}, {41, 33}, {25, 44}} {
		c.at(p.x, p.y, float64(i*50-25), 1, func(c *canvas) {
			c.form(box(-7, -9, 14, 18, 0.5), leather(ivory.tone(-0.1)).flat(0.8))
			c.fill(line("-4,-5,.7 4,-5|-4,-2,.7 4,-2|-4,1,.7 3,1|-4,4,.7 1,4"), umber)
		})
	}
}

// links paints a chain along a curve.
func links(c *canvas, curve string, size float64) {
	var previous point
	for _, k := range spline(knots(curve), false) {
		if k.sub(previous).length() > 1.3*size {
			c.form(ring(k.x, k.y, size*0.8, size*0.65), iron)
			previous = k.point
		}
	}
}

func chain(c *canvas) {
	links(c, "12,16 26,20 24,36 36,46 45,40", 2.6)
	c.form(ring(50, 35, 6, 2.8), iron)
}

// rug paints one of the nine parts of a carpet, counted in rows from the top left.
func rug(c *canvas, part int) {
	c.at(-64*float64(part%3), -64*float64(part/3), 0, 1, func(c *canvas) {
		thread := gold.mix(tan, 0.45)
		for _, band := range []struct {
			inset float64
			hue   colour
		}{{9, ink.alpha(0.6)}, {10, wine.tone(-0.3)}, {14, thread}, {16, night}, {26, thread}, {28, wine}} {
			c.fill(box(band.inset, band.inset, 192-2*band.inset, 192-2*band.inset, 1), band.hue)
		}
		for v := 32.0; v <= 160; v += 16 {
			c.fill(join(star(v, 21, 4, 2.4, 4), star(v, 171, 4, 2.4, 4), star(21, v, 4, 2.4, 4), star(171, v, 4, 2.4, 4)), thread)
		}
		for i := range 16 {
			x, y := 48+32*float64(i%4), 48+32*float64(i/4)
			c.fill(star(x, y, 14, 7, 4).without(star(x, y, 9, 4, 4)), wine.mix(red, 0.45))
			c.fill(disc(x, y, 1.8), thread)
		}
	})
}

func candle(frame int) func(*canvas) {
	return func(c *canvas) {
		c.form(join(box(-2.2, -10, 4.4, 10, 1), oval(0, 0, 3.8, 1.8)), skin(ivory))
		c.at(0, -10.5, 0, 0.38, func(c *canvas) { flame(c, frame%3) })
	}
}

func candles(c *canvas, frame int) {
	c.glow(32, 32, 30, yellow.alpha(0.45))
	for i, k := range knots("31,34,1.2 21,42,.9 41,44,1") {
		c.at(k.x, k.y, 0, k.width, candle(frame+i))
	}
}

// The rest hang on the south face of a wall.

func torch(c *canvas, frame int) {
	c.glow(32, 36, 31, orange.mix(yellow, 0.3).alpha(0.85))
	c.form(box(28, 47, 8, 9, 2), iron.flat(1))
	c.form(line("32,43,5 32,58,2.5"), oak)
	c.form(poly("26.5,40 37.5,40 35,46 29,46"), iron)
	c.at(32, 40, 0, 0.95, func(c *canvas) { flame(c, frame) })
}

func banner(hue colour) func(*canvas) {
	return func(c *canvas) {
		c.form(poly("21,37 43,37 43,62 32,56 21,62"), cloth(hue.tone(-0.15)).flat(1))
		c.fill(blob("24.5,47! 32,42.5 39.5,47! 32,51.5"), gold)
		c.fill(disc(32, 47, 2.6), ink)
		c.form(line("18,37,2.4 46,37"), brass)
	}
}

func niche(c *canvas) {
	c.form(blob("17,61! 17,47 23,38 32,36 41,38 47,47 47,61!"), stone(granite).flat(1.5))
	c.fill(blob("21,59! 21,48 25,41.5 32,40 39,41.5 43,48 43,59!"), ink)
	c.at(32, 51, 0, 0.62, deadSkull)
}

func creeper(hue colour) func(*canvas) {
	return func(c *canvas) {
		c.form(line("14,33,3 17,44 13,55,1|25,33,3.5 23,46 28,61,1|24,45,2 33,50 35,56,.8|42,33,3 46,42 43,52,1"), leather(hue.tone(0.15)))
		growth(c, 22, 30, 16, moss, 4)
		growth(c, 42, 32, 11, moss, 6)
	}
}

func trophy(c *canvas) {
	c.form(line("14,60,2 50,38|50,60,2 14,38"), oak)
	c.form(poly("49,36 57,34 52,41|15,36 7,34 12,41"), steel)
	c.form(disc(32, 48, 11), wood(red.tone(-0.2)).flat(2))
	c.at(32, 47.5, 0, 0.6, deadSkull)
}

func gauge(c *canvas) {
	c.form(line("32,48,4 32,62|14,62,4 14,48! 50,48! 50,37"), metal(bronzed))
	c.at(32, 48, 0, 0.95, dial)
}

func pipes(c *canvas) {
	c.form(line("-6,44,5 70,44|-6,54,3.4 70,54"), metal(bronzed))
	c.form(join(box(10, 40, 4, 18, 1), box(50, 40, 4, 18, 1)), iron)
	c.form(join(ring(32, 45, 6, 2.2), line("26,45,1.4 38,45|32,39,1.4 32,51")), metal(red))
}
