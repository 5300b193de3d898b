package walls

import (
	"slices"

	"unseen/board"
)

// A wall thinner than a square bars steps between squares, which the game's grid cannot say. So one of the
// two squares of each barred step becomes wall: the one that the wall lies in, unless that closes a passage.

// passageWidth is the narrowest gap that counts as a square wide, allowing for shapes drawn by hand.
const passageWidth = 0.9

// A worth is how surely a room is played in.
type worth int

const (
	margin worth = iota // or a mere pocket
	enclosed
	furnished // the map puts the start or some other thing there
)

// A thickener turns cuts into wall squares.
type thickener struct {
	*Reading
	cuts   cuts
	rooms  parts   // as the picture divides them
	worth  []worth // of each room
	raised sheet[bool]
}

func (r *Reading) raiseThinWalls() error {
	cuts := r.marks.cuts
	t := &thickener{Reading: r, cuts: cuts, raised: newSheet[bool](r.terrain.size)}
	t.placeProps()
	links := slices.DeleteFunc(cuts.links(), func(l link) bool { return !t.isLive(l) })
	if len(links) == 0 {
		return nil
	}
	t.rooms = divideBy(r.terrain.size, r.open, cuts.joined)
	t.valueRooms()
	for _, l := range links {
		if t.isLive(l) {
			t.raise(t.choose(l))
		}
	}
	t.reopenPassages()
	worthiest := slices.Max(t.worth)
	for _, way := range t.lostWays() {
		if t.worthAt(way[0]) == worthiest {
			r.pinched = append(r.pinched, way[0])
		}
	}
	r.crowded = t.isCrowded()
	return nil
}

// isCrowded reports whether the raised squares are half as many as are left, and the rest lies in scraps.
func (t *thickener) isCrowded() bool {
	raised, left := 0, 0
	for at := range t.raised.squares() {
		raised += count(t.raised.at(at))
		left += count(t.open(at))
	}
	return 2*raised >= left && 2*t.layout().regions.largest().size < left
}

func (t *thickener) walks(from, to board.Square) bool {
	return t.open(from) && t.open(to) && t.cuts.joined(from, to)
}

// isLive reports whether a link is cut, and would be walked otherwise.
func (t *thickener) isLive(l link) bool { return t.cuts.has(l) && t.open(l.from) && t.open(l.to()) }

func (t *thickener) raise(at board.Square) {
	t.terrain.set(board.Wall, at)
	t.raised.set(true, at)
}

func (t *thickener) valueRooms() {
	t.worth = make([]worth, len(t.rooms.list))
	for id, room := range t.rooms.list {
		if room.border == 0 && room.size >= smallestRoom {
			t.worth[id] = enclosed
		}
	}
	for _, at := range t.signs.haunts {
		room := t.rooms.of(at)
		if room.size >= smallestLoss && (len(t.signs.starts) == 0 || !t.rooms.liesOutside(room)) {
			t.worth[t.rooms.at(at)] = furnished
		}
	}
	for _, start := range t.signs.starts {
		t.worth[t.rooms.at(start.squares[0])] = furnished
	}
	t.worth[0] = margin // what is wall already
}

func (t *thickener) worthAt(at board.Square) worth { return t.worth[t.rooms.at(at)] }

// choose picks the square of a cut link that becomes wall.
func (t *thickener) choose(l link) board.Square {
	const onTheEdge = 1.0 / 64
	c := t.cuts.all[l]
	if c.tile && (c.owner == l.from || c.owner == l.to()) {
		return c.owner
	}
	// The wall lies in the first, so far from their edge.
	first, second, depth := l.to(), l.from, (c.near+c.far)/2-0.5
	if depth < -onTheEdge {
		first, second, depth = second, first, -depth
	}
	switch lead := t.worthAt(first) - t.worthAt(second); {
	case lead < 0:
		return first
	case lead > 0 && (depth <= onTheEdge || t.mustStay(first, second)):
		return second
	case t.mustStay(first, second) && !t.mustStay(second, first):
		return second
	}
	return first
}

// mustStay reports whether a square, which is cut from another, is the start or part of a passage.
func (t *thickener) mustStay(at, other board.Square) bool {
	if slices.ContainsFunc(t.signs.starts, func(s sign) bool { return s.squares[0] == at }) {
		return true
	}
	behind := at.Plus(at).Plus(reverse(other))
	if t.walks(at, behind) {
		return t.severs(at)
	}
	ahead, _ := t.cuts.room(at, other)
	back, cut := t.cuts.room(at, behind)
	if !cut {
		back = 0.5
	}
	// A strip between a wall and the edge of the map is only a margin.
	return t.terrain.holds(behind) && ahead+back >= passageWidth
}

// severs reports whether the neighbours that a square joins have no other way to each other close by.
func (t *thickener) severs(at board.Square) bool {
	ways, detours := 0, 0
	for i, side := range sides {
		if !t.walks(at, at.Plus(side)) {
			continue
		}
		ways++
		next := sides[(i+1)%len(sides)]
		corner := at.Plus(side).Plus(next)
		if t.walks(at, at.Plus(next)) && t.walks(at.Plus(side), corner) && t.walks(corner, at.Plus(next)) {
			detours++
		}
	}
	return ways-detours > 1
}

// lostWays lists the runs of raised squares that now part what the picture joins.
func (t *thickener) lostWays() [][]board.Square {
	const fewest = 3
	now := divide(t.terrain.size, t.open)
	return shortestWays(now, ways{
		matters: func(p part) bool { return p.size >= fewest },
		through: t.raised.at, joined: t.cuts.joined, longest: len(t.terrain.cells),
	})
}

// reopenPassages moves each wall that closes a lost way to the far side of its cut, unless a worthier room is there.
func (t *thickener) reopenPassages() {
	kept := newSheet[bool](t.terrain.size)
	for _, way := range t.lostWays() {
		var beyond []board.Square
		for _, at := range way {
			for _, side := range sides {
				if next := at.Plus(side); t.terrain.holds(next) && !t.cuts.joined(at, next) {
					beyond = append(beyond, next)
				}
			}
		}
		if slices.ContainsFunc(beyond, func(at board.Square) bool { return t.worthAt(at) > t.worthAt(way[0]) }) {
			continue
		}
		kept.set(true, way...)
		if slices.ContainsFunc(beyond, kept.at) {
			kept.set(false, way...)
			continue
		}
		t.terrain.set(board.Floor, way...)
		t.raised.set(false, way...)
		for _, at := range slices.DeleteFunc(beyond, func(at board.Square) bool { return !t.open(at) }) {
			t.raise(at)
		}
	}
}
