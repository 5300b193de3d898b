package walls

import (
	"fmt"
	"slices"

	"unseen/board"
)

// judge looks for the signs that the walls are not those that the author meant.
func (s *Site) judge() {
	if s.region == 0 {
		return
	}
	if s.Guessed {
		s.Doubts = append(s.Doubts, "the walls are guessed from the look of the tiles")
	}
	if !s.answer.noWalls {
		s.judgeEdges()
	}
	s.judgeCutOff()
	s.judgeMissedTiles()
	s.judgeDarkness()
	if len(s.supposed) > 0 && s.painted.at(s.supposed[0]) == 0 && !s.Guessed {
		s.doubtAt(s.supposed[0], "something in a wall is taken for a door by its look alone, at")
	}
	if len(s.pinched) > 0 && s.terrain.at(s.pinched[0]) == board.Wall {
		s.doubtAt(s.pinched[0], "thin walls stand too close for whole squares, and close the passage at")
	}
}

// doubtAt notes a doubt whose text ends with a square.
func (s *Site) doubtAt(at board.Square, text string) {
	s.Doubts, s.Doubted = append(s.Doubts, fmt.Sprintf("%s [%d, %d]", text, at.X, at.Y)), append(s.Doubted, at)
}

// judgeEdges finds where nothing but the end of the map, or of its tiles, stops the party.
func (s *Site) judgeEdges() {
	expected := s.nearWaysOut()
	var brink, shore []board.Square
	walled, strays := 0, false
	for at := range s.terrain.squares() {
		if !s.Reaches(at) {
			continue
		}
		strays = strays || !s.inside(at)
		if s.terrain.onBorder(at) && !expected.at(at) && s.terrain.at(at) == board.Floor {
			brink = append(brink, at)
		}
		for _, side := range sides {
			switch next := at.Plus(side); {
			case s.open(next) || !s.terrain.holds(next):
			case s.isVoid(next) && s.marks.cuts.joined(at, next):
				shore = append(shore, at)
			default:
				walled++
			}
		}
	}
	isEnclosed := func(p part) bool { return p.border == 0 && p.size >= smallestRoom }
	encloses := strays || slices.ContainsFunc(s.regions.list, isEnclosed)
	switch {
	case 2*len(brink) > s.terrain.perimeter() && !encloses, 2*len(shore) > walled:
		first := slices.Concat(brink, shore)[0]
		s.doubtAt(first, "the walls enclose nothing: the party could walk off the edge, as at")
	case len(brink) > 0:
		s.doubtAt(brink[0], "the party could walk off the edge of the map at")
	case 8*len(shore) > walled:
		s.doubtAt(shore[0], "the party could walk off the edge of the floor at")
	}
}

// nearWaysOut tells the squares by the ways in and out that the map names, where it may well be open.
func (s *Site) nearWaysOut() sheet[bool] {
	const near = 2
	signed := newSheet[bool](s.terrain.size)
	for _, named := range slices.Concat(s.signs.starts, s.signs.exits, s.signs.doors, []sign{{squares: s.Start}}) {
		signed.set(true, named.squares[:min(len(named.squares), largestDoorway)]...)
	}
	for _, side := range sides {
		if slices.Contains(signed.cells, true) {
			smear(signed, side, near+1)
		}
	}
	return signed
}

// judgeCutOff weighs the floor that the party cannot reach.
func (s *Site) judgeCutOff() {
	// With no start to go by, a part of this size may be the dungeon, and the party outside it.
	const share, rival = 8, 8 * smallestRoom
	if len(s.regions.list) <= 2 {
		return
	}
	reached, blank, outside := 0, 0, 0
	for at := range s.terrain.squares() {
		if s.Inside(at) {
			reached++
			blank += count(s.look().blank(at))
		} else if s.open(at) && !s.Reaches(at) && s.outdoors.at(at) {
			outside += count(!s.look().blank(at))
		}
	}
	lost, largest := s.lostRooms(2*blank > reached)
	stranded := slices.IndexFunc(s.signs.haunts, func(at board.Square) bool {
		return !s.Reaches(at) && s.regions.of(at).size >= smallestLoss
	})
	switch all := reached + lost; {
	case share*lost > all, len(s.Start) == 0 && s.regions.of(largest).size >= rival && lost > 0:
		s.doubtAt(largest, fmt.Sprintf("%d of %d squares of floor are cut off from the party, as at", lost, all))
	case outside > 2*reached && len(s.Start) == 0:
		s.Doubts = append(s.Doubts, fmt.Sprintf("the map names no start, so the party is put within the walls, "+
			"and %d squares round them are cut off", outside))
	case stranded >= 0:
		s.doubtAt(s.signs.haunts[stranded], "the map has something that is cut off from the party, at")
	}
}

