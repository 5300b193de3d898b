package main

var (
	copper  = metal(bronzed.mix(orange, 0.3))
	vatSkin = skin(pallor.mix(frost, 0.25).tone(0.2))
)

// bob is the head that the alchemist shares with her clones.
func bob(c *canvas, flesh, hair, iris colour) {
	c.form(blob("-13,9! -12.5,-4 -7,-12 2,-13.5 10,-9 13,0 13,9! 0,7"), fur(hair))
	face(c, flesh, iris, hair)
	c.form(blob("4,-12! 3,-7 -3,-4.6 -6,0 -5.6,10! -12,8 -11.6,-5 -5,-12|3,-12! 9,-10 12,-2 11,7! 9,-3 5,-6.4"), fur(hair))
	c.glaze(line("2,-11,1.6 -4,-8,2.2 -8.4,-2 -9,8,1"), white, 0)
}

func goggles(c *canvas, y float64, lens colour) {
	c.at(0, y, 0, 1, func(c *canvas) {
		c.form(line("-10,1,2.4 10,0"), leather(umber))
		c.form(dots("-1.6,0,7.6 6.6,0,6.6"), brass)
		c.shine(dots("-1.5,0,4.6 6.7,0,3.8"), lens, 0.6)
	})
}

func alchemist(c *canvas) {
	coat := teal.tone(-0.15)
	c.form(blob("40,46! 60,46! 68,72! 50,70 34,75! 19,68! 32,59"), cloth(coat.tone(-0.35)))
	c.form(line("54,55,9 58,65,7 58,72,6|46,55,9 43,65,7 41,73,6"), leather(night))
	boots(c, 41, 58, leather(tan))
	c.form(blob("42,33 58,33 58,44 57,57! 44,57! 42,44"), cloth(white))
	c.form(blob("44,43! 51,45 58,43! 57,56! 44,56!"), leather(wine))
	c.form(blob("46,30! 47,42 45,54 38,72! 22,68! 35,56 39,46 37,35|55,30! 62,34 61,48 69,71! 61,68! 56,52 56,42"), cloth(coat))
	c.glaze(line("46,31,1.6 46.6,42 44.6,54 37.6,72|55.6,31,1.6 56.4,42 56.4,52 61.4,68"), gold, 0)
	belt(c, "40,53,3 50,55 60,53", 51, 55)
	c.at(41, 63, 10, 0.48, flask(red))
	c.form(line("61,36,7 70,42,6.5 77,35,6|39,36,7 30,44,6.5 25,50,6"), cloth(coat))
	c.at(20, 65, 15, 0.72, flask(magenta))
	fist(c, 24, 52, 3.4, leather(umber))
	c.glow(80, 21, 18, venom)
	c.at(79, 30, 8, 1.05, flask(venom))
	fist(c, 78, 32, 3.4, leather(umber))
	c.at(50, 20, 0, 1.02, func(c *canvas) {
		bob(c, peach, wine.mix(orange, 0.35), forest)
		goggles(c, -10, frost)
	})
}

func clone(c *canvas) {
	linen := cloth(ivory.mix(teal, 0.25))
	c.form(line("44,32,2.4 32,28 26,38 29,50 22,58"), skin(forest))
	c.shine(dots("21,62,2.4 20,68,1.8"), venom, 1)
	c.form(line("54,56,8 59,66,6 58,77,4.4 64,79,3.6|46,56,8 42,67,6 40,79,4.4 35,81,3.6"), vatSkin)
	c.glaze(line("55,70,1.6 62,71|55,73,1.6 62,74|37,72,1.6 45,73"), teal.tone(-0.3), 0)
	c.form(line("58,36,6 66,45,5 76,43,4"), vatSkin)
	c.at(78, 42, -15, 0.85, claw(vatSkin))
	c.form(blob("42,33 50,31 59,33 59,43 57,49 62,64! 56,61! 52,66! 47,62! 38,65! 43,49"), linen, line("42,46,.8 58,50|42,51,.8 58,46"))
	c.fill(line("48,38,1.2 48,43|51,38,1.2 52.6,43! 54.4,38"), wine)
	c.form(line("42,36,6 35,46,5 35,55,4"), vatSkin)
	c.at(35, 56, 205, 0.85, dagger)
	fist(c, 35, 56, 3.1, vatSkin)
	c.form(line("45,32,3.4 51,33.6 56,32"), brass)
	c.at(51, 20, 9, 1, func(c *canvas) {
		bob(c, vatSkin.colour, slate.mix(teal, 0.3), venom)
		glare(venom)(c)
	})
}

