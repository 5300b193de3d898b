package main

import "math"

func titleAssets() []asset {
	return []asset{
		sprite("logo", 720, 200, 48, logo),
		sprite("title", 960, 540, 240, title),
		sprite("app-icon", 128, 128, 64, func(c *canvas) {
			c.form(box(3, 3, 94, 94, 20), skin(night.mix(violet, 0.35)).flat(4))
			c.glow(50, 50, 46, magenta)
			c.form(star(50, 50, 42, 24, 12), metal(gold.mix(tan, 0.5)).flat(2))
			c.at(50, 50, 0, 0.95, eye(magenta.mix(violet, 0.4)))
		}),
	}
}

// letters are 20 high, with flared ends as if cut in stone.
var letters = map[rune]struct {
	width float64
	shape shape
}{
	'U': {18.5, blob("-1,0! 6.4,0! 4.9,2.4 4.9,12 6,16.4 9.4,17.8 12.8,16.2 13.8,12 13.8,2.4 12.2,0! 17.8,0! 16.3,2.4 16.3,12.4 14.4,18.2 8.8,20.4 2.8,18.4 0.8,12.4 0.8,2.4")},
	'N': {19, blob("-1,0! 4.8,0! 13.6,12.6! 13.6,2.6 12,0! 17.6,0! 16,2.6 16,23! 3.3,5.6! 3.3,17.4 4.9,20! -0.7,20! 0.9,17.4 0.9,2.6")},
	'S': {15.6, blob("12.6,0.4! 12.6,5.6! 10,2.8 6.6,2.1 4.4,4.2 6,7 11,9.8 13.8,14.4 11.6,19 6.2,20.4 0.2,19! -0.2,13.2! 3,16.8 7,18 9.7,15.6 8,12.6 3,9.8 0.6,5.4 2.6,1 7.4,-0.4")},
	'E': {16, blob("-1,0! 12.8,0! 13.2,5! 10,2.4! 4.9,2.4! 4.9,8.6! 9,8.6! 11,6.8! 11,12.8! 9,11! 4.9,11! 4.9,17.6! 10.4,17.6! 14,14.4! 13.2,20! -1,20! 0.8,17.4 0.8,2.6")},
}

func logo(c *canvas) {
	c.pen *= 1.6
	for _, size := range []float64{1, -1} {
		c.at(50, 5.6, 0, size, func(c *canvas) {
			c.form(line("8,0,1.1 16,0.9,.9 28,0.9,.6 42,0.9,.15|7,-1.4,.7 12,-2.4,.5 17,-1.6,.1"), brass)
			c.form(star(22, 0.9, 1.9, 0.8, 4), brass)
		})
	}
	x := 6.4
	for _, r := range "UNSEEN" {
		c.at(x, 9.9, 0, 0.76, func(c *canvas) {
			c.form(letters[r].shape, material{colour: gold.mix(ivory, 0.45), bevel: 1.3, gloss: 0.5, mottled: 0.1})
			c.glaze(box(-4, 12, 26, 16, 0), orange.mix(wine, 0.5).alpha(0.42), 6)
		})
		x += 0.76*letters[r].width + 1.8
	}
	c.at(50, 5.2, 0, 0.165, eye(magenta.mix(violet, 0.4)))
	c.finish(3.5)
}

// The title is 100 wide and about 56 high. Its hall runs away to this point.
var vanishing = point{50, 33}

// title paints the party and its foes in a hall, dark in the middle to leave room for a menu.
func title(c *canvas) {
	all := box(-1, -1, 102, 59, 0)
	haze := night.mix(violet, 0.45)
	c.fill(all, haze.tone(-0.3))
	c.glow(50, 29, 17, magenta.alpha(0.5))
	hallFloor(c)
	for _, size := range []float64{0.36, 0.5, 0.7, 1} {
		c.at(vanishing.x, vanishing.y, 0, size, func(c *canvas) { hallArch(c, granite.mix(slate, 0.5).mix(haze, 1.25*(1-size))) })
	}
	c.pen *= 1.2
	for _, f := range []struct {
		x, y, size float64
		paint      func(*canvas)
	}{
		{85, 48, -0.32, boneGiant}, {73, 48, -0.17, skeleton}, {89, 55, -0.23, necromancer},
		{27, 46, 0.16, ranger}, {14, 46, 0.18, mage}, {23, 54.5, 0.21, shieldbearer}, {9.5, 55.5, 0.2, berserker},
	} {
		c.at(f.x, f.y, 0, f.size, func(c *canvas) {
			c.soft(oval(0, -1, 34, 7), ink.alpha(0.8), 5)
			c.at(-50, -80, 0, 1, f.paint)
		})
	}
	relight(c)
	c.at(50, 28, 0, 0.18, watcher)
	for _, x := range []float64{13.5, 86.5} {
		c.at(x-32*0.2, 9, 0, 0.2, func(c *canvas) { torch(c, 0) })
	}
}

