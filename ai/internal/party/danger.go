package party

import (
	"unseen/ai/internal/plan"
	"unseen/board"
	"unseen/game"
	"unseen/internal/turns"
)

func frail(hero *game.Figure) bool { return hero.Fight+hero.Armour < 6 || hero.Health-hero.Wounds <= 1 }

// risk is the chance in thousandths that a foe's best attack wounds a hero, as the two stand.
func (v *view) risk(foe, hero *game.Figure, weapons ...game.Weapon) int {
	most := 0
	for _, w := range weapons {
		if foe.Dice(w) > 0 {
			most = max(most, v.s.OddsOf(foe, hero, w).Chance().PerMille())
		}
	}
	return most
}

// distantRisks has each near foe's risk if it came at the hero from behind, with nobody else about.
func (t *turn) distantRisks() []int {
	if len(t.near) == 0 {
		return nil
	}
	alone, risks := t.hero.Placed(turns.Nowhere, board.North), make([]int, 0, len(t.near))
	for _, foe := range t.near {
		behind := foe.Placed(alone.At.Plus(board.South.Ahead()), board.North)
		risks = append(risks, t.risk(&behind, &alone, turns.Weapons...))
	}
	return risks
}

// danger is the points that standing somewhere is likely to cost. The enemy has
// few turns to share among the heroes, so each threat counts for a part.
func (t *turn) danger(hero *game.Figure) int {
	total := 0
	for i, foe := range t.near {
		switch span := foe.Base().Span(hero.Base()); {
		case span == 1:
			turned := foe.Placed(foe.At, foe.Base().Towards(hero.Base()))
			total += 40 * t.risk(&turned, hero, game.Fight)
		case foe.Guarding != nil:
		case span <= foe.Pace()+1:
			total += 14 * t.risks[i]
		case foe.Shoot+foe.Spell > 0 && span <= foe.Pace()+foe.Range:
			total += 7 * t.risks[i]
		}
	}
	if total == 0 {
		return 0
	}
	share := 100 + 30*(game.MaxParty-len(t.heroes))
	return total / 100 * t.frailty(hero) / 1000 * t.caution / 100 * share / 100
}

// freeStrikes is the points that breaking away is likely to cost.
func (t *turn) freeStrikes() int {
	total := 0
	for _, strike := range t.moves.FreeStrikes() {
		total += strike.Odds.Chance().PerMille()
	}
	return total * t.frailty(t.hero) / 1000 * t.caution / 100
}

// facing keeps the most foes in front, the nearest above all, and never has aim behind it.
func (t *turn) facing(hero *game.Figure, aim *board.Base) board.Facing {
	ahead, base := t.errand.goal, hero.Base()
	if aim != nil {
		ahead = *aim
	}
	var covered [4]int
	for _, foe := range t.near {
		if !base.Near(foe.Pace()+1, foe.Base()) {
			continue
		}
		weight := 1 + 9*plan.Count(base.Adjacent(foe.Base()))
		for facing := range board.Facing(4) {
			covered[facing] += weight * plan.Count(!base.Behind(facing, foe.Base()))
		}
	}
	facings := plan.Facings(base, ahead)
	best := facings[0]
	for _, facing := range facings[1:] {
		if covered[facing] > covered[best] && (aim == nil || !base.Behind(facing, *aim)) {
			best = facing
		}
	}
	return best
}

// withPerils adds to a reckoning of danger the certain wounds of the signature moves that have been announced.
func (t *turn) withPerils(danger func(*game.Figure) int) func(*game.Figure) int {
	perils := t.s.Perils()
	if len(perils) == 0 {
		return danger
	}
	return func(hero *game.Figure) int {
		total := danger(hero)
		for _, peril := range perils {
			total += plan.Count(peril.Catches(hero.At)) * peril.Wounds * t.frailty(hero) * t.caution / 100
		}
		return total
	}
}
