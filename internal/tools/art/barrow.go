package main

var rust = metal(granite.mix(bronzed, 0.5))

// boneLimb joins long bones through the knots of a curve.
func boneLimb(c *canvas, curve string) {
	k := knots(curve)
	for i := 1; i < len(k); i++ {
		longBone(c, k[i-1].point, k[i].point, k[i].width)
	}
}

// ribcage paints a trunk from the shoulders at y = 0 to the hips at 24.
func ribcage(c *canvas) {
	c.form(line("0,-4,3.4 -1,12 0,22"), bone, line("-3,17,1 2,17|-3,19.5,1 2,19.5"))
	c.form(blob("-8,20! 0,22 8,20! 6,26 0,28 -6,26"), bone)
	c.fill(blob("-9,1 9,1 9,11 0,13 -9,11"), ink)
	c.form(line("1,10,2 -4,14 -8.5,11|3,10,2 6,14 9,11|2,7,2.2 -5,9.6 -10,6.5|2,7,2.2 7,9.6 10.4,6.5|2,3.6,2.2 -5,5.4 -10,2.6|2,3.6,2.2 7,5.4 10.4,2.6|-11,-1,2.6 2,1 11,-1|2,1,3 2,10"), bone)
}

func boneLegs(c *canvas) {
	boneLimb(c, "54,58,3.2 61,67 60,77")
	boneLimb(c, "44,58,3.2 39,68 37,79")
	c.form(blob("57,76 63,76 69,80! 57,80.5|40,78 34,78 29,82.5! 40,82.5"), bone)
}

func skeleton(c *canvas) {
	boneLegs(c)
	boneLimb(c, "60,33,3 67,43")
	c.at(49, 33, 0, 1, ribcage)
	c.form(blob("41,55! 57,55! 56,64! 52,62! 49,70! 45,63! 41,65!"), cloth(wine))
	c.form(line("41,55,2.4 49,57 57,55"), leather(umber))
	boneLimb(c, "38,33,3 30,43 22,41")
	c.at(21, 41, -8, 1.08, sword(rust.mix(silver, 0.4), rust))
	fist(c, 21, 41, 3.4, bone)
	c.at(50, 18, 4, 1.12, skull(red))
	c.form(oval(71, 49, 12, 14), rust.flat(2))
	c.form(oval(71, 49, 9.4, 11.4), darkWood.flat(2), line("67,38,.8 67,60|75,38,.8 75,60"))
	c.form(oval(72, 49, 3.8, 4.4), rust)
}

func skeletonArcher(c *canvas) {
	rags := slate.mix(violet, 0.35)
	c.at(32, 33, -30, 0.95, quiver(wine))
	c.form(blob("35,30! 52,30! 48,56 40,64! 36,56! 29,65! 28,55! 20,58! 29,42"), cloth(rags))
	c.at(-3, 0, 0, 1, boneLegs)
	c.at(46, 33, 0, 0.95, ribcage)
	boneLimb(c, "55,35,3 66,40 77,39")
	c.form(blob("33,35 38,28 54,28 57,34 46,35").ragged(4, 2), leather(rags))
	c.at(46, 19, 0, 1.05, func(c *canvas) {
		hood(c, rags, func(*canvas) {})
		c.at(1.5, 2, 0, 0.85, skull(red))
	})
	c.at(79, 39, 0, 1.1, bow(wood(umber.tone(0.2)), wine, 25))
	fist(c, 79, 41, 3.2, bone)
	boneLimb(c, "36,36,3 30,45 47,41")
	fist(c, 49, 40, 3.2, bone)
}

