package walls

import (
	"slices"

	"unseen/board"
)

// edges are what stops the party.
type edges struct {
	// brink is the floor on the map's border, less what is fenced or by a way out that the map names.
	brink []board.Square
	// shore is the floor at the end of the tiles, or where it ran out into rock, once for each side.
	shore  []board.Square
	walled int // sides
	// breaches are where the party can step out on the ground round the dungeon.
	breaches []board.Square
}

// judgeEdges finds where nothing but the end of the map, or of its tiles, stops the party.
func (s *Site) judgeEdges() {
	e := s.findEdges()
	isEnclosed := func(p part) bool { return p.border == 0 && p.size >= smallestRoom }
	encloses := len(e.breaches) > 0 || slices.ContainsFunc(s.regions.list, isEnclosed)
	side, isOpen := s.openSide(e.brink)
	switch {
	case isOpen && !s.inside(side) && len(e.breaches) > 0:
		s.doubtAt(e.breaches[0], "the party could walk off the edge of the map, by way of")
	case 2*len(e.brink) > s.terrain.perimeter() && !encloses, 2*len(e.shore) > e.walled:
		s.doubtAt(slices.Concat(e.brink, e.shore)[0], "the walls enclose nothing: the party could walk off the edge, as at")
	case isOpen:
		s.doubtAt(side, "the party could walk off the edge of the map at")
	case 8*len(e.shore) > e.walled:
		s.doubtAt(e.shore[0], "the party could walk off the edge of the floor at")
	case len(e.brink) > 0:
		s.Notes = append(s.Notes, placed("the party could walk off the edge of the map by a passage, at", e.brink[0]))
	}
}

func (s *Site) findEdges() (e edges) {
	expected := s.nearWaysOut()
	for at := range s.terrain.squares() {
		if !s.Reaches(at) {
			continue
		}
		if s.terrain.onBorder(at) && !expected.at(at) && !s.marks.cuts.rim.at(at) && s.terrain.at(at) == board.Floor {
			e.brink = append(e.brink, at)
		}
		for _, side := range sides {
			switch next := at.Plus(side); {
			case s.inside(at) && s.Reaches(next) && !s.inside(next):
				e.breaches = append(e.breaches, at)
			case s.open(next) || !s.terrain.holds(next):
			case (s.isVoid(next) || s.sealed.at(next) && s.isUnmended(next)) && s.marks.cuts.joined(at, next):
				e.shore = append(e.shore, at)
			default:
				e.walled++
			}
		}
	}
	return e
}

// openSide finds a square of the brink that is more than the mouth of a passage, such as leads to the next map.
func (s *Site) openSide(brink []board.Square) (board.Square, bool) {
	const widestMouth, share = 10, 4
	if len(brink) == 0 {
		return board.Square{}, false
	}
	runs := divide(s.terrain.size, func(at board.Square) bool { return s.terrain.onBorder(at) && s.Reaches(at) })
	i := slices.IndexFunc(brink, func(at board.Square) bool {
		width := runs.of(at).size
		return width > widestMouth || outdoorShare*width > s.terrain.perimeter() || !s.inside(at)
	})
	return brink[max(0, i)], i >= 0 || share*len(brink) > s.terrain.perimeter()
}

// nearWaysOut tells the squares by the ways in and out that the map names, where it may well be open.
func (s *Site) nearWaysOut() sheet[bool] {
	const near = 2
	signed := newSheet[bool](s.terrain.size)
	for _, named := range slices.Concat(s.signs.starts, s.signs.exits, s.signs.doors, []sign{{squares: s.Start}}) {
		signed.set(true, named.squares[:min(len(named.squares), largestDoorway)]...)
	}
	if slices.Contains(signed.cells, true) {
		for _, side := range sides {
			smear(signed, side, near+1)
		}
	}
	return signed
}