// smallestLoss is the fewest squares that are missed when they are cut off.
const smallestLoss = 6

// lostRooms counts the squares of the rooms that are cut off, and gives one of the largest. The ground round
// the dungeon is no room, nor is the strip along the top of a wall, nor blank filler unless floor is blank here.
func (s *Site) lostRooms(blankFloor bool) (total int, largest board.Square) {
	stuffs := s.stuff()
	walked := make([]bool, len(stuffs.kinds))
	for at := range s.terrain.squares() {
		walked[stuffs.of(at)] = walked[stuffs.of(at)] || s.Reaches(at)
	}
	lost, roomy := make([]int, len(s.regions.list)), make([]bool, len(s.regions.list))
	for at := range s.terrain.squares() {
		if s.open(at) && !s.Reaches(at) && !s.outdoors.at(at) && (blankFloor || !stuffs.blank(at)) {
			id := s.regions.at(at)
			lost[id]++
			roomy[id] = roomy[id] || walked[stuffs.of(at)] || isBlock(at, s.open)
		}
	}
	most := 0
	for id, squares := range lost {
		if !roomy[id] || squares < smallestLoss || 2*squares < s.regions.list[id].size {
			continue
		}
		total += squares
		if squares > most {
			most, largest = squares, s.regions.list[id].first
		}
	}
	return total, largest
}

// judgeMissedTiles looks for a run of floor that is drawn with tiles which are mostly wall.
func (s *Site) judgeMissedTiles() {
	const fewest = 4
	looks := s.look()
	walled, walked, inside := make([]int, len(looks.list)), make([]int, len(looks.list)), 0
	for at := range s.terrain.squares() {
		if s.Inside(at) {
			walked[looks.at(at)]++
			inside++
		} else if !s.open(at) {
			walled[looks.at(at)]++
		}
	}
	walled, walked = looks.byTop(walled), looks.byTop(walked)
	missed := make([]bool, len(looks.list))
	for id := range missed {
		missed[id] = walked[id] > 0 && walled[id] >= 2*walked[id] && 5*walked[id] < inside
	}
	if !slices.Contains(missed, true) {
		return
	}
	runs := divide(s.terrain.size, func(at board.Square) bool {
		return missed[looks.at(at)] && s.Inside(at) && s.terrain.at(at) == board.Floor && s.painted.at(at) == 0
	})
	if i := slices.IndexFunc(runs.list, func(p part) bool { return p.size >= fewest }); i >= 0 {
		s.doubtAt(runs.list[i].first, "tiles that are wall elsewhere are taken as floor at")
	}
}

// judgeDarkness looks for a patch of plain darkness in a floor that is drawn, which may be a hole.
func (s *Site) judgeDarkness() {
	const share = 4
	looks := s.look()
	blank := make([]bool, len(looks.list))
	for id, l := range looks.list {
		blank[id] = l.squares > 0 && id != 0 && looks.isBlank(int32(id))
	}
	if !slices.Contains(blank, true) {
		return
	}
	patches := divide(s.terrain.size, func(at board.Square) bool {
		return blank[looks.at(at)] && s.Inside(at) && s.terrain.at(at) == board.Floor && s.painted.at(at) == 0
	})
	dark := 0
	for _, p := range patches.list {
		dark += p.size
	}
	if largest := patches.largest(); largest.size >= smallestLoss && share*dark < s.regions.list[s.region].size {
		s.doubtAt(largest.first, "darkness that may be a hole is taken as floor at")
	}
}
