package main

var plotProps = []entry{
	{"lever", lever(-32, red)}, {"lever-pulled", lever(32, slate)}, {"trap", trap}, {"trap-spent", spentTrap},
	{"door-sealed", sealedDoor}, {"door-secret", secretDoor}, {"door-secret-open", secretPassage},
	{"cage", cage}, {"key", key}, {"trigger", trigger},
}

func lever(degrees float64, knob colour) func(*canvas) {
	return func(c *canvas) {
		ground(c, box(18, 62, 64, 26, 5))
		c.form(box(20, 60, 60, 24, 4), stone(granite.tone(0.1)).flat(3))
		c.fill(box(30, 67, 40, 7, 3), ink)
		c.at(50, 70, degrees, 1, func(c *canvas) {
			c.form(line("0,0,7 0,-48,6"), steel)
			c.form(disc(0, -52, 10), skin(knob))
		})
		c.form(disc(50, 70, 7), brass)
	}
}

func trapPlate(c *canvas) {
	c.form(box(10, 10, 80, 80, 4), metal(slate.tone(-0.3)).flat(2))
}

func trap(c *canvas) {
	trapPlate(c)
	c.fill(box(10, 10, 80, 80, 4).without(box(15, 15, 70, 70, 2)), orange)
	for _, foot := range []point{{30, 38}, {70, 38}, {50, 58}, {30, 78}, {70, 78}} {
		c.at(foot.x, foot.y, 0, 1, func(c *canvas) {
			c.fill(oval(0, 0, 10, 5), ink)
			c.form(poly("-7,0 0,-27 7,0"), steel.flat(2))
		})
	}
}

func spentTrap(c *canvas) {
	trapPlate(c)
	c.fill(line("24,28,6 76,28|24,50,6 76,50|24,72,6 76,72"), ink)
	c.form(join(poly("30,52 52,38 36,58"), poly("58,74 78,58 66,78")), steel.flat(2))
}

// sealedDoor is a slab, with no handle and nothing to smash.
func sealedDoor(c *canvas) {
	c.soft(box(-9, 23, 118, 59, 0), ink.alpha(0.6), 5)
	c.form(box(8, 24, 84, 52, 1), metal(verdigris).flat(3))
	c.form(join(box(8, 45, 84, 10, 0), box(45, 24, 10, 52, 0)), brass.flat(1.6))
	c.form(disc(50, 50, 17), brass.flat(3))
	c.form(disc(50, 50, 10), metal(verdigris).flat(2))
	doorPosts(c)
}

// secretDoor fills its square, to hide the wall that is painted there.
func secretDoor(c *canvas) {
	c.fill(box(0, 0, 100, 100, 0), ink)
	for i, y := range []float64{8, 36.5, 65} {
		split := 36 + 28*float64(i%2)
		c.form(box(8, y, split-9, 27, 2), stone(granite).flat(3))
		c.form(box(split+1, y, 91-split, 27, 2), stone(granite.tone(-0.15)).flat(3))
	}
	c.fill(box(3, 3, 94, 94, 2).without(box(6, 6, 88, 88, 1)), gold)
	c.form(ring(50, 50, 9, 4), brass)
}

func secretPassage(c *canvas) {
	c.fill(box(0, 0, 100, 100, 0), slate.tone(-0.45))
	c.fill(line("0,50,1.5 100,50|50,0,1.5 50,100"), ink.alpha(0.5))
	for _, x := range []float64{0, 90} {
		c.form(box(x, 0, 10, 100, 1), stone(granite).flat(3))
	}
}

// cage is drawn over its captive.
func cage(c *canvas) {
	for x := 14.0; x < 90; x += 18 {
		c.form(box(x-1.7, 10, 3.4, 78, 1), iron.flat(1))
	}
	c.form(join(box(8, 5, 84, 7, 2), box(8, 85, 84, 9, 2)), iron.flat(2))
	c.form(box(60, 60, 16, 14, 3), brass.flat(2))
	c.fill(disc(68, 67, 2.6), ink)
}

func key(c *canvas) {
	c.at(50, 50, -40, 1, func(c *canvas) {
		c.form(join(box(-12, -5, 58, 10, 2), box(24, 0, 8, 20, 1), box(38, 0, 8, 16, 1)), brass)
		c.form(ring(-26, 0, 16, 10), brass)
	})
}

// trigger is only ever seen by an author.
func trigger(c *canvas) {
	c.fill(box(2, 2, 96, 96, 3), teal.alpha(0.3))
	c.fill(box(2, 2, 96, 96, 3).without(box(6, 6, 88, 88, 1)), frost)
	c.form(poly("58,16 30,55 47,55 41,84 70,43 53,43"), skin(frost).flat(2))
}
