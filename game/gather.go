package game

import "unseen/board"

// gathers reports whether f is a minion that comes up to its standoff, free, when the Overlord's turn ends.
func (s *State) gathers(f *Figure) bool {
	if s.now.Overlord.Play.Occasion != SecondCard || s.now.Rehearsal {
		return false
	}
	standoff, steps := s.Standoff(f), s.StepsToHeroes(f.Base())
	return standoff > 0 && steps > standoff && steps < board.Far
}

// Standoff is the fewest steps from the heroes at which an enemy ends an advance.
// A minion waits where its next move can reach them, while it gathers and until
// enough of its fellows are as near. For any other figure it is 0.
func (s *State) Standoff(f *Figure) int {
	enough := s.now.Rules.Gathering
	if enough == 0 || !f.Minion() {
		return 0
	}
	if s.now.Overlord.Play.Step != GatherStep && s.fellowsNear(f, enough-1) {
		return 0
	}
	return max(2, f.Pace()-1)
}

// fellowsNear reports whether so many waking enemies besides f are within a move of the heroes.
func (s *State) fellowsNear(f *Figure, wanted int) bool {
	for other := range s.enemies {
		if wanted <= 0 {
			break
		}
		if other.ID != f.ID && !other.Asleep && s.StepsToHeroes(other.Base()) <= other.Pace()+1 {
			wanted--
		}
	}
	return wanted <= 0
}
