package walls

import (
	"slices"

	"unseen/board"
)

// layExits makes exits of the stairs and portals that the party can reach. One close to the start is the way
// that it came in.
func (s *Site) layExits() {
	if len(s.signs.exits) == 0 {
		return
	}
	wayIn := s.WayIn()
	for _, exit := range s.groups(s.signs.exits) {
		if slices.ContainsFunc(exit, s.isDoorway) {
			continue
		}
		squares := s.thresholdOf(exit)
		squares = slices.DeleteFunc(squares, func(at board.Square) bool { return s.painted.at(at) != 0 })
		if !slices.ContainsFunc(squares, wayIn) {
			s.terrain.set(board.Exit, squares...)
		}
	}
}

// isDoorway reports whether a square was opened as a way from one room to another.
func (s *Site) isDoorway(at board.Square) bool {
	return s.terrain.at(at) == board.Door || s.marks.at(at) != unmarked && s.open(at)
}

// thresholdOf is the floor of an exit that the party can reach or, if it was drawn in a wall, the floor before it.
func (s *Site) thresholdOf(exit []board.Square) (floor []board.Square) {
	for _, step := range []board.Square{{}, south, north, east, west} {
		for _, at := range exit {
			if at = at.Plus(step); s.terrain.at(at) == board.Floor && s.Reaches(at) {
				floor = append(floor, at)
			}
		}
		if len(floor) > 0 {
			break
		}
	}
	return floor
}

// WayIn tells the squares that are so near the start that an exit there would end the game at once.
func (s *Site) WayIn() func(board.Square) bool {
	const mostSteps = 8
	steps := newSheet[int32](s.terrain.size)
	queue := slices.Clone(s.Start)
	steps.set(1, queue...)
	farthest := int32(0)
	for i := 0; i < len(queue) && farthest <= 3*mostSteps; i++ {
		farthest = steps.at(queue[i])
		for _, side := range sides {
			next := queue[i].Plus(side)
			if !steps.holds(next) || steps.at(next) != 0 {
				continue
			}
			steps.set(farthest+1, next)
			if s.open(next) {
				queue = append(queue, next)
			}
		}
	}
	return func(at board.Square) bool { return steps.at(at) != 0 && steps.at(at) <= 1+farthest/3 }
}
