package main

// Weapons are held at 0, 0 and point up. Heads are about 20 across and look a little to the right.

// blade paints a two-edged blade, split into a lit and a shaded half.
func blade(c *canvas, text string, hue colour) {
	c.form(blob(text), material{colour: hue.tone(0.35), bevel: 0.8, mottled: 0.3})
	c.glaze(box(0, -70, 12, 70, 0), hue.tone(-0.4).alpha(0.8), 0)
}

func sword(hue colour, hilt material) func(*canvas) {
	return func(c *canvas) {
		blade(c, "-2.6,-5! -3,-28! 0,-35! 3,-28! 2.6,-5!", hue)
		c.form(line("0,-4,2.6 0,5"), leather(umber))
		c.form(join(line("-7,-6,2.2 0,-4.5,3 7,-6,2.2"), disc(0, 6, 2.2)), hilt)
	}
}

func dagger(c *canvas) {
	blade(c, "-2,-4! -3,-13 1,-23! 2.6,-13 2,-4!", silver)
	c.form(join(line("-4,-4,2 4,-4"), line("0,-4,2.4 0,5")), brass)
}

func axeHead(m material) func(*canvas) {
	return func(c *canvas) {
		c.form(blob("0,-3! 6,-5 10,-12! 16,-5 16.5,4 11,13! 7,5 0,3!"), m.flat(4))
		c.glaze(line("11,-11,1.5 15,-4,3 15.3,4 11.5,12,1.5"), white.alpha(0.75), 0.4)
	}
}

// bow points to the right, drawn back to x = -pull, with an arrow on the string.
func bow(m material, feathers colour, pull float64) func(*canvas) {
	return func(c *canvas) {
		nock := point{-pull, 0}
		c.fill(join(rod(point{-9, -24}, nock, 0.8, 0.8), rod(point{-9, 24}, nock, 0.8, 0.8)), ivory.alpha(0.84))
		c.form(line("-7,-29,1.4 -8.5,-23,2 -1,-13,3.2 0,0,3.4 -1,13,3.2 -8.5,23,2 -7,29,1.4"), m)
		c.form(rod(nock, point{9, -1}, 1.3, 1.3), leather(sand))
		c.form(poly("7,-4 15,-1 7,2"), steel)
		c.at(-pull, 0, 0, 1, func(c *canvas) { c.form(poly("0,-2.6 5,-2.6 8,0 5,2.6 0,2.6 2,0"), skin(feathers)) })
	}
}

func quiver(feathers colour) func(*canvas) {
	return func(c *canvas) {
		c.form(blob("-3,-8! -6,-15 -5,-20! -2,-15|0,-8! -2,-17 0,-22! 2,-17|3,-8! 2,-15 5,-20! 6,-15"), skin(feathers))
		c.form(box(-4.5, -10, 9, 24, 2), leather(umber), line("-4,-6,1 4,-6"))
	}
}

func fist(c *canvas, x, y, r float64, m material) {
	c.at(x, y, 0, r/4, func(c *canvas) {
		c.form(box(-4, -3.8, 8, 7.6, 3.2), m)
		c.glaze(line("0.5,-1.3,.6 4,-1.3|0.5,1.2,.6 4,1.2"), m.tone(-0.8), 0)
	})
}

// claw is an open hand that reaches along x.
func claw(m material) func(*canvas) {
	return func(c *canvas) {
		c.form(join(oval(0, 0, 3.8, 3.3), line("1,-2,2.4 6,-4.5,2 10,-3,.7|2,0,2.4 7.5,-0.5,2 11,2,.7|1,1.5,2.4 6,3.5,2 8,7,.7|-1,2,2.4 0,6,2 2,8,.7")), m)
	}
}

// boot has its sole at y = 0 and its toe to the right.
func boot(m material) func(*canvas) {
	return func(c *canvas) {
		c.form(blob("-4,-11! 4,-11! 3.6,-6 8,-3.5 8.5,0! 2,0.8 -4.2,0! -3.8,-5"), m)
		c.form(box(-4.8, -13, 9.6, 4, 1.5), m)
	}
}

