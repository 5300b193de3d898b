package walls

import (
	"slices"

	"unseen/board"
)

// A layer of walls is only a picture to a game that has collisions too, and holds arches and stairs as well.

// collisionsAreWhole reports whether the map's collisions follow nearly all the walls that it draws. Then a
// pictured wall without any is something that its game lets people walk through, such as stairs or an arch.
func (r *Reading) collisionsAreWhole() bool {
	collides := len(r.marks.cuts.all) > 0 || slices.Max(r.marks.cells) > pictured
	if !collides || !slices.Contains(r.marks.cells, pictured) {
		return false
	}
	faces, backed := 0, 0
	for at := range r.terrain.squares() {
		if r.marks.at(at) == unmarked || !r.facesFloor(at) {
			continue
		}
		faces++
		for near := range around(at, 1) {
			if r.marks.at(near) > pictured || r.marks.cuts.barred.at(near) != 0 {
				backed++
				break
			}
		}
	}
	return 10*backed >= 9*faces
}

// openPictured opens each gap that the collisions leave in a wall, and the ways to rooms that only pictures shut.
func (m *mason) openPictured() {
	const longest = 24
	loose := func(at board.Square) bool { return m.marks.at(at) == pictured && !m.open(at) }
	m.openArches(loose)
	gap := licence{makes: board.Floor, breaks: pictured}
	for _, group := range divide(m.terrain.size, loose).groups(largestDoorway) {
		m.build(group, gap)
	}
	m.survey()
	joined := func(from, to board.Square) bool { return m.staysInside(from, to) && m.marks.cuts.joined(from, to) }
	through := ways{matters: m.isRoom, through: loose, joined: joined, longest: longest}
	for _, way := range shortestWays(m.rooms, through) {
		m.terrain.set(board.Floor, way...)
		m.opened = true
	}
}

// openArches opens the small gaps that are drawn with tiles which seldom collide, wherever they lead.
func (m *mason) openArches(loose func(board.Square) bool) {
	const widest = 5
	looks := m.look()
	lead := make([]int, len(looks.list))
	for at := range m.terrain.squares() {
		lead[looks.at(at)] += count(loose(at) && !m.isOnThinWall(at))*2 - 1
	}
	lead = looks.byTop(lead)
	arches := divide(m.terrain.size, func(at board.Square) bool { return loose(at) && lead[looks.at(at)] > 0 })
	for _, group := range arches.groups(largestDoorway) {
		if box := bounds(group); max(box.Dx(), box.Dy()) <= widest {
			m.build(group, licence{makes: board.Floor, breaks: pictured, shortcuts: true})
		}
	}
}

// isOnThinWall reports whether a shape bars a step from a square, and covers neither end of it.
func (m *mason) isOnThinWall(at board.Square) bool {
	return slices.ContainsFunc(sides[:], func(side board.Square) bool {
		return !m.marks.cuts.joined(at, at.Plus(side)) && m.marks.at(at.Plus(side)) <= pictured
	})
}
