package main

const propSize = 96

var props = []entry{
	{"door", door}, {"door-locked", lockedDoor}, {"door-warded", wardedDoor}, {"door-open", openDoor},
	{"chest", chest}, {"chest-open", openChest}, {"bones", bonePile}, {"exit", stairs}, {"start", startSquare},
	{"objective", objective}, {"objective-done", doneObjective}, {"bomb", bomb}, {"alarm", alarmBadge}, {"lair", lair},
}

func propAssets() []asset {
	var all []asset
	for _, p := range props {
		all = append(all, sprite(p.name, propSize, propSize, 48, func(c *canvas) {
			c.pen *= 1.3
			p.paint(c)
		}))
	}
	for _, p := range plotProps {
		all = append(all, sprite(p.name, propSize, propSize, 24, func(c *canvas) {
			c.pen *= 1.3
			p.paint(c)
		}))
	}
	return all
}

func doorPosts(c *canvas) {
	for _, x := range []float64{0, 91} {
		c.form(box(x, 19, 9, 62, 2), stone(granite.mix(ivory, 0.3)).flat(3))
	}
}

func doorLeaf(c *canvas, timber colour, bands material) {
	c.soft(box(-9, 23, 118, 59, 0), ink.alpha(0.6), 5)
	planks(c, 8, 25, 84, 50, 7, timber)
	for _, y := range []float64{31, 62} {
		c.form(box(6, y, 88, 7, 1), bands.flat(1.6))
		for x := 14.0; x < 90; x += 12 {
			c.form(disc(x, y+3.5, 1.5), steel)
		}
	}
	doorPosts(c)
}

func door(c *canvas) {
	doorLeaf(c, tan, iron)
	c.form(disc(50, 45, 4), iron)
	c.form(ring(50, 52, 7, 3), brass)
}

func lockedDoor(c *canvas) {
	doorLeaf(c, umber, iron)
	c.form(line("13,29,5 87,71|13,71,5 87,29"), steel.flat(1.5))
	c.form(ring(50, 39, 10, 5.5), steel)
	c.form(box(33, 41, 34, 28, 5), brass.flat(4))
	c.fill(join(disc(50, 51, 4.4), poly("48.5,52 51.5,52 53.5,63 46.5,63")), ink)
}

func wardedDoor(c *canvas) {
	doorLeaf(c, violet.mix(umber, 0.4), metal(slate))
	c.soft(disc(50, 50, 28), night.alpha(0.8), 3)
	c.at(50, 50, 0, 1.1, runes(magenta))
	c.shine(star(50, 50, 18, 5.5, 4), magenta, 6)
}

func openDoor(c *canvas) {
	c.fill(box(0, 36, 100, 28, 0), ink.alpha(0.18))
	c.fill(line("0,36,1 100,36|0,64,1 100,64"), ink.alpha(0.4))
	for _, size := range []float64{1, -1} {
		c.at(50-42*size, 50, -8*size, size, func(c *canvas) {
			ground(c, box(0, 0, 9, 44, 1))
			c.form(box(0, 0, 8, 44, 1), oak.flat(2))
			c.form(join(box(-0.5, 9, 9, 4, 1), box(-0.5, 32, 9, 4, 1)), iron.flat(1))
		})
	}
	doorPosts(c)
}

func chestBody(c *canvas) {
	c.at(14, 83, -90, 1, func(c *canvas) { planks(c, 0, 0, 30, 72, 3, tan.tone(-0.25)) })
	c.form(box(12, 52, 76, 33, 2).without(box(20, 57, 60, 22, 1)), brass.flat(1.6))
	c.form(dots("16,61,2.6 16,76 84,61 84,76"), iron)
}

func chest(c *canvas) {
	ground(c, box(9, 40, 82, 48, 6))
	chestBody(c)
	c.form(blob("12,52! 13,31 21,20! 79,20! 87,31 88,52!"), leather(tan.mix(red, 0.2)).flat(14), line("13,42,1 87,42|14,31,1 86,31"))
	c.form(line("16,50,8 17,32 23,22|84,50,8 83,32 77,22|50,50,7 50,22"), brass.flat(2))
	c.form(blob("41,45! 59,45! 59,61 50,69! 41,61"), steel.flat(2))
	c.fill(join(disc(50, 54, 3), box(48.7, 54, 2.6, 8, 1)), ink)
}

