package walls

import (
	"image"
	"slices"

	"unseen/board"
)

// largestDoorway is the most squares that a door, a flight of stairs or an exit may have.
const largestDoorway = 24

// A doorway is a way through a wall.
type doorway struct {
	// squares are those of the thing that stands there, and tunnel the wall behind it.
	squares, tunnel []board.Square
}

// A licence says how far a mason may go for one kind of doorway.
type licence struct {
	makes board.Terrain
	// breaks is the surest wall that it may open.
	breaks mark
	// tunnels allows going on through a thick wall, and shortcuts allows a second way between the same rooms.
	tunnels, shortcuts bool
}

// openWays opens the doors and stairs that the map names, and the pictured walls that its game lets people through.
func (r *Reading) openWays() error {
	if !r.foreign() {
		return nil
	}
	stairs, doors := r.groups(r.signs.stairs), r.groups(r.signs.doors)
	loose := r.collisionsAreWhole()
	m := &mason{Reading: r}
	m.survey()
	for _, group := range doors {
		m.build(group, licence{makes: board.Door, breaks: solid, tunnels: true, shortcuts: true})
	}
	for _, group := range stairs {
		m.build(group, licence{makes: board.Floor, breaks: pictured, shortcuts: true})
	}
	if loose {
		m.openPictured()
	}
	if m.opened {
		m.survey()
	}
	m.openOddities()
	return nil
}

// groups joins the signs that touch, and leaves out what is too large to be a doorway. A mere picture of a
// door counts only in a wall.
func (r *Reading) groups(signs []sign) [][]board.Square {
	if len(signs) == 0 {
		return nil
	}
	signed := newSheet[bool](r.terrain.size)
	for _, s := range signs {
		for _, at := range s.squares {
			if !s.drawn || !r.open(at) {
				signed.set(true, at)
			}
		}
	}
	return divide(signed.size, signed.at).groups(largestDoorway)
}

// build makes a doorway of a group of squares, if they stand in a wall with floor before and behind.
func (m *mason) build(group []board.Square, may licence) {
	var best doorway
	for _, step := range []board.Square{south, east} {
		found := m.doorway(group, step, may)
		if len(found.squares) > 0 && (len(best.squares) == 0 || len(found.tunnel) < len(best.tunnel)) {
			best = found
		}
	}
	m.terrain.set(may.makes, best.squares...)
	m.terrain.set(board.Floor, best.tunnel...)
	m.opened = m.opened || len(best.squares) > 0
}

// doorway is the lanes through a group, in one direction, that lead from floor to floor. It tunnels only if no
// lane does so as it is.
func (m *mason) doorway(group []board.Square, step board.Square, may licence) (way doorway) {
	var lanes []lane
	for _, first := range group {
		if !slices.Contains(group, first.Plus(reverse(step))) {
			if l := m.laneFrom(first, step, group); m.allows(l, may) {
				lanes = append(lanes, l)
			}
		}
	}
	tunnels := func(l lane) bool { return len(l.tunnel) > 0 }
	if direct := slices.DeleteFunc(slices.Clone(lanes), tunnels); slices.ContainsFunc(direct, m.isApart) {
		lanes = direct
	}
	for _, l := range lanes {
		way.squares, way.tunnel = append(way.squares, l.squares...), append(way.tunnel, l.tunnel...)
	}
	inRoom := func(at board.Square) bool { return m.isRoom(m.rooms.of(at)) }
	isWorthIt := func(l lane) bool { return m.isApart(l) && (may.shortcuts || inRoom(l.from) && inRoom(l.to)) }
	if slices.ContainsFunc(lanes, isWorthIt) || may.shortcuts && m.flanked(bounds(way.squares), across(step)) {
		return way
	}
	return doorway{}
}

// A lane is a doorway a square wide, with the squares before and behind it.
type lane struct {
	doorway
	from, to, step board.Square
}

func (m *mason) laneFrom(first, step board.Square, group []board.Square) lane {
	squares := []board.Square{first}
	for next := first.Plus(step); slices.Contains(group, next); next = next.Plus(step) {
		squares = append(squares, next)
	}
	before, from := m.dig(first, reverse(step))
	behind, to := m.dig(squares[len(squares)-1], step)
	return lane{doorway{squares, slices.Concat(before, behind)}, from, to, step}
}

func (m *mason) isApart(l lane) bool { return m.rooms.at(l.from) != m.rooms.at(l.to) }

// allows reports whether a lane leads from floor to floor, through nothing that a licence forbids.
func (m *mason) allows(l lane, may licence) bool {
	const smallestCloset = 4
	tooSure := func(at board.Square) bool { return m.marks.at(at) > may.breaks }
	smaller := min(m.rooms.of(l.from).size, m.rooms.of(l.to).size)
	breaksOut := m.isApart(l) && (m.beyond.at(l.from) || m.beyond.at(l.to))
	switch {
	case !m.open(l.from) || !m.open(l.to):
		return false
	case breaksOut && (!m.open(l.squares[0]) || len(l.tunnel) > 0):
		return false
	case may.breaks == pictured && (smaller < smallestLoss || m.isCut(l.from, l.to, l.step)):
		return false
	case slices.ContainsFunc(l.squares, tooSure) || slices.ContainsFunc(l.tunnel, tooSure):
		return false
	case len(l.tunnel) > 0:
		return may.tunnels && m.isApart(l) && smaller >= smallestCloset
	}
	return true
}

// isCut reports whether a shape lies across the straight way from one square to another.
func (m *mason) isCut(from, to, step board.Square) bool {
	for at := from; at != to; at = at.Plus(step) {
		if !m.marks.cuts.joined(at, at.Plus(step)) {
			return true
		}
	}
	return false
}

// dig goes on from a square through a wall's thickness, and gives the wall and the square past it.
func (m *mason) dig(from, step board.Square) (wall []board.Square, end board.Square) {
	const thickest = 2
	end = from.Plus(step)
	for len(wall) < thickest && !m.open(end) && !m.bare.at(end) {
		wall = append(wall, end)
		end = end.Plus(step)
	}
	return wall, end
}

// flanked reports whether wall lies at both ends of a box, along a direction.
func (m *mason) flanked(box image.Rectangle, along board.Square) bool {
	walled := func(step board.Square) bool {
		for at := range within(box.Add(image.Point(step))) {
			if !image.Point(at).In(box) && !m.open(at) {
				return true
			}
		}
		return false
	}
	return walled(along) && walled(reverse(along))
}

func (r *Reading) facesFloor(at board.Square) bool {
	return slices.ContainsFunc(sides[:], func(side board.Square) bool { return r.open(at.Plus(side)) })
}

func (r *Reading) facesWall(at board.Square) bool {
	return slices.ContainsFunc(sides[:], func(side board.Square) bool { return !r.open(at.Plus(side)) })
}
