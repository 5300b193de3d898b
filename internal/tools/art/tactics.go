package main

// pawn is a playing piece about 50 wide and 80 high, centred on 0, 0.
func pawn(hue colour) func(*canvas) {
	return func(c *canvas) {
		c.form(blob("-9,-12! 9,-12! 13,12 24,31! 24,39! -24,39! -24,31! -13,12"), skin(hue).flat(9))
		c.form(disc(0, -23, 17), skin(hue))
	}
}

var heroBlue = blue.mix(frost, 0.35)

func downedHero(c *canvas) {
	c.at(49, 68, -100, 1, pawn(heroBlue))
	c.fill(line("20,66,4 32,78|32,66,4 20,78"), ink)
	c.form(poly("33,7 51,7 51,23 64,23 42,48 20,23 33,23"), skin(red.tone(0.15)).flat(4))
}

func helpingHand(c *canvas) {
	c.form(poly("58,6 84,32 68,32 68,52 48,52 48,32 32,32"), skin(forest.mix(venom, 0.55)).flat(4))
	hand := join(line("20,76,22 48,81,19 70,76,14 88,62,10"), line("26,70,16 40,62,12 58,64,10"))
	c.form(hand, skin(peach.tone(0.2)).flat(7), line("44,71,2 62,71"))
	c.form(box(6, 59, 16, 33, 3), skin(heroBlue).flat(4))
}

func pinnedHero(c *canvas) {
	c.at(50, 50, 0, 1, pawn(heroBlue))
	c.form(poly("6,26 36,50 6,74|94,26 64,50 94,74"), skin(red.tone(0.15)).flat(4))
}

func brokenChain(c *canvas) {
	for _, turn := range []float64{-45, 135} {
		c.at(50, 50, turn, 1, func(c *canvas) {
			c.form(line("15,-14,12 27,-14 37,-9 40,0 37,9 27,14 18,14"), steel)
			c.form(line("36,0,13 51,0"), steel)
		})
	}
	c.form(line("18,18,4 50,50,14 82,82,4"), skin(red.tone(0.2)))
}

func warDrum(c *canvas) {
	c.form(blob("15,44! 85,44! 85,62 80,82! 50,92 20,82! 15,62"), leather(red))
	c.fill(line("18,54,3.6 29,84|29,84,3.6 39,60|39,60,3.6 50,89"), ivory)
	c.fill(line("82,54,3.6 71,84|71,84,3.6 61,60|61,60,3.6 50,89"), ivory)
	c.form(line("20,81,6 50,90 80,81"), brass)
	c.form(oval(50, 45, 37, 16), brass.flat(3))
	c.form(oval(50, 44, 31, 11.5), leather(ivory.tone(0.3)).flat(3))
	c.form(line("12,10,6 38,34|88,10,6 62,34"), wood(tan.tone(0.25)))
	c.form(dots("39,35,14 61,35"), leather(wine))
}

func deckOfCards(c *canvas) {
	for i := range 3 {
		step := float64(i - 1)
		c.at(50+12*step, 51, 14*step, 1, func(c *canvas) {
			c.form(box(-24, -35, 48, 70, 5), bone.flat(2))
			c.fill(box(-19.5, -30.5, 39, 61, 3), violet)
		})
	}
	c.at(62, 51, 14, 0.42, eye(red))
}

func marchingParty(c *canvas) {
	for _, x := range []float64{22, 78, 50} {
		c.at(x, 33, 0, 0.66, pawn(heroBlue))
	}
	c.form(poly("8,69 64,69 64,57 94,76 64,95 64,83 8,83"), skin(yellow).flat(4))
}
