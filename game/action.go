package game

import "unseen/board"

// action is a command that ends a figure's turn with a deed. Its rules take the
// figure apart from the game, so that they can be asked of a Placed copy.
type action interface {
	Command
	// possible is why f could not do it from where it stands, or nil.
	possible(s *State, f *Figure) error
	// blows appends the attacks that it sets out to make. It may assume that it is possible.
	blows(dst []blow, s *State, f *Figure) []blow
}

// blow is an attack that is about to be made.
type blow struct {
	by, on *Figure
	weapon Weapon
	free   bool
	quiet  bool // gives nobody warning
	extra  Modifiers
}

// checkAction is the check of every action.
func (s *State) checkAction(id FigureID, a action) error {
	f, err := s.actor(id)
	if err != nil {
		return err
	}
	return a.possible(s, f)
}

// Weigh is why a figure could not take an action from where it stands, or else
// the action's attacks appended to dst, each with its odds before any is rolled.
// For a Move they are the free strikes. It ignores whose turn it is, and the
// figure may be a Placed copy. Foresee says what the attacks come to together.
func (s *State) Weigh(dst []Attacked, f *Figure, c Command) ([]Attacked, error) {
	blows := s.cache().blows[:0]
	switch c := c.(type) {
	case action:
		if err := c.possible(s, f); err != nil {
			return dst, err
		}
		blows = c.blows(blows, s, f)
	case Move:
		blows = c.blows(blows, s, f)
	}
	for i, b := range blows {
		if i > 0 && b == blows[i-1] { // as in a volley
			dst = append(dst, dst[len(dst)-1])
		} else {
			dst = append(dst, b.event(s.odds(b)))
		}
	}
	s.cache().blows = blows
	return dst, nil
}

func (b blow) event(odds Odds) Attacked {
	return Attacked{Figure: b.by.ID, Target: b.on.ID, Weapon: b.weapon, FreeStrike: b.free, Odds: odds}
}

// facingFor is f as it would act on a base: a hero turns if the base is behind it.
func facingFor(f *Figure, b board.Base) *Figure {
	if f.Side != Hero || !f.Base().Behind(f.Facing, b) {
		return f
	}
	turned := f.Placed(f.At, f.Base().Towards(b))
	return &turned
}

func (s *State) turnFor(f *Figure, b board.Base) {
	if turned := facingFor(f, b); turned != f {
		f.Facing = turned.Facing
		s.emit(Moved{Figure: f.ID, Path: []board.Square{f.At}, Facing: f.Facing})
	}
}
