package main

var (
	goblinSkin = skin(lime.mix(moss, 0.25))
	orcSkin    = skin(moss.mix(forest, 0.4).tone(0.1))
)

func goblinHead(c *canvas) {
	c.form(blob("7,-4! 14,-8 22,-10! 17,-1 9,4!|-7,-4! -15,-8 -25,-9! -18,1 -8,5!"), goblinSkin)
	c.glaze(blob("-10,-1 -21,-7! -16,0 -10,3|11,-2 19,-8! 15,-1"), wine.alpha(0.5), 0.5)
	c.form(blob("-10,-2 -6,-9 2,-10 9,-7 11,1 9,8 3,11.5 -5,9"), goblinSkin)
	c.fill(blob("-6,-3.6! 2,-0.6! -0.6,2.6 -4.6,1.6|4,-0.6! 10.4,-3.6! 9.4,1.6 6,2.4|-5.5,4! 2,6 9.4,4! 7,8.6 2,9.8 -3,8"), ink)
	c.fill(blob("-4.8,-2! 0.8,0! -1,1.7 -4,1|5,0! 9.4,-2! 8.6,1 6.4,1.6"), yellow)
	c.fill(dots("-1.2,0.3,1.6 7.5,0.2,1.5"), wine)
	c.fill(poly("-4.6,4.6 -2.6,7.6 -1.4,5.8 0.4,8.4 2,6.4 3.8,8.4 5,6 6.8,7.6 8.6,4.6 2,6.2"), white)
	c.form(blob("2.4,0! 6,2 10,5.6! 4,5 1.6,3.6"), goblinSkin)
}

func goblinLegs(c *canvas) {
	c.form(line("53,63,7 61,69,5 58,77,4 67,79,3.6|44,63,7 37,70,5 39,79,4 30,81,3.6"), goblinSkin)
}

func goblin(c *canvas) {
	goblinLegs(c)
	c.form(blob("40,46 49,42 58,46 59,57 61,67! 55,65! 51,70! 46,65! 38,68! 39,57"), leather(tan.tone(-0.15)))
	belt(c, "39,59,3 49,61 59,59", 51, 61)
	c.form(line("41,48,6 32,55,4.6 24,52,4"), goblinSkin)
	c.at(23, 52, -14, 1, func(c *canvas) {
		blade(c, "-2,-4! -3,-16 -2,-26 4,-35! 6,-25! 3.4,-22! 5,-19! 2.4,-4!", silver.mix(bronzed, 0.25))
		c.form(line("-4,-4,2.2 4,-4|0,-4,2.4 0,6"), darkWood)
	})
	fist(c, 23, 52, 3.6, goblinSkin)
	c.at(52, 35, 4, 1.12, func(c *canvas) {
		goblinHead(c)
		c.form(blob("-10.5,-5! -8,-11 -2,-14! 0,-21! 2.6,-14! 8,-11 10.6,-5.6! 1,-6"), rust)
	})
	c.form(oval(67, 57, 9.5, 10.5), wood(red.tone(-0.15)).flat(2), line("63,47,.8 63,67|71,47,.8 71,67"))
	c.form(star(67.5, 57, 6, 3.2, 6), iron)
}

func goblinArcher(c *canvas) {
	c.at(33, 53, -45, 0.8, quiver(night))
	c.at(-4, 0, 0, 1, goblinLegs)
	c.form(blob("36,46 45,42 54,46 55,57 57,67! 51,65! 47,70! 42,65! 34,68! 35,57"), leather(umber.tone(0.1)))
	belt(c, "35,60,3 45,62 55,60", 47, 62)
	c.form(line("53,49,5.5 64,53,4.4 75,52,4"), goblinSkin)
	c.form(blob("33,48 38,42 54,42 57,47 46,50").ragged(4, 2), leather(red))
	c.at(46, 34, 0, 1.08, func(c *canvas) {
		goblinHead(c)
		c.form(blob("-11,-3! -11,-12 -12,-17! -22,-15! -14,-23 -3,-22 6,-14 11,-5! 1,-6.5"), leather(red), line("-10,-16,1 -3,-15"))
	})
	c.at(77, 52, 0, 0.85, bow(darkWood, night, 30))
	fist(c, 77, 54, 3.3, goblinSkin)
	c.form(line("38,50,5.5 34,57,4.6 48,54,4"), goblinSkin)
	fist(c, 50, 53, 3.3, goblinSkin)
}

