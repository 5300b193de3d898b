package main

// rattler is bent double under its club, and has one arm, one foot and no jaw.
func rattler(c *canvas) {
	old := leather(ivory.mix(gold, 0.35))
	c.form(line("36,64,4 31,71,3.4 29,81,2.4"), old)
	c.form(line("39,64,4 49,69,3.6|49,69,4.4 45,78,3|44,79,4 54,80,3"), old)
	c.form(blob("29,59! 37,60 44,59! 42,66 36,68 31,65"), old)
	c.fill(blob("35,50 44,42 56,44 55,57 44,60"), ink)
	c.form(line("37,51,3 41,57 46,59,2|41,46,3 46,53 52,56,2|47,43,3 51,49 57,52,2"), old)
	c.form(line("35,60,4.4 35,51 42,43 55,42"), old)
	c.form(dots("32,55,4.4 33,49 37,44 42,40.5"), old)
	c.form(join(line("73,67,4 84,40,8"), dots("81,35,11 89,38,10 72,69,6")), bone)
	c.form(line("52,50,3.6 61,64,3|61,64,4.2 74,62,3"), old)
	fist(c, 75, 61, 3.6, old)
	c.at(61, 40, 14, 1.15, func(c *canvas) {
		c.form(blob("-10,-1 -8,-8 -3,-11! -1,-6! 2,-9! 4,-5! 7,-9! 10.5,-2 9,5! 7,7! -2,7! -7,5"), old)
		c.form(line("-1,7,2.2 -1,10|2.6,7,2.2 2.6,11|6,7,2.2 6,9.6"), bone)
		c.fill(join(dots("-2.4,0,6.6 6,0,5.2"), poly("2.2,2.6 3.8,6 0.8,6")), ink)
		c.shine(disc(-2, 0.2, 1.9), frost, 1.4)
	})
}

// homunculus is nearly all head, and still wears its jar and its cork.
func homunculus(c *canvas) {
	flesh := skin(venom.mix(white, 0.45).tone(-0.1))
	c.form(line("44,70,6 41,78,4.6 36,80,4|55,70,6 58,78,4.6 64,79,4"), flesh)
	c.form(line("41,55,5 31,55,4 26,48|59,55,5 69,56,4 75,51"), flesh)
	c.at(26, 48, -115, 0.8, claw(flesh))
	c.at(75, 51, -45, 0.8, claw(flesh))
	c.form(oval(50, 59, 10, 12), flesh)
	jar := blob("36,57! 41,61! 45,56! 50,62! 56,57! 59,61! 64,56! 65,69 60,74! 40,74! 35,69")
	c.form(jar, glass(teal.mix(blue, 0.3)))
	c.glaze(line("39,63,2 40,70"), white, 0)
	c.form(box(47, 64, 11, 7, 1), skin(ivory).flat(1))
	c.form(poly("42,17 54,15.5 54,28 46,29"), leather(tan.tone(0.25)).flat(2))
	c.form(blob("35,38 40,27 52,24 64,28 68,39 63,50 52,54 40,50"), flesh)
	c.fill(blob("43,35! 54,40! 51,44.5 45,43|66,34.5! 57.5,40! 60,44 65,42"), ink)
	c.fill(dots("48.6,40.8,2.8 62.2,40.4,2.4"), yellow)
	c.fill(blob("49,50.5! 55,46.6 60.5,49.5! 55,50.5"), wine.tone(-0.5))
}

// lair is a round grate, burst from below, with eyes in the dark under it.
func lair(c *canvas) {
	c.soft(disc(50, 50, 46), ink.alpha(0.6), 3)
	c.fill(disc(50, 50, 38), ink)
	c.within(disc(50, 50, 38), func(c *canvas) { c.glow(50, 74, 40, red.alpha(0.75)) })
	c.form(line("33,18,4.6 33,31 27,38,3|50,13,4.6 50,27,3|67,18,4.6 67,28 74,34,3"), rust)
	c.form(line("33,82,4.6 33,74 27,68,3|50,87,4.6 51,76,3|67,82,4.6 68,73,3"), rust)
	for i := range 10 {
		from := 36*float64(i) + 2
		to := from + 32
		kerb := polygon(polar(50, 50, 35, from), polar(50, 50, 46, from), polar(50, 50, 46, to), polar(50, 50, 35, to))
		c.form(kerb, stone(granite.mix(ivory, 0.3).tone(-0.15*float64(i%3))).flat(2.5))
	}
	for _, at := range []point{{52, 41}, {37, 56}, {63, 60}} {
		c.at(at.x, at.y, 0, 1, func(c *canvas) {
			c.shine(poly("-10,-3.5 -2,0 -3,3 -8,2|10,-3.5 2,0 3,3 8,2"), orange.mix(yellow, 0.4), 1)
		})
	}
}