func hallFloor(c *canvas) {
	project := func(x, depth float64) point { return vanishing.add(point{x, 17}.times(1 / depth)) }
	c.fill(box(-1, 38, 102, 20, 0), ink)
	for row := range 13 {
		near := 0.62 * math.Pow(1.14, float64(12-row))
		far := near * 1.13
		for i := -6; i < 6; i++ {
			x := 11 * (float64(i) + 0.5*float64(row%2))
			hue := cryptGround.tone(0.3*hash(i, row, 1)-0.2).mix(night.mix(violet, 0.4), clamp(near/3))
			c.form(polygon(project(x, near), project(x+10.7, near), project(x+10.7, far), project(x, far)), material{colour: hue, bevel: 0.25})
		}
	}
}

// hallArch paints a wall with a great arch in it, about the vanishing point.
func hallArch(c *canvas, hue colour) {
	const radius, spring, foot = 32, -4, 17
	r := &scatter{seed: 17}
	block := func(s shape, tone float64) {
		c.form(s, material{colour: hue.tone(tone + r.in(-0.15, 0.1)), bevel: 0.5})
	}
	wall := box(-56, -52, 112, 52+foot, 0).without(archway(0, foot, radius+1, foot-spring+radius+1))
	c.within(wall, func(*canvas) {
		for row := range 14 {
			for i := -6; i < 6; i++ {
				if p := (point{10 * (float64(i) + 0.5*float64(row%2)), foot - 5*float64(row+1)}); p.add(point{5, 2}).length() > 26 {
					block(slab(p.x, p.y, 10, 5, 0.15, r), -0.35)
				}
			}
		}
	})
	for i := range 17 {
		from, to := 180+180*float64(i)/17, 180+180*float64(i+1)/17
		block(polygon(polar(0, spring, radius, from), polar(0, spring, radius, to), polar(0, spring, radius+7, to), polar(0, spring, radius+7, from)), 0.1)
	}
	for _, x := range []float64{-radius - 8, radius} {
		for y := foot - 5.0; y > spring-1; y -= 5 {
			block(slab(x, y, 8, 5, 0.15, r), 0)
		}
		block(box(x-1, spring-1, 10, 2.4, 0.4), 0.2)
		block(box(x-1, foot-2, 10, 2.6, 0.4), 0.1)
	}
}

// relight sinks the title into darkness but for its torches and the eye.
func relight(c *canvas) {
	lamps := []struct {
		point
		reach float64
		colour
	}{
		{point{13.5, 17}, 21, orange.mix(yellow, 0.4)}, {point{86.5, 17}, 19, orange.mix(yellow, 0.3)},
		{point{19, 41}, 25, yellow.mix(white, 0.4).alpha(0.8)}, {point{81, 39}, 23, frost.mix(venom, 0.3).alpha(0.55)},
		{point{50, 31}, 26, magenta.alpha(0.5)},
	}
	c.visit(newField(c.bounds), func(x, y int, _ float64) {
		at, light := c.locate(x, y), colour{0.24, 0.24, 0.36, 1}
		dapple := 0.9 * clouds(at.x/2.2, at.y/1.2, 5) // hides the bands of a small palette
		for _, lamp := range lamps {
			k := lamp.a * ease(lamp.reach, 0, at.sub(lamp.point).length()+dapple)
			light = colour{light.r + k*lamp.r, light.g + k*lamp.g, light.b + k*lamp.b, 1}
		}
		p := c.sample(x, y)
		*p = colour{p.r * light.r, p.g * light.g, p.b * light.b, 1}
	})
}

// watcher is the Overlord's eye, burning at the end of the hall.
func watcher(c *canvas) {
	lids := blob("-46,0! -22,-16 0,-21 22,-16 46,0! 22,15 0,19 -22,15")
	c.soft(lids, magenta.alpha(0.6), 14)
	c.wash(lids, func(p point) colour {
		r := p.length() + 0.01
		fibres := 0.22 * noise(9*p.x/r, 9*p.y/r, 3)
		return magenta.tone(0.9 - r/22 + fibres - 0.45*ease(19, 22, r)*ease(28, 23, r))
	})
	c.fade(lids, -22, ink.alpha(0.7), -6, ink.alpha(0))
	c.fill(blob("0,-20! 5.5,0 0,19! -5.5,0"), ink)
	c.fill(line("-52,3,.4 -22,-16,2 0,-21,2.6 22,-16,2 52,3,.4|-46,0,.4 -22,15,1 0,19 22,15 46,0,.4"), magenta.tone(0.2))
}