func openChest(c *canvas) {
	ground(c, box(9, 40, 82, 48, 6))
	c.form(blob("16,40! 12,18 20,8! 80,8! 88,18 84,40!"), brass.flat(2))
	c.form(blob("21,36! 18,20 23,13! 77,13! 82,20 79,36!"), cloth(wine).flat(1))
	c.form(poly("16,37 84,37 88,54 12,54"), brass.flat(2))
	c.fade(poly("21,41 79,41 81,53 19,53"), 38, umber.tone(-0.4), 52, ink)
	chestBody(c)
}

func bonePile(c *canvas) {
	c.soft(oval(50, 60, 38, 24), ink.alpha(0.45), 8)
	longBone(c, point{16, 70}, point{54, 36}, 5.5)
	longBone(c, point{44, 80}, point{84, 66}, 5.5)
	c.form(line("60,38,3.4 69,31 78,35,2|62,46,3.4 73,39 84,45,2|63,54,3.4 75,48 86,55,2|57,32,4 64,60"), bone)
	longBone(c, point{18, 42}, point{36, 78}, 4.5)
	c.at(46, 54, -14, 1.65, deadSkull)
}

func stairs(c *canvas) {
	c.fill(box(6, 4, 88, 92, 3), ink)
	for i := range 6 {
		v := float64(i)
		c.form(box(14, 10+14*v, 72, 13, 1), stone(ivory.mix(granite, v/6).tone(0.6-0.2*v)).flat(2))
	}
	c.fade(box(14, 4, 72, 70, 0), 4, yellow.mix(white, 0.5), 66, yellow.alpha(0))
	for _, x := range []float64{4, 84} {
		for y := 4.0; y < 90; y += 23 {
			c.form(box(x, y, 12, 22.5, 2), stone(granite.tone(0.3-y/200)).flat(3))
		}
	}
	c.form(poly("50,26 70,51 58,51 58,74 42,74 42,51 30,51"), skin(forest.mix(venom, 0.4)).flat(3))
}

func startSquare(c *canvas) {
	c.form(disc(50, 50, 38), leather(blue.tone(-0.3)).flat(3))
	c.form(ring(50, 50, 37, 5), brass)
	c.form(line("38,28,4 38,74"), oak)
	c.form(blob("40,28! 52,27 62,32 73,31! 66,41! 73,52! 61,53 51,48 40,49!"), cloth(white).flat(2))
}

func dais(c *canvas) {
	ground(c, oval(50, 72, 36, 18))
	c.form(blob("16,66! 84,66! 84,76! 50,91 16,76!"), stone(granite.tone(-0.3)))
	c.form(oval(50, 66, 34, 15), marble.flat(3))
}

func objective(c *canvas) {
	dais(c)
	c.fill(oval(50, 66, 23, 9).without(oval(50, 66, 20, 7)), gold)
	c.glow(50, 42, 42, yellow.alpha(0.9))
	c.form(poly("50,6 68,34 50,66 32,34"), skin(gold).flat(1))
	c.fill(poly("50,6 46,39 32,34"), yellow.tone(0.5))
	c.fill(poly("50,6 68,34 46,39"), yellow)
	c.fill(poly("68,34 50,66 46,39"), orange)
	c.shine(star(43, 24, 9, 1.6, 4), white, 2)
}

func doneObjective(c *canvas) {
	dais(c)
	c.form(poly("26,46 35,37 46,49 69,18 79,26 47,69"), skin(forest.mix(venom, 0.4)).flat(3))
}

func bomb(c *canvas) {
	ground(c, oval(50, 78, 36, 13))
	c.form(line("30,70,8 20,86,6|70,70,8 80,86,6"), brass)
	c.form(line("56,22,3 62,10 73,13 79,9"), leather(sand))
	c.form(box(42, 17, 20, 14, 3), brass)
	c.form(disc(50, 55, 30), metal(slate.tone(-0.2)))
	c.form(line("21,54,6 34,63 50,66 66,63 79,54"), brass)
	c.form(line("28,34,3 13,42 20,62|72,34,3 87,42 80,62"), skin(red))
	c.at(50, 60, 0, 1.35, dial)
	c.shine(star(81, 9, 9, 3, 6), orange, 4)
}

func bell(c *canvas) {
	c.form(join(disc(0, 25, 6), ring(0, -27, 4.5, 3)), iron)
	c.form(blob("-27,22! -18,8 -14,-15 0,-24 14,-15 18,8 27,22! 0,25"), brass, line("-20,13,1.6 0,15.5 20,13"))
}

func alarmBadge(c *canvas) {
	c.form(disc(50, 50, 44), leather(red).flat(5))
	c.form(ring(50, 50, 44, 5), brass)
	c.at(50, 50, 12, 1, bell)
	c.fill(join(arc(50, 50, 33, 185, 225, 3), arc(50, 50, 33, -35, 5, 3)), white)
}
