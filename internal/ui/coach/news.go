package coach

import (
	"fmt"
	"slices"
	"strings"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/turns"
	"unseen/internal/ui/table/words"
)

var betweenHeroes = note("Between heroes", "After each hero but the last, the Overlord draws a card. "+
	"One with a lightning bolt interrupts, and is played at once. This one had none, so it was discarded.")

// explainEvents is what there is to say about a decision that has just been shown.
func explainEvents(step play.Step) (notes []Advice) {
	s := step.After.Known()
	skirmish := s.Brief().AI == game.SkirmishAI
	for _, event := range step.Events {
		switch e := event.(type) {
		case game.Attacked:
			if !skirmish {
				notes = append(notes, explainAttack(s, e)...)
				notes = append(notes, explainFlanking(s, e))
			}
		case game.CardDrawn:
			if e.Commands == 0 {
				notes = append(notes, betweenHeroes)
			}
		case game.NoiseMade:
			notes = append(notes, explainOwnNoise(s, e))
		case game.Roused:
			notes = append(notes, explainRousing(s, e))
		case game.Snared:
			notes = append(notes, explainSnare(s, e))
		case game.Departed:
			notes = append(notes, explainDown(s.Figure(e.Figure)))
		}
	}
	return append(notes, judgeAnswer(step), explainGathering(step.Plan))
}

// explainGathering comes afterwards, since the table does not stop for a gather.
func explainGathering(plan *ai.Plan) Advice {
	if plan == nil || len(plan.Activations) == 0 || plan.Activations[0].Why != ai.Gather {
		return Advice{}
	}
	first := plan.Activations[0]
	return note("Gathering", "As the Overlord's turn ended, its far-off minions came up for free. "+
		"They wait a move away until enough have gathered, and then close in together.").marking(first.End())
}

func explainAttack(s *game.State, e game.Attacked) []Advice {
	hits, target := e.Roll.Hits(), s.Figure(e.Target).Name
	roll := note("Reading the dice", "%s rolled the top row, and %s the bottom. "+
		"A die hits if it beats the Armour, here %d, and the die below it. That made %s, and a wound needed %d.",
		s.Figure(e.Figure).Name, target, e.Roll.Armour, words.Count(hits, "hit"), e.Odds.Need)
	roll.Roll = &e.Roll
	if hits == 0 || hits >= e.Odds.Need {
		return []Advice{roll}
	}
	addUp := note("Hits add up", "%s took %s, %d short of a wound. Hits add up until the round ends and then fade, "+
		"so strike one foe with both heroes in the same round.", target, words.Count(hits, "hit"), e.Odds.Need-hits)
	return []Advice{roll, addUp}
}

func explainOwnNoise(s *game.State, e game.NoiseMade) Advice {
	made := fmt.Sprintf("Your last turn made noise %d (%s), which carried %s",
		e.Noise.Level, words.Terms(e.Noise.Terms), words.Count(e.Noise.Radius, "square"))
	for _, foe := range s.Enemies() {
		if slices.Contains(s.Mind(foe.ID).Notices, e.Figure) {
			return note("Noticed", "%s, and the %s noticed. It will come for you or, if you go quiet, "+
				"to look where it last noticed you.", made, foe.Name).marking(foe.At)
		}
	}
	a := note("Your noise", "%s. Nobody in sight noticed. "+
		"Each turn sets it afresh, and standing still is quietest of all.", made)
	for _, f := range s.Shown() {
		a.Also = append(a.Also, f.At)
	}
	return a
}

func explainRousing(s *game.State, e game.Roused) Advice {
	enemy := s.Figure(e.Figure)
	switch {
	case !enemy.Standing():
		return Advice{}
	case e.Sense == game.Seen:
		return note("Found", "The %s has found you. It now sees all round and takes its turns from the bag, "+
			"and it will call its friends when the round ends, unless it falls.", enemy.Name).marking(enemy.At)
	}
	return note("Searching", "The %s goes to look when the round ends, stands there for a round, and then goes "+
		"back. The bar at the top says how roused the place is.", enemy.Name).marking(enemy.At)
}

