package party

import (
	"slices"

	"unseen/ai/internal/plan"
	"unseen/game"
	"unseen/internal/turns"
)

// featReserve is the points held back for a feat, which is kept for a boss, a crowd or a crisis.
func (t *turn) featReserve() int {
	reserve := 190
	boss := slices.ContainsFunc(t.near, func(foe *game.Figure) bool { return !foe.Minion() })
	if t.hero.Health-t.hero.Wounds <= 2 || len(t.near) > 4 || boss {
		reserve = 80
	}
	if t.hero.Feat == game.Ambush {
		return reserve / 2 // it makes only one attack
	}
	return reserve
}

// worth is the points for a turn's action.
func (t *turn) worth(turn turns.Turn) int {
	worth := 0
	for _, blow := range turn.Blows {
		worth += t.harm(t.figure(blow.Target), blow.Odds)
	}
	switch {
	case turn.Kind == turns.Ability:
		return worth + t.abilityWorth(turn)
	case turn.Kind == turns.Feat:
		return worth + t.featWorth(turn.Placed) - t.featReserve()
	case turn.Kind == turns.Interact || turn.Effect == game.Unward:
		return t.workWorth(turn)
	case turn.Kind == turns.Item || turn.Effect == game.Blast:
		worth -= majorReserve
	}
	return worth + t.effectWorth(turn.Effect, t.figure(turn.Target))
}

// harm is the points for an attack: mostly its chance to wound, and a little for
// hits that a friend can add to.
func (t *turn) harm(foe *game.Figure, odds game.Odds) int {
	worth := woundWorth
	switch {
	case t.evades(foe) && !t.wants(foe):
		return t.sneak.riddance(foe) * fallChance(foe, odds) / 1000
	case !foe.Minion() && t.s.Brief().Goal == game.GoalBoss, foe.Hunted && foe.Wounds > 0:
		worth *= 2
	case foe.InBand || foe.Feeble:
		worth = bandWorth
	case foe.Shoot+foe.Spell > 0 || foe.Fight > 2:
		worth += woundWorth / 4
	case foe.Asleep || foe.Guarding != nil:
		worth -= woundWorth / 4
	}
	wound := odds.Chance().PerMille()
	odds.Need = 1
	return 1 + worth*(wound+(odds.Chance().PerMille()-wound)/3)/1000
}

// wants reports whether the goal needs a foe to fall.
func (v *view) wants(foe *game.Figure) bool {
	goal := v.s.Brief().Goal
	return goal == game.GoalClear || goal == game.GoalBoss && !foe.Minion()
}

// featWorth is the points for a feat that makes no attack.
func (t *turn) featWorth(hero *game.Figure) int {
	if hero.Feat.Weapon() != "" {
		return 0
	}
	worth := 0
	for _, id := range t.s.FeatTouches(hero) {
		if touched := t.figure(id); touched.Side == game.Hero {
			worth += t.healing(touched)
		} else {
			worth += t.shoving(hero)
		}
	}
	return worth
}

// shoving is the points for each foe that a hero pushes off.
func (t *turn) shoving(hero *game.Figure) int { return t.frailty(hero) / 3 }

func (t *turn) healing(hero *game.Figure) int { return min(1, hero.Wounds) * t.frailty(hero) * 2 / 3 }

// effectWorth is the points for a spell or an item on a figure.
func (t *turn) effectWorth(e game.Effect, on *game.Figure) int {
	switch e {
	case game.Heal:
		return t.healing(on)
	case game.Weaken:
		return plan.Count(on.Armour > 2) * 14 * min(3, on.Health-on.Wounds)
	case game.Strengthen:
		return plan.Count(t.s.Engaged(on)) * 15
	case game.Quicken:
		return plan.Count(on.Move < t.hero.Move) * 2
	}
	return 0
}

// workWorth is the points for work on whatever is on a square.
func (t *turn) workWorth(turn turns.Turn) int {
	at := turn.Aim.At
	if hero, down := t.downedAt(at); down {
		return t.rescuing(hero)
	}
	if door := t.s.DoorAt(at); door >= 0 {
		lock, unlocks := t.s.Doors()[door].Lock, t.s.Unlocks(t.s.Doors()[door])
		switch {
		case t.s.Doors()[door].Shut:
			return plan.Count(t.mustReopen(t.s.Doors()[door], at, turn.At)) * t.doorWorth()
		case !t.errand.isWork(at):
			return 0
		case t.sneak != nil && t.sneak.waitsAtDoor:
			return 0
		case turn.Effect == game.Unward:
			return t.doorWorth()
		case t.hangsBack && !t.aloneReaches(at):
			return 0
		case lock == game.Unlocked || unlocks:
			return t.doorWorth()
		}
		return t.doorWorth() * (500 + t.hero.SmashOdds(lock).Chance().PerMille()/2) / 1000
	}
	if chest, ok := t.chestAt(at); ok {
		return 45 + 2*woundWorth*plan.Count(chest.Quest)
	}
	if worth, ok := t.plotWorth(turn.At, at); ok {
		return worth
	}
	return 2 * woundWorth * plan.Count(t.s.Brief().Goal == game.GoalObjectives || t.errand.isWork(at))
}

// rescuing is the points for helping a hero up. Under a Pin that would trap the two, so it waits if it can.
func (t *turn) rescuing(hero *game.Figure) int {
	if card, reads := t.cardToAnswer(); reads && card.Order == game.OrderPin && hero.Bleeding > 1 {
		return 0
	}
	return rescueWorth / hero.Bleeding
}

// doorWorth is low while there is a fight to finish, or a friend to wait for.
func (t *turn) doorWorth() int {
	if t.busy() || t.leash > 2 {
		return 3 * t.stepWorth
	}
	return 12 * t.stepWorth
}

// busy reports whether there is a fight to finish. One straggler of a band is none, for there will always be another.
func (t *turn) busy() bool {
	stragglers := 0
	for _, foe := range t.near {
		switch {
		case foe.Asleep || foe.Guarding != nil || t.s.Steps(foe.Base(), t.hero.Base()) > foe.Pace()+2:
		case foe.InBand:
			stragglers++
		default:
			return true
		}
	}
	return stragglers > 1
}
