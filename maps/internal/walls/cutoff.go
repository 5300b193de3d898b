package walls

import (
	"fmt"
	"slices"

	"unseen/board"
)

// A loss is what is drawn in a part that the party cannot reach.
type loss struct {
	// floor counts its squares that are not backdrop, and familiar those of a stuff that the party walks on.
	floor, familiar int
	// broad is whether it is anywhere three squares across, and haunted whether the map puts a thing there.
	broad, haunted bool
}

// judgeCutOff weighs the floor that the party cannot reach.
func (s *Site) judgeCutOff() {
	// With no start to go by, a part of this size may be the dungeon, and the party outside it.
	const share, rival = 8, 8 * smallestRoom
	if len(s.regions.list) <= 2 {
		return
	}
	var largest part
	reached, lost, outside := s.countInside(), 0, 0
	losses := s.losses()
	for id, l := range losses {
		switch region := s.regions.list[id]; {
		case s.liesRound(region) && !l.haunted:
			outside += l.floor
		case l.isRoom(region):
			lost += l.floor
			if region.size > largest.size {
				largest = region
			}
		}
	}
	stranded := slices.IndexFunc(s.signs.haunts, func(at board.Square) bool {
		return losses[s.regions.at(at)].isRoom(s.regions.of(at))
	})
	switch all := reached + lost; {
	case share*lost > all, len(s.Start) == 0 && largest.size >= rival:
		s.doubtAt(largest.first, fmt.Sprintf("%d of %d squares of floor are cut off from the party, as at", lost, all))
	case s.ChoseStart() && s.countShutOut() > 2*reached:
		s.doubtAt(s.Start[0], "most of the floor is cut off from the start that was chosen, at")
	case outside > reached && len(s.Start) == 0:
		s.Doubts = append(s.Doubts, "the map names no start, so the party is put within the walls, "+
			"and what is drawn round them is cut off")
	case stranded >= 0:
		s.doubtAt(s.signs.haunts[stranded], "the map has something that is cut off from the party, at")
	}
}

func (s *Site) countInside() (squares int) {
	for at := range s.terrain.squares() {
		squares += count(s.Inside(at))
	}
	return squares
}

// countShutOut counts the drawn floor indoors that the party cannot reach.
func (s *Site) countShutOut() (squares int) {
	for at := range s.terrain.squares() {
		squares += count(s.open(at) && !s.Reaches(at) && !s.outdoors.at(at) && !s.look().blank(at))
	}
	return squares
}

// liesRound reports whether a part is more open to the map's border than the party's own.
func (s *Site) liesRound(p part) bool { return p.border > s.regions.list[s.region].border }

// isRoom is false for a pocket of backdrop, and for the strip along the top of a wall.
func (l loss) isRoom(p part) bool {
	return l.floor >= smallestLoss && 2*l.floor >= p.size && (l.broad || 2*l.familiar >= p.size)
}

// losses has one for each region.
func (s *Site) losses() []loss {
	stuffs := s.stuff()
	walked, backdrop := s.sortStuffs()
	losses := make([]loss, len(s.regions.list))
	for at := range s.terrain.squares() {
		if s.open(at) && !s.Reaches(at) && !backdrop(at) {
			l := &losses[s.regions.at(at)]
			l.floor++
			l.familiar += count(walked[stuffs.of(at)])
			l.broad = l.broad || isBroad(at, s.open)
		}
	}
	for _, at := range s.signs.haunts {
		losses[s.regions.at(at)].haunted = true
	}
	return losses
}

// sortStuffs tells the stuffs that the party walks on, and the squares of backdrop: the stuff that fills the
// ground round the dungeon, and blank filler, unless the party's floor is of those too.
func (s *Site) sortStuffs() (walked []bool, backdrop func(board.Square) bool) {
	const share = 16
	stuffs := s.stuff()
	inside, round := make([]int, len(stuffs.kinds)), make([]int, len(stuffs.kinds))
	for at := range s.terrain.squares() {
		inside[stuffs.of(at)] += count(s.Inside(at))
		round[stuffs.of(at)] += count(s.open(at) && s.liesRound(s.regions.of(at)))
	}
	walked, fills := make([]bool, len(inside)), make([]bool, len(inside))
	for id, kind := range stuffs.kinds {
		walked[id] = share*inside[id] >= slices.Max(inside)
		fills[id] = round[id] > 0 && round[id] == slices.Max(round) || id > 0 && stuffs.isBlank(kind.look)
	}
	return walked, func(at board.Square) bool {
		id := stuffs.of(at)
		return fills[id] && (!walked[id] || s.liesRound(s.regions.of(at)))
	}
}
