package play

import (
	"strings"

	"unseen/board"
	"unseen/game"
)

// Muster is the party's figures as they would enter the next adventure, having learnt what they have picked.
func (c Campaign) Muster(library *game.Library) ([]game.Figure, error) {
	yard := game.Adventure{AI: game.SkirmishAI, Goal: game.GoalObjectives}
	for hero := range c.Party {
		yard.Starts = append(yard.Starts, game.Start{At: board.Square{X: hero}})
	}
	yard.Objectives = []game.Objective{{At: board.Square{X: len(c.Party)}}}
	var err error
	if yard.Grid, err = board.Parse([]string{strings.Repeat(".", len(c.Party)+1)}); err != nil {
		return nil, err
	}
	s, err := game.New(yard, game.Setup{Library: library, Party: c.trained(library), Rules: c.Rules,
		Difficulty: c.Difficulty})
	if err != nil {
		return nil, err
	}
	return s.Party(), nil
}
