package main

// framed moves, turns and scales a painter.
func framed(x, y, degrees, size float64, paint func(*canvas)) func(*canvas) {
	return func(c *canvas) { c.at(x, y, degrees, size, paint) }
}

var icons = []entry{
	{"move", framed(38, 85, 0, 5.4, boot(leather(tan.tone(0.15))))},
	{"run", wingedBoot},
	{"fight", framed(50, 50, 0, 1, crossedSwords)},
	{"shoot", func(c *canvas) {
		c.fill(line("13,17,2.6 83,87"), white)
		c.form(line("10,19,4 20,14,6 48,17,9 70,30,11 83,52,9 86,80,6 81,90,4"), wood(tan.tone(0.25)))
		c.form(line("20,80,6 78,22"), bone)
		c.form(poly("92,8 84,36 64,16"), steel.flat(4))
		c.form(poly("6,80 22,64 34,66 36,78 20,94 19,81"), skin(red).flat(3))
	}},
	{"armour", func(c *canvas) {
		shield(c, silver.tone(-0.1))
		c.form(line("50,14,7 50,86|19,42,7 81,42"), steel.flat(2))
		c.form(disc(50, 42, 10), brass)
	}},
	{"heart", heart},
	{"spell", func(c *canvas) {
		c.form(line("14,87,9 54,46,6"), oak)
		c.form(join(star(62, 37, 31, 9, 4), star(22, 24, 13, 4, 4), star(80, 77, 12, 4, 4)), glass(magenta).flat(5))
	}},
	{"feat", func(c *canvas) {
		c.form(star(50, 50, 46, 30, 10), skin(orange).flat(5))
		c.form(poly("58,12 30,55 47,55 41,88 71,42 53,42"), skin(yellow.tone(0.5)).flat(3))
	}},
	{"item", func(c *canvas) {
		c.form(blob("40,34! 28,11! 42,14 54,9 72,12! 60,34!"), cloth(tan.tone(0.2)))
		c.form(blob("50,30! 74,46 85,72 70,90 30,90 15,72 26,46"), leather(tan.tone(0.2)), line("45,36,4 35,58,1|56,36,4 63,56,1"))
		c.form(line("37,33,7 63,33|60,34,5 72,42 74,56"), brass)
	}},
	{"door", func(c *canvas) {
		c.form(archway(50, 92, 37, 85), stone(silver).flat(4))
		c.within(archway(50, 92, 26, 74), func(c *canvas) {
			planks(c, 23, 10, 54, 84, 4, tan)
			c.form(join(box(20, 38, 60, 7, 0), box(20, 76, 60, 7, 0)), iron.flat(2))
		})
		c.form(ring(62, 60, 6, 4), brass)
	}},
	{"wait", func(c *canvas) { c.form(join(box(22, 15, 20, 70, 5), box(58, 15, 20, 70, 5)), bone.flat(6)) }},
	{"hourglass", hourglass},
	{"skull", framed(50, 46, 0, 3.6, deadSkull)},
	{"eye", framed(50, 50, 0, 1, eye(teal))},
	{"ear", func(c *canvas) {
		c.form(blob("25,36 34,15 55,9 75,22 77,46 63,68 54,87 38,90 28,76 33,58"), skin(peach.tone(0.2)).flat(8))
		c.fill(line("37,36,4 44,24,6 57,22,7 66,35,7 60,52,3|40,44,5 50,48,9 46,64,7 40,66,3"), bronzed.tone(-0.4))
	}},
	{"stone", func(c *canvas) {
		c.form(blob("40,52 56,36 80,42 90,66 74,86 46,80"), stone(silver).flat(8))
		c.form(line("8,20,3 22,24,6 36,38,7|8,44,3 18,45,5 29,52,6"), bone)
	}},
	{"noise", func(c *canvas) {
		c.form(join(disc(21, 50, 11), arc(21, 50, 27, -48, 48, 9), arc(21, 50, 46, -44, 44, 9), arc(21, 50, 65, -38, 38, 9)), skin(yellow))
	}},
	{"star", func(c *canvas) { c.form(star(50, 54, 46, 21, 5), brass.flat(14)) }},
	{"key", framed(50, 49, 45, 0.92, func(c *canvas) {
		c.form(join(ring(0, -28, 16, 11), box(-5, -12, 10, 62, 3), box(0, 24, 21, 8, 1), box(0, 39, 21, 9, 1), box(-10, -6, 20, 6, 3)), brass)
	})},
	{"guard", func(c *canvas) {
		c.form(poly("20,10 34,10 34,21 43,21 43,10 57,10 57,21 66,21 66,10 80,10 80,34 71,42 76,90 24,90 29,42 20,34"), stone(silver.tone(0.2)).flat(5))
		c.fill(archway(50, 90, 11, 32), ink)
		c.fill(line("30,41,2 70,41"), slate)
	}},
	{"brace", func(c *canvas) {
		shield(c, blue)
		c.form(poly("50,24 72,42 72,54 50,37 28,54 28,42|50,46 66,59 62,69 50,59 38,69 34,59"), skin(white).flat(2))
	}},
	{"undo", func(c *canvas) {
		c.form(join(line("34,35,15 62,35 81,55 66,79 36,81,11"), poly("7,36 39,10 39,61")), bone.flat(5))
	}},
	{"hint", func(c *canvas) {
		c.form(ring(50, 16, 8, 4.4), brass)
		c.shine(blob("34,35! 66,35! 72,58 66,80! 34,80! 28,58"), yellow.mix(orange, 0.3), 1)
		c.at(50, 75, 0, 1.6, func(c *canvas) { flame(c, 0) })
		c.form(join(poly("42,21 58,21 74,37 26,37"), box(26, 78, 48, 12, 3), line("32,36,5 26,58 32,80|68,36,5 74,58 68,80")), brass.flat(3))
	}},
	{"bolt", func(c *canvas) { c.form(poly("48,6 78,6 58,38 80,38 28,95 42,55 20,55"), skin(frost).flat(6)) }},
	{"break-ward", func(c *canvas) {
		for i, half := range []string{"0,0 56,0 42,34 58,52 42,70 48,100 0,100", "100,0 56,0 42,34 58,52 42,70 48,100 100,100"} {
			c.at(float64(10*i-5), float64(6*i-3), 0, 1, func(c *canvas) {
				c.within(poly(half), func(c *canvas) {
					c.form(disc(50, 50, 39), skin(violet).flat(4))
					c.at(50, 50, 0, 1.25, runes(magenta))
					c.shine(star(50, 50, 22, 8, 4), magenta, 2)
				})
			})
		}
	}},
	{"weaken", func(c *canvas) {
		shield(c, violet.mix(silver, 0.4))
		c.fill(poly("46,8 62,10 52,32 66,50 50,66 52,90 41,64 53,50 38,33"), ink)
	}},
	{"quicken", func(c *canvas) {
		c.form(poly("8,16 28,16 54,50 28,84 8,84 33,50|46,16 66,16 93,50 66,84 46,84 71,50"), skin(teal.mix(frost, 0.4)).flat(5))
	}},
	{"heal", func(c *canvas) {
		c.form(join(box(35, 10, 30, 80, 6), box(10, 35, 80, 30, 6)), skin(forest.mix(venom, 0.55)).flat(8))
		c.fill(star(50, 50, 20, 5, 4), white)
	}},
	{"fireball", func(c *canvas) {
		c.at(20, 80, 45, 4.3, func(c *canvas) { c.within(box(-8, -24, 16, 26, 0), func(c *canvas) { flame(c, 0) }) })
		c.shine(disc(36, 64, 17), yellow, 4)
	}},
	{"strengthen", func(c *canvas) {
		c.form(blob("8,56! 22,46 40,45 55,58! 60,38! 48,36 44,22 54,10 72,12 80,34 91,72 80,86 44,88 8,84!"), skin(peach.mix(red, 0.15)),
			line("18,70,1 38,74,3 56,62,1|52,22,2 62,26"))
	}},
	{"hex", func(c *canvas) {
		c.form(star(50, 51, 46, 33, 9), skin(violet.tone(0.2)).flat(5))
		c.at(50, 48, 0, 2.1, skull(magenta))
	}},
	{"potion", framed(50, 92, 0, 4, flask(red))},
	{"down", downedHero},
	{"help", helpingHand},
	{"pinned", pinnedHero},
	{"cut-off", brokenChain},
	{"band", warDrum},
	{"deck", deckOfCards},
	{"march", marchingParty},
}

