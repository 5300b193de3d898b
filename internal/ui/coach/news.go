package coach

import (
	"fmt"
	"strings"

	"unseen/ai"
	"unseen/board"
	"unseen/game"
	"unseen/internal/play"
)

func note(title, format string, args ...any) Advice {
	return Advice{Title: title, Reading: true, Text: fmt.Sprintf(format, args...)}
}

// explainEvents is what there is to say about a decision that has just been shown.
func explainEvents(step play.Step) (notes []Advice) {
	s := step.After
	skirmish := s.Brief().AI == game.SkirmishAI
	for _, event := range step.Events {
		switch e := event.(type) {
		case game.Attacked:
			if !skirmish {
				notes = append(notes, explainAttack(s, e)...)
			}
		case game.CardDrawn:
			if e.Commands == 0 {
				notes = append(notes, note("Between heroes",
					"After each hero but the last, the Overlord draws a card. One with a lightning bolt interrupts, and is played at once. This one had none, so it was discarded."))
			}
		case game.NoiseMade:
			notes = append(notes, explainOwnNoise(s, e.Noise))
		}
	}
	return notes
}

func explainAttack(s *game.State, e game.Attacked) []Advice {
	hits, target := e.Roll.Hits(), s.Figure(e.Target).Name
	roll := note("Reading the dice", "%s rolled the top row, and %s the bottom. A die hits if it beats the Armour, here %d, and the die below it. That made %s, and a wound needed %d.",
		s.Figure(e.Figure).Name, target, e.Roll.Armour, counted(hits, "hit"), e.Odds.Need)
	roll.Roll = &e.Roll
	if hits == 0 || hits >= e.Odds.Need {
		return []Advice{roll}
	}
	return []Advice{roll, note("Hits add up", "%s took %s, %d short of a wound. Hits add up until the round ends and then fade, so strike one foe with both heroes in the same round.",
		target, counted(hits, "hit"), e.Odds.Need-hits)}
}

func explainOwnNoise(s *game.State, noise game.Noise) Advice {
	var terms []string
	for _, term := range noise.Terms {
		terms = append(terms, fmt.Sprintf("%s %+d", term.Name, term.Value))
	}
	made := fmt.Sprintf("Your last turn made noise %d (%s), which carried %s", noise.Level, strings.Join(terms, ", "), counted(noise.Radius, "square"))
	var inSight []board.Square
	for _, foe := range s.Shown() {
		inSight = append(inSight, foe.At)
		if s.Mind(foe.ID).Target != game.Nobody {
			a := note("Noticed", "%s, and the %s noticed. It will come for you or, if you go quiet, for the place where it last heard you.", made, foe.Name)
			a.Squares = []board.Square{foe.At}
			return a
		}
	}
	a := note("Your noise", "%s. Nobody in sight noticed. Each turn sets it afresh, and standing still is quietest of all.", made)
	a.Also = inSight
	return a
}

// explainPlan is what there is to say about an enemy's plan, in order.
func explainPlan(step play.Step) []Advice {
	if step.Plan == nil || len(step.Plan.Activations) == 0 {
		return nil
	}
	s, first := step.Before, step.Plan.Activations[0]
	enemy := s.Figure(first.Figure)
	if enemy.Hidden || !enemy.Standing() {
		return nil
	}
	if s.Brief().AI == game.SkirmishAI {
		return explainReaction(enemy, first)
	}
	notes, order := []Advice{explainCard(s.Play())}, s.Play().Card.Order
	if victim := s.Figure(first.Target); victim.Standing() && victim.Side == game.Hero {
		notes = append(notes, explainThreat(s, enemy, victim))
	}
	if first.Why == ai.Spare && first.Odds != nil && order != game.OrderAttack {
		notes = append(notes, note("Spare commands", "%s needs no more moves here. Commands that an order leaves over go to attacks, so %s strikes.", order.Title(), enemy.Name))
	}
	return notes
}

func explainReaction(enemy game.Figure, turn ai.Activation) []Advice {
	notes := []Advice{note("The bag", "There are no cards here. Each round, turns are drawn from a bag with a token for every figure, so the %s may act before you or after, even twice running.", enemy.Name)}
	if mind := turn.Mind; mind != nil && mind.Target != game.Nobody && (turn.Action != ai.None || mind.Nerve < mind.Opposition) {
		notes = append(notes, note("Nerve", "The %s has nerve %d against your level of %d. Wounds, heroes in sight and distant friends wear nerve down, and an enemy with less than you grows timid, and may flee.",
			enemy.Name, mind.Nerve, mind.Opposition))
	}
	return notes
}

// explainThreat is silent while there is nothing to choose between the heroes.
func explainThreat(s *game.State, enemy, victim game.Figure) Advice {
	var sums []string
	card := s.Play().Card
	first, most := victim, s.Threat(card, &enemy, &victim).Total
	least := most
	for _, hero := range s.Heroes() {
		threat := s.Threat(card, &enemy, &hero).Total
		least = min(least, threat)
		sums = append(sums, fmt.Sprintf("%s %d", hero.Name, threat))
		if threat > most {
			first, most = hero, threat
		}
	}
	if least == most {
		return Advice{}
	}
	why := "So it"
	switch {
	case first.ID == victim.ID:
	case reaches(s, enemy, first):
		why = "The card's order comes first, so it"
	default:
		why = "It cannot reach the " + first.Name + ", so it"
	}
	a := note("Threat", "An enemy goes for the highest threat that it can reach: level, +3 for each word on the card that fits, doubled if adjacent. %s reads %s. %s goes for the %s.",
		enemy.Name, strings.Join(sums, ", "), why, victim.Name)
	a.Squares = []board.Square{victim.At}
	return a
}

// reaches reports whether one of the Overlord's figures could be beside a hero in this turn.
func reaches(s *game.State, enemy, hero game.Figure) bool {
	if s.Engaged(&enemy) {
		return enemy.Base().Adjacent(hero.Base())
	}
	var reach board.Reach
	s.Reach(&reach, &enemy, enemy.Pace())
	for at := range reach.All() {
		if enemy.Base().On(at).Adjacent(hero.Base()) {
			return true
		}
	}
	return false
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
		when = "The Overlord plays two cards after your heroes, and now and then interrupts between them. This interrupt"
	}
	return note("Reading a card", "%s says %s: %s. It has %s, and each moves one enemy. The plan is always drawn on the board before it is played.",
		when, p.Card.Order.Title(), orders[p.Card.Order], counted(p.Commands, "command"))
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
