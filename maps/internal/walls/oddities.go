package walls

import (
	"slices"

	"unseen/board"
	"unseen/maps/internal/tmx"
)

// openOddities takes something odd in a wall for a door, where rooms would be cut off without it. Many maps
// draw their doors among their walls, and leave the game's code to know them by their tile numbers.
func (m *mason) openOddities() {
	const longest, thickest = 16, 4
	broad := map[int32]bool{} // which the strip along the top of a wall is not
	for at := range m.terrain.squares() {
		id := m.rooms.at(at)
		room := m.rooms.of(at)
		if m.isRoom(room) && !m.rooms.liesOutside(room) && !broad[id] && isBroad(at, m.open) {
			broad[id] = true
		}
	}
	if len(broad) < 2 {
		return
	}
	matters := func(p part) bool { return broad[m.rooms.at(p.first)] }
	through := ways{matters: matters, through: m.oddities(), joined: m.staysInside, longest: longest}
	for _, way := range shortestWays(m.rooms, through) {
		if len(way) <= thickest && !slices.ContainsFunc(way, m.isBreach) {
			m.terrain.set(board.Door, way...)
			m.supposed = append(m.supposed, way[0])
		}
	}
}

// isBreach reports whether a square has no wall on two opposite sides, as a doorway has.
func (m *mason) isBreach(at board.Square) bool {
	walled := func(step board.Square) bool { return !m.open(at.Plus(step)) && !m.open(at.Plus(reverse(step))) }
	return !walled(east) && !walled(south)
}

// oddities tells the walls whose top tile is rare, and looks more like the floor or else like no common wall.
func (m *mason) oddities() func(board.Square) bool {
	const rarity, mostCommon = 16, 32
	looks := m.look()
	uses, asWall, asFloor := map[tmx.GID]int{}, make([]int, len(looks.list)), make([]int, len(looks.list))
	for _, l := range looks.list {
		uses[l.top] += l.squares
	}
	faces := 0
	for at := range m.terrain.squares() {
		if m.open(at) {
			asFloor[looks.at(at)] += count(!m.beyond.at(at))
		} else if m.facesFloor(at) {
			asWall[looks.at(at)]++
			faces++
		}
	}
	var common []int32
	for id, squares := range asWall {
		if squares*rarity >= faces && len(common) < mostCommon {
			common = append(common, int32(id))
		}
	}
	floor := int32(slices.Index(asFloor, slices.Max(asFloor)))
	return func(at board.Square) bool {
		id := looks.at(at)
		if m.marks.at(at) == unmarked || m.marks.at(at) == named || id == 0 || uses[looks.list[id].top]*rarity > faces {
			return false
		}
		likeWall := func(wall int32) bool {
			return looks.distance(wall, id) <= min(2*looks.tolerance(wall), looks.distance(floor, id))
		}
		return len(common) > 0 && !slices.ContainsFunc(common, likeWall)
	}
}
