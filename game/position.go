package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"unseen/board"
)

// Position is a moment on a table: everything is revealed, every enemy is ready,
// and the heroes stand on their start squares.
type Position struct {
	Grid *board.Grid
	// Figures get their IDs from their order. A hero's Did gives its noise.
	Figures    []Figure
	Card       *Card   // nil for a skirmish
	Overlord   string  // "" for one that cannot raise the dead
	Rules      RuleSet // "" for the setup's
	Objectives []Objective
	Chests     []Chest
}

// Rehearse sets a position out for an AI to answer. Every attack in it misses,
// and it is over when its card has been played. Its rules are Classic unless it or the setup names others.
func Rehearse(p Position, setup Setup) (*State, error) {
	if p.Grid == nil || setup.Library == nil {
		return nil, errors.New("a position needs a grid and a library")
	}
	setup.AI = OverlordAI
	setup.Rules = cmp.Or(p.Rules, setup.Rules, Classic)
	if p.Card == nil {
		setup.AI = SkirmishAI
	} else if err := cmp.Or(oneOf("order", p.Card.Order, setup.Library.Orders()), p.Card.validate()); err != nil {
		return nil, fmt.Errorf("the card: %w", err)
	}
	i := slices.IndexFunc(setup.Library.Overlords, func(o Overlord) bool { return o.Raises == "" })
	if p.Overlord == "" && i >= 0 {
		p.Overlord = setup.Library.Overlords[i].Name
	}
	s := blank(Adventure{Grid: p.Grid, Overlord: p.Overlord, Objectives: p.Objectives, Chests: p.Chests}, setup)
	s.now.Rehearsal, s.now.Brief.Commands, s.now.Figures = true, 1, slices.Clone(p.Figures)
	for i, f := range p.Figures {
		s.now.Figures[i].ID = FigureID(i)
		if f.Side == Hero {
			s.now.Starts = append(s.now.Starts, f.At)
		}
	}
	if err := s.prepare(); err != nil {
		return nil, err
	}
	s.now.Revealed = slices.Repeat([]bool{true}, len(s.layout.zones))
	for hero := range s.heroes {
		hero.Noise = s.NoiseOf(hero, hero.Did).Level
	}
	if p.Card != nil {
		s.playCard(*p.Card, p.Card.Number, SecondCard)
	}
	s.events = nil
	return s, nil
}