func iconAssets() []asset {
	var all []asset
	for _, icon := range icons {
		all = append(all, sprite("icon-"+icon.name, 64, 64, 32, func(c *canvas) {
			icon.paint(c)
			c.finish(1.7)
		}))
	}
	return all
}

// archway is a round-headed opening that stands on y.
func archway(x, y, radius, height float64) shape {
	points := []point{{x + radius, y}, {x - radius, y}}
	for i := range 25 {
		points = append(points, polar(x, y-height+radius, radius, 180+7.5*float64(i)))
	}
	return polygon(points...)
}

func wingedBoot(c *canvas) {
	c.at(44, 82, 14, 4.8, boot(leather(tan.tone(0.15))))
	c.form(blob("52,52! 40,34 22,24 6,10! 10,32 18,38! 8,38! 18,51 27,53! 20,57! 38,63"), skin(white), line("20,38,2 40,50|28,53,2 42,56"))
}

func crossedSwords(c *canvas) {
	c.at(24, 26, -42, 2.4, sword(silver, brass))
	c.at(-24, 26, 42, 2.4, sword(silver, brass))
}

func shield(c *canvas, hue colour) {
	outline := blob("-37,-33! 0,-42! 37,-33! 34,6 20,30 0,44! -20,30 -34,6")
	c.at(50, 50, 0, 1, func(c *canvas) { c.form(outline, steel.flat(4)) })
	c.at(50, 50, 0, 0.8, func(c *canvas) { c.form(outline, skin(hue)) })
}

