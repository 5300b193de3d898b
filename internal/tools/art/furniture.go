package main

var (
	iron     = metal(slate.mix(granite, 0.4))
	steel    = metal(silver)
	brass    = metal(gold)
	oak      = wood(tan)
	darkWood = wood(umber)
	bone     = leather(ivory)
	marble   = stone(silver.mix(ivory, 0.4))
)

var lowFurniture = []entry{
	{"table", table}, {"barrel", barrel}, {"crate", crate}, {"sarcophagus", sarcophagus}, {"altar", altar},
	{"rubble", rubble}, {"workbench", workbench}, {"sacks", sacks}, {"cauldron", cauldron}, {"urns", urns},
}

var tallFurniture = []entry{
	{"pillar", pillar}, {"bookcase", bookcase}, {"statue", statue}, {"vat", vat}, {"totem", totem},
	{"boiler", boiler}, {"stalagmite", stalagmite},
}

// ground paints the shadow that a thing casts on the floor.
func ground(c *canvas, s shape) {
	c.at(1.5, 2, 0, 1, func(c *canvas) { c.soft(s, ink.alpha(0.55), 3) })
}

// block paints a box seen from above and a little to the south.
func block(c *canvas, x, y, w, h, tall float64, m material) {
	side := m
	side.colour = m.tone(-0.45)
	c.form(box(x, y+h-2, w, tall+2, 1), side.flat(1))
	c.form(box(x, y, w, h, 1), m.flat(1.6))
}

// planks fills a rectangle with n boards that run along y.
func planks(c *canvas, x, y, w, h float64, n int, hue colour) {
	each := w / float64(n)
	for i := range n {
		c.form(box(x+each*float64(i), y, each-0.3, h, 0.8), wood(hue.tone(0.25*hash(i, n, 2)-0.15)).flat(1))
	}
}

// flame burns upwards from 0, 0 to about -20. The frame sways it.
func flame(c *canvas, frame int) {
	outer := blob([]string{
		"0,1 -6,-3 -6,-11! -3,-8 0,-21! 3,-11 6,-14! 6.5,-4",
		"0,1 -6,-3 -7,-13! -4,-10 -2,-19! 3,-12 5,-10! 6,-3",
		"0,1 -6,-3 -5,-10! -2,-11 3,-22! 4,-10 7,-11! 6,-3",
	}[frame])
	c.soft(outer, orange.alpha(0.8), 3)
	c.fade(outer, -18, red.mix(orange, 0.5), -4, orange.mix(yellow, 0.4))
	c.at(0, 0, 0, 0.6, func(c *canvas) { c.fade(outer, -18, yellow, 0, white) })
}

// flask stands on 0, 0 and is about 20 tall.
func flask(fluid colour) func(*canvas) {
	return func(c *canvas) {
		c.form(box(-2, -21, 4, 5, 1), leather(tan))
		c.form(join(disc(0, -7, 7), box(-2.4, -17, 4.8, 6, 0), box(-3.4, -18, 6.8, 2, 1)), glass(frost.mix(silver, 0.6)))
		c.within(box(-8, -9.5, 16, 10, 0), func(c *canvas) { c.form(disc(0, -7, 5.9), skin(fluid)) })
		c.fill(line("-4,-8,1.3 -3,-10.5 -1.5,-11.5,.6"), white)
	}
}

