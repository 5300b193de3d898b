package walls

import (
	"cmp"
	"slices"

	"unseen/board"
)

// A stuff is looks that are alike, and how they lie on the map.
type stuff struct {
	look    int32 // the commonest
	squares int
	border  int // how many of them are on the map's border
	// backdrop counts its squares in stretches that go round the dungeon. Of the others, broad counts those in
	// a block of two by two, and deep those with the same stuff all round.
	backdrop, broad, deep int
	floor                 bool
}

// A guesser tells floor from wall by the picture alone. Floor is the stuff that lies in broad stretches away
// from the border, and whatever is nearly like it or stands alone on it.
type guesser struct {
	*Reading
	stuffs    []stuff
	ofLook    []int
	stretches parts
	meanLight int
	undrawn   bool // the floor is where there is no tile
}

func (r *Reading) guess() {
	g := &guesser{Reading: r}
	g.sortLooks()
	g.measure()
	g.chooseFloors()
	floor := func(at board.Square) bool {
		return g.stuffAt(at).floor && !g.isBackdrop(at) && r.bare.at(at) == g.undrawn
	}
	things := divide(r.terrain.size, func(at board.Square) bool { return !floor(at) })
	by := source{reason: "what looks like wall", mark: solid}
	for at := range things.squares() {
		if thing := things.of(at); !r.bare.at(at) && (thing.size > 1 || thing.border > 0) {
			r.marks.add(by, at)
		}
	}
	g.findDoors()
	r.Guessed = true
}

func (g *guesser) stuffAt(at board.Square) *stuff { return &g.stuffs[g.ofLook[g.look().at(at)]] }

// sortLooks gathers the looks into stuffs, round the commonest.
func (g *guesser) sortLooks() {
	const mostStuffs, mostCompared = 64, 4096
	looks := g.look()
	var order []int32
	for id, l := range looks.list {
		if l.squares > 0 {
			order = append(order, int32(id))
		}
	}
	slices.SortStableFunc(order, func(a, b int32) int { return looks.list[b].squares - looks.list[a].squares })
	g.ofLook, g.stuffs = make([]int, len(looks.list)), []stuff{{}} // the first is all the rare ones
	for _, id := range order[:min(len(order), mostCompared)] {
		i := 1 + slices.IndexFunc(g.stuffs[1:], func(s stuff) bool { return looks.alike(s.look, id) })
		if i == 0 && len(g.stuffs) < mostStuffs {
			i, g.stuffs = len(g.stuffs), append(g.stuffs, stuff{look: id})
		}
		g.ofLook[id] = i
		g.stuffs[i].squares += looks.list[id].squares
	}
	for _, s := range g.stuffs {
		g.meanLight += s.squares * looks.light(s.look)
	}
	g.meanLight /= len(looks.cells)
}

// isBackdrop reports whether a square is in a stretch along much of the border. A light one is more often
// floor that runs off the map, so it needs more.
func (g *guesser) isBackdrop(at board.Square) bool {
	share := outdoorShare
	if g.look().light(g.stuffAt(at).look) > g.meanLight {
		share = 2
	}
	return g.stretches.of(at).border*share >= g.stretches.perimeter()
}

func (g *guesser) measure() {
	drawn := func(at board.Square) bool { return !g.bare.at(at) }
	g.stretches = divideBy(g.terrain.size, drawn, func(a, b board.Square) bool { return g.stuffAt(a) == g.stuffAt(b) })
	for at := range g.stretches.squares() {
		if !drawn(at) {
			continue
		}
		same := func(near board.Square) bool { return g.stretches.at(near) == g.stretches.at(at) }
		s := g.stuffAt(at)
		s.border += count(g.stretches.onBorder(at))
		if g.isBackdrop(at) {
			s.backdrop++
			continue
		}
		s.broad += count(same(at.Plus(east)) && same(at.Plus(south)) && same(at.Plus(east).Plus(south)))
		s.deep += count(isBroad(at, same))
	}
}

func (g *guesser) chooseFloors() {
	known := g.stuffs[1:]
	if len(known) == 0 {
		return
	}
	// What fills the space round the rooms also fills the pockets between them.
	filler := func(s stuff) bool { return s.backdrop > s.squares/2 }
	worth := func(s stuff) int { return count(!filler(s)) * (s.broad + s.deep) }
	main := slices.MaxFunc(known, func(a, b stuff) int { return cmp.Compare(worth(a), worth(b)) })
	drawn := len(g.terrain.cells) - g.look().list[0].squares
	amidNothing := g.look().isFlat(known[0].look) && filler(known[0]) && worth(main) >= 4*smallestRoom
	if 20*worth(main) < drawn && !amidNothing { // open country, whose floor runs off the map, or else is not drawn
		main = known[0]
		clear(g.stretches.cells)
	}
	g.undrawn = main.look == 0
	for i, s := range known {
		broad := !filler(s) && 5*s.deep >= s.squares && !g.isRock(s, main)
		shaded := !filler(s) && g.look().distance(main.look, s.look) <= 2*g.look().tolerance(main.look)
		known[i].floor = s.look == main.look || broad || shaded
	}
}

// isRock reports whether a stuff is what rooms are cut out of: plain darkness, or something darker than the
// floor that runs off the map.
func (g *guesser) isRock(s, floor stuff) bool {
	looks := g.look()
	darker := looks.light(s.look) < looks.light(floor.look)
	return looks.isBlank(s.look) && !looks.isBlank(floor.look) || darker && s.border*outdoorShare >= looks.perimeter()
}

// findDoors takes something rare in a wall between two rooms for a door.
func (g *guesser) findDoors() {
	const thickest, fewest = 2, 4
	walls := 0
	for _, s := range g.stuffs {
		if !s.floor && s.look != 0 {
			walls = max(walls, s.squares)
		}
	}
	rare := func(at board.Square) bool {
		return g.terrain.holds(at) && !g.bare.at(at) && g.marks.at(at) != unmarked && 8*g.stuffAt(at).squares < walls
	}
	rooms := divide(g.terrain.size, func(at board.Square) bool { return g.marks.at(at) == unmarked })
	through := ways{matters: func(p part) bool { return p.size >= fewest }, through: rare, longest: thickest}
	for _, way := range shortestWays(rooms, through) {
		g.marks.set(unmarked, way...)
		g.signs.doors = append(g.signs.doors, sign{squares: way[:1]})
	}
}
