package game

import (
	"fmt"
	"slices"

	"unseen/board"
)

// hideSecretDoors takes them out of the game. Until one is found it is a wall
// like any other, to the enemy and to every question that the player can ask.
func (s *State) hideSecretDoors() {
	now := &s.now
	var walls []board.Square
	for _, door := range now.Doors {
		if door.Secret {
			now.Secrets.Doors = append(now.Secrets.Doors, door)
			walls = append(walls, door.Squares...)
		}
	}
	if len(walls) > 0 {
		now.Doors = slices.DeleteFunc(now.Doors, func(door Door) bool { return door.Secret })
		now.Grid = now.Grid.With(board.Wall, walls...)
	}
}

// search ends a hero's turn. It finds the secret doors and the traps beside it.
func (s *State) search(hero *Figure) {
	if hero.Side != Hero || !hero.Standing() {
		return
	}
	beside := func(at board.Square) bool { return s.atHand(hero.Base(), at.Base()) && s.Revealed(at) }
	s.noteSearch(hero, beside)
	known := len(s.now.Doors)
	s.exposeDoors(beside)
	for i := known; i < len(s.now.Doors); i++ {
		s.emit(DoorFound{Figure: hero.ID, Door: i})
	}
	for _, trap := range s.now.Secrets.Traps {
		if slices.ContainsFunc(trap.Squares, beside) {
			s.emit(TrapFound{Figure: hero.ID, Trap: s.exposeTrap(trap)})
		}
	}
}

// exposeDoors adds to Doors each secret one with a square that passes a test.
func (s *State) exposeDoors(test func(board.Square) bool) {
	now := &s.now
	var still, found []Door
	for _, door := range now.Secrets.Doors {
		if slices.ContainsFunc(door.Squares, test) {
			found = append(found, door)
		} else {
			still = append(still, door)
		}
	}
	if len(found) == 0 {
		return
	}
	for _, door := range found {
		now.Grid = now.Grid.With(board.Door, door.Squares...)
	}
	now.Doors, now.Secrets.Doors = extended(now.Doors, found...), still
	s.renewLayout()
	s.noteDoors()
}

// renewLayout follows a change in the list of doors, which numbers the zones afresh.
func (s *State) renewLayout() {
	before, revealed := s.layout, s.now.Revealed
	s.layout = newLayout(&s.now)
	s.now.Revealed = make([]bool, len(s.layout.zones))
	for i, zone := range before.zoneOf {
		if zone >= 0 && revealed[zone] {
			s.now.Revealed[s.layout.zoneOf[i]] = true
		}
	}
}

func (s *State) validateSecretDoors() error {
	taken := map[board.Square]bool{}
	for _, door := range s.now.Secrets.Doors {
		if err := door.validate(); err != nil {
			return err
		}
		for _, at := range door.Squares {
			if !s.now.Grid.Contains(at) || s.now.Grid.At(at) != board.Wall || taken[at] || door.Open {
				return fmt.Errorf("the secret door at %v does not match the grid", at)
			}
			taken[at] = true
		}
	}
	return nil
}
