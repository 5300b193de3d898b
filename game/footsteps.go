package game

import "unseen/board"

// soFar is the steps and deeds of a move that was halted, if f is in the middle of one.
func (s *State) soFar(f *Figure) (taken int, did Deeds) {
	if s.hasMoved(f) {
		return s.now.Skirmish.Steps, f.Did
	}
	return 0, 0
}

// lessStepsTaken is what is left to a figure that may take so many steps in all.
func (s *State) lessStepsTaken(f *Figure, most int) Allowance {
	taken, did := s.soFar(f)
	return Allowance{Walk: max(0, f.Pace()-taken), Run: most - taken, Acts: did&Ran == 0}
}

// stealthyAllowance is that of a hero who may creep.
func (s *State) stealthyAllowance(hero *Figure) Allowance {
	taken, did := s.soFar(hero)
	a := s.lessStepsTaken(hero, 2*hero.Pace())
	if did&(Walked|Ran) == 0 {
		a.Creep = max(0, (hero.Pace()+1)/2-taken)
	}
	return a
}

// firstSighting is the step of a path on which a hero in a Stealthy game would first see a hidden enemy.
func (s *State) firstSighting(hero *Figure, path []board.Square) (step int, found bool) {
	if !s.Stealthy() || hero.Side != Hero {
		return 0, false
	}
	placed := *hero
	sighted := func(f *Figure) bool { return f.Hidden && s.inPlay(f) && s.encounters(&placed, f) }
	for step := 1; step < len(path); step++ {
		placed.At = path[step]
		if s.occupant(placed.Base(), hero.ID) == nil && s.some(sighted) {
			return step, true
		}
	}
	return 0, false
}

// keepRest leaves a halted hero the rest of its move, unless it has stepped into a front arc.
func (s *State) keepRest(f *Figure, steps int, halted bool) {
	if f.Side == Hero && (s.Stealthy() || halted || s.now.Skirmish.Resumes) {
		s.now.Skirmish.Steps += steps
		s.now.Skirmish.Resumes = halted && !s.Engaged(f)
	}
}

// walk takes f along a path, spotting whom it meets. In a Stealthy game a hero's steps are
// then noticed, and an enemy comes across bodies.
func (s *State) walk(f *Figure, path []board.Square) {
	footfalls := s.footfalls(f, path)
	if f.Side == Enemy && s.Stealthy() {
		s.unmark(f.At)
		f.Left = extended(f.Left[max(0, len(f.Left)-1):], f.At)
	}
	for _, at := range path {
		f.At = at
		s.lookAround(f)
	}
	for _, heard := range footfalls {
		s.rouse(heard.by, heard.sense, f.ID, heard.at)
	}
	if s.Unaware(f) {
		for _, place := range f.Along(path, f.Facing) {
			s.findBodies(f, &place)
		}
	}
}

// footfall is the most that an enemy makes of a move, and the last square on which it makes anything of it.
type footfall struct {
	by    *Figure
	sense Sense
	at    board.Square
}

// footfalls makes a hero's noise on each square of a move. An enemy that the hero has yet to see only hears.
func (s *State) footfalls(hero *Figure, path []board.Square) (all []footfall) {
	if !s.Stealthy() || hero.Side != Hero {
		return nil
	}
	placed, radii := *hero, make([]int, len(path))
	for step := 1; step < len(path); step++ {
		placed.At = path[step]
		radii[step] = s.RadiusOf(&placed, hero.Did)
	}
	for enemy := range s.those(s.Unaware) {
		keenest, where := Unnoticed, enemy.At
		for step := 1; step < len(path); step++ {
			sense := s.Senses(enemy, radii[step], path[step].Base())
			if enemy.Hidden {
				sense = hearing(radii[step], path[step].Base(), enemy.Base())
			}
			if sense != Unnoticed {
				keenest, where = max(keenest, sense), path[step]
			}
		}
		all = append(all, footfall{enemy, keenest, where})
	}
	return all
}

// Along is the figure after each step of a path, facing the way that it goes, and a chosen way at the end.
func (f *Figure) Along(path []board.Square, facing board.Facing) []Figure {
	var places []Figure
	for step := 1; step < len(path)-1; step++ {
		places = append(places, f.Placed(path[step], path[max(0, step-2)].Base().Towards(path[step].Base())))
	}
	return append(places, f.Placed(path[len(path)-1], facing))
}
