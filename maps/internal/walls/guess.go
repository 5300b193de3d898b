package walls

import (
	"cmp"
	"image"
	"slices"

	"unseen/board"
)

// A guesser tells floor from wall by the picture alone. Floor is the stuff that lies in broad stretches away
// from the border, and whatever is nearly like it or stands alone on it.
type guesser struct {
	*Reading
	materials   []material
	stretches   parts
	edgings     []bool          // by look
	backdrops   []bool          // by stretch
	frame       image.Rectangle // round all the tiles
	hollowFloor bool            // the floor is where there is no tile
}

func (r *Reading) guess() {
	g := &guesser{Reading: r}
	for _, s := range r.stuff().kinds {
		g.materials = append(g.materials, material{stuff: s})
	}
	g.edgings = make([]bool, len(r.look().list))
	g.findBackdrops()
	g.measure()
	g.chooseFloors()
	g.findEdgings()
	things := divide(r.terrain.size, func(at board.Square) bool { return !g.isFloor(at) })
	by := source{reason: "what looks like wall", mark: solid}
	for at := range things.squares() {
		if thing := things.of(at); (!r.bare.at(at) || g.hollowFloor) && (thing.size > 1 || thing.border > 0) {
			r.marks.add(by, at)
		}
	}
	g.openCrossings()
	r.Guessed = true
}

func (g *guesser) materialAt(at board.Square) *material { return &g.materials[g.stuff().of(at)] }

func (g *guesser) isFloor(at board.Square) bool {
	shown := g.hollowFloor || !g.bare.at(at)
	return shown && g.materialAt(at).floor && !g.edgings[g.look().at(at)] && !g.backdrops[g.stretches.at(at)]
}

// mainFloor is what the start stands on, or the hollow that the walls enclose, or the broadest stuff within them.
// Failing any, it is the commonest stuff, which runs off the map.
func (g *guesser) mainFloor() material {
	known := g.materials[1:]
	main := slices.MaxFunc(known, func(a, b material) int {
		return cmp.Or(cmp.Compare(a.breadth(), b.breadth()), cmp.Compare(a.squares-a.backdrop, b.squares-b.backdrop))
	})
	hollow, within := 0, 0
	for id, stretch := range g.stretches.list {
		if !g.backdrops[id] {
			within += stretch.size
			hollow = max(hollow, stretch.size*count(g.bare.at(stretch.first)))
		}
	}
	commonest := known[count(known[0].look == 0 && len(known) > 1)]
	amidDarkness := commonest.fills() && g.look().light(commonest.look) <= min(dark, g.look().light(main.look))
	if len(g.signs.starts) > 0 {
		if under := *g.materialAt(g.signs.starts[0].squares[0]); under.look != 0 && under.breadth() > 0 {
			return under
		}
	}
	switch {
	case hollow >= smallestRoom && hollow > 2*main.breadth():
		return material{}
	case main.breadth() >= smallestRoom/2 && (amidDarkness || 4*main.breadth() >= within):
		return main
	case 10*commonest.border >= 9*g.frameLength() && g.windsThrough(main):
		return main
	}
	clear(g.backdrops)
	return commonest
}

// windsThrough reports whether one stretch of a stuff takes up much of the frame, as the passages of a maze do.
func (g *guesser) windsThrough(m material) bool {
	const share = 5
	return slices.ContainsFunc(g.stretches.list[1:], func(p part) bool {
		return g.materialAt(p.first).look == m.look && !m.fills() && share*p.size >= g.frame.Dx()*g.frame.Dy()
	})
}

func (g *guesser) chooseFloors() {
	if len(g.materials) == 1 {
		return
	}
	main, looks := g.mainFloor(), g.look()
	g.hollowFloor = main.look == 0
	for i, m := range g.materials[1:] {
		broad := !m.fills() && 5*m.deep >= m.squares
		shaded := !m.fills() && looks.resembles(main.look, m.look)
		g.materials[1+i].floor = m.look == main.look || broad || shaded
	}
}

// findEdgings finds the walls that are drawn so thin that they look much like the floor. They are the tiles
// that lie mostly where the map or its tiles end.
func (g *guesser) findEdgings() {
	looks := g.look()
	isOutside := func(at board.Square) bool {
		return !g.terrain.holds(at) || !g.hollowFloor && g.bare.at(at)
	}
	ending, floors := make([]int, len(looks.list)), make([]int, len(looks.list))
	for at := range g.terrain.squares() {
		if g.isFloor(at) {
			floors[looks.at(at)]++
			ending[looks.at(at)] += count(!isBroad(at, func(near board.Square) bool { return !isOutside(near) }))
		}
	}
	plain := int32(slices.Index(floors, slices.Max(floors)))
	for id := range looks.list {
		mostlyEnds := floors[id] > 0 && 2*ending[id] >= floors[id]
		g.edgings[id] = mostlyEnds && int32(id) != plain && looks.resembles(plain, int32(id))
	}
}