// boots stands a pair, toes apart.
func boots(c *canvas, left, right float64, m material) {
	c.at(right, 79, 0, 1, boot(m))
	c.at(left, 81, 0, -1, boot(m))
}

func belt(c *canvas, curve string, x, y float64) {
	c.form(line(curve), leather(umber))
	c.form(box(x-2.8, y-2.5, 5.6, 5, 1.2), brass)
	c.fill(box(x-1, y-1, 2, 2, 0), umber)
}

func eyes(c *canvas, iris, brows colour) {
	c.glaze(line("-4,-1,3.4 8.5,-1"), wine.alpha(0.22), 1.2)
	c.fill(blob("-4.4,-0.4! -2,-1.5 1,0! -1.6,1.8|4.6,0! 6.6,-1.4 8.6,-0.6! 6.9,1.7"), white)
	c.fill(join(oval(-1, 0.1, 1.3, 1.5), oval(6.9, 0.1, 1.1, 1.45)), iris.tone(-0.35))
	c.fill(join(line("-4.6,-0.5,.7 -2,-1.5,1 1,-0.3,.6|4.6,-0.3,.6 6.6,-1.4,1 8.8,-0.7,.7"), dots("-0.9,0,1.3 7,0,1.2")), ink)
	c.fill(line("-5,-3.4,.8 -2.4,-3.8,1.4 1.4,-2.3,1.2|4.4,-2.3,1.2 7,-3.7,1.3 9,-3.5,.7"), brows.tone(-0.4))
}

// face paints a bare human head.
func face(c *canvas, flesh, iris, brows colour) {
	c.form(join(blob("-9,-3 -6,-9.5 1,-11 8,-8 9.8,-1 8.6,6 3.5,11 -3,9.2 -7.5,4"), oval(-8.4, 1.5, 2.2, 3)), skin(flesh.tone(0.14)).flat(3.5))
	c.glaze(dots("-3,4.4,4.5 8,4.4,3"), red.alpha(0.22), 1.5)
	c.glaze(poly("3.4,0 5.6,4.2 3.8,5.2 1.8,4.6 3.8,3.8"), flesh.tone(-0.5), 0.3)
	c.glaze(line("0.4,7.2,.5 3,7.4,1 5.8,6.9,.5"), flesh.mix(wine, 0.8), 0)
	eyes(c, iris, brows)
}

// hood paints a deep hood, with whatever is inside it.
func hood(c *canvas, hue colour, inside func(*canvas)) {
	c.form(blob("-19,-9! -9,-13 1,-15 10,-10 13.5,1 11,11 2,15 -9,12 -13,2 -13,-4!"), leather(hue), line("-9,-8,.5 -10,1,1.5 -7,9,.5"))
	opening := blob("4,-9! 10,-3 10.6,5 4,12.5 -5,8 -6.5,-1")
	c.fill(opening, ink)
	c.within(opening, func(c *canvas) {
		inside(c)
		c.fade(opening, -8, ink.alpha(0.6), -2, ink.alpha(0))
	})
	c.form(line("2,13.5,1.2 -5.6,8.4,1.8 -7,-1 4,-9.6! 10.6,-3 11.2,5 6,12.5,1.2"), leather(hue.tone(0.2)))
}

// glare paints a pair of narrow, burning eyes.
func glare(light colour) func(*canvas) {
	return func(c *canvas) { c.shine(blob("-4,-1! 1,0.6! -2,2.4|4.4,0.6! 8.8,-1! 7.2,2.3"), light, 2) }
}

// orb paints a ball of magic.
func orb(c *canvas, x, y, r float64, light colour) {
	c.glow(x, y, min(3*r, y+2, 100-x), light.alpha(0.9))
	c.shine(disc(x, y, r), light, 1)
}
