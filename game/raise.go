package game

import (
	"slices"

	"unseen/board"
)

// Raisable lists the piles on which Raise Dead could spend a command now.
func (s *State) Raisable() []board.Square {
	play := s.now.Overlord.Play
	if s.playingCard() != nil || play.Card.Order != OrderSupport || play.Step != OrderStep || play.Left == 0 {
		return nil
	}
	return s.emptyPiles()
}

// emptyPiles lists the revealed piles that are free and not adjacent to a hero,
// if the Overlord can raise the dead.
func (s *State) emptyPiles() []board.Square {
	kind, raises := s.now.Library.Kind(s.overlordType().Raises)
	var piles []board.Square
	for _, at := range s.now.Bones {
		if raises && s.Revealed(at) && s.roomToArrive(board.Base{At: at, Side: kind.Width}) {
			piles = append(piles, at)
		}
	}
	return piles
}

func (s *State) roomToArrive(b board.Base) bool {
	for hero := range s.heroes {
		if hero.Base().Adjacent(b) {
			return false
		}
	}
	return s.now.Grid.Fits(b) && s.occupant(b, Nobody) == nil
}

func (c Raise) check(s *State) error {
	if !slices.Contains(s.Raisable(), c.At) {
		return refusal("Raise Dead needs a necromancer's Support command and an empty pile that is not next to a hero")
	}
	return nil
}

func (c Raise) apply(s *State) {
	s.now.Overlord.Play.Left--
	s.now.Overlord.Play.Raised++
	s.raise(c.At)
}

func (s *State) raise(at board.Square) {
	s.now.Bones = without(s.now.Bones, slices.Index(s.now.Bones, at))
	kind, _ := s.now.Library.Kind(s.overlordType().Raises)
	s.arrive(Figure{Kind: kind.Name, At: at, Stats: kind.Stats, Done: true}, true)
}

// arrive adds an enemy that faces the nearest hero. It leaves pointers to figures stale.
func (s *State) arrive(f Figure, raised bool) {
	f.ID, f.Side, f.Name = FigureID(len(s.now.Figures)), Enemy, s.arrivalName(f.Kind)
	nearest := board.Far
	for hero := range s.heroes {
		if d := f.Base().DistanceSquared(hero.Base()); d < nearest {
			nearest, f.Facing = d, f.Base().Towards(hero.Base())
		}
	}
	s.now.Figures = append(s.now.Figures, f)
	s.emit(Arrived{Figure: f.ID, At: f.At, Raised: raised})
}
