package game

import "unseen/board"

// stealthyAllowance is a hero's, less the steps of any move that was halted.
func (s *State) stealthyAllowance(hero *Figure) Allowance {
	taken, did := 0, Deeds(0)
	if s.hasMoved(hero) {
		taken, did = s.now.Skirmish.Steps, hero.Did
	}
	a := Allowance{Walk: max(0, hero.Pace()-taken), Run: 2*hero.Pace() - taken, Acts: did&Ran == 0}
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
	if s.Stealthy() && f.Side == Hero {
		s.now.Skirmish.Steps += steps
		s.now.Skirmish.Resumes = halted && !s.Engaged(f)
	}
}

// passBy is what comes of the squares along a path in a Stealthy game, before anyone is spotted from them.
func (s *State) passBy(f *Figure, path []board.Square) {
	switch {
	case !s.Stealthy():
	case f.Side == Hero:
		s.soundSteps(f, path)
	default:
		s.unmark(f.At)
		for _, walker := range f.Along(path, f.Facing) {
			s.findBodies(f, &walker)
		}
	}
}

// soundSteps makes a move's noise on each of its squares. Each unaware enemy goes by the last
// that it makes out, and one that the hero has yet to see only hears.
func (s *State) soundSteps(hero *Figure, path []board.Square) {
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
		s.rouse(enemy, keenest, hero.ID, where)
	}
}

// Along is the figure after each step of a path, facing the way that it goes, and a chosen way at the end.
func (f *Figure) Along(path []board.Square, facing board.Facing) []Figure {
	var places []Figure
	for step := 1; step < len(path)-1; step++ {
		places = append(places, f.Placed(path[step], path[max(0, step-2)].Base().Towards(path[step].Base())))
	}
	return append(places, f.Placed(path[len(path)-1], facing))
}
