package party

import (
	"fmt"
	"slices"

	"unseen/ai/internal/overlord"
	"unseen/ai/internal/plan"
	"unseen/game"
)

// againstCard is the best of some likely turns once the face-up card has answered
// each. If that is not the turn that it would have made anyway, it says why.
func (t *turn) againstCard(card game.Card, choices []choice, usual choice) (choice, string) {
	promise := func(c choice) int { return c.worth - c.danger*otherCards/100 }
	var best plan.Best[choice]
	bestWorth, usualCost := 0, t.cardCost(usual)
	for i, c := range t.shortlist(choices, usual, promise) {
		cost := usualCost
		if i > 0 && promise(c) <= bestWorth {
			continue
		}
		if i > 0 {
			cost = t.cardCost(c)
		}
		if worth := promise(c) - cost; i == 0 || worth > bestWorth {
			best.Value, bestWorth = c, worth
		}
	}
	if best.Value.stop == usual.stop {
		return usual, ""
	}
	return best.Value, fmt.Sprintf(" This is the best answer to the coming %s.", card.Order.Title())
}

// shortlist is the usual turn, and then the most promising ones that differ enough
// from those before them, in turns by their promise and by their safety.
func (t *turn) shortlist(choices []choice, usual choice, promise func(choice) int) []choice {
	cautious := func(c choice) int { return c.worth - 2*c.danger }
	list := []choice{usual}
	for len(list) < mostTried {
		measure := promise
		if len(list)%2 == 0 {
			measure = cautious
		}
		var next plan.Best[choice]
		for _, c := range choices {
			alike := func(o choice) bool {
				span := o.stop.At.Base().Span(c.stop.At.Base())
				return span == 0 || span == 1 && c.stop.Steps > 0 && o.deed == c.deed
			}
			if !slices.ContainsFunc(list, alike) {
				next.Offer(c, measure(c))
			}
		}
		if !next.Found {
			break
		}
		list = append(list, next.Value)
	}
	return list
}

// cardCost is the points that the face-up card would cost the party after a turn.
func (t *turn) cardCost(c choice) int {
	commands := t.describe(c).Plan().Commands
	supposed, err := t.s.Suppose(t.hero.ID, commands...)
	if err != nil {
		return 0
	}
	plans := overlord.PlayOut(supposed)
	cost := 0
	for _, hero := range supposed.Heroes() {
		harm := harmTo(&hero, plans)
		if !hero.Done {
			harm = harm * undone / 100 // it has yet to move
		}
		cost += harm
	}
	return cost * t.caution / 100 * cardWeight / 100
}

// harmTo is the points that some plans are likely to cost a hero, each wound more than the last.
func harmTo(hero *game.Figure, plans []plan.Plan) int {
	risk := snareRisk * (plan.Count(hero.Pinned) + plan.Count(hero.CutOff))
	for _, p := range plans {
		for _, a := range p.Activations {
			if a.Target == hero.ID && a.Odds != nil {
				risk += a.Odds.Chance().PerMille()
			}
		}
	}
	harm, hurt := 0, *hero
	for ; risk > 0 && hurt.Wounds < hurt.Health; risk -= 1000 {
		harm += min(risk, 1000) * frailty(&hurt) / 1000
		hurt.Wounds++
	}
	return harm
}
