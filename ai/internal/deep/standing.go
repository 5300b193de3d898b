package deep

import (
	"unseen/ai/internal/plan"
	"unseen/game"
)

// The search's weights are in the party bot's points, 100 to a certain wound on a minion.
const (
	// victoryWorth and defeatCost are for the end of a game, beyond how it then stands.
	victoryWorth, defeatCost = 1500, 2000
	// minionWorth is for a wound on a foe, and rabbleWorth on one that is feeble or of a band.
	minionWorth, rabbleWorth = 100, 50
	// quarryHeadway is for a wound on a foe that the goal is to fell, and clearingHeadway where it is to fell them all.
	quarryHeadway, clearingHeadway = 120, 50
	// weakenedWorth is for each wound, up to three, that a foe in weakened armour has to take.
	weakenedWorth = 14
	// alertCost is for each enemy that has found the party, and searchCost for each that has something to look into.
	alertCost, searchCost = 100, 40
	// featWorth and itemWorth are for each that a hero has left.
	featWorth, itemWorth = 70, 35
	// spellWait and abilityWait are the costs of each round that one sits out.
	spellWait, abilityWait = 8, 3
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

// woundCost is the points for a wound on a hero that can take so many.
func woundCost(left int) int {
	costs := [...]int{450, 230, 140, 100, 80}
	return costs[min(len(costs), max(1, left))-1]
}

func vigour(hero *game.Figure) (points int) {
	for left := hero.Health - hero.Wounds; left > 0; left-- {
		points += woundCost(left)
	}
	points += featWorth*hero.FeatsLeft + itemWorth*len(hero.Items)
	for _, wait := range hero.Recharging {
		points -= spellWait * wait
	}
	for _, learnt := range hero.Abilities {
		points -= abilityWait * learnt.Wait
	}
	return points
}

func menace(s *game.State, foe *game.Figure) int {
	points := searchCost * plan.Count(s.Stealthy() && foe.Lead != nil)
	if s.Unaware(foe) && woundHeadway(s, foe) == 0 {
		return points // it may be left to lie
	}
	points += woundWorth(foe)*(foe.Health-foe.Wounds) + alertCost*plan.Count(s.Stealthy() && foe.Alert)
	if foe.Charms.Weakened > 0 && foe.Armour > 2 {
		points -= weakenedWorth * min(3, foe.Health-foe.Wounds)
	}
	return points
}

// woundWorth is the points for a wound on a foe.
func woundWorth(foe *game.Figure) int {
	if foe.InBand || foe.Feeble {
		return rabbleWorth
	}
	return minionWorth
}

// woundHeadway is the headway that a wound on a foe makes, if the goal needs it to fall.
func woundHeadway(s *game.State, foe *game.Figure) int {
	switch {
	case isQuarry(s, foe):
		return quarryHeadway
	case foe.Side == game.Enemy && !foe.InBand && s.Brief().Goal == game.GoalClear:
		return clearingHeadway
	}
	return 0
}