func sentinel(c *canvas) {
	c.form(line("56,56,6 61,64 61,72|44,56,6 39,65 39,73"), iron)
	boots(c, 39, 61, brass)
	c.form(dots("61,63,9 39,64"), copper)
	c.form(box(33, 13, 6, 16, 1), iron)
	c.soft(dots("35,9,6 31,4,7"), white.alpha(0.5), 2)
	c.form(line("32,36,6 24,46 24,54|68,36,6 75,46 82,45"), iron)
	c.form(line("24,47,9 24,54,11"), copper)
	fist(c, 24, 60, 5, iron)
	c.form(blob("41,52! 60,52! 62,60! 51,64! 39,60!"), iron)
	c.form(blob("33,31 50,26 67,31 67,44 60,55 41,55 34,44"), brass, line("36,47,1 51,51 65,47"))
	c.form(disc(53, 41, 7), iron.flat(2))
	c.shine(disc(53, 41, 4.4), frost, 3)
	c.form(dots("41,43,2 43,52 59,52 64,43"), iron)
	c.form(blob("22,39! 24,29 33,26 40,31 37,39!|78,38! 76,29 68,26 62,30 65,38!"), copper)
	c.form(line("83,81,2.8 83,16"), iron)
	c.at(83, 23, 0, 0.72, axeHead(steel))
	c.at(83, 20, 0, 1, func(c *canvas) { blade(c, "-1.5,0! -3,-8! 0,-20! 3,-8! 1.5,0!", silver) })
	fist(c, 83, 45, 4.6, iron)
	c.form(blob("49,11! 50,3 54,2 55,11!"), copper)
	c.form(blob("41,29! 41,16 46,10 52,9 58,11 62,17 62,29! 53,32"), brass)
	c.fill(join(box(44.5, 17.5, 18, 5.4, 2), line("50,26,1.2 50,29|54,26,1.2 54,30|58,26,1.2 58,29")), ink)
	c.shine(line("48,20.2,2.4 60,20.2"), frost, 2)
}

func needler(c *canvas) {
	suit := leather(gold.mix(moss, 0.4))
	c.form(line("29,24,2.6 27,14 36,12 42,22"), skin(night))
	c.form(box(21, 24, 15, 28, 6), glass(venom.mix(forest, 0.4)))
	c.form(join(box(20, 22, 17, 6, 2), box(20, 47, 17, 6, 2)), copper)
	c.form(line("49,56,9 58,64,7.5 57,72,6|41,56,9 36,65,7.5 32,73,6"), suit)
	boots(c, 32, 57, leather(slate))
	c.form(blob("35,35 45,30 55,35 55,48 56,61! 45,63 34,61! 36,48"), suit)
	belt(c, "36,54,3.4 45,56 55,54", 47, 56)
	c.form(line("28,52,2.4 33,61 48,59 58,48"), skin(night))
	c.form(line("54,37,7 62,49,6 69,48"), suit)
	c.form(line("78,42,2.4 98,41,.6"), steel)
	c.form(poly("41,40 56,39 56,46 41,49"), darkWood.flat(2))
	c.form(box(55, 37.5, 22, 9, 3), glass(venom))
	c.glaze(line("62,38,.7 62,42|66,38,.7 66,42|70,38,.7 70,42"), ink, 0)
	c.form(join(box(53, 36.5, 5, 11, 1), poly("74,36.5 78,36.5 83,42 78,47.5 74,47.5")), brass)
	fist(c, 70, 48, 3.5, leather(slate))
	c.form(line("38,37,7.5 39,48,6.5 48,48,6"), suit)
	fist(c, 51, 47, 3.5, leather(slate))
	c.at(47, 22, 0, 1.08, func(c *canvas) {
		c.form(blob("-10,-2 -6,-10 2,-11.5 9,-7 10.5,2 7,10 -1,11 -9,8"), leather(slate), line("-2,-11,.8 -5,-4"))
		goggles(c, -1, orange)
		c.form(line("4,6,6 7,10,7.4"), iron)
		c.fill(dots("6.4,9.4,1.3 9,9.6 7.6,11.8"), ink)
	})
}