// skull looks a little to the right and is about 20 across. Its eyes burn if they have a colour.
func skull(eyes colour) func(*canvas) {
	return func(c *canvas) {
		c.form(blob("-4,5 -3,11.5 2,13 7,11.5 7.5,5"), bone)
		c.fill(poly("-2.5,6 7,6 6.5,9.8 -2,9.8"), ink)
		c.form(blob("-10,-2 -7,-9 1,-11 8,-8 10,-1 9.5,4 7.5,5! 7,8.2! 2,8.8 -2.5,8.2! -3.5,5.5! -8,4"), leather(ivory.tone(0.15)).flat(4.5))
		c.fill(blob("-5.5,-2.8! 0.6,-0.8! -0.5,2.6 -4.6,2.2|4,-0.8! 9,-2.8! 8.4,2 5,2.4|2.4,2! 3.8,5.2! 1,5.2!"), ink)
		c.fill(line("-0.4,6.6,.6 -0.4,11|2.2,6.8,.6 2.2,11.4|4.8,6.6,.6 4.8,11|-2,-10.5,.6 -1,-7.5! -2.6,-5.5,.3"), umber)
		if eyes.a > 0 {
			c.shine(dots("-2.2,0.4,2.2 6.4,0.3,1.9"), eyes, 2)
		}
	}
}

var deadSkull = skull(colour{})

func longBone(c *canvas, a, b point, width float64) {
	side := point{a.y - b.y, b.x - a.x}.times(0.42 * width / b.sub(a).length())
	s := rod(a, b, width, width)
	for _, p := range []point{a.add(side), a.sub(side), b.add(side), b.sub(side)} {
		s = join(s, disc(p.x, p.y, 0.62*width))
	}
	c.form(s, bone)
}

func tabletop(c *canvas, hue colour) {
	ground(c, box(5, 14, 53, 41, 3))
	c.form(join(box(8, 42, 6, 14, 1), box(50, 42, 6, 14, 1)), darkWood)
	c.form(box(5, 40, 54, 8, 1), wood(hue.tone(-0.5)).flat(1))
	c.at(4, 44, -90, 1, func(c *canvas) { planks(c, 0, 0, 34, 56, 4, hue) })
}

func table(c *canvas) {
	tabletop(c, tan)
	c.form(oval(23, 28, 10, 8), steel.flat(2))
	c.form(blob("17,28 20,23.5 27,23 29,28 24,31"), leather(orange.mix(sand, 0.5)), line("21,25,1 22,29|25,24,1 26,28"))
	c.form(ring(49, 24, 3, 1.6), iron)
	c.form(box(39, 17, 9, 13, 2), steel)
	c.form(oval(43.5, 17.5, 4.3, 2.6), skin(white))
}

func barrel(c *canvas) {
	ground(c, oval(32, 46, 21, 12))
	c.form(blob("15,17! 49,17! 52,35 48,51! 32,57 16,51! 12,35"), oak, line("21,22,.8 19,38 22,55|32,24,.8 32,57|43,22,.8 45,38 42,55"))
	c.form(line("13.5,28,3 22,34 32,35.5 42,34 50.5,28|14,43,3 22,48.5 32,50 42,48.5 50,43"), iron)
	c.form(oval(32, 17, 17.5, 11), iron.flat(2))
	c.within(oval(32, 17, 15, 8.8), func(c *canvas) { planks(c, 16, 6, 32, 22, 4, tan.tone(0.15)) })
}

func crate(c *canvas) {
	hue := tan.mix(sand, 0.6)
	ground(c, box(9, 14, 46, 43, 2))
	planks(c, 9, 38, 46, 18, 5, hue.tone(-0.45))
	c.form(box(9, 52, 46, 4.5, 0), wood(hue.tone(-0.35)).flat(1))
	planks(c, 9, 7, 46, 32, 5, hue.tone(-0.1))
	c.form(line("14,35,5 50,11"), wood(hue).flat(1))
	c.form(box(9, 7, 46, 33, 1).without(box(14, 12, 36, 23, 0)), wood(hue.tone(0.1)).flat(1))
	c.form(dots("12,10,2 52,10 12,37 52,37"), iron)
}

