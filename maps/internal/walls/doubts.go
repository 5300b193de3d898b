package walls

import (
	"fmt"
	"slices"

	"unseen/board"
)

// smallestLoss is the fewest squares that are missed when they are misread.
const smallestLoss = 6

// judge looks for the signs that the walls are not those that the author meant.
func (s *Site) judge() {
	if s.region == 0 {
		return
	}
	if s.judgeThinWalls() {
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
	s.judgePits()
	if i := slices.IndexFunc(s.supposed, s.isUnmended); i >= 0 && !s.Guessed {
		s.doubtAt(s.supposed[i], "something in a wall is taken for a door by its look alone, at")
	}
}

// doubtAt notes a doubt whose text ends with a square.
func (s *Site) doubtAt(at board.Square, text string) {
	s.Doubts, s.Doubted = append(s.Doubts, placed(text, at)), append(s.Doubted, at)
}

func placed(text string, at board.Square) string { return fmt.Sprintf("%s [%d, %d]", text, at.X, at.Y) }

func (s *Site) isUnmended(at board.Square) bool { return s.painted.at(at) == 0 }

// isPlayed reports whether a square is floor to play on, which the player has not vouched for.
func (s *Site) isPlayed(at board.Square) bool {
	return s.Inside(at) && s.terrain.at(at) == board.Floor && s.isUnmended(at)
}

// judgeThinWalls finds the passages that they close, and reports whether they spoil the whole map.
func (s *Site) judgeThinWalls() (spoilt bool) {
	i := slices.IndexFunc(s.pinched, s.isUnmended)
	switch {
	case i < 0:
	case s.crowded:
		s.Doubts = append(s.Doubts, "the walls are lines between the squares, and this game's walls fill whole "+
			"squares, so the map cannot be played as it is drawn")
		return true
	default:
		s.doubtAt(s.pinched[i], "thin walls stand too close for whole squares, and close the passage at")
	}
	return false
}

// judgeMissedTiles looks for floor that is drawn with tiles which are mostly wall. What only lines a wall is the
// usual slack between a picture and its collisions.
func (s *Site) judgeMissedTiles() {
	const fewest = 3
	missed := s.missedLooks()
	if !slices.Contains(missed, true) {
		return
	}
	runs := divide(s.terrain.size, func(at board.Square) bool { return missed[s.look().at(at)] && s.isPlayed(at) })
	standing := make([]int, len(runs.list)) // squares that are clear of any wall
	for at := range runs.squares() {
		if runs.at(at) == 0 || s.facesWall(at) {
			continue
		}
		standing[runs.at(at)]++
		if standing[runs.at(at)] == fewest {
			s.doubtAt(runs.of(at).first, "tiles that are wall elsewhere are taken as floor at")
			return
		}
	}
}

// missedLooks tells those whose top tile is mostly wall, and a small share of the floor.
func (s *Site) missedLooks() []bool {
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
		missed[id] = walked[id] > 0 && walled[id] >= max(smallestLoss, 2*walked[id]) && 5*walked[id] < inside
	}
	return missed
}

// judgePits looks for water or a drop that the map names, and then for plain darkness in a floor that is drawn.
func (s *Site) judgePits() {
	// Where part of one collides, the rest is its bank.
	isDry := func(at board.Square) bool { return !s.signs.pits.at(at) || s.marks.at(at) == unmarked }
	if at, found := s.patchOf(func(at board.Square) bool { return s.signs.pits.at(at) && isBroad(at, isDry) }); found {
		s.doubtAt(at, "water or a drop is taken as floor, since nothing says that it blocks, at")
		return
	}
	looks := s.look()
	blank := make([]bool, len(looks.list))
	for id, l := range looks.list {
		blank[id] = l.squares > 0 && id != 0 && looks.isBlank(int32(id))
	}
	if at, found := s.patchOf(func(at board.Square) bool { return blank[looks.at(at)] }); found {
		s.doubtAt(at, "darkness that may be a hole is taken as floor at")
	}
}

// patchOf finds a patch of some squares in the floor, unless there are so many that they are the floor itself.
func (s *Site) patchOf(member func(board.Square) bool) (at board.Square, found bool) {
	const share = 3
	total, played := 0, 0
	for at := range s.terrain.squares() {
		if s.Inside(at) {
			played++
			total += count(member(at))
		}
	}
	if total < smallestLoss || share*total >= played {
		return at, false
	}
	largest := divide(s.terrain.size, func(at board.Square) bool { return member(at) && s.isPlayed(at) }).largest()
	return largest.first, largest.size >= smallestLoss
}