func chirurgeon(c *canvas) {
	coat := night.mix(verdigris, 0.75)
	c.form(line("40,36,2.4 24,27! 19,13|58,36,2.4 73,28! 80,16"), brass)
	c.form(dots("24,27,4.4 73,28"), iron)
	c.form(star(18, 11, 9, 6.6, 12), steel.flat(1.5))
	c.form(disc(18, 11, 2), brass)
	c.at(80, 17, 35, 0.75, dagger)
	boots(c, 44, 55, leather(night))
	c.form(blob("38,34 49,30 60,34 61,54 67,75! 50,78 31,75! 37,54"), cloth(coat))
	c.form(blob("43,38! 57,38! 58,52 62,72! 50,74 39,72! 43,52"), cloth(white.mix(ivory, 0.5)).flat(3))
	c.glaze(join(blob("50,61 55,59 57,65 54,70 52,65"), dots("46,66,2.2 48,45,2.4 51,48,1.4")), red.tone(-0.2), 0)
	belt(c, "38,53,3 50,55 61,53", 51, 55)
	c.form(line("60,37,7 67,48,6.5 75,50,6|39,37,7 31,47,6.5 28,55,6"), cloth(coat))
	c.form(box(18, 59, 19, 13, 3), leather(umber.mix(red, 0.3)), line("18,63,1 37,63"))
	c.form(box(25.5, 61, 4, 4, 1), brass)
	fist(c, 27.5, 57, 3.4, leather(wine))
	c.at(78, 56, 10, 0.9, flask(red))
	fist(c, 76, 53, 3.4, leather(wine))
	c.at(49, 23, 0, 1.02, func(c *canvas) {
		c.form(blob("-10,-4 0,-9 9,-4 9,8 0,12 -11,10"), leather(coat))
		c.form(blob("-4,-4 7,-5 13,1 20,8 23,15! 13,10 3,9 -4,5"), bone, line("5,5,.8 14,7.4 21,13"))
		c.form(disc(2, 0.4, 3.8), brass)
		c.shine(disc(2.2, 0.4, 2.2), red, 1)
		c.form(oval(0, -7, 17, 3.8), leather(night.tone(0.15)))
		c.form(blob("-8.6,-8! -9,-19! 0,-20.5 9,-19! 8.6,-8! 0,-6.6"), leather(night.tone(0.15)))
		c.glaze(line("-9,-10,3 0,-8.8 9,-10"), red, 0)
	})
}

// stitches sews a seam along a curve.
func stitches(c *canvas, curve string) {
	seam := spline(knots(curve), false)
	s := stroke(seam)
	for i := 1; i < len(seam); i += 3 {
		d := seam[i].sub(seam[i-1].point)
		side := point{-d.y, d.x}.times(1.5 / d.length())
		s = join(s, rod(seam[i].add(side), seam[i].sub(side), 0.6, 0.6))
	}
	c.glaze(s, wine.tone(-0.5), 0)
}

func vatBrute(c *canvas) {
	flesh := skin(peach.mix(pallor, 0.55).mix(wine, 0.12))
	for i, x := range []float64{35, 66} {
		c.at(x, 16, float64(30*i-15), 1, func(c *canvas) {
			c.form(box(-5, -12, 10, 18, 3), glass(venom.mix(forest, 0.2)))
			c.form(box(-6, -14, 12, 4.4, 1.5), copper)
		})
	}
	c.form(line("57,58,13 63,67,11 63,74,9|43,58,13 38,68,11 37,75,9"), cloth(verdigris.tone(-0.2)))
	boots(c, 37, 63, iron)
	c.form(line("71,28,16 82,41,12 83,50"), flesh)
	c.form(line("83,48,14 84,56,15"), copper, line("76,51,1 91,50"))
	c.form(line("79,61,5 77,68,4 81,74,1|89,60,5 92,67,4 88,74,1"), steel)
	c.form(blob("27,26 38,15 51,13 64,15 74,26 69,42 63,58 39,58 32,42"), flesh, line("35,37,1 44,41 52,37! 60,40 69,36|52,30,1 52,55|44,46,.8 60,46|45,51,.8 59,51"))
	c.glaze(poly("53,42 72,36 66,60 52,58"), moss.alpha(0.4), 0.3)
	stitches(c, "70,37,.7 53,42 52,56")
	c.form(line("38,57,5.4 51,59 64,57"), leather(umber))
	c.at(52, 59, 0, 0.5, dial)
	c.limb("29,29,19 18,43,14 18,56,16", flesh, line("16,45,1 24,44|22,36,1 31,38"))
	c.glaze(oval(17, 56, 12, 10), violet.alpha(0.3), 0.3)
	stitches(c, "9,50,.7 17,46.5 26,49")
	stitches(c, "24,23,.7 30,28 31,37")
	fist(c, 19, 65, 8.4, flesh)
	c.form(line("11,58,3.6 19,59.5 26.5,58"), iron)
	c.form(line("31,9,2 22,12 21,21 25,27|70,9,2 79,13 78,22 75,27"), skin(forest.mix(venom, 0.4)))
	c.form(dots("25,27,4 75,27"), brass)
	c.at(53, 24, 0, 0.88, func(c *canvas) {
		c.form(blob("-9,-2 -6,-9 2,-10.5 8,-7.5 10,0 10,8 -8,8"), flesh)
		stitches(c, "-7,-7,.7 1,-6 8,-7.6")
		c.glaze(line("-3,0,4.4 2,1 8,0"), ink.alpha(0.85), 0.6)
		glare(venom)(c)
		c.form(blob("-10,3! 3,4.4 11.5,3! 10,11 3,14 -7,11"), iron)
		c.fill(line("-3,7,1.3 -3,10|1,7.4,1.3 1,11|5,7.4,1.3 5,11|8.4,7,1.3 8.2,9.6"), ink)
	})
}
