package walls

import (
	"slices"

	"unseen/board"
	"unseen/maps/internal/tmx"
)

// judge looks for the signs that the walls are not those that the author meant.
func (s *Site) judge() {
	if s.region == 0 {
		return
	}
	if s.Guessed {
		s.doubt("the walls are guessed from the look of the tiles")
	}
	if !s.answer.noWalls {
		s.judgeEdges()
	}
	s.judgeCutOff()
	s.judgeMissedTiles()
	if len(s.supposed) > 0 && s.painted.at(s.supposed[0]) == 0 && !s.Guessed {
		s.doubt("what is in the wall at %s is taken for a door, by its look alone", spell(s.supposed[0]))
	}
	if len(s.pinched) > 0 && s.terrain.at(s.pinched[0]) == board.Wall {
		s.doubt("thin walls stand too close for whole squares, and close the passage at %s", spell(s.pinched[0]))
	}
}

// judgeEdges finds where nothing but the end of the map, or of its tiles, stops the party. A way in or out that
// the map names may do so.
func (s *Site) judgeEdges() {
	expected := newSheet[bool](s.terrain.size)
	for _, named := range slices.Concat(s.signs.starts, s.signs.exits, s.signs.doors, []sign{{squares: s.Start}}) {
		for _, at := range named.squares[:min(len(named.squares), largestDoorway)] {
			expected.set(true, slices.Collect(around(at, 3))...)
		}
	}
	var brink, shore []board.Square
	walled := 0
	for at := range s.terrain.squares() {
		if !s.Reaches(at) {
			continue
		}
		if s.terrain.onBorder(at) && !expected.at(at) && s.terrain.at(at) == board.Floor {
			brink = append(brink, at)
		}
		for _, side := range sides {
			switch next := at.Plus(side); {
			case s.open(next) || !s.terrain.holds(next):
			case s.bare.at(next) && s.marks.at(next) == unmarked && s.painted.at(next) == 0 && s.marks.cuts.joined(at, next):
				shore = append(shore, at)
			default:
				walled++
			}
		}
	}
	enclosed := slices.ContainsFunc(s.regions.list[1:], func(p part) bool { return p.border == 0 && p.size >= smallestRoom })
	switch {
	case 2*len(brink) > s.terrain.perimeter() && !enclosed && !s.keepsInside(), 2*len(shore) > walled:
		s.doubt("the walls enclose nothing: the party could walk off the edge, as at %s", spell(slices.Concat(brink, shore)[0]))
	case len(brink) > 0:
		s.doubt("the party could walk off the edge of the map at %s", spell(brink[0]))
	case 8*len(shore) > walled:
		s.doubt("the party could walk off the edge of the floor at %s", spell(shore[0]))
	}
}

// keepsInside reports whether some of what the party can reach is left unstocked.
func (s *Site) keepsInside() bool {
	for at := range s.terrain.squares() {
		if s.Reaches(at) && !s.inside(at) {
			return true
		}
	}
	return false
}

// judgeCutOff weighs the rooms that the party cannot reach. The ground round the dungeon is no room, and nor is
// blank filler, unless the party's own floor is blank.
func (s *Site) judgeCutOff() {
	const fewest, share = 6, 8
	if len(s.regions.list) <= 2 {
		return
	}
	reached, blank := 0, 0
	for at := range s.terrain.squares() {
		if s.Inside(at) {
			reached++
			blank += count(s.look().blank(at))
		}
	}
	lost, outside := make([]int, len(s.regions.list)), 0
	for at := range s.terrain.squares() {
		switch {
		case !s.open(at) || s.Reaches(at):
		case s.outdoors.at(at):
			outside += count(!s.look().blank(at))
		case 2*blank > reached || !s.look().blank(at):
			lost[s.regions.at(at)]++
		}
	}
	total := 0
	for id, squares := range lost {
		if squares >= fewest && 2*squares >= s.regions.list[id].size {
			total += squares
		} else {
			lost[id] = 0
		}
	}
	stranded := slices.IndexFunc(s.signs.haunts, func(at board.Square) bool {
		return s.open(at) && !s.Reaches(at) && s.regions.of(at).size >= fewest
	})
	switch {
	case share*total > reached+total:
		largest := s.regions.list[slices.Index(lost, slices.Max(lost))]
		s.doubt("%d of %d squares of floor are cut off from the party, as at %s", total, reached+total, spell(largest.first))
	case outside > 2*reached && len(s.Start) == 0:
		s.doubt("the map names no start, so the party is put within the walls, and %d squares round them are cut off", outside)
	case stranded >= 0:
		s.doubt("the map puts something on %s, which is cut off from the party", spell(s.signs.haunts[stranded]))
	}
}

// judgeMissedTiles looks for a run of floor that is drawn with tiles which are mostly wall.
func (s *Site) judgeMissedTiles() {
	const fewest = 4
	looks := s.look()
	topOf := func(at board.Square) tmx.GID { return looks.list[looks.at(at)].top }
	walled, walked, inside := map[tmx.GID]int{}, map[tmx.GID]int{}, 0
	for at := range s.terrain.squares() {
		if s.Inside(at) {
			walked[topOf(at)]++
			inside++
		} else if !s.open(at) {
			walled[topOf(at)]++
		}
	}
	runs := divide(s.terrain.size, func(at board.Square) bool {
		return s.Inside(at) && s.terrain.at(at) == board.Floor && s.painted.at(at) == 0 &&
			walled[topOf(at)] >= 2*walked[topOf(at)] && 5*walked[topOf(at)] < inside
	})
	if i := slices.IndexFunc(runs.list, func(p part) bool { return p.size >= fewest }); i >= 0 {
		s.doubt("the floor at %s is drawn with tiles that are wall elsewhere", spell(runs.list[i].first))
	}
}
