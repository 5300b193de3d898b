package deep

import (
	"testing"

	"unseen/game"
	"unseen/internal/scene"
)

func TestAnUnawareFoeCountsOnlyIfTheGoalNeedsItFelled(t *testing.T) {
	for _, c := range []struct {
		goal   game.Goal
		foe    string
		counts bool
	}{
		{game.GoalExit, "asleep", false},
		{game.GoalExit, "alert", true},
		{game.GoalClear, "asleep", true},
		{game.GoalBoss, "asleep boss", true},
	} {
		terms := scene.Terms{Adventure: game.Adventure{AI: game.SkirmishAI, Goal: c.goal}, Rules: game.Standard}
		s := scene.Scene{Picture: `>A........b`, Cast: scene.Cast{'b': c.foe}}.Game(t, terms)
		if points := menace(s, new(scene.Find(s, 'b'))); points > 0 != c.counts {
			t.Errorf("with the goal %s, a foe that is %s costs %d points", c.goal, c.foe, points)
		}
	}
}
