package game

import (
	"slices"

	"unseen/board"
)

// WaysOut lists the squares from which a Surround tries to cut the heroes off.
func (s *State) WaysOut() []board.Square {
	choices := []func() []board.Square{s.exitsAndDoors}
	if s.now.Rules.GoalWays {
		choices = []func() []board.Square{s.goalInView, s.doorsThatLeadOn, s.Exits}
	}
	for _, choice := range choices {
		if ways := slices.DeleteFunc(slices.Clone(choice()), s.noWayOut); len(ways) > 0 {
			return ways
		}
	}
	return s.now.Starts
}

func (s *State) noWayOut(at board.Square) bool {
	return !s.now.Grid.At(at).Walkable() || !s.Revealed(at)
}

func (s *State) exitsAndDoors() []board.Square {
	inView := func(door int) bool { return slices.ContainsFunc(s.now.Doors[door].Squares, s.Revealed) }
	return slices.Concat(s.Exits(), s.besideDoors(inView))
}

// doorsThatLeadOn is the squares beside closed doors that have an unrevealed zone behind them.
func (s *State) doorsThatLeadOn() []board.Square {
	return s.besideDoors(func(door int) bool {
		return slices.ContainsFunc(
			s.layout.zones[door].neighbours,
			func(zone int32) bool { return !s.now.Revealed[zone] },
		)
	})
}

func (s *State) besideDoors(counts func(door int) bool) []board.Square {
	var beside []board.Square
	for i, door := range s.now.Doors {
		if door.Open || !counts(i) {
			continue
		}
		for _, at := range door.Squares {
			beside = slices.AppendSeq(beside, at.Base().Ring())
		}
	}
	return beside
}

// goalInView is where the heroes would have to stand to get on with the goal.
func (s *State) goalInView() []board.Square {
	var ways []board.Square
	beside := func(b board.Base) {
		if s.Revealed(b.At) {
			ways = slices.AppendSeq(ways, b.Ring())
		}
	}
	switch goal := s.now.Brief.Goal; {
	case goal == GoalExit, goal == GoalQuest && s.questFound():
		return s.Exits()
	case goal == GoalQuest:
		for _, chest := range s.now.Chests {
			if chest.Quest && !chest.Open {
				beside(chest.At.Base())
			}
		}
	case goal == GoalObjectives:
		for _, objective := range s.now.Objectives {
			if !objective.Done {
				beside(objective.At.Base())
			}
		}
	case goal == GoalBoss:
		for boss := range s.those(func(f *Figure) bool { return quarry(f) && s.inPlay(f) }) {
			beside(boss.Base())
			beside(board.Base{At: boss.At.Plus(board.Square{X: -1, Y: -1}), Side: boss.Width + 2}) // clear of its arc
		}
	}
	return ways
}
