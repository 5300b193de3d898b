package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"unseen/board"
)

// Position is a moment on a table: everything is revealed, every enemy that is not Done is ready,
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
	// FaceUp is a card that lay face up, and so springs traps under rules that have them.
	FaceUp bool
	// Turn is the Name of the skirmisher whose token has been drawn, if any.
	Turn string
	// Commands, for each Overlord's turn, and Timer are as in an Adventure.
	Commands, Timer int
}

// Rehearse sets a position out for an AI to answer. Every attack in it misses,
// and it is over when its card or its turn has been played.
// Its rules are Classic unless it or the setup names others.
func Rehearse(p Position, setup Setup) (*State, error) {
	s, err := setOut(p, setup)
	if err != nil {
		return nil, err
	}
	s.now.Rehearsal = true
	for hero := range s.heroes {
		hero.Noise = s.NoiseOf(hero, hero.Did).Level
	}
	for enemy := range s.those(s.Unaware) { // a position has no past in which it could have gone to look
		enemy.Alert = s.loudest(enemy) != nil
		enemy.Asleep = enemy.Asleep && !enemy.Alert
	}
	switch {
	case p.Card != nil && p.FaceUp:
		s.playCard(*p.Card, p.Card.Number, FirstCard)
	case p.Card != nil:
		s.playCard(*p.Card, p.Card.Number, SecondCard)
	case p.Turn != "":
		s.giveTurn(p.Turn)
	}
	s.events = nil
	return s, nil
}

// giveTurn draws the token of a skirmisher, unless it has had its turn.
func (s *State) giveTurn(name string) {
	for enemy := range s.enemies {
		if enemy.Name == name && !enemy.Done {
			s.updateLead(enemy)
			s.now.Phase = EnemyPhase
			s.begin(enemy.ID)
		}
	}
}

// harmless reports whether attacks and traps do nothing.
func (s *State) harmless() bool { return s.now.Rehearsal && s.told == nil }

// rollFor throws an attack's dice, or sets down dice that give the hits which the game is told.
func (s *State) rollFor(attack Attacked) Roll {
	odds := attack.Odds
	if s.told == nil {
		return s.roll(odds, attack.Target)
	}
	hits := max(0, min(s.told(attack), odds.Attack))
	faces := slices.Concat(slices.Repeat([]int{6}, hits), slices.Repeat([]int{1}, odds.Attack-hits))
	return Roll{Attack: faces, Defence: slices.Repeat([]int{1}, odds.Defence), Armour: odds.Armour}
}

// setOut is a position's board, before anything has begun.
func setOut(p Position, setup Setup) (*State, error) {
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
	a := Adventure{Grid: p.Grid, Overlord: p.Overlord, Objectives: p.Objectives, Chests: p.Chests, Timer: p.Timer}
	s := blank(a, setup)
	s.now.Brief.Commands, s.now.Timer, s.now.Figures = max(1, p.Commands), p.Timer, slices.Clone(p.Figures)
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
	return s, nil
}
