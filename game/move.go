package game

import (
	"slices"

	"unseen/board"
)

// Reach fills dst with the moves of at most steps that f could make. A hero's
// takes no account of hidden enemies.
func (s *State) Reach(dst *board.Reach, f *Figure, steps int) { s.ReachAvoiding(dst, f, steps, nil) }

// ReachAvoiding is Reach with some squares left untrodden.
func (s *State) ReachAvoiding(dst *board.Reach, f *Figure, steps int, avoided []board.Square) {
	reach := max(0, min(steps, board.Far/4)) + 1
	var room [16]board.Obstacle
	obstacles := room[:0]
	for _, at := range avoided {
		obstacles = append(obstacles, board.Obstacle{Base: at.Base(), Hindrance: board.Avoided})
	}
	for _, other := range s.standingIn(round(f.Base(), reach), new(few)) {
		if !s.knows(f, other) {
			continue
		}
		hindrance := board.Solid
		if other.Side != f.Side && !s.sleeps(other) {
			hindrance = board.Engaging
		} else if f.Side == Hero && other.Side == Hero {
			hindrance = board.Passable
		}
		obstacles = append(obstacles, board.Obstacle{Base: other.Base(), Facing: other.Facing, Hindrance: hindrance})
	}
	dst.Find(s.now.Grid, f.Base(), steps, s.shunned(obstacles, f))
}

// Engagers lists the foes that have f in their front arc: those that get a free
// strike if it moves.
func (s *State) Engagers(f *Figure) []FigureID {
	var foes []FigureID
	for _, other := range s.standingIn(round(f.Base(), 1), new(few)) {
		if s.engages(other, f) {
			foes = append(foes, other.ID)
		}
	}
	return foes
}

func (s *State) engages(foe, f *Figure) bool {
	return foe.Side != f.Side && s.fronts(foe, f.Base()) && s.knows(f, foe)
}

// Engaged reports whether f has a square in a foe's front arc.
func (s *State) Engaged(f *Figure) bool {
	for _, other := range s.standingIn(round(f.Base(), 1), new(few)) {
		if s.engages(other, f) {
			return true
		}
	}
	return false
}

// InCover reports whether f is adjacent to a cover square and not engaged.
func (s *State) InCover(f *Figure) bool { return s.besideCover(f) && !s.Engaged(f) }

func (s *State) besideCover(f *Figure) bool {
	for square := range f.Base().Ring() {
		if s.now.Grid.At(square) == board.Cover {
			return true
		}
	}
	return false
}

// Allowance is what a figure may still do in its turn or, between turns, in its next.
type Allowance struct {
	// Walk is the most steps after which it may act, and Run the most of all.
	Walk, Run int
	// Creep is the most steps that it can take with no sound.
	Creep int
	// Acts is false once it has run.
	Acts bool
}

// Allowance is how far f may move. The Overlord's guards and engaged figures take no step.
func (s *State) Allowance(f *Figure) Allowance {
	switch {
	case s.hasMoved(f) && !s.now.Skirmish.Resumes:
		return Allowance{Acts: f.Did&Ran == 0}
	case s.Stealthy() && f.Side == Hero:
		return s.stealthyAllowance(f)
	case s.rooted(f):
		return Allowance{Acts: true}
	case s.skirmish():
		return s.lessStepsTaken(f, 2*f.Pace())
	}
	return s.lessStepsTaken(f, f.Pace())
}

// Gait is the deed that a move of so many steps is: Crept, Walked or Ran.
func (a Allowance) Gait(steps int, creeps bool) Deeds {
	switch {
	case steps > a.Walk || !a.Acts:
		return Ran
	case creeps:
		return Crept
	}
	return Walked
}

// Stride is how many steps an enemy could take before it fights.
//
// Deprecated: use the Walk of Allowance.
func (s *State) Stride(enemy *Figure) int { return s.Allowance(enemy).Walk }

// hasMoved reports whether f is in the middle of a turn in which it has taken a step.
func (s *State) hasMoved(f *Figure) bool { return s.now.Active == f.ID && f.Did&moved != 0 }

func (s *State) rooted(f *Figure) bool {
	return s.commandable(f) && (f.Guarding != nil || s.Engaged(f))
}

func (c Move) check(s *State) error {
	f := s.figure(c.Figure)
	if err := s.mayPlay(f); err != nil {
		return err
	}
	steps := len(c.Path) - 1
	switch {
	case c.Facing > board.West:
		return refusal("that is not a facing")
	case steps < 0 || c.Path[0] != f.At:
		return refusal("a path starts on the figure's own square")
	case steps == 0:
		return nil
	case s.hasMoved(f) && !s.now.Skirmish.Resumes:
		return refusal("it has already moved this turn")
	case s.rooted(f):
		return refusal("the Overlord never breaks away")
	case steps > s.Allowance(f).Run:
		return refusal("that is farther than it can move")
	case c.Creep && steps > s.Allowance(f).Creep:
		return refusal("that is farther than it can creep")
	}
	known := func(other *Figure) bool { return s.knows(f, other) }
	if legal, why := s.legalSteps(f, c.Path, known); legal < steps {
		return why
	}
	if other := s.occupant(f.Base().On(c.Path[steps]), f.ID); other != nil && known(other) {
		return refusal("another figure stands there")
	}
	return nil
}