func zombie(c *canvas) {
	flesh, shirt := leather(lime.mix(pallor, 0.55).tone(0.1)), cloth(sand.mix(ivory, 0.15))
	c.form(line("57,66,6 58,77,5 65,78,4|37,68,6 31,77,5 36,80,4"), flesh)
	c.form(blob("37,52! 56,52! 62,68! 58,66! 55,71! 52,67! 47,61! 41,72! 38,69! 32,70!"), cloth(umber))
	c.form(line("59,33,8 71,35,6 81,33,5"), flesh)
	c.at(83, 33, 15, 1, claw(flesh))
	c.form(blob("35,33 44,25 58,27 63,35 60,45 59,56 47,59 35,55"), flesh)
	c.glaze(oval(53, 49, 5, 6), wine, 0.6)
	c.glaze(line("49,46,1.3 57,46.5|49,49,1.3 57,49.5|50,52,1.3 56,52.5"), ivory, 0)
	c.form(blob("34,33 43,24 58,26 66,30! 64,38! 60,36! 58,43! 53,40! 47,45! 47,58! 42,54! 38,60! 33,55!"), shirt)
	c.form(line("41,36,8 51,44,6 65,45,5"), flesh)
	c.form(blob("35,33 42,29 49,37! 45,38! 46,43! 41,41! 39,44!"), shirt)
	c.at(68, 45, 25, 1, claw(flesh))
	c.at(55, 20, 16, 1.08, func(c *canvas) {
		c.form(blob("-9,-3 -6,-10 2,-11 9,-7 9.6,1 8,7 7,13 1,14 -3,9 -8,4"), flesh, line("-4,4,1.5 -1,7"))
		c.glaze(dots("-1.6,0,7 6.6,0,5.4"), violet.tone(-0.6), 0.8)
		c.fill(dots("-1.4,0,4.2 6.6,0.3,2.2"), yellow.mix(white, 0.5))
		c.fill(join(disc(-1, 0.2, 0.7), blob("0,6.5 7,6 6,11.5 1.4,12|3,2.4! 4.4,4.6! 2,4.6!")), ink)
		c.fill(poly("1,6.2 2.6,6.2 2.4,8.2 1.2,8|4,6 5.6,6 5.4,8 4.2,8|2.8,12 2.8,10.2 4.4,10.2 4.4,12"), ivory)
		c.form(blob("0,-11.5 7,-10 8,-6 3,-6"), skin(red.mix(peach, 0.4)), line("3,-10,.8 5,-7"))
		c.form(blob("1,-12! -3,-7! -5,-8! -8,1! -9,-2! -12,4! -11,-7 -6,-12"), fur(night))
	})
}

func ghoul(c *canvas) {
	flesh := skin(pallor.mix(violet, 0.2))
	far := skin(flesh.tone(-0.25))
	c.form(line("38,56,9 50,64,6 44,73,4 51,78,3.4"), far)
	c.form(line("60,38,7 74,49,5 82,44,4"), far)
	c.at(84, 43, -25, 1.2, claw(far))
	c.form(poly("28,42 20,35 31,36 27,26 37,30 37,19 44,27 49,18 52,29"), bone)
	c.form(blob("25,52 29,37 42,26 57,28 63,39 53,48 42,52 36,61 28,60"), flesh, line("40,36,.5 42,43,1.3 41,49,.5|35,39,.5 37,45,1.3 36,50,.5"))
	c.limb("30,56,11 20,65,6.5 28,73,4 21,80,4", flesh)
	c.at(20, 79, 0, -0.7, claw(flesh))
	c.form(blob("24,51! 39,54! 39,67! 35,63! 32,69! 29,60! 23,58!"), cloth(umber))
	c.limb("50,37,9.5 48,54,5.5 60,69,4.4", flesh)
	c.at(62, 72, 25, 1.25, claw(flesh))
	c.glaze(disc(73, 79, 7), wine, 2)
	c.at(66, 31, 6, 1.05, func(c *canvas) {
		c.form(blob("-7,-3! -19,-12! -14,0 -7,4!|7,-5! 15,-13! 12,-2"), flesh)
		c.form(blob("-9,-3 -5,-10 3,-11 9,-6 10.5,2 8,11 3,15 -3,10 -7,4"), flesh)
		c.glaze(line("-3,0,5 2,1.5 8,0,4"), ink.alpha(0.8), 1)
		glare(yellow)(c)
		c.fill(blob("-3.5,5! 3,6 9.4,4.6! 7,11 3,13 -0.5,10.5"), wine.tone(-0.5))
		c.fill(poly("-3,5 -1,9 0,6 1.6,9 3,6.4 4.6,9 6,6 7.4,8.6 9,4.6 3,5.6"), white)
		c.form(line("3,11,2.6 5,16 3.5,20,1"), skin(red))
	})
}

