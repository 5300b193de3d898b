package game

import (
	"iter"
	"slices"

	"unseen/board"
)

const (
	wakingSteps       = 12
	timerCardsPerZone = 3 // in an Uncharted dungeon
)

// Revealed reports whether the player has been shown a square: it is in a
// revealed zone, or it is a wall or closed door beside one.
func (s *State) Revealed(at board.Square) bool {
	if terrain := s.now.Grid.At(at); terrain != board.Wall && terrain != board.Door {
		return s.inRevealedZone(at)
	}
	for beside := range at.Base().Ring() {
		if s.inRevealedZone(beside) {
			return true
		}
	}
	return false
}

func (s *State) inRevealedZone(at board.Square) bool {
	zone := s.layout.zoneAt(at)
	return zone >= 0 && s.now.Revealed[zone]
}

// revealZones reveals whatever open doors join to the heroes' start squares.
func (s *State) revealZones() {
	s.now.Revealed = slices.Clone(s.now.Revealed)
	met := make([]bool, len(s.layout.zones))
	var pending []int32
	for _, start := range s.now.Starts {
		pending = append(pending, s.layout.zoneAt(start))
	}
	for ; len(pending) > 0; pending = pending[1:] {
		id := pending[0]
		z := s.layout.zones[id]
		if met[id] || z.door >= 0 && !s.now.Doors[z.door].Open && !s.now.Doors[z.door].Shut {
			continue
		}
		met[id], pending = true, append(pending, z.neighbours...)
		if !s.now.Revealed[id] {
			s.now.Revealed[id] = true
			if z.door < 0 {
				s.enterZone(id)
			}
		}
	}
}

func (s *State) enterZone(id int32) {
	if s.now.Brief.Uncharted {
		s.now.Timer += timerCardsPerZone
	}
	if s.skirmish() {
		s.emit(ZoneRevealed{})
		return
	}
	inZone := func(f *Figure) bool { return f.Side == Enemy && f.Standing() && s.layout.zoneAt(f.At) == id }
	s.assignBehaviour(inZone)
	for f := range s.those(inZone) {
		s.spot(f)
	}
}

func (s *State) spot(f *Figure) {
	if f.Hidden {
		f.Hidden = false
		s.unmark(f.At)
		s.emit(Spotted{f.ID})
	}
}

func (s *State) wake(f *Figure) {
	if f.Asleep {
		f.Asleep = false
		s.emit(Woke{f.ID})
	}
}

// encounters reports whether a hero is next to an enemy or sees it.
func (s *State) encounters(hero, enemy *Figure) bool {
	return hero.Base().Adjacent(enemy.Base()) || s.Sees(hero.Base(), enemy.Base())
}

// lookAround spots and wakes enemies after f has taken a step or a door has opened.
func (s *State) lookAround(f *Figure) {
	if f.Side == Enemy {
		for hero := range s.heroes {
			if f.Hidden && s.encounters(hero, f) {
				s.spot(f)
			}
		}
		return
	}
	unmet := func(o *Figure) bool { return (o.Hidden || o.Asleep) && o.Side == Enemy && s.inPlay(o) }
	for enemy := range s.those(unmet) {
		if enemy.Hidden && s.encounters(f, enemy) {
			s.spot(enemy)
		}
		if enemy.Asleep && !s.skirmish() && s.disturbs(f, enemy) {
			s.wake(enemy)
		}
	}
}

// disturbs reports whether a hero wakes one of the Overlord's figures.
func (s *State) disturbs(hero, enemy *Figure) bool {
	near := hero.Base().Span(enemy.Base()) <= wakingSteps
	return s.encounters(hero, enemy) || near && s.withinSteps(wakingSteps, hero.Base(), enemy.Base())
}

// Explored reports whether a hero has seen a square at the end of one of its turns, or
// listened to it. Under the Overlord nothing hides, so it is the same as Revealed.
func (s *State) Explored(at board.Square) bool {
	if !s.skirmish() || !s.now.Grid.Contains(at) {
		return s.Revealed(at)
	}
	return marks(s.now.Skirmish.Explored).has(s.layout.index(at))
}

func (s *State) explore(hero *Figure) {
	if s.skirmish() && s.trial == nil {
		s.noteExplored(s.sightFrom(hero.Base()).All())
	}
}

func (s *State) noteExplored(squares iter.Seq[board.Square]) {
	seen := make([]byte, (len(s.layout.zoneOf)+7)/8)
	copy(seen, s.now.Skirmish.Explored)
	for at := range squares {
		i := s.layout.index(at)
		seen[i/8] |= 1 << (i % 8)
	}
	s.now.Skirmish.Explored = seen
}
