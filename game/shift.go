package game

import "unseen/board"

// shift is the rule of Leap and Swap. Neither is a move, so no front arc stops it and no foe strikes at it.
type shift aiming

func (a shift) possible(s *State, f *Figure) error {
	there := s.occupant(a.at.Base(), f.ID)
	taken := there != nil && s.knows(f, there)
	switch {
	case a.Effect == Swap && (!taken || there.Side != f.Side):
		return refusal("it changes places only with a friend")
	case a.Effect == Leap && (taken || a.at == f.At || !s.now.Grid.Fits(a.at.Base()) || !s.Revealed(a.at)):
		return refusal("it must land on free floor")
	case s.shuns(f, a.at):
		return refusal("a trap lies there")
	case !f.Base().Within(a.Power, a.at.Base()):
		return refusal("that is too far")
	case !s.Sees(f.Base(), a.at.Base()):
		return refusal("that square is out of sight")
	case !s.now.Grid.Shoots(f.Base(), a.at.Base(), nil):
		return errSeam
	}
	return nil
}

// blows is the attack on the nearest foe that the hero could strike once it is there.
func (a shift) blows(dst []blow, s *State, f *Figure) []blow {
	landed := f.Placed(a.at, f.Base().Towards(a.at.Base()))
	return a.followUp(dst, s, &landed)
}

func (a shift) do(s *State, f *Figure) {
	from, other := f.At, s.occupant(a.at.Base(), f.ID)
	if other != nil && other.Side != f.Side {
		s.spot(other)
		return
	}
	f.At, f.Facing = a.at, f.Base().Towards(a.at.Base())
	shifted := Shifted{Figure: f.ID, With: Nobody, From: from, To: a.at, Facing: f.Facing}
	if other != nil {
		other.At, shifted.With = from, other.ID
	}
	s.emit(shifted)
	s.alight(f, from)
	if other != nil {
		s.alight(other, a.at)
	}
	if f.Standing() {
		a.strikeNearest(s, f)
	}
}

// alight is what follows when a hero has come to its square without crossing those between.
func (s *State) alight(hero *Figure, from board.Square) {
	s.lookAround(hero)
	s.tread(hero, []board.Square{from, hero.At})
}
