package walls

import (
	"slices"

	"unseen/board"
)

// A mason opens doorways.
type mason struct {
	*Reading
	rooms parts
	// beyond is what no doorway leads to: the ground round the dungeon, and the blank pockets between its rooms.
	beyond sheet[bool]
	// largest is the size of the largest room.
	largest int
	// opened is whether the rooms may have changed since the survey.
	opened bool
}

func (m *mason) survey() {
	m.rooms, m.beyond, m.opened = m.layout().regions, m.layout().outdoors.clone(), false
	if len(m.signs.starts) > 0 && m.beyond.at(m.signs.starts[0].squares[0]) {
		clear(m.beyond.cells)
	}
	m.findPockets()
	m.largest = 0
	for _, p := range m.rooms.list {
		m.largest = max(m.largest, p.size*count(!m.beyond.at(p.first)))
	}
}

func (m *mason) findPockets() {
	if len(m.rooms.list) <= 2 || m.undrawn {
		return
	}
	drawn := make([]int, len(m.rooms.list))
	for at := range m.rooms.squares() {
		drawn[m.rooms.at(at)] += count(m.open(at) && !m.look().blank(at))
	}
	if slices.Max(drawn) < smallestRoom {
		return
	}
	for at := range m.rooms.squares() {
		if m.open(at) && 2*drawn[m.rooms.at(at)] < m.rooms.of(at).size {
			m.beyond.set(true, at)
		}
	}
}

// isRoom reports whether a part is worth opening a wall for.
func (m *mason) isRoom(p part) bool {
	const share = 24
	return p.size >= smallestRoom && p.size*share >= m.largest && !m.beyond.at(p.first)
}

func (m *mason) staysInside(_, to board.Square) bool { return !m.beyond.at(to) }
