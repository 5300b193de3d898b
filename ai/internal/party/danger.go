package party

import (
	"unseen/ai/internal/plan"
	"unseen/board"
	"unseen/game"
)

// frailty is the points that a certain wound would cost a hero.
func frailty(hero *game.Figure) int {
	costs := [...]int{700, 260, 140, 90, 70}
	return costs[min(len(costs), max(1, hero.Health-hero.Wounds))-1]
}

func frail(hero *game.Figure) bool { return hero.Fight+hero.Armour < 6 || hero.Health-hero.Wounds <= 1 }

// risk is the chance in thousandths that so many dice wound a hero.
func risk(dice int, hero *game.Figure, hampered bool) int {
	defence := hero.Fight - plan.Count(hero.Injured()) - plan.Count(hampered)
	return game.Odds{Attack: max(2, dice), Defence: max(2, defence), Armour: hero.Protection(), Need: hero.Toughness}.Chance().PerMille()
}

// danger is the points that standing somewhere is likely to cost. The enemy has
// few turns to share among the heroes, so each threat counts for a part.
func (t *turn) danger(hero *game.Figure) int {
	total, adjacent := 0, 0
	for _, foe := range t.near {
		switch span := foe.Base().Span(hero.Base()); {
		case span == 1:
			adjacent++
			total += 40 * risk(foe.Fight, hero, adjacent > 1 || foe.Width > 1 || !hero.Fronts(foe.Base()))
		case foe.Guarding != nil:
		case span <= foe.Pace()+1:
			total += 14 * risk(max(foe.Fight, foe.Shoot, foe.Spell), hero, true)
		case foe.Shoot+foe.Spell > 0 && span <= foe.Pace()+foe.Range:
			total += 7 * risk(max(foe.Shoot, foe.Spell), hero, false)
		}
	}
	share := 100 + 30*(game.MaxParty-len(t.heroes))
	return total / 100 * frailty(hero) / 1000 * t.caution / 100 * share / 100
}

// freeStrikes is the points that breaking away is likely to cost.
func (t *turn) freeStrikes() int {
	total := 0
	for _, id := range t.s.Engagers(t.hero) {
		foe := t.s.Figure(id)
		odds, _ := t.s.Assess(&foe, t.hero.ID, game.Fight)
		total += odds.Chance().PerMille()
	}
	return total * frailty(t.hero) / 1000 * t.caution / 100
}

// facing keeps the most foes in front, the nearest above all, and never has aim behind it.
func (t *turn) facing(hero *game.Figure, aim *board.Base) board.Facing {
	var best plan.Best[board.Facing]
	ahead := t.errand.goal
	if aim != nil {
		ahead = *aim
	}
	for _, facing := range plan.Facings(hero.Base(), ahead) {
		covered := 0
		for _, foe := range t.near {
			if span := hero.Base().Span(foe.Base()); span <= foe.Pace()+1 && !hero.Base().Behind(facing, foe.Base()) {
				covered += 1 + 9*plan.Count(span == 1)
			}
		}
		best.Offer(facing, plan.Count(aim == nil || !hero.Base().Behind(facing, *aim)), covered)
	}
	return best.Value
}