func wight(c *canvas) {
	bronze, shroud := metal(verdigris.mix(teal, 0.35)), night.mix(blue, 0.2)
	c.form(blob("36,28! 64,28! 72,52 80,76! 70,72! 66,80! 57,75! 48,82! 41,75! 30,81! 28,72! 16,75! 28,50"), cloth(shroud))
	c.glaze(box(10, 72, 80, 14, 0), frost.alpha(0.55), 7)
	c.form(blob("40,50! 60,50! 63,70! 56,67! 51,75! 45,67! 38,71!"), mail(granite))
	c.form(blob("38,33 50,30 62,33 61,45 58,54 42,54 39,45"), bronze, line("42,42,1 51,45 60,42|43,47,1 51,50 59,47"))
	belt(c, "41,54,3.6 50,56 59,54", 51, 56)
	c.form(line("36,36,8 30,48,7 22,49,6|64,36,8 70,47,7 77,46,5"), mail(granite))
	c.form(blob("28,39! 28,31 23,23! 33,27 42,30 39,38|72,39! 72,31 77,23! 67,27 59,30 62,38"), bronze)
	c.at(80, 45, -40, 0.9, claw(bone))
	c.soft(line("19,42,7 14,7"), frost.alpha(0.8), 4)
	c.at(20, 49, -8, 1.3, sword(frost, bronze))
	fist(c, 20, 49, 3.8, bone)
	c.at(50, 21, 0, 0.95, func(c *canvas) {
		c.form(blob("-9,-7 9,-7 13,6 13,16! 7,10 -7,10 -14,18! -13,4"), fur(pallor.tone(0.4)))
		skull(frost)(c)
		c.form(poly("-10,-4 -13,-17 -7,-11 -5,-19 -1,-12 2,-22 5,-12 9,-18 9.5,-11 13,-16 10.5,-4 1,-5.5"), metal(gold.mix(moss, 0.25)).flat(2))
		c.shine(disc(2, -9, 1.6), frost, 1)
	})
}

func boneGiant(c *canvas) {
	boneLimb(c, "56,56,5.5 65,65 64,76")
	boneLimb(c, "45,56,5.5 37,66 36,78")
	c.form(blob("59,75 68,74 76,80! 59,80.5|41,77 32,76 24,82.5! 41,82.5"), bone, line("68,77,.8 71,81|64,77,.8 66,81|32,79,.8 29,83|36,79,.8 34,83"))
	boneLimb(c, "68,27,5 79,40 81,53")
	links(c, "78,49 88,57 89,68 84,75", 1.7)
	c.form(line("77,49,4 85,48"), rust)
	c.at(81, 57, 85, 1.2, claw(bone))
	c.at(51, 25, 0, 1.5, ribcage)
	c.glow(53, 35, 11, venom.alpha(0.8))
	c.form(blob("39,54! 63,54! 61,64! 57,61! 53,72! 48,63! 44,68! 41,61!"), cloth(wine))
	links(c, "39,54 51,57 63,54", 1.6)
	c.at(52, 57, 0, 0.4, deadSkull)
	boneLimb(c, "34,27,5 27,42 16,46")
	c.at(15, 46, -3, 1, func(c *canvas) {
		c.form(line("0,15,3.6 0,-20,4.6"), darkWood)
		c.form(blob("-9,-18! -9,-33 0,-40 9,-33 9,-18!"), stone(granite).flat(2.5), line("0,-35,1.2 0,-25|-4,-31,1.2 4,-31"))
		c.form(line("-9,-22,1.5 9,-20|-9,-20,1.5 9,-23"), leather(sand))
	})
	fist(c, 15, 46, 4.8, bone)
	c.form(line("68,23,4 74,17 75,10,.6|71,26,3.4 79,23 83,18,.6"), bone)
	c.form(blob("61,22 69,20 76,25 76,31! 65,29|41,22 33,20 26,25 27,31! 38,29"), rust)
	c.form(line("46,12,5 38,10,4 35,5,2.6 39,0,.6|59,12,5 66,9,4 68,5,2.6 64,0,.6"), leather(umber.mix(sand, 0.4)))
	c.at(53, 16, 4, 0.95, skull(venom))
}