func orcHead(flesh material) func(*canvas) {
	return func(c *canvas) {
		c.form(blob("-8,-2! -17,-8! -14,1 -8,4!|8,-3! 15,-8! 12,2"), flesh)
		c.form(blob("-9,-2 -6,-9 2,-10.5 8,-7.5 10,0 10,8 -8,8"), flesh, line("-5,-5,1 2,-3.4 8,-5"))
		c.fill(blob("-5.6,-3! 2,-0.6! -1,2 -4.4,1|4,-0.6! 9.6,-3! 8.6,1 6,1.8|1.4,2.6 2.6,2.6 2.4,4 1.4,4|4,2.6 5.2,2.6 5.2,4 4.2,4|-5,5 10,5 9,8 -4,8"), ink)
		c.shine(dots("-1.6,0,2 6.8,0,1.8"), orange, 0.8)
		c.form(blob("-9,4! -4,7 3,7.4 9,6.6 12,4! 11.5,11 4,14.5 -6,12"), flesh)
		c.form(blob("-4.6,8! -5.6,4 -4.4,0.8! -1.4,8!|7.4,8! 10.6,0.8! 11.4,4 10.4,7.6!"), skin(white))
	}
}

func orc(c *canvas) {
	c.form(line("57,56,12 65,64,10 65,72,8|43,56,12 36,65,10 35,73,8"), cloth(umber))
	boots(c, 35, 65, leather(slate))
	c.form(line("66,34,13 77,44,11 78,54,9"), orcSkin, line("72,44,1 76,45"))
	c.form(line("78,49,10.5 78,52"), leather(umber))
	fist(c, 78, 58, 5.4, orcSkin)
	c.form(blob("32,31 50,23 68,30 66,44 62,57 40,57 35,44"), orcSkin, line("38,42,1 46,45 53,42! 60,44 66,41|53,40,1 52,54"))
	c.form(line("37,30,4.4 62,53"), leather(umber))
	c.form(blob("39,55! 63,55! 64,64! 57,63! 56,71! 46,71! 45,63! 37,64!"), cloth(red.tone(-0.2)))
	c.form(line("39,55,5 51,57 63,55"), leather(umber))
	c.form(disc(52, 57, 4.4), iron)
	c.form(line("34,35,13 26,47,11 18,46,8"), orcSkin)
	c.form(poly("28,28 25,17 33,25|34,25 36,15 40,26"), bone)
	c.form(blob("24,38! 26,28 36,24 43,29 39,37!"), iron)
	c.at(16, 46, -4, 1, func(c *canvas) {
		c.form(line("0,10,3.4 0,-12"), darkWood)
		c.form(poly("3,-7 3,-38 -11,-41 -10,-29 -7,-27 -10,-25 -8,-9"), metal(granite).flat(3))
		c.glaze(line("-10,-40,2.6 -7.6,-10"), white.alpha(0.6), 0.4)
		c.fill(disc(-1, -34, 1.4), ink)
	})
	fist(c, 16, 46, 5, orcSkin)
	c.form(blob("53,15! 55,7 48,3 40,8! 47,9 50,15!"), fur(night))
	c.at(55, 24, 0, 1.08, orcHead(orcSkin))
}

