package main

// cards are painted 100 wide and about 67 high.
var cards = []struct {
	name  string
	light colour
	paint func(*canvas)
}{
	{"attack", red, func(c *canvas) {
		c.shine(star(50, 27, 25, 6, 8), orange, 6)
		c.at(50, 35, 0, 0.68, crossedSwords)
	}},
	{"support", forest, func(c *canvas) {
		c.glow(50, 40, 34, venom)
		for _, x := range []float64{20, 80} {
			arrow(c, point{x, 54}, point{x, 16}, venom)
		}
		boneLimb(c, "49,62,5.5 50,38")
		c.at(50, 30, -100, 2.2, claw(bone))
		r := &scatter{seed: 3}
		for i := range 7 {
			c.form(pebble(30+6.6*float64(i), 62+r.in(-2, 2), r.in(4, 7), r), stone(umber).flat(3))
		}
	}},
	{"surround", blue, func(c *canvas) {
		for i := range 6 {
			angle := 60 * float64(i)
			c.form(arc(50, 33, 19, angle-21, angle+21, 4), skin(red.tone(0.2)))
			p := polar(50, 33, 28, angle)
			c.at(p.x, p.y, 0, 0.52, skull(red))
		}
		c.at(50, 34, 0, 0.85, helm)
	}},
	{"gang-up", orange.tone(-0.2), func(c *canvas) {
		for _, angle := range []float64{-32, 32, 148, 212} {
			arrow(c, polar(50, 33, 46, angle), polar(50, 33, 16, angle), red.tone(0.2))
		}
		c.at(50, 35, 0, 1.15, helm)
	}},
	{"pin", violet.tone(0.2), func(c *canvas) {
		for _, x := range []float64{28, 72} {
			c.at(x, 0, 0, 1, func(c *canvas) {
				c.at(0, 48, 0, 0.95, helm)
				links(c, "-3,18 -13,28 -16,46 -9,59 9,59 16,46 13,28 3,18", 1.7)
				c.at(0, 15, 0, 0.85, skull(red))
			})
		}
	}},
	{"back", violet.tone(-0.2), func(c *canvas) {
		c.form(star(50, 33.3, 29, 19, 16), metal(gold.mix(tan, 0.6)).flat(1))
		c.at(50, 33.3, 0, 0.68, eye(magenta.mix(violet, 0.4)))
		c.fill(box(3, 3, 94, 60.7, 3).without(box(4, 4, 92, 58.7, 2)), gold)
		c.form(join(star(11, 11, 5, 1.8, 4), star(89, 11, 5, 1.8, 4), star(11, 56, 5, 1.8, 4), star(89, 56, 5, 1.8, 4)), brass)
	}},
}

func cardAssets() []asset {
	var all []asset
	for _, card := range cards {
		all = append(all, sprite("card-"+card.name, 192, 128, 64, func(c *canvas) {
			c.pen *= 1.3
			c.wash(box(-1, -1, 102, 70, 0), func(p point) colour {
				d := p.sub(point{50, 33})
				rays := noise(9*d.x/d.length(), 9*d.y/d.length(), 2)
				return card.light.tone(0.15 - d.length()/50 + 0.1*rays + 0.08*clouds(p.x/9, p.y/9, 1))
			})
			card.paint(c)
		}))
	}
	return all
}

func arrow(c *canvas, from, to point, hue colour) {
	along := to.sub(from).times(1 / to.sub(from).length())
	side, neck := point{-along.y, along.x}, to.sub(along.times(12))
	c.form(polygon(to, neck.add(side.times(8.5)), neck.add(side.times(3.4)), from.add(side.times(2)),
		from.sub(side.times(2)), neck.sub(side.times(3.4)), neck.sub(side.times(8.5))), skin(hue).flat(2))
}

// helm stands for any hero.
func helm(c *canvas) {
	c.form(blob("0,-9! 3,-16 -4,-18 -13,-12! -6,-11"), fur(blue.tone(0.3)))
	c.form(blob("-10,10! -10,-3 -6,-10 0,-12 6,-10 10,-3 10,10! 0,13!"), steel)
	c.fill(poly("-7.6,-2.6 7.6,-2.6 7.6,0.6 1.6,1.4 1.6,9 -1.6,9 -1.6,1.4 -7.6,0.6"), ink)
	c.form(line("-10,-4.4,1.8 10,-4.4|0,-4.4,1.8 0,-12"), brass)
}