func sarcophagus(c *canvas) {
	lid := poly("22,3 42,3 51,17 45,53 19,53 13,17")
	ground(c, poly("22,6 42,6 52,20 46,58 18,58 12,20"))
	c.form(poly("13,17 51,17 51,24 45,60 19,60 13,24"), stone(granite.tone(-0.4)).flat(1))
	c.form(lid, marble.flat(3))
	c.form(blob("23,20 32,17 41,20 39,34 36,49! 28,49! 25,34"), marble, line("32,36,1 32,49"))
	c.form(oval(32, 13, 5, 5.6), marble, line("29,13,1 31,13|33,13,1 35,13"))
	c.form(line("32,22,2 32,44,1.4|27.5,27,1.8 36.5,27"), brass)
	c.form(line("23.5,22,4 25,28 31,24,3|40.5,22,4 39,28 33,24,3"), marble)
	growth(c, 21, 48, 9, moss, 2)
}

func altar(c *canvas) {
	ground(c, box(5, 18, 53, 39, 2))
	block(c, 8, 30, 48, 22, 5, stone(granite))
	block(c, 5, 14, 54, 26, 5, marble)
	c.form(poly("22,13.5 42,13.5 42,50 32,56 22,50"), cloth(wine.mix(red, 0.4)).flat(1))
	c.glaze(box(20, 40, 24, 18, 0), ink.alpha(0.3), 0)
	c.fill(line("24.5,14,1 24.5,48.5! 32,53! 39.5,48.5! 39.5,14"), gold)
	c.at(31.5, 25, 0, 0.62, deadSkull)
	c.at(13, 29, 0, 1, candle(0))
	c.at(51, 29, 0, 1, candle(1))
}

func rubble(c *canvas) {
	r := &scatter{seed: 8}
	ground(c, oval(32, 40, 26, 17))
	for _, k := range knots("23,24,12 42,27,13 13,38,8 31,38,14 50,44,9 19,49,7 38,52,6 9,51,3 56,31,3 29,56,3") {
		c.form(pebble(k.x, k.y, k.width, r), stone(granite.mix(sand, 0.25).tone(r.in(0, 0.3))).flat(k.width*0.5))
	}
}

func workbench(c *canvas) {
	tabletop(c, umber.mix(tan, 0.3))
	c.form(poly("9,28 26,25 28,39 11,42"), leather(ivory).flat(1))
	c.fill(line("13,31,.7 24,29|13.6,34,.7 24,32|14,37,.7 21,36"), umber)
	c.at(19, 24, 0, 0.8, flask(magenta))
	c.at(38, 29, 0, 1.15, flask(venom))
	c.at(51, 39, 0, 0.8, flask(red))
}

func sacks(c *canvas) {
	ground(c, oval(32, 43, 26, 14))
	for i, p := range []point{{33, 28}, {19, 42}, {44, 44}} {
		c.at(p.x, p.y, float64(i*i*9-12), 1, func(c *canvas) {
			hessian := leather(sand.mix(ivory, 0.2*float64(i)))
			c.form(blob("-3,-12! -6,-19! 0,-18 6,-20! 3,-12!"), hessian)
			c.form(blob("0,-13! 10,-6 13,6 7,12 -8,12 -13,5 -9,-6"), hessian, line("-1,-11,1.4 -5,-2,.4|2,-11,1.4 4,-3,.4"))
			c.form(line("-3.5,-12.5,2 3.5,-12.5"), leather(umber))
		})
	}
}

func cauldron(c *canvas) {
	ground(c, oval(32, 47, 22, 11))
	c.form(line("18,46,6 15,56,4|46,46,6 49,56,4"), iron)
	c.form(oval(32, 35, 23, 20), metal(slate))
	c.form(oval(32, 23, 20, 12), iron.flat(2))
	c.shine(oval(32, 23.5, 15.5, 8), lime, 3)
	c.form(dots("26,21,6 37,25,4 35,17,3"), glass(venom))
}