func wolf(c *canvas) {
	coat := silver.mix(umber, 0.35)
	near, far := fur(coat), fur(coat.tone(-0.4))
	c.form(blob("25,47 17,44 11,36 9,24! 3,36 6,48 15,54 24,53").ragged(4, 1.6), near)
	c.form(line("33,54,11 37,63,7 32,70,4.4 35,76 39,77|63,54,10 72,63,6 76,74,4.6 81,76"), far)
	c.form(blob("19,49 27,41 42,39 56,32 68,40 67,56 56,63 42,57 28,60").ragged(4.5, 1.3), near)
	c.glaze(line("24,42,7 42,39,9 56,33"), night.alpha(0.6), 3)
	c.limb("27,52,15 25,62,9 17,69,5 18,79,4.6 23,80", near)
	c.limb("54,52,13 53,65,7 55,79,5 61,80.5", near)
	c.form(blob("47,35 54,24 66,24 74,40 71,53 63,60 54,52").ragged(5, 3), fur(coat.tone(0.15)))
	c.glaze(oval(67, 52, 7, 10), ivory.alpha(0.7), 3)
	c.at(71, 34, 6, 1.1, func(c *canvas) {
		c.form(blob("0,-8! 4,-19! 8,-6!"), far)
		c.form(blob("-2,5! 16,11! 15,14 6,13 -3,10"), fur(ivory.mix(coat, 0.5)))
		c.fill(poly("0,3 18,3 13,7 15,11 1,8"), wine)
		c.form(blob("-11,-2 -6,-9 3,-9 9,-3.6 20,-1! 20,4! 10,4.4 2,5! -2,10 -13,9! -10,5! -15,3!"), near)
		c.glaze(line("4,3,4 18,2.6"), ivory.alpha(0.7), 1)
		c.form(blob("-10,-4! -10,-12 -7,-20! -1,-8!"), near)
		c.glaze(poly("-8,-7 -7,-15 -4,-8"), ink.alpha(0.7), 0.4)
		c.fill(poly("5,4.6 6.4,7.4 8,4.6 9.6,7 11,4.4 14,4.3 16,9 17.6,4|10,10 11.6,7.4 12.4,10.6 14,7.6 15,11.2"), white)
		c.fill(join(oval(19.4, 0, 2.4, 2), blob("-1,-5! 7.4,-2! 2.4,0")), ink)
		c.shine(blob("0.8,-3.6! 5.6,-2! 2.6,-1"), yellow, 1)
	})
}

func shaman(c *canvas) {
	goblinLegs(c)
	c.form(blob("37,44 49,39 61,44 64,60 65,71 50,73 33,71 34,58").ragged(4, 2.5), fur(umber.mix(tan, 0.4)))
	c.form(blob("44,48! 56,48! 57,70! 51,75! 44,70!"), cloth(teal.tone(-0.2)).flat(2))
	c.glaze(line("44,66,1.2 47,63! 50,66! 53,63! 57,66"), yellow, 0)
	c.form(poly("41,48 41,55 44,50|45,51 46,58 48,52|50,52 52,59 53,52|55,51 58,57 58,49"), skin(white))
	c.form(line("60,48,6 69,55,4.6 78,51,4|39,48,6 29,54,4.6 21,49,4"), goblinSkin)
	c.at(19, 47, 40, -0.85, claw(goblinSkin))
	orb(c, 14, 33, 3.8, orange)
	c.form(line("79,80,2.6 80,50,3 82,20"), oak)
	c.form(blob("85,24! 90,31 89,40! 85,32"), fur(red))
	c.form(line("78,14,3.6 73,10 75,3,.8|86,14,3.6 91,10 89,3,.8"), bone)
	c.at(82, 18, 0, 0.62, skull(orange))
	fist(c, 80, 51, 3.5, goblinSkin)
	c.at(50, 35, 0, 1.02, func(c *canvas) {
		goblinHead(c)
		c.form(blob("-20,-7! -15,-18 -3,-25 11,-22 20,-10! 10,-6.4 -4,-5.4"), skin(teal.mix(blue, 0.15)))
		c.glaze(join(oval(-8, -16, 3.6, 2.8), oval(4, -20, 3, 2), oval(11, -12, 2.8, 2.4), oval(0, -10.5, 2.2, 1.8), oval(-14, -9.5, 1.8, 1.5)), white.alpha(0.9), 0)
	})
}

