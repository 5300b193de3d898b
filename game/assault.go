package game

import "unseen/board"

// assault is the rule of Push and Daze: an attack, and then an effect whether or not it hit.
type assault aiming

// foe is the known figure on the square, or nil.
func (a assault) foe(s *State, f *Figure) *Figure {
	if t := s.occupant(a.at.Base(), f.ID); t != nil && s.knows(f, t) {
		return t
	}
	return nil
}

func (a assault) possible(s *State, f *Figure) error {
	t := a.foe(s, f)
	if t == nil {
		return refusal("there is no such foe")
	}
	return s.mayTarget(f, t.ID, a.Weapon)
}

func (a assault) blows(dst []blow, s *State, f *Figure) []blow {
	foe := a.foe(s, f)
	dst = Attack{Target: foe.ID, Weapon: a.Weapon}.blows(dst, s, f)
	if a.Effect != Push {
		return dst
	}
	if behind := s.CourseOf(f, foe, a.Power).Into; behind != Nobody {
		second := dst[len(dst)-1]
		second.on = s.figure(behind)
		dst = append(dst, second)
	}
	return dst
}

func (a assault) do(s *State, f *Figure) {
	t := a.foe(s, f)
	s.turnFor(f, t.Base())
	s.strikeOrRedirect(a.blows(nil, s, f))
	if a.Effect == Daze {
		s.charm(f, a.Ability, s.Charmed(f, a.Ability, t))
	} else if t.Standing() {
		s.push(f, t, a.Power)
	}
}

// A Course is where a push would send a foe.
type Course struct {
	// Path starts on the foe's own square, and ends on the last floor that it would reach.
	Path []board.Square
	// Pit is the square beyond, if that is a pit. A minion falls in, and any other foe takes a wound.
	Pit *board.Square
	// Trap says that the path ends on a trap that the party has found.
	Trap bool
	// Into is the foe that would stop it, and is attacked as well, or Nobody.
	Into FigureID
}

// CourseOf is where a hero would push a foe, as far as it can tell. The hero may be a Placed copy.
func (s *State) CourseOf(hero, foe *Figure, squares int) Course {
	course := Course{Path: []board.Square{foe.At}, Into: Nobody}
	way := awayFrom(hero.Base(), foe.Base())
	inTheWay := func(o *Figure) bool { return o.ID != foe.ID && s.knows(hero, o) }
	for pushed := *foe; len(course.Path) <= squares && !course.Trap && foe.Guarding == nil; {
		to := pushed.At.Plus(way)
		if s.yawns(pushed.Base(), to) {
			course.Pit = &to
			break
		}
		if steps, _ := s.legalSteps(&pushed, []board.Square{pushed.At, to}, inTheWay); steps == 0 {
			course.Into = s.foeInTheWay(hero, &pushed, to)
			break
		}
		pushed.At = to
		course.Path = append(course.Path, to)
		course.Trap = armedUnder(s.now.Plot.Traps, pushed.Base())
	}
	return course
}

// foeInTheWay is the known foe that a pushed one would step into, or Nobody.
func (s *State) foeInTheWay(hero, pushed *Figure, to board.Square) FigureID {
	other := s.occupant(pushed.Base().On(to), pushed.ID)
	if other == nil || other.Side != Enemy || other.Guarding != nil || !s.knows(hero, other) ||
		!s.now.Grid.Touches(pushed.Base(), other.Base()) {
		return Nobody
	}
	return other.ID
}

// awayFrom is the nearest of the eight directions to the line from one base through another.
func awayFrom(from, b board.Base) board.Square {
	dx := 2*(b.At.X-from.At.X) + b.Side - from.Side
	dy := 2*(b.At.Y-from.At.Y) + b.Side - from.Side
	along := func(this, other int) int {
		if 4*this*this <= other*other {
			return 0
		}
		return max(-1, min(1, this))
	}
	return board.Square{X: along(dx, dy), Y: along(dy, dx)}
}

// yawns reports whether a step would put a base over a pit, with nothing else to stop it.
func (s *State) yawns(b board.Base, to board.Square) bool {
	pit := false
	for at := range b.On(to).Squares() {
		terrain := s.now.Grid.At(at)
		if terrain != board.Pit && !terrain.Walkable() {
			return false
		}
		pit = pit || terrain == board.Pit && s.now.Grid.Touches(b, at.Base())
	}
	return pit
}

func armedUnder(traps []Trap, b board.Base) bool {
	for at := range b.Squares() {
		if armedAt(traps, at) >= 0 {
			return true
		}
	}
	return false
}

// push drives a foe along its course, until a hidden enemy or trap cuts that short.
func (s *State) push(f, t *Figure, squares int) {
	course := s.CourseOf(f, t, squares)
	path, lurker := course.Path[:1], (*Figure)(nil)
	for _, to := range course.Path[1:] {
		lurker = s.occupant(t.Base().On(to), t.ID)
		if lurker != nil {
			break
		}
		path = course.Path[:len(path)+1]
		if armedUnder(s.now.Secrets.Traps, t.Base().On(to)) {
			break
		}
	}
	if len(path) > 1 {
		t.At = path[len(path)-1]
		s.emit(Moved{Figure: t.ID, Path: path, Facing: t.Facing, Shoved: true})
		s.springUnder(t)
	}
	if lurker != nil {
		s.spot(lurker)
	}
	if course.Pit != nil && len(path) == len(course.Path) && t.Standing() {
		s.plunge(t, *course.Pit)
	}
}

// plunge loses a minion in a pit, with no body or bones. Any other foe catches the edge, for a wound.
func (s *State) plunge(t *Figure, pit board.Square) {
	s.emit(Plunged{Figure: t.ID, At: pit, Clings: !t.Minion()})
	if !t.Minion() {
		s.wound(t)
		return
	}
	t.Wounds = t.Health
	s.emit(Wounded{Figure: t.ID, At: t.At, Wounds: t.Wounds})
	s.depart(t, Fallen)
}