func heart(c *canvas) {
	c.form(blob("50,28! 64,14 83,17 91,38 77,64 50,89! 23,64 9,38 17,17 36,14"), glass(red.tone(0.1)))
}

func hourglass(c *canvas) {
	c.form(blob("27,16! 73,16! 68,35 55,50 68,65 73,84! 27,84! 32,65 45,50 32,35"), glass(frost.mix(slate, 0.4)))
	c.glaze(join(poly("34,32 66,32 50,52|50,64 72,82 28,82"), line("50,50,2.4 50,70")), yellow, 0)
	c.form(join(box(18, 7, 64, 11, 4), box(18, 82, 64, 11, 4)), brass)
}

// eye is the Overlord's mark, about 90 wide and centred on 0, 0.
func eye(iris colour) func(*canvas) {
	return func(c *canvas) {
		c.form(blob("-46,0! -24,-22 0,-29 24,-22 46,0! 24,21 0,27 -24,21"), brass.flat(3))
		white := blob("-37,0! -20,-16 0,-21.5 20,-16 37,0! 20,15.5 0,20 -20,15.5")
		c.form(white, skin(ivory.tone(0.4)))
		c.within(white, func(c *canvas) {
			c.form(disc(0, -1, 19), skin(iris).flat(5))
			c.glow(0, 6, 17, iris.tone(1))
			c.fill(blob("0,-17! 5,-1 0,15! -5,-1"), ink)
			c.fade(white, -22, ink.alpha(0.6), -6, ink.alpha(0))
		})
		c.fill(disc(-8, -7, 3), ivory.tone(1))
	}
}
