package game

import (
	"cmp"
	"slices"

	"unseen/board"
)

// Known is the game as far as the player can tell: a copy without its hidden
// enemies, its dice, the order of its decks, what its chests hold or the secrets
// of its plot. It is for asking questions, not for playing on.
func (s *State) Known() *State {
	known := s.Clone()
	known.forget()
	known.now.Overlord.Deck, known.unread = known.Deck(), nil
	return known
}

// Glance is Known on the terms of Aside, for those who ask at every turn. It cannot be saved.
func (s *State) Glance() *State {
	known := s.Aside()
	known.forget()
	return known
}

// forget drops what the player cannot tell.
func (s *State) forget() {
	now := &s.now
	now.Skirmish.Grudges = slices.DeleteFunc(slices.Clone(now.Skirmish.Grudges), func(g grudge) bool {
		return s.Figure(g.Enemy).Hidden
	})
	for f := range s.those(func(f *Figure) bool { return f.Hidden }) {
		f.makeRumour()
	}
	now.Dice = newDice(0)
	now.Secrets = secrets{}
	if now.Overlord.Deck != nil {
		s.unread, now.Overlord.Deck = now.Overlord.Deck, nil
	}
	now.Overlord.TimerDeck = slices.Clone(now.Overlord.TimerDeck)
	slices.Sort(now.Overlord.TimerDeck)
	now.Chests = slices.Clone(now.Chests)
	for i := range now.Chests {
		if chest := &now.Chests[i]; !chest.Open {
			chest.Item = ""
		}
	}
}

// makeRumour leaves what is known of a hidden enemy: nothing, but the name of one that a goal may be about.
func (f *Figure) makeRumour() {
	id, name, boss, hunted := f.ID, f.Name, f.Boss, f.Hunted
	*f = Figure{ID: id, Side: Enemy, Hidden: true, Fate: Routed}
	if boss || hunted {
		f.Name, f.Boss, f.Hunted = name, boss, hunted
	}
}

func compareCards(a, b Card) int {
	interrupts := func(c Card) int {
		if c.Interrupt {
			return 1
		}
		return 0
	}
	return cmp.Or(
		cmp.Compare(a.Order, b.Order), a.Number-b.Number,
		interrupts(a)-interrupts(b), slices.Compare(a.Threats, b.Threats))
}

// blindSpots is where a hidden enemy could be standing.
type blindSpots struct {
	s       *State
	watched board.Set
}

func (s *State) blindSpots() *blindSpots {
	b := &blindSpots{s: s}
	b.watched.Reset(s.now.Grid)
	for hero := range s.heroes {
		b.watchFrom(hero.Base())
	}
	return b
}

func (b *blindSpots) watchFrom(eye board.Base) {
	for at := range b.s.sightFrom(eye).All() {
		b.watched.Add(at)
	}
	for at := range eye.Ring() {
		b.watched.Add(at)
	}
}

func (b *blindSpots) has(at board.Square) bool {
	return !b.watched.Has(at) && b.s.now.Grid.At(at).Walkable() && b.s.occupant(at.Base(), Nobody) == nil
}

// seenFrom lists those that are in sight of a base in some later state, the nearest first.
func (b *blindSpots) seenFrom(later *State, from board.Base) []board.Square {
	var spots []board.Square
	for at := range later.sightFrom(from).All() {
		if b.has(at) && later.occupant(at.Base(), Nobody) == nil {
			spots = append(spots, at)
		}
	}
	slices.SortStableFunc(spots, func(p, q board.Square) int {
		return from.DistanceSquared(p.Base()) - from.DistanceSquared(q.Base())
	})
	return spots
}

// sightFrom is the squares seen from a base. It is good until the next call.
func (s *State) sightFrom(b board.Base) *board.Set {
	sight := &s.cache().sight
	s.now.Grid.Sight(sight, b, s.now.Brief.Sight)
	return sight
}
