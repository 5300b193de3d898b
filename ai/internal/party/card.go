package party

import (
	"slices"

	"unseen/ai/internal/overlord"
	"unseen/ai/internal/plan"
	"unseen/game"
)

const (
	// lastToAct is how many heroes try their turns against the card. For earlier
	// ones it tells too little, since the rest of the party has yet to move.
	lastToAct = 2
	// mostTried is how many turns each of them tries.
	mostTried = 4
)

// againstCard is the best of some likely turns once the face-up card has answered each.
func (t *turn) againstCard(choices []choice) choice {
	var best plan.Best[choice]
	for _, c := range shortlist(choices) {
		if best.Against(plan.Key(c.net())) > 0 {
			best.Offer(c, c.net()-t.cardCost(c))
		}
	}
	return best.Value
}

// shortlist is some turns that differ from each other, in turns the best and the best for a cautious hero.
func shortlist(choices []choice) []choice {
	var list []choice
	for len(list) < mostTried {
		var next plan.Best[choice]
		for _, c := range choices {
			if !slices.ContainsFunc(list, c.resembles) {
				next.Offer(c, c.net()-len(list)%2*c.danger)
			}
		}
		if !next.Found {
			break
		}
		list = append(list, next.Value)
	}
	return list
}

func (c choice) resembles(other choice) bool {
	span := other.end().Base().Span(c.end().Base())
	return span == 0 || span == 1 && c.stop.Steps > 0 && other.deed == c.deed
}

// cardCost is the points that the face-up card would cost the party after a turn.
func (t *turn) cardCost(c choice) int {
	commands := t.draft(c).Plan().Commands
	supposed, err := t.s.Suppose(t.hero.ID, commands...)
	if err != nil {
		return 0
	}
	plans := overlord.PlayOutTersely(supposed)
	cost := 0
	for _, hero := range supposed.Heroes() {
		harm := t.harmTo(&hero, plans)
		if !hero.Done {
			harm /= 2 // it has yet to move
		}
		cost += harm
	}
	return cost * t.caution / 100 * ghostShare / 100
}

// harmTo is the points that some plans are likely to cost a hero, each wound more than the last.
func (v *view) harmTo(hero *game.Figure, plans []plan.Plan) int {
	risk := snareRisk * (plan.Count(hero.Pinned) + plan.Count(hero.CutOff))
	risk += 1000 * plan.Count(hero.Trapped)
	for _, p := range plans {
		for _, a := range p.Activations {
			if a.Target == hero.ID && a.Odds != nil {
				risk += a.Odds.Chance().PerMille()
			}
		}
	}
	harm, hurt := 0, *hero
	for ; risk > 0 && hurt.Wounds < hurt.Health; risk -= 1000 {
		harm += min(risk, 1000) * v.frailty(&hurt) / 1000
		hurt.Wounds++
	}
	return harm
}
