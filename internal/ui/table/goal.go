package table

import (
	"fmt"
	"slices"

	"unseen/game"
)

// goal says what the heroes must do, and how far they have got.
func goalOf(s *game.State) string {
	progress := func(words string, done, of int) string { return fmt.Sprintf("%s (%d of %d)", words, done, of) }
	switch s.Brief().Goal {
	case game.GoalExit:
		return progress("Get every hero to an exit", len(s.Party())-len(s.Heroes()), len(s.Party()))
	case game.GoalObjectives:
		left := slices.DeleteFunc(slices.Clone(s.Objectives()), func(o game.Objective) bool { return o.Done })
		return progress("Complete every objective", len(s.Objectives())-len(left), len(s.Objectives()))
	case game.GoalQuest:
		if slices.ContainsFunc(s.Chests(), func(c game.Chest) bool { return c.Quest && !c.Open }) {
			return "Find the quest item in its chest"
		}
		return "Carry the quest item to an exit"
	case game.GoalBoss:
		return quarry(s)
	}
	return fmt.Sprintf("Fell every enemy (%d so far)", felled(s))
}

// figures yields every figure that was ever in a game.
func figures(s *game.State) func(func(game.Figure) bool) {
	return func(yield func(game.Figure) bool) {
		for id := game.FigureID(0); s.Figure(id).ID != game.Nobody && yield(s.Figure(id)); id++ {
		}
	}
}

func felled(s *game.State) (count int) {
	for f := range figures(s) {
		if f.Side == game.Enemy && f.Fate == game.Fallen {
			count++
		}
	}
	return count
}

func quarry(s *game.State) string {
	var all []game.Figure
	for f := range figures(s) {
		if f.Side == game.Enemy && !f.Minion() {
			all = append(all, f)
		}
	}
	left := slices.DeleteFunc(slices.Clone(all), func(f game.Figure) bool { return f.Fate == game.Fallen })
	goal := "Fell " + all[0].Name
	if len(all) == 2 {
		goal += " and " + all[1].Name
	} else if len(all) > 2 {
		goal = fmt.Sprintf("Fell all %d leaders", len(all))
	}
	if s.Brief().AI == game.SkirmishAI && slices.ContainsFunc(all, func(f game.Figure) bool { return f.Hunted }) {
		goal += ", and allow no escape"
	}
	switch {
	case len(all) > 1:
		return fmt.Sprintf("%s (%d down)", goal, len(all)-len(left))
	case all[0].Wounds > 0:
		return fmt.Sprintf("%s (%d of %d wounds)", goal, all[0].Wounds, all[0].Health)
	}
	return goal
}
