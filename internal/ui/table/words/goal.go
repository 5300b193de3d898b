package words

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"unseen/game"
)

// Goal says what the heroes must do, and in brackets how far they have got.
func Goal(s *game.State) string {
	goal, progress := aimOf(s)
	if progress != "" {
		goal += " (" + progress + ")"
	}
	for f := range figures(s) {
		if f.Hunted && f.Fate != game.Fallen && s.Brief().AI == game.SkirmishAI {
			return goal + "; " + f.Name + " must not escape"
		}
	}
	return goal
}

func aimOf(s *game.State) (aim, progress string) {
	switch s.Brief().Goal {
	case game.GoalExit:
		exited := func(f game.Figure) bool { return f.Fate == game.Exited }
		return "Get every hero to an exit", share(s.Party(), exited)
	case game.GoalObjectives:
		return "Complete every objective", share(s.Objectives(), func(o game.Objective) bool { return o.Done })
	case game.GoalQuest:
		if slices.ContainsFunc(s.Chests(), func(c game.Chest) bool { return c.Quest && !c.Open }) {
			return "Find the quest item in its chest", ""
		}
		for _, captive := range s.Captives() {
			if captive.Quest && !captive.Freed {
				return "Find and free " + captive.Name, ""
			}
		}
		return escort(s), ""
	case game.GoalEvent:
		return "Follow the story to its end", ""
	case game.GoalBoss:
		return quarry(s)
	}
	if Felled(s) > 0 {
		progress = fmt.Sprintf("%d felled", Felled(s))
	}
	return "Fell every enemy", progress
}

// escort is the last step of a quest.
func escort(s *game.State) string {
	for _, captive := range s.Captives() {
		if captive.Quest {
			return "Get " + captive.Name + " to an exit"
		}
	}
	return "Carry the quest item to an exit"
}

// Briefing is the story, the goal and what is left to do.
func Briefing(s *game.State) string {
	parts := []string{s.Brief().Title, s.Brief().Intro, Goal(s) + ". No hero may fall."}
	if left := leftToDo(s); len(left) > 0 {
		parts = append(parts, "Still to do: "+strings.Join(left, "; ")+".")
	}
	if story := s.Story(); len(story) > 0 {
		parts = append(parts, "Last told: "+story[len(story)-1])
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n\n")
}

// leftToDo lists what stands between the heroes and the goal, without giving a hidden enemy away.
func leftToDo(s *game.State) (left []string) {
	switch s.Brief().Goal {
	case game.GoalExit:
		for _, hero := range s.Heroes() {
			left = append(left, "get "+hero.Name+" out")
		}
	case game.GoalObjectives:
		for _, objective := range s.Objectives() {
			if name := cmp.Or(objective.Label, "an objective"); !objective.Done && s.Revealed(objective.At) {
				left = append(left, name)
			} else if !objective.Done {
				left = append(left, name+" (not yet found)")
			}
		}
	case game.GoalClear:
		if shown := len(s.Shown()) - len(s.Heroes()); shown > 0 {
			left = append(left, fmt.Sprintf("fell the %d in view", shown))
		}
		if s.Phase() != game.GameOver {
			left = append(left, "search the dungeon for any that are unseen")
		}
	case game.GoalQuest, game.GoalBoss, game.GoalEvent: // the goal itself names the next step
	}
	return left
}

// share says how many of a list are done, such as "1 of 3".
func share[T any](all []T, done func(T) bool) string {
	return fmt.Sprintf("%d of %d", len(all)-len(slices.DeleteFunc(slices.Clone(all), done)), len(all))
}

// figures yields every figure that was ever in a game.
func figures(s *game.State) func(func(game.Figure) bool) {
	return func(yield func(game.Figure) bool) {
		for id := game.FigureID(0); s.Figure(id).ID != game.Nobody; id++ {
			if !yield(s.Figure(id)) {
				return
			}
		}
	}
}

// Felled counts the enemies that have fallen.
func Felled(s *game.State) (count int) {
	for f := range figures(s) {
		if f.Side == game.Enemy && f.Fate == game.Fallen {
			count++
		}
	}
	return count
}

func quarry(s *game.State) (aim, progress string) {
	var all []game.Figure
	for f := range figures(s) {
		if f.Side == game.Enemy && !f.Minion() {
			all = append(all, f)
		}
	}
	progress = share(all, func(f game.Figure) bool { return f.Fate == game.Fallen })
	stands := func(f game.Figure) bool { return f.Fate != game.Fallen }
	switch {
	case !slices.ContainsFunc(all, stands) && (len(all) == 0 || s.Phase() != game.GameOver):
		return "Fell the leader who has yet to appear", ""
	case len(all) == 2:
		return "Fell " + all[0].Name + " and " + all[1].Name, progress
	case len(all) != 1:
		return "Fell every leader", progress
	case all[0].Wounds > 0:
		return "Fell " + all[0].Name, fmt.Sprintf("%d of %d wounds", all[0].Wounds, all[0].Health)
	}
	return "Fell " + all[0].Name, ""
}

// TimeLeft is a sentence on a timer that has so many rounds after this one.
func TimeLeft(rounds int) string {
	if rounds == 0 {
		return "This round is the last."
	}
	return "You have " + Count(rounds, "round") + " after this one."
}