func urns(c *canvas) {
	ground(c, oval(32, 48, 24, 10))
	for i, k := range knots("25,48,1.15 45,56,.8") {
		c.at(k.x, k.y, 0, k.width, func(c *canvas) {
			clay := skin(bronzed.mix(orange, 0.3*float64(i)))
			c.form(blob("-7,0! -14,-15 -12,-25 -6,-30! -7,-35! 7,-35! 6,-30! 12,-25 14,-15 7,0! 0,1.5"), clay)
			c.glaze(line("-15,-21,5 0,-17 15,-21"), ink.alpha(0.6), 0)
			c.glaze(dots("-9,-19,2 -3,-17.3 3,-17.3 9,-19"), ivory, 0)
			c.form(oval(0, -35, 8.5, 4), clay)
			c.fill(oval(0, -35, 5.6, 2.2), ink)
		})
	}
}

func brazier(c *canvas, frame int) {
	c.glow(32, 32, 32, orange.alpha(0.7))
	ground(c, oval(31, 51, 16, 6))
	c.form(line("22,40,4 20,49 15,56,3|42,40,4 44,49 49,56,3|32,42,4 32,59,3"), iron)
	c.form(blob("13,30! 51,30! 45,43 32,47 19,43"), metal(tan))
	c.form(oval(32, 30, 19.5, 9.5), brass.flat(2))
	c.fill(oval(32, 30, 16, 7), wine)
	c.shine(dots("21,30,5 27,34 37,34 43,30"), orange, 2)
	c.at(32, 32, 0, 1.35, func(c *canvas) { flame(c, frame) })
}

func plinth(c *canvas, m material) {
	ground(c, box(6, 30, 52, 29, 2))
	block(c, 7, 33, 50, 21, 7, m)
}

func pillar(c *canvas) {
	plinth(c, marble)
	c.form(oval(32, 45, 20, 8), marble)
	c.wash(blob("16,12! 48,12! 48,44! 32,50 16,44!"), func(p point) colour {
		flute := 0.22 * ease(0.5, 1, noise(p.x*0.7, 0, 1)+0.4)
		return marble.tone(0.3 - 1.1*ease(20, 52, p.x) - 0.4*ease(21, 14, p.x) - 0.5*ease(34, 18, p.y) - flute)
	})
	c.fill(line("16,18,1 16,44|48,18,1 48,44"), ink)
	c.fill(line("21,22,.9 21,46|27,22,.9 27,48|34,22,.9 34,49|41,22,.9 41,47"), ink.alpha(0.3))
	block(c, 10, 2, 44, 17, 5, marble)
	c.fill(box(15, 6, 34, 9, 1).without(box(16, 7, 32, 7, 1)), ink.alpha(0.25))
}

func bookcase(c *canvas) {
	r := &scatter{seed: 4}
	ground(c, box(3, 10, 57, 49, 1))
	c.form(box(3, 10, 58, 51, 1), darkWood.flat(1.5))
	for shelf := range 2 {
		y := 36 + 21*float64(shelf)
		c.fill(box(7, y-18, 50, 18, 0), ink)
		for i := range 8 {
			tall := r.in(11, 17)
			c.form(box(8+6*float64(i), y-tall, 5.2, tall, 0.8), leather([]colour{wine, verdigris, sand, blue.tone(-0.3), red.tone(-0.2)}[int(r.in(0, 5))]).flat(1.5))
			c.glaze(box(6*float64(i), y-tall+3, 20, 1.2, 0), gold, 0)
		}
	}
	c.at(2, 14, -90, 1, func(c *canvas) { planks(c, 0, 0, 12, 60, 2, tan) })
}

func statue(c *canvas) {
	plinth(c, stone(granite))
	c.form(blob("27,20! 17,6 7,3! 8,20 13,36! 17,31! 20,38! 26,32|37,20! 47,6 57,3! 56,20 51,36! 47,31! 44,38! 38,32"), marble.flat(3),
		line("12,10,1 16,29|18,13,1 21,31|52,10,1 48,29|46,13,1 43,31"))
	c.form(blob("23,18 32,15 41,18 41,32 45,48! 32,51 19,48! 23,32"), cloth(marble.colour))
	c.form(blob("32,2! 39,9 38,18 32,20 26,18 25,9"), marble)
	c.fill(oval(32, 13, 3.6, 4.4), slate.tone(-0.5))
	c.form(line("32,26,2.6 32,49,2|26.5,32,2 37.5,32"), steel)
	c.form(line("23,21,5 25,29 31,27,4|41,21,5 39,29 33,27,4"), marble)
}