func troll(c *canvas) {
	hide := leather(verdigris.mix(silver, 0.4))
	c.form(line("58,58,14 65,67,11 64,76,9 72,77,7|42,58,14 36,68,11 37,78,9 29,79.5,7"), hide)
	c.form(dots("76,78,3 72.5,79.6 25,80.6 28.5,82"), bone)
	c.form(line("68,26,15 81,41,11 83,57,12"), hide, line("77,42,1 82,43"))
	fist(c, 83, 63, 7, hide)
	c.form(blob("28,28 38,13 54,9 69,18 70,36 69,52 60,62 42,62 32,50"), hide, line("38,37,1 47,40 55,37! 62,39 68,36"))
	c.glaze(oval(54, 50, 12, 9), ivory.alpha(0.55), 4)
	c.glaze(oval(55, 52, 1, 1.3), ink.alpha(0.7), 0)
	growth(c, 43, 17, 10, moss, 3)
	r := &scatter{seed: 5}
	for _, k := range knots("35,17,4 42,11,4.6 50,8.5,3.6") {
		c.form(pebble(k.x, k.y, k.width, r), stone(granite).flat(2))
	}
	c.form(blob("35,56! 51,60 67,56! 64,64 55,71 46,70 36,63").ragged(3.5, 1.8), fur(umber))
	c.form(line("35,56,2.2 51,60 67,56"), leather(sand))
	c.limb("33,28,16 23,42,12 25,54,11", hide, line("24,42,1 29,43"))
	c.glaze(dots("30,25,2 34,28,1.5 28,30,1.6 21,45,1.4"), hide.tone(-0.5), 0)
	c.at(26, 57, -22, 1, func(c *canvas) {
		c.form(poly("-5,-37 -11,-35 -5,-32|5,-34 11,-32 5,-29|-4,-26 -9,-23 -4,-21"), steel)
		c.form(line("0,12,4 0,-10,6 0,-36,12"), wood(tan.tone(-0.1)), line("-1,-38,1 1,-22"))
		c.form(line("-4.6,-27,2.4 4.6,-27"), iron)
	})
	fist(c, 26, 57, 6.4, hide)
	c.at(59, 24, 4, 1, func(c *canvas) {
		orcHead(hide)(c)
		c.form(blob("2,-1! 6,1 8,6 4.6,8 1,5.6"), skin(hide.mix(red, 0.25)))
		c.form(blob("-5,-8! -8,-13! -2,-12! -1,-17! 3,-12! 7,-14! 6,-8! 1,-9"), fur(orange.mix(umber, 0.4)))
	})
}

func warlord(c *canvas) {
	plate := metal(slate.tone(-0.1))
	c.form(blob("33,28! 68,28! 76,52 83,76! 70,74! 62,78! 36,78! 28,74! 17,77! 25,52"), cloth(red.tone(-0.15)))
	c.form(line("57,56,12 63,65,11 63,72,9|43,56,12 38,65,11 37,73,9"), plate)
	boots(c, 37, 63, plate)
	c.form(blob("39,54! 63,54! 63,66! 56,66! 51,73! 46,66! 38,66!"), mail(granite))
	c.form(blob("34,32 50,26 67,32 66,45 62,56 39,56 35,45"), plate, line("38,44,1 52,47 65,44|40,49,1 52,52 63,49"))
	c.form(line("38,55,5 51,57 63,55"), brass)
	c.at(51, 57, 0, 0.5, deadSkull)
	c.form(line("33,37,11 26,49,10 19,51,8|68,37,11 77,47,10 82,47,8"), orcSkin)
	fist(c, 18, 53, 5.2, plate)
	for _, size := range []float64{1, -1} {
		c.at(50.5, 0, 0, size, func(c *canvas) {
			c.form(poly("-25,33 -35,26 -23,28|-22,28 -26,18 -17,25"), bone)
			c.form(blob("-27,40! -25,29 -15,25 -8,31 -12,39!"), plate)
			c.form(line("-27,40,2.2 -19,40.6 -12,39"), brass)
		})
	}
	c.at(82, 47, 0, 1, func(c *canvas) {
		c.form(line("0,33,3.2 0,-36"), darkWood)
		c.form(poly("-2,-34 0,-46 2,-34|0,-29 -9,-26 0,-23"), steel)
		c.at(0, -26, 0, 1, axeHead(metal(granite)))
	})
	fist(c, 82, 47, 5, plate)
	c.at(52, 24, 0, 1.05, func(c *canvas) {
		c.form(line("-8,-8,6 -15,-11,5 -17,-17,3 -13,-23,.6|8,-8,6 15,-11,5 17,-17,3 13,-23,.6"), bone)
		orcHead(orcSkin)(c)
		c.form(blob("-10.6,3! -10,-7 -5,-12 1,-14! 7,-12 11,-6 11,-3.4! 4,-2.6! 3,1! 1.6,-2.6! -6.6,-3.6!"), plate)
		c.form(line("-10,-5,2 2.6,-4.4 10.8,-5|2.6,-4,2 1,-14"), brass)
	})
}

