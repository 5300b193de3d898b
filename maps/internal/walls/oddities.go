package walls

import (
	"slices"

	"unseen/board"
)

// openOddities takes something odd in a wall for a door, where rooms would be cut off without it. Many maps
// draw their doors among their walls, and leave the game's code to know them by their tile numbers.
func (m *mason) openOddities() {
	const thickest, mostUses = 4, 2
	if len(m.rooms.list) <= 2 {
		return
	}
	rooms, closets := m.sortRooms()
	if len(rooms)+len(closets) < 2 {
		return
	}
	uses := m.look().uses()
	odd := m.oddities(uses)
	m.hangOddities(func(id int32) bool { return rooms[id] }, odd, thickest)
	if len(closets) > 0 {
		m.survey()
		rooms, closets = m.sortRooms()
		// Less is lost with one of these, so the tile must be odder than a corner of the walls is.
		unique := func(at board.Square) bool { return odd(at) && uses[m.look().at(at)] <= mostUses }
		m.hangOddities(func(id int32) bool { return rooms[id] || closets[id] }, unique, 1)
	}
}

// sortRooms tells the large, broad parts, and the lesser ones that have the commonest floor. The strip along
// the top of a wall is neither.
func (m *mason) sortRooms() (rooms, closets map[int32]bool) {
	rooms, closets = map[int32]bool{}, map[int32]bool{}
	floored := m.floored()
	for at := range m.terrain.squares() {
		id, room := m.rooms.at(at), m.rooms.of(at)
		switch {
		case room.size < smallestLoss || rooms[id] || m.beyond.at(room.first) || m.rooms.liesOutside(room):
		case m.isRoom(room) && isBroad(at, m.open):
			rooms[id] = true
			delete(closets, id)
		case room.size < 4*smallestRoom && floored[id] && isBlock(at, m.open):
			closets[id] = true
		}
	}
	return rooms, closets
}

// floored tells the parts that are nearly all of the commonest floor.
func (m *mason) floored() []bool {
	stuffs := m.stuff()
	indoors := make([]int, len(stuffs.kinds))
	for at := range m.terrain.squares() {
		indoors[stuffs.of(at)] += count(m.open(at) && !m.beyond.at(at))
	}
	floor, plain := slices.Index(indoors, slices.Max(indoors)), make([]int, len(m.rooms.list))
	for at := range m.terrain.squares() {
		plain[m.rooms.at(at)] += count(stuffs.of(at) == floor)
	}
	floored := make([]bool, len(plain))
	for id, room := range m.rooms.list {
		floored[id] = id > 0 && 4*plain[id] >= 3*room.size
	}
	return floored
}

// hangOddities makes doors of the odd walls that join some parts, up to a thickness.
func (m *mason) hangOddities(joins func(id int32) bool, odd func(board.Square) bool, thickest int) {
	matters := func(p part) bool { return joins(m.rooms.at(p.first)) }
	through := ways{matters: matters, through: odd, joined: m.staysInside, longest: 4 * thickest}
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
func (m *mason) oddities(uses []int) func(board.Square) bool {
	const rarity, mostCommon = 16, 32
	looks := m.look()
	asWall, faces := make([]int, len(looks.list)), 0
	for at := range m.terrain.squares() {
		if !m.open(at) && m.facesFloor(at) {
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
	floor := looks.commonest(func(at board.Square) bool { return m.open(at) && !m.beyond.at(at) })
	return func(at board.Square) bool {
		id := looks.at(at)
		if m.marks.at(at) == unmarked || m.marks.at(at) == named || id == 0 || uses[id]*rarity > faces {
			return false
		}
		likeWall := func(wall int32) bool {
			return looks.distance(wall, id) <= min(2*looks.tolerance(wall), looks.distance(floor, id))
		}
		return len(common) > 0 && !slices.ContainsFunc(common, likeWall)
	}
}
