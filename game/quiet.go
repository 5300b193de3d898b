package game

import (
	"slices"

	"unseen/board"
)

// The reach of the quiet actions, as distances.
const (
	ListenRange = 8
	ThrowRange  = 7
	// StoneRadius is that of a stone's noise.
	StoneRadius = 6
)

func (s *State) mayBeQuiet(f *Figure) error {
	if !s.Stealthy() || f.Side != Hero {
		return refusal("only a hero does that, in a skirmish under the standard rules")
	}
	return nil
}

func (c Listen) check(s *State) error { return s.checkAction(c.Figure, c) }

func (Listen) blows(dst []blow, _ *State, _ *Figure) []blow { return dst }

func (Listen) possible(s *State, f *Figure) error {
	if s.now.Active == f.ID && f.Did&(Walked|Ran) != 0 || f.At != s.figure(f.ID).At && f.Did&Crept == 0 {
		return refusal("it can listen only if it has stood still or crept")
	}
	return s.mayBeQuiet(f)
}

func (c Listen) apply(s *State) {
	ear, found := s.begin(c.Figure).Base(), 0
	for enemy := range s.enemies {
		if enemy.Hidden && ear.Within(ListenRange, enemy.Base()) {
			s.unmark(enemy.At)
			s.now.Skirmish.Marks = extended(s.now.Skirmish.Marks, enemy.At)
			found++
		}
	}
	corner := ear.At.Plus(board.Square{X: -ListenRange, Y: -ListenRange})
	around := slices.Collect(board.Base{At: corner, Side: 2*ListenRange + 1}.Squares())
	unheard := func(at board.Square) bool { return !s.now.Grid.Contains(at) || !ear.Within(ListenRange, at.Base()) }
	s.noteExplored(slices.Values(slices.DeleteFunc(around, unheard)))
	s.emit(Listened{Figure: c.Figure, Found: found})
	s.finish(c.Figure, 0)
}

// Marks has a stand-in for each hidden enemy that a hero has heard, until it moves or is seen.
// Only its square is known, so it has no ID, and senses as a sleeper does.
func (s *State) Marks() []Figure {
	var unseen []Figure
	for _, at := range s.now.Skirmish.Marks {
		unseen = append(unseen, Figure{ID: Nobody, Side: Enemy, At: at, Stats: Stats{Width: 1}, Asleep: true})
	}
	return unseen
}

func (s *State) unmark(at board.Square) {
	if i := slices.Index(s.now.Skirmish.Marks, at); i >= 0 {
		s.now.Skirmish.Marks = without(s.now.Skirmish.Marks, i)
	}
}

func (c Throw) check(s *State) error { return s.checkAction(c.Figure, c) }

func (Throw) blows(dst []blow, _ *State, _ *Figure) []blow { return dst }

func (c Throw) possible(s *State, f *Figure) error {
	switch {
	case !s.now.Grid.Contains(c.At) || !s.Revealed(c.At) || !s.now.Grid.At(c.At).Walkable() || c.At == f.At:
		return refusal("a stone must land on other floor")
	case !f.Base().Within(ThrowRange, c.At.Base()):
		return refusal("that is too far to throw")
	case !s.Sees(f.Base(), c.At.Base()):
		return refusal("that square is out of sight")
	}
	return s.mayBeQuiet(f)
}

func (c Throw) apply(s *State) {
	s.turnFor(s.begin(c.Figure), c.At.Base())
	s.emit(StoneThrown(c))
	for enemy := range s.those(s.Unaware) {
		s.rouse(enemy, min(Heard, s.Senses(enemy, StoneRadius, c.At.Base())), Nobody, c.At)
	}
	s.finish(c.Figure, Acted)
}

// doorwayAt is the index in Doors of the open door on a square, or -1.
func (s *State) doorwayAt(at board.Square) int {
	return slices.IndexFunc(s.now.Doors, func(d Door) bool { return d.Open && slices.Contains(d.Squares, at) })
}

// inDoorway is a figure that counts, standing or down, which keeps a door from closing, or nil.
// The hero that would close it counts as given.
func (s *State) inDoorway(door Door, hero *Figure, counts func(*Figure) bool) *Figure {
	blocks := func(f *Figure) bool {
		return slices.ContainsFunc(door.Squares, func(at board.Square) bool { return f.Base().Overlaps(at.Base()) })
	}
	if blocks(hero) {
		return hero
	}
	for f := range s.those(func(f *Figure) bool { return f.ID != hero.ID && inDungeon(f) && counts(f) && blocks(f) }) {
		return f
	}
	return nil
}

func (c Shut) check(s *State) error { return s.checkAction(c.Figure, c) }

func (Shut) blows(dst []blow, _ *State, _ *Figure) []blow { return dst }

func (c Shut) possible(s *State, f *Figure) error {
	i := s.doorwayAt(c.At)
	switch {
	case i < 0 || !s.Revealed(c.At):
		return refusal("there is no open door there")
	case s.now.Doors[i].Lock != Unlocked:
		return refusal("only a plain door can be closed again")
	case !s.atHand(f.Base(), c.At.Base()):
		return refusal("it must stand next to that")
	case s.inDoorway(s.now.Doors[i], f, func(o *Figure) bool { return !o.Hidden }) != nil:
		return refusal("someone is in the doorway")
	}
	return s.mayBeQuiet(f)
}

func (c Shut) apply(s *State) {
	f, i := s.begin(c.Figure), s.doorwayAt(c.At)
	s.turnFor(f, c.At.Base())
	if lurker := s.inDoorway(s.now.Doors[i], f, (*Figure).Standing); lurker != nil {
		s.spot(lurker)
	} else {
		s.now.Doors = replaced(s.now.Doors, i, func(d *Door) { d.Open, d.Shut = false, true })
		s.now.Grid = s.now.Grid.With(board.Door, s.now.Doors[i].Squares...)
		s.noteDoors()
		s.emit(DoorShut{Figure: f.ID, Door: i})
	}
	s.finish(c.Figure, Acted)
}

func (c TakeDown) check(s *State) error { return s.checkAction(c.Figure, c) }

func (c TakeDown) blows(dst []blow, s *State, f *Figure) []blow {
	t := s.figure(c.Target)
	return append(dst, blow{by: facingFor(f, t.Base()), on: t, weapon: Fight, quiet: true, extra: ambushing})
}

func (c TakeDown) possible(s *State, f *Figure) error {
	if err := s.mayBeQuiet(f); err != nil {
		return err
	}
	switch t := s.figure(c.Target); {
	case t == nil || t.Side != Enemy || !s.knows(f, t):
		return refusal("there is no such foe")
	case !t.Minion():
		return refusal("only a minion can be taken down")
	case !s.Unaware(t):
		return refusal("it is alert")
	case s.fronts(t, f.Base()):
		return refusal("it must be taken from behind")
	}
	return s.mayTarget(f, c.Target, Fight)
}

func (c TakeDown) apply(s *State) {
	f, t := s.begin(c.Figure), s.figure(c.Target)
	s.turnFor(f, t.Base())
	s.strikeOrRedirect(c.blows(nil, s, f))
	s.giveAway(f, t)
	if t.Standing() {
		s.finish(c.Figure, Fought)
	} else {
		s.finish(c.Figure, Acted)
	}
}
