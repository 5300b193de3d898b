package walls

import (
	"slices"

	"unseen/board"
)

// Few authors fence in all of their floor. Where it runs out into something that is plainly not floor, the
// picture says where it ends.

// A standing is how one stuff lies on the map.
type standing struct {
	walled, outdoors int // of its squares
	// rim counts its edges with an indoor floor of other stuff, and fenced those that are wall on its own side.
	rim, fenced int
}

// findRock tells the stuffs that are no floor, though some is left open. Such a one lies mostly in the walls
// or round them, and is either plain darkness or made wall nearly wherever it meets the floor.
func (r *Reading) findRock(outdoors sheet[bool]) (rock []bool, standings []standing) {
	const shortestRim = 12
	stuffs := r.stuff()
	standings = make([]standing, len(stuffs.kinds))
	width := r.terrain.size.X
	meet := func(here, there int) {
		own, other := stuffs.ofLook[stuffs.cells[here]], stuffs.ofLook[stuffs.cells[there]]
		if own != other && passable[r.terrain.cells[there]] && !outdoors.cells[there] {
			standings[own].rim++
			standings[own].fenced += count(!passable[r.terrain.cells[here]])
		}
	}
	for i, look := range stuffs.cells {
		s := &standings[stuffs.ofLook[look]]
		s.walled += count(!passable[r.terrain.cells[i]])
		s.outdoors += count(outdoors.cells[i])
		if i > 0 && stuffs.cells[i-1] != look && i%width != 0 {
			meet(i, i-1)
			meet(i-1, i)
		}
		if i >= width && stuffs.cells[i-width] != look {
			meet(i, i-width)
			meet(i-width, i)
		}
	}
	rock = make([]bool, len(standings))
	for id, s := range standings {
		kind := stuffs.kinds[id]
		fenced := s.rim >= shortestRim && 5*s.fenced >= 4*s.rim
		rock[id] = id > 0 && s.walled < kind.squares && 3*(s.walled+s.outdoors) >= 2*kind.squares && (fenced || stuffs.isBlank(kind.look))
	}
	return rock, standings
}

// sealLeaks makes wall of the rock that a floor runs out into, but for what the player painted.
func (r *Reading) sealLeaks() error {
	if !r.foreign() || !r.answer.conventions || r.undrawn {
		return nil
	}
	leaks := r.findLeaks()
	if len(leaks) == 0 {
		return nil
	}
	r.pastVoid = r.layout().outdoors
	if r.sealed.cells == nil {
		r.sealed = newSheet[bool](r.terrain.size)
		r.Reasons = append(r.Reasons, "the darkness or rock that the floor runs out into")
	}
	r.sealed.set(true, leaks...)
	r.terrain.set(board.Wall, leaks...)
	r.marks.set(solid, leaks...)
	return nil
}

// findLeaks lists the squares of each stretch of rock that is open to a floor. A small one is left as its author
// left it.
func (r *Reading) findLeaks() (leaks []board.Square) {
	outdoors := r.openGround()
	rock, standings := r.findRock(outdoors)
	if !slices.Contains(rock, true) {
		return nil
	}
	stuffs, regions := r.stuff(), r.layout().regions
	isRock := func(at board.Square) bool { return rock[stuffs.of(at)] && r.painted.at(at) == 0 }
	isFloor := func(at board.Square) bool { return r.open(at) && !rock[stuffs.of(at)] }
	stretches := divide(r.terrain.size, func(at board.Square) bool { return r.open(at) && isRock(at) })
	outer := make([]int, len(stretches.list)) // how much of each is outdoors
	// broad counts the squares in the middle of a region's floor, and lead is its floor less its rock indoors.
	broad, lead := make([]int, len(regions.list)), make([]int, len(regions.list))
	for at := range stretches.squares() {
		region := regions.at(at)
		if id := stretches.at(at); id != 0 {
			outer[id] += count(outdoors.at(at))
			lead[region] -= count(!outdoors.at(at))
		} else if region != 0 {
			lead[region]++
			broad[region] += count(isBroad(at, isFloor))
		}
	}
	fewest := max(smallestRoom/3, slices.Max(broad)/4)
	leaky := make([]bool, len(outer))
	for id, stretch := range stretches.list {
		region := regions.at(stretch.first)
		isBackdrop := stretch.border > 0 || standings[stuffs.of(stretch.first)].outdoors > 0 || stuffs.blank(stretch.first)
		mostlyOutdoors := 4*outer[id] >= 3*stretch.size
		leaky[id] = stretch.size >= smallestRoom && broad[region] >= fewest && (mostlyOutdoors || lead[region] > 0 && isBackdrop)
	}
	if len(r.signs.starts) > 0 {
		leaky[stretches.at(r.signs.starts[0].squares[0])] = false
	}
	for at := range stretches.squares() {
		if leaky[stretches.at(at)] {
			leaks = append(leaks, at)
		}
	}
	return leaks
}

// openGround is the outdoors as it would be if squares with no tile were no walls, since many maps leave a
// margin unused.
func (r *Reading) openGround() sheet[bool] {
	if !slices.Contains(r.bare.cells, true) {
		return r.layout().outdoors
	}
	terrain := r.terrain.clone()
	for at := range terrain.squares() {
		if r.isVoid(at) {
			terrain.set(board.Floor, at)
		}
	}
	outdoors := r.findOutdoors(terrain)
	for i, bare := range r.bare.cells {
		outdoors.cells[i] = outdoors.cells[i] && !bare
	}
	return outdoors
}
