package deep

import (
	"unseen/ai/internal/plan"
	"unseen/game"
)

// standing is the points for how a game stands. Only differences between two count.
func standing(s *game.State) int {
	points := 0
	figures := s.Figures()
	for i := range figures {
		if f := &figures[i]; f.Side == game.Hero {
			points += vigour(f)
		} else if f.Standing() {
			points -= menace(s, f)
		}
	}
	return points
}

// The points for the end of a game, beyond how it then stands.
const victoryWorth, defeatCost = 1500, 2000

// alertCost is for each enemy that has found the party, and searchCost for each that has something to look into.
const alertCost, searchCost = 150, 40

// woundCost is the points for a wound on a hero that can take so many.
func woundCost(left int) int {
	costs := [...]int{450, 230, 140, 100, 80}
	return costs[min(len(costs), max(1, left))-1]
}

func vigour(hero *game.Figure) (points int) {
	for left := hero.Health - hero.Wounds; left > 0; left-- {
		points += woundCost(left)
	}
	points += 70*hero.FeatsLeft + 35*len(hero.Items)
	for _, wait := range hero.Recharging {
		points -= 8 * wait
	}
	for _, learnt := range hero.Abilities {
		points -= 3 * learnt.Wait
	}
	return points
}

func menace(s *game.State, foe *game.Figure) int {
	points := woundWorth(foe) * (foe.Health - foe.Wounds)
	if s.Stealthy() {
		points += alertCost*plan.Count(foe.Alert) + searchCost*plan.Count(foe.Lead != nil)
	}
	if foe.Charms.Weakened > 0 && foe.Armour > 2 {
		points -= 14 * min(3, foe.Health-foe.Wounds)
	}
	return points
}

// woundWorth is the points for a wound on a foe.
func woundWorth(foe *game.Figure) int {
	if foe.InBand || foe.Feeble {
		return 50
	}
	return 100
}

// woundHeadway is the headway that a wound on a foe makes, if the goal needs it to fall.
func woundHeadway(s *game.State, foe *game.Figure) int {
	switch {
	case isQuarry(s, foe):
		return 120
	case foe.Side == game.Enemy && !foe.InBand && s.Brief().Goal == game.GoalClear:
		return 50
	}
	return 0
}
