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
	s.regions.sheet = s.regions.clone() // it is shared, and exits are added to it
	for _, exit := range s.groups(s.signs.exits) {
		if slices.ContainsFunc(exit, s.isDoorway) {
			continue
		}
		squares := slices.DeleteFunc(slices.Clone(exit), func(at board.Square) bool {
			return s.terrain.at(at) != board.Floor || !s.Reaches(at)
		})
		if len(squares) == 0 {
			squares = slices.DeleteFunc(exit, func(at board.Square) bool { return !s.isNiche(at) })
		}
		squares = slices.DeleteFunc(squares, func(at board.Square) bool { return s.painted.at(at) != 0 })
		if !slices.ContainsFunc(squares, wayIn) {
			s.terrain.set(board.Exit, squares...)
			s.regions.set(s.region, squares...)
		}
	}
}

// isDoorway reports whether a square was opened as a way from one room to another.
func (s *Site) isDoorway(at board.Square) bool {
	return s.terrain.at(at) == board.Door || s.marks.at(at) != unmarked && s.open(at)
}

// isNiche reports whether a square of wall can be opened from the party's side without leading anywhere else.
func (s *Site) isNiche(at board.Square) bool {
	touches := false
	for _, side := range sides {
		next := at.Plus(side)
		if s.open(next) && !s.Inside(next) {
			return false
		}
		touches = touches || s.open(next)
	}
	return touches && s.terrain.at(at) == board.Wall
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
