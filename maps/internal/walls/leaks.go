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
func (r *Reading) findRock() []bool {
	const shortestRim = 12
	stuffs, outdoors := r.stuff(), r.openGround()
	standings := make([]standing, len(stuffs.kinds))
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
	rock := make([]bool, len(standings))
	for id, s := range standings {
		kind := stuffs.kinds[id]
		fenced := s.rim >= shortestRim && 5*s.fenced >= 4*s.rim
		liesRound := s.walled < kind.squares && 3*(s.walled+s.outdoors) >= 2*kind.squares
		rock[id] = id > 0 && liesRound && (fenced && s.outdoors > 0 || stuffs.isBlank(kind.look))
	}
	return rock
}

// sealLeaks makes wall of the rock that a floor runs out into, but for what the player painted.
func (r *Reading) sealLeaks() error {
	if !r.foreign() || !r.answer.conventions || r.undrawn {
		return nil
	}
	if slices.Equal(r.searched, r.terrain.cells) {
		return nil
	}
	leaks := r.findLeaks()
	r.searched = r.layout().terrain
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

// findLeaks lists the squares of each stretch of rock that the party could walk into. A small one is left as its
// author left it.
func (r *Reading) findLeaks() (leaks []board.Square) {
	rock := r.findRock()
	if !slices.Contains(rock, true) {
		return nil
	}
	isRock := func(at board.Square) bool { return rock[r.stuff().of(at)] }
	regions, played := r.layout().regions, r.playedRegion(isRock)
	stretches := divide(r.terrain.size, func(at board.Square) bool {
		return played != 0 && regions.at(at) == played && isRock(at) && r.painted.at(at) == 0
	})
	for at := range stretches.squares() {
		if stretches.of(at).size >= smallestRoom {
			leaks = append(leaks, at)
		}
	}
	return leaks
}

// playedRegion is that of the start, or else the one with the most broad floor. It is 0 if that is not clear of rock.
func (r *Reading) playedRegion(isRock func(board.Square) bool) int32 {
	const fewest = 4
	regions := r.layout().regions
	if len(r.signs.starts) > 0 {
		if at := r.signs.starts[0].squares[0]; r.open(at) {
			return regions.at(at) * int32(count(!isRock(at)))
		}
	}
	isFloor := func(at board.Square) bool { return r.open(at) && !isRock(at) }
	broad := make([]int, len(regions.list))
	for at := range regions.squares() {
		broad[regions.at(at)] += count(isFloor(at) && isBroad(at, isFloor))
	}
	if slices.Max(broad) < fewest {
		return 0
	}
	return int32(slices.Index(broad, slices.Max(broad)))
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