// explainPlan is what there is to say about an enemy's plan, in order.
func explainPlan(step play.Step) []Advice {
	if step.Plan == nil || len(step.Plan.Activations) == 0 {
		return nil
	}
	s, first := step.Before.Known(), step.Plan.Activations[0]
	enemy := s.Figure(first.Figure)
	if !enemy.Standing() {
		return nil
	}
	if s.Unaware(&enemy) {
		return nil
	}
	if s.Brief().AI == game.SkirmishAI {
		return explainReaction(enemy, first)
	}
	if first.Why == ai.Gather {
		return nil
	}
	notes, order := []Advice{explainCard(s.Play())}, s.Play().Card.Order
	victim := s.Figure(first.Target)
	if victim.Standing() && victim.Side == game.Hero && first.Why != ai.Brutal {
		notes = append(notes, explainThreat(s, enemy, victim))
	}
	if first.Why == ai.Spare && first.Odds != nil && order != game.OrderAttack {
		notes = append(notes, note("Spare commands", "%s needs no more moves here. "+
			"Commands that an order leaves over go to attacks, so %s strikes.", order.Title(), enemy.Name))
	}
	return notes
}

func explainReaction(enemy game.Figure, turn ai.Activation) []Advice {
	notes := []Advice{note("The bag", "There are no cards here. Each round, turns are drawn from a bag with a token "+
		"for every figure, so the %s may act before you or after, even twice running.", enemy.Name)}
	mind := turn.Mind
	if mind == nil || mind.Target == game.Nobody || turn.Action == ai.None && mind.Nerve >= mind.Opposition {
		return notes
	}
	return append(notes, note("Nerve", "The %s has nerve %d against your level of %d. Wounds, heroes in sight and "+
		"distant friends wear nerve down, and an enemy with less than you grows timid, and may flee.",
		enemy.Name, mind.Nerve, mind.Opposition))
}

// explainThreat is silent while there is nothing to choose between the heroes.
func explainThreat(s *game.State, enemy, victim game.Figure) Advice {
	threat := func(hero game.Figure) int { return s.Threat(s.Play().Card, &enemy, &hero).Total }
	byThreat := func(a, b game.Figure) int { return threat(a) - threat(b) }
	greatest, least := slices.MaxFunc(s.Heroes(), byThreat), slices.MinFunc(s.Heroes(), byThreat)
	if threat(least) == threat(greatest) {
		return Advice{}
	}
	var sums []string
	for _, hero := range s.Heroes() {
		sums = append(sums, fmt.Sprintf("%s %d", hero.Name, threat(hero)))
	}
	why := "So it"
	switch {
	case threat(victim) == threat(greatest):
	case canAttack(s, &enemy, &greatest):
		why = "The card's order comes first, so it"
	default:
		why = "It cannot reach the " + greatest.Name + ", so it"
	}
	return note("Threat", "An enemy goes for the highest threat that it can reach: level, +3 for each word on the "+
		"card that fits, doubled if adjacent. %s reads %s. %s goes for the %s.",
		enemy.Name, strings.Join(sums, ", "), why, victim.Name).marking(victim.At)
}

// canAttack reports whether an enemy has a legal turn that attacks a hero.
func canAttack(s *game.State, enemy, hero *game.Figure) bool {
	legal := turns.Of(s, enemy)
	return slices.ContainsFunc(legal.Attacks(hero), func(d turns.Deed) bool { return legal.Allows(&d) })
}

var orders = map[game.Order]string{
	game.OrderAttack:   "make the attacks that roll most dice",
	game.OrderSupport:  "help each other and come closer",
	game.OrderGangUp:   "crowd round one hero",
	game.OrderPin:      "hold every hero in a front arc",
	game.OrderSurround: "block your ways out with their arcs",
}

func explainCard(p game.Play) Advice {
	when := "After your heroes, the Overlord plays two cards. This one"
	if p.Occasion == game.Interrupting {
		when = "The Overlord plays two cards after your heroes, and now and then interrupts between them. " +
			"This interrupt"
	}
	return note("Reading a card", "%s says %s: %s. It has %s, and each moves one enemy. "+
		"The plan is always drawn on the board before it is played.",
		when, p.Card.Order.Title(), orders[p.Card.Order], words.Count(p.Commands, "command"))
}