func necromancer(c *canvas) {
	robe := night.mix(violet, 0.7)
	c.form(blob("40,35! 29,24 26,9! 36,17! 49,24 62,17! 70,8! 68,24 59,35!"), leather(wine.mix(red, 0.3)).flat(3), line("31,16,.8 42,31|66,15,.8 57,31"))
	c.form(blob("37,33 49,29 61,33 61,54 72,79! 62,77! 56,82! 47,79! 38,82! 33,78! 22,79! 36,54"), cloth(robe), line("41,56,.5 34,78,2|57,56,.5 62,78,2"))
	c.form(blob("46,38! 55,38! 56,70! 51,77! 45,70!"), cloth(wine).flat(1.5))
	for i := range 2 {
		c.at(50.5, 61+7*float64(i), 0, 0.8, func(c *canvas) { c.fill(line(glyphs[i+2]), venom) })
	}
	c.form(line("38,52,2.6 50,54 60,52"), leather(umber))
	c.at(50.5, 53, 0, 0.36, deadSkull)
	c.form(blob("58,34! 66,39 75,40! 74,60! 70,54! 66,57! 58,46|40,34! 32,40 23,42! 24,61! 29,55! 33,57! 40,46"), cloth(robe))
	c.form(blob("31,36! 37,30 49,31 61,30 67,36! 58,38 50,43! 41,38"), metal(slate).flat(3))
	c.form(line("79,81,2.4 78,55 80,40,3 79,22"), darkWood)
	c.glow(80, 16, 18, venom)
	c.shine(blob("72,19 71,10! 75,11 78,0! 83,9 87,6! 88,18 80,24"), venom.mix(forest, 0.3), 1)
	c.at(79.5, 18, 0, 0.62, skull(venom))
	fist(c, 79, 43, 3.4, skin(pallor))
	c.at(20, 45, 25, -0.9, claw(skin(pallor)))
	orb(c, 14, 33, 4, venom)
	c.at(49, 20, 0, 1, func(c *canvas) {
		hood(c, robe, func(c *canvas) {
			c.form(blob("-5,-6 9,-6 9,3 6,9 3,12 -1,9 -5,3"), skin(pallor.tone(0.3)), line("-3,4,1.5 0,8|8,4,1.5 6,8"))
			c.glaze(join(line("-3,0,4 2,1 8,0"), line("0.5,8,.8 3,7.2 5.5,8")), ink, 0.4)
			glare(venom)(c)
		})
	})
}

func stranger(c *canvas) {
	cloak := slate.mix(umber, 0.35)
	boots(c, 43, 57, leather(umber))
	c.form(blob("37,33 50,28 63,33 68,52 73,74! 63,73! 57,77! 47,74! 38,77! 25,74! 32,52"), cloth(cloak), line("39,44,.5 35,74,2|62,44,.5 65,73,2"))
	c.form(blob("30,42! 37,30 50,28 63,30 70,42! 60,42 51,47! 40,42"), leather(cloak.tone(0.15)))
	c.at(50, 20, 0, 1.15, func(c *canvas) { hood(c, cloak.tone(0.15), glare(yellow)) })
	c.form(join(line("45.5,55,2.6 47,51 51.5,49.5 56,52 55,57 51,60.5 51,63"), disc(51, 68.5, 1.9)), brass)
}
