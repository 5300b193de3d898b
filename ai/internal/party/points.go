package party

import "unseen/game"

// The bot's weights, in points unless they say otherwise. They were tuned by simulation.
const (
	// woundWorth is for a certain wound on a minion, and bandWorth on one of which there will always be more.
	woundWorth, bandWorth = 100, 50
	// rescueWorth is for helping up a hero that would otherwise be lost this round.
	rescueWorth = 1600
	// majorReserve is held back, so that a major spell or a supply is not wasted.
	majorReserve = 35
	// runningCost is what the noise of a run is reckoned to cost.
	runningCost = 12
	// usualStep is for a step of progress, pressedStep for one while bands keep
	// coming, and hurriedStep what either gains when time is short.
	usualStep, pressedStep, hurriedStep = 5, 14, 7
	// strayCost is for each square too far from the party.
	strayCost = 15

	// likelyShare is the percentage of the worst that could befall a hero that is likely to.
	likelyShare = 30
	// pinShare and surroundShare are the percentages of heroes standing wrongly that those cards trap.
	pinShare, surroundShare = 70, 50
	// ghostShare is the percentage by which what the card would do to the party is heeded.
	ghostShare = 50
	// snareRisk is the thousandths of a wound that being pinned or cut off is reckoned to cost later.
	snareRisk = 300
)

// frailty is the points that a certain wound would cost a hero. Its last costs less where that only downs it.
func (v *view) frailty(hero *game.Figure) int {
	costs := [...]int{700, 260, 140, 90, 70}
	if v.s.Brief().Rules == game.Standard {
		costs = [...]int{350, 230, 130, 100, 90}
	}
	return costs[min(len(costs), max(1, hero.Health-hero.Wounds))-1]
}

// The weights of a stealthy game.
const (
	// seenCost and heardCost are for each unaware enemy that would find the hero, or come to look.
	seenCost, heardCost = 220, 130
	// fightShare is the percentage of those that is heeded with an alert foe near.
	fightShare = 30
	// stalledShare is how many times less they are heeded once waiting has brought nothing.
	stalledShare = 20
	// unknownCost is for each square within earshot on which an enemy could be hidden.
	unknownCost = 2
	// barredWorth is for each square of the party's route that an enemy no longer watches.
	barredWorth = 45
	// pennedWorth is for each enemy that a closed door would keep off for good.
	pennedWorth = 40
	// plainToll is the length of a step on a route. One where a walk would be noticed is
	// creepToll longer, and one where even a creep would is barredToll longer.
	plainToll, creepToll, barredToll = 2, 2, 14
)