func wing(c *canvas, hide colour) {
	c.form(blob("0,0! -4,-16 -11,-31! -27,-27 -42,-14! -33,-14 -32,-3! -23,-6 -19,4! -11,1 -4,8!"), leather(wine.mix(orange, 0.35)).flat(5))
	c.glaze(disc(-11, -28, 15), wine.tone(-0.5).alpha(0.6), 8)
	c.form(line("0,2,5 -3,-14,3.4 -11,-31,3|-11,-31,2.6 -27,-27,1.8 -42,-14,.6|-11,-31,2 -24,-19,1.5 -32,-3,.6|-11,-31,2 -17,-14,1.5 -19,4,.6"), skin(hide))
	c.form(line("-11,-31,2.4 -9,-35 -6,-36,.4"), bone)
}

func wyrm(c *canvas) {
	hue := red.mix(wine, 0.3)
	hide, far, belly := scales(hue), scales(hue.tone(-0.35)), leather(gold.mix(ivory, 0.35))
	c.at(59, 53, 28, -0.78, func(c *canvas) { wing(c, far.colour) })
	c.form(line("62,58,10 73,65,7 73,75,5.4 78,77"), far)
	c.form(poly("78,74 85,78 78,78|75,77 81,81 74,80"), bone)
	c.at(46, 47, 4, 1.1, func(c *canvas) { wing(c, hue) })
	c.form(poly("26,55 22,47 31,51 31,43 38,48 41,40 46,46|52,36 44,32 51,29 46,22 53,22 51,14 58,17"), leather(night.mix(wine, 0.4)))
	c.form(line("36,62,18 19,65,12 9,73,8 15,81,5.6 30,84,3.4 40,83,1.6"), hide)
	c.form(poly("37,83 39,78.6 48,82 40,87"), leather(night.mix(wine, 0.4)))
	c.form(line("36,61,22 52,59,25 61,47,17 58,32,12 62,21,11"), hide)
	c.form(line("46,70,4 58,66,8 65,54,9 65.5,44,7 62.4,33,5 64,26,4"), belly,
		line("58,34,.7 68,33|58,38,.7 69,37|60,42,.7 70,42|60,46,.7 71,47|59,50,.7 70,52|58,54,.7 69,57|56,58,.7 66,62|53,62,.7 62,67|50,65,.7 56,71"))
	c.limb("33,61,16 37,69,10 30,75,6 35,78,5.4", hide)
	c.limb("51,57,12 49,68,7.4 55,77,5.6 59,79", hide)
	c.form(poly("59,76 66,80 59,80|56,79 62,84 55,82|36,75 43,79 36,79|33,78 39,82 32,81"), bone)
	c.at(66, 19, 10, 1, func(c *canvas) {
		c.form(line("0,-5,3.4 -4,-12,2.4 -9,-16,.5"), leather(ivory.tone(-0.3)))
		c.form(blob("-4,3! 4,6 16,11! 13,14 3,11 -5,8"), hide)
		c.fill(poly("0,2 18,2 12,6 15,11 1,7"), wine.tone(-0.5))
		c.shine(blob("3,5! 14,4 22,6! 19,7! 25,11! 18,10! 19,13! 12,8"), orange, 3)
		c.form(blob("-8,-2 -3,-7 5,-7 9,-4 16,-3.6 19,-4.6! 20.6,1.6! 11,3 2,3.6! -2,7 -12,8! -8,4! -14,1!"), hide)
		c.fill(poly("5,3.2 6.4,6 8,3 9.6,5.6 11,2.8 13,5.4 14,2.5 17,6.4 18.6,2|7,8.6 8.6,6.4 9.6,9.4 12,7.6 13,10.6"), white)
		c.form(line("-3,-4,4.4 -11,-8,3 -19,-8,.5"), bone)
		c.fill(join(blob("0,-4.6! 7.6,-2! 3,0.2"), oval(17, -1.6, 1.1, 0.7)), ink)
		c.shine(blob("1.4,-3.4! 6,-2! 3.2,-0.7"), yellow, 1)
		c.fill(oval(3.7, -2, 0.4, 1.1), ink)
	})
}