// legalSteps is how much of a path f can walk among the figures that count, and
// why no more.
func (s *State) legalSteps(f *Figure, path []board.Square, counts func(*Figure) bool) (int, error) {
	near := s.standingIn(round(f.Base(), len(path)), new(few))
	near = slices.DeleteFunc(near, func(other *Figure) bool { return !counts(other) })
	fits := func(at board.Square) bool {
		b := f.Base().On(at)
		return s.now.Grid.Fits(b) && !s.shuns(f, at) && !slices.ContainsFunc(near, func(o *Figure) bool {
			return o.Base().Overlaps(b) && (f.Side == Enemy || o.Side == Enemy)
		})
	}
	for i, to := range path[1:] {
		from := path[i]
		engaging := func(o *Figure) bool { return o.Side != f.Side && s.fronts(o, f.Base().On(from)) }
		switch {
		case i > 0 && slices.ContainsFunc(near, engaging):
			return i, refusal("a step into a foe's front arc ends the move")
		case !s.now.Grid.Contains(to) || !from.Base().Adjacent(to.Base()):
			return i, refusal("each step goes to an adjacent square")
		case s.shuns(f, to):
			return i, refusal("a trap lies there: go round it, or disarm it")
		case !fits(to):
			return i, refusal("the way is blocked")
		case !fits(board.Square{X: from.X, Y: to.Y}) && !fits(board.Square{X: to.X, Y: from.Y}):
			return i, refusal("a diagonal step needs room on one side")
		}
	}
	return len(path) - 1, nil
}

func (c Move) apply(s *State) {
	f := s.begin(c.Figure)
	if len(c.Path) == 1 {
		f.Facing = c.Facing
		s.emit(Moved{Figure: f.ID, Path: []board.Square{f.At}, Facing: f.Facing})
		return
	}
	s.breakAway(c, f)
	if !f.Standing() {
		s.finish(f.ID, 0)
		return
	}
	path, halted := s.pathTaken(f, c.Path)
	paused := len(path) < len(c.Path) && s.pauses(path)
	f.Did = f.Did&^moved | s.Allowance(f).Gait(len(path)-1, c.Creep)
	f.Facing, s.now.Skirmish.Retreating = c.Facing, c.Retreat && s.skirmish()
	s.emit(Moved{Figure: f.ID, Path: path, Facing: f.Facing, Halted: halted})
	s.walk(f, path)
	s.keepRest(f, len(path)-1, halted && s.Stealthy() || paused)
	s.tread(f, path)
	if s.Leaves(f) || !f.Standing() {
		s.finish(f.ID, 0)
	}
}

// pathTaken is as much of a path as f walks before something hidden stops it, and whether that is an enemy.
func (s *State) pathTaken(f *Figure, path []board.Square) (taken []board.Square, halted bool) {
	steps := len(path) - 1
	if s.skirmish() { // in which alone a hidden enemy is in play
		steps, _ = s.legalSteps(f, path, func(o *Figure) bool { return o.ID != f.ID && s.inPlay(o) })
	}
	for s.occupant(f.Base().On(path[steps]), f.ID) != nil {
		steps--
	}
	halted = steps < len(path)-1
	if sighting, sighted := s.firstSighting(f, path[:steps+1]); sighted {
		steps, halted = sighting, true
	}
	if surprised := s.stepsUntilSurprise(f, path[:steps+1]); surprised < steps {
		steps, halted = surprised, false
	}
	return slices.Clone(path[:steps+1]), halted
}

// blows is the free strikes on a figure that breaks away. They meet the facing
// with which its turn began, so turning first does not help it.
func (c Move) blows(dst []blow, s *State, f *Figure) []blow {
	if len(c.Path) < 2 || f.Has(Slippery) || !s.Engaged(f) {
		return dst
	}
	if s.now.Active == f.ID {
		f = new(f.Placed(f.At, s.now.Faced))
	}
	for _, foe := range s.standingIn(round(f.Base(), 1), new(few)) {
		if s.engages(foe, f) && (!foe.Feeble || f.Pinned) && foe.Charms.Dazed == 0 {
			dst = append(dst, blow{by: foe, on: f, weapon: Fight, free: true})
		}
	}
	return dst
}

func (s *State) breakAway(c Move, f *Figure) {
	for _, b := range c.blows(nil, s, f) {
		if f.Standing() {
			f.Facing = b.on.Facing
			b.on = f
			s.strike(b)
		}
	}
}
