package game

import (
	"errors"
	"slices"

	"unseen/board"
)

// ApplyTold is Apply for a rehearsal at a real table, where attacks and traps do their harm. It asks for
// the hits of each attack in turn, and that attack's Roll then only stands for them.
func (s *State) ApplyTold(c Command, hits func(Attacked) int) ([]Event, error) {
	s.told = hits
	defer func() { s.told = nil }()
	return s.Apply(c)
}

// FullDeck lists every order card that this Overlord plays with, always in the same order.
func (s *State) FullDeck() []Card {
	whole := s.Clone()
	whole.now.Overlord.FaceUp = nil
	return whole.discards()
}

// Rested is the figure after the end of a round.
func (f *Figure) Rested() Figure {
	rested := *f
	rested.rest()
	return rested
}

// Values lists every condition.
func (Condition) Values() []Condition { return slices.Clone(conditions) }

// PlayOut begins a game from a position, with a new round, to be won by clearing the board.
// The position's card only chooses the Overlord.
func PlayOut(p Position, title string, setup Setup) (*State, error) {
	s, err := setOut(p, setup)
	if err != nil {
		return nil, err
	}
	if s.goalMet() {
		return nil, errors.New("a game needs an enemy that the heroes can get at")
	}
	s.now.Brief.Title = title
	for i := range s.now.Figures {
		s.now.Figures[i].rest()
	}
	for hero := range s.heroes {
		hero.FeatsLeft, hero.Noise = 1, s.NoiseOf(hero, hero.Did).Level
		s.explore(hero)
	}
	s.beginRound()
	s.events = nil
	return s, nil
}

// Terrain is the Grid with its piles of bones, as a Position has it.
func (s *State) Terrain() *board.Grid {
	onFloor := func(at board.Square) bool { return s.now.Grid.At(at) == board.Floor }
	piles := slices.DeleteFunc(slices.Clone(s.now.Bones), func(at board.Square) bool { return !onFloor(at) })
	grid, _ := board.Parse(s.now.Grid.With(board.Bones, piles...).Rows()) // they are a grid's, now with no sealed seams
	return grid
}