func vat(c *canvas) {
	ground(c, oval(32, 51, 25, 9))
	c.form(blob("8,44! 56,44! 56,54! 32,62 8,54!"), copper)
	tank := blob("11,12! 53,12! 53,47! 32,53 11,47!")
	c.form(tank, skin(teal.mix(venom, 0.4)))
	c.glaze(oval(32, 38, 12, 13), venom.mix(white, 0.3), 7)
	c.glaze(join(disc(33, 27, 4.4), line("31,34,8 29,41 36,41,5 33,48,3|33,34,3 39,36")), verdigris.tone(-0.3), 1)
	c.glaze(join(line("16,23,2.4 16,44"), dots("44,30,2.4 46,38,1.6 22,33,1.8")), white.alpha(0.7), 0)
	c.form(blob("8,10! 56,10! 56,16! 32,23 8,16!"), copper)
	c.form(oval(32, 10, 24, 8), copper.flat(3))
	c.form(oval(32, 9, 7, 3.5), iron)
	c.form(dots("14,53,2.2 25,57 39,57 50,53"), iron)
}

func totem(c *canvas) {
	ground(c, oval(32, 52, 22, 8))
	r := &scatter{seed: 2}
	c.form(box(21, 8, 22, 46, 5), oak, line("21,33,1.5 43,33"))
	c.glaze(poly("24,37 31,40 24,42|40,37 33,40 40,42|24,45 40,45 38,50 35,47 32,50 29,47 26,50"), red, 0)
	c.form(line("7,25,4 57,25"), darkWood)
	c.form(blob("10,26! 14,34 10,45! 6,34|54,26! 58,34 54,45! 50,34"), fur(red))
	c.form(line("24,14,6 14,11,4 11,2,1|40,14,6 50,11,4 53,2,1"), bone)
	c.at(32, 17, 0, 1.05, skull(orange))
	for i := range 4 {
		c.form(pebble(17+10*float64(i), 55+r.in(-1, 2), 6.5, r), stone(granite).flat(3))
	}
}

func boiler(c *canvas) {
	plinth(c, iron)
	c.form(line("46,22,6 56,22! 56,46|20,14,7 20,4"), brass)
	c.form(blob("11,24 18,12 31,8 44,12 51,24 51,47! 31,53 11,47!"), copper)
	c.form(line("11.5,25,2.6 31,29 50.5,25"), iron)
	c.form(box(21, 34, 20, 14, 4), iron.flat(2))
	c.shine(line("26,38,2.4 26,44|31,38,2.4 31,44|36,38,2.4 36,44"), orange, 3)
	c.at(33, 18, 0, 0.65, dial)
}

func dial(c *canvas) {
	c.form(disc(0, 0, 10), brass.flat(2))
	c.form(disc(0, 0, 7), leather(white).flat(1))
	c.fill(arc(0, 0, 5, -50, 10, 1.8), red)
	c.fill(line("0,0,2 -3,-5,.8"), ink)
}

func stalagmite(c *canvas) {
	rock := cloth(ivory.mix(granite, 0.45))
	ground(c, oval(31, 51, 27, 9))
	c.form(blob("36,52! 43,28 47,14! 52,32 59,52! 48,56"), rock)
	c.form(blob("13,52! 21,30 25,14 30,2! 35,16 38,30 47,54! 30,59"), rock, line("22,30,1 29,32 36,29|19,43,1 28,46"))
	c.form(blob("4,55! 9,40 12,29! 17,42 23,57! 13,60"), rock)
}
