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

// sealLeaks makes wall of the rock that a floor runs out into.
func (r *Reading) sealLeaks() error {
	if !r.foreign() || !r.answer.conventions || r.undrawn {
		return nil
	}
	outdoors := r.openGround()
	rock, standings := r.findRock(outdoors)
	if !slices.Contains(rock, true) {
		return nil
	}
	stuffs, before := r.stuff(), r.layout()
	isRock := func(at board.Square) bool { return rock[stuffs.of(at)] }
	stretches := divide(r.terrain.size, func(at board.Square) bool { return r.open(at) && isRock(at) })
	isFloor := func(at board.Square) bool { return r.open(at) && !isRock(at) }
	outer := make([]int, len(stretches.list)) // how much of each is outdoors
	// broad counts the squares in the middle of a region's floor, and lead is its floor less its rock indoors.
	broad, lead := make([]int, len(before.regions.list)), make([]int, len(before.regions.list))
	for at := range stretches.squares() {
		region := before.regions.at(at)
		if id := stretches.at(at); id != 0 {
			outer[id] += count(outdoors.at(at))
			lead[region] -= count(!outdoors.at(at))
		} else if region != 0 {
			lead[region]++
			broad[region] += count(isBroad(at, isFloor))
		}
	}
	fewest := max(smallestRoom/3, slices.Max(broad)/4)
	sealed := make([]bool, len(outer))
	for id, stretch := range stretches.list {
		region, own := before.regions.at(stretch.first), stuffs.of(stretch.first)
		isBackdrop := standings[own].outdoors > 0 || stuffs.blank(stretch.first)
		switch {
		case id == 0 || broad[region] < fewest:
		case 4*outer[id] >= 3*stretch.size:
			sealed[id] = true
		case lead[region] > 0:
			sealed[id] = stretch.border > 0 || isBackdrop && stretch.size >= smallestLoss
		}
	}
	if len(r.signs.starts) > 0 {
		sealed[stretches.at(r.signs.starts[0].squares[0])] = false
	}
	if !slices.Contains(sealed, true) {
		return nil
	}
	for at := range stretches.squares() {
		if sealed[stretches.at(at)] {
			r.terrain.set(board.Wall, at)
			r.marks.set(solid, at)
		}
	}
	r.pastVoid = before.outdoors
	r.Reasons = append(r.Reasons, "the darkness or rock that the floor runs out into")
	return nil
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
