package main

import (
	"fmt"
	"math"
	"slices"
)

// A figure is a miniature. It is painted 100 units square, with its feet at 80.
type figure struct {
	id    int // in the pieces tileset; a promise to map authors
	kind  string
	base  int
	paint func(*canvas)
	face  point // the centre of a hero's portrait
}

var heroes = []figure{
	{1, "berserker", 1, berserker, point{51, 26}},
	{2, "shieldbearer", 1, shieldbearer, point{49, 29}},
	{3, "ranger", 1, ranger, point{45, 24}},
	{4, "mage", 1, mage, point{48, 27}},
	{5, "priest", 1, priest, point{50, 24}},
	{6, "rogue", 1, rogue, point{54, 29}},
}

var enemies = []figure{
	{id: 32, kind: "skeleton", base: 1, paint: skeleton},
	{id: 33, kind: "skeleton-archer", base: 1, paint: skeletonArcher},
	{id: 34, kind: "zombie", base: 1, paint: zombie},
	{id: 35, kind: "ghoul", base: 1, paint: ghoul},
	{id: 36, kind: "wight", base: 1, paint: wight},
	{id: 37, kind: "bone-giant", base: 2, paint: boneGiant},
	{id: 38, kind: "necromancer", base: 1, paint: necromancer},
	{id: 48, kind: "goblin", base: 1, paint: goblin},
	{id: 49, kind: "goblin-archer", base: 1, paint: goblinArcher},
	{id: 50, kind: "orc", base: 1, paint: orc},
	{id: 51, kind: "wolf", base: 1, paint: wolf},
	{id: 52, kind: "shaman", base: 1, paint: shaman},
	{id: 53, kind: "troll", base: 2, paint: troll},
	{id: 54, kind: "warlord", base: 1, paint: warlord},
	{id: 55, kind: "wyrm", base: 3, paint: wyrm},
	{id: 64, kind: "clone", base: 1, paint: clone},
	{id: 65, kind: "sentinel", base: 1, paint: sentinel},
	{id: 66, kind: "needler", base: 1, paint: needler},
	{id: 67, kind: "chirurgeon", base: 1, paint: chirurgeon},
	{id: 68, kind: "vat-brute", base: 2, paint: vatBrute},
	{id: 69, kind: "alchemist", base: 1, paint: alchemist},
}

var unknown = figure{id: 80, kind: "stranger", base: 1, paint: stranger}

// bandMinions are the weak enemies that come in bands.
var bandMinions = []figure{
	{id: 81, kind: "rattler", base: 1, paint: rattler},
	{id: 82, kind: "homunculus", base: 1, paint: homunculus},
}

func (f figure) pixels() int { return 64 + 64*f.base }

func (f figure) sprite() asset {
	return sprite(f.kind, f.pixels(), f.pixels(), 80, func(c *canvas) {
		c.pen *= math.Sqrt(float64(f.pixels()) / 128)
		c.at(1.5, 2.5, 0, 0.97, f.paint)
		c.finish(1.7)
	})
}

func (f figure) portrait() asset {
	const zoom = 2.15
	return sprite("portrait-"+f.kind, 96, 96, 80, func(c *canvas) {
		c.at(50-zoom*f.face.x, 50-zoom*f.face.y, 0, zoom, f.paint)
		c.finish(1.5)
	})
}

func figureAssets() []asset {
	all := []asset{{"tileset/pieces.tsx", describePieces}, unknown.sprite()}
	for _, f := range heroes {
		all = append(all, f.sprite(), f.portrait())
	}
	for _, f := range slices.Concat(enemies, bandMinions) {
		all = append(all, f.sprite())
	}
	return all
}

// describePieces writes the tileset of figures and props that authors place as objects.
func describePieces() ([]byte, error) {
	var list string
	count := 0
	add := func(id int, class, sprite string, size int, pairs ...string) {
		count++
		list += fmt.Sprintf(" <tile id=\"%d\" type=%q>\n%s  <image width=\"%d\" height=\"%[4]d\" source=\"../sprites/%s.png\"/>\n </tile>\n",
			id, class, properties(pairs...), size, sprite)
	}
	add(0, "hero", "start", propSize)
	for _, f := range heroes {
		add(f.id, "hero", f.kind, f.pixels(), "kind", f.kind)
	}
	add(16, "door", "door", propSize, "lock", "none")
	add(17, "door", "door-locked", propSize, "lock", "locked")
	add(18, "door", "door-warded", propSize, "lock", "warded")
	for i, class := range []string{"chest", "exit", "bones", "objective"} {
		add(20+i, class, class, propSize)
	}
	add(24, "objective", "bomb", propSize)
	for _, f := range enemies {
		add(f.id, "enemy", f.kind, f.pixels(), "kind", f.kind)
	}
	add(unknown.id, "enemy", unknown.kind, unknown.pixels())
	for _, f := range bandMinions {
		add(f.id, "enemy", f.kind, f.pixels(), "kind", f.kind)
	}
	add(83, "lair", "lair", propSize)
	add(96, "trigger", "trigger", propSize)
	add(97, "lever", "lever", propSize)
	add(98, "trap", "trap", propSize)
	add(99, "captive", "cage", propSize)
	add(100, "door", "door-sealed", propSize, "lock", "sealed")
	add(101, "door", "door-secret", propSize, "secret", "true")
	add(102, "chest", "key", propSize, "item", "rusty-key")
	return fmt.Appendf([]byte(xmlHeader), `<tileset version="1.8" name="pieces" tilewidth="256" tileheight="256" tilecount="%d" columns="0" objectalignment="bottomleft">
 <grid orientation="orthogonal" width="1" height="1"/>
%s</tileset>
`, count, list), nil
}
