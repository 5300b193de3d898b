package party

import (
	"slices"

	"unseen/ai/internal/plan"
	"unseen/board"
	"unseen/game"
	"unseen/internal/turns"
)

// The weights of the abilities.
const (
	// abilityReserve is held back for each round that an ability would sit out.
	abilityReserve = 3
	// pushWorth is for getting a foe off a hero, and dazeWorth for a waking minion's lost turn.
	pushWorth, dazeWorth = 12, 22
	// wardShare is the percentage of a hero's danger that a guard or a veil takes away.
	wardShare = 55
	// poiseShare is the percentage of the attacks held ready that find a foe.
	poiseShare = 45
	// hushWorth is for each hero that is veiled with an unaware foe about.
	hushWorth = 12
)

var abilityReasons = map[game.Manoeuvre]string{
	game.Push:    "to drive a foe back",
	game.Daze:    "to rob the enemy of a turn",
	game.Leap:    "to get where no walk would take it so safely",
	game.Swap:    "since it and its friend are each better off in the other's place",
	game.Poise:   "to strike first at whoever attacks",
	game.Protect: "to guard against what is coming",
	game.Veil:    "to be harder to hit and to hear",
}

// abilityWorth is the points for what an ability does besides its attack.
func (t *turn) abilityWorth(turn turns.Turn) int {
	worth := -abilityReserve * turn.Ability.Recharge
	switch turn.Ability.Effect {
	case game.Push:
		return worth + t.pushing(turn)
	case game.Daze:
		return worth + t.dazing(turn)
	case game.Poise:
		return worth + t.poising(turn)
	case game.Protect, game.Veil:
		return worth + t.warding(turn)
	}
	return worth
}

// survives is the thousandths of a foe outliving a turn's attack.
func survives(foe *game.Figure, turn turns.Turn) int {
	return 1000 - fallChance(foe, turn.OddsAgainst(foe.ID))
}

func (t *turn) pushing(turn turns.Turn) int {
	foe := t.figure(turn.Target)
	course := t.s.CourseOf(turn.Placed, foe, turn.Ability.Power)
	worth := 0
	switch {
	case course.Pit != nil || course.Trap:
		certain := game.Odds{Attack: 1, Armour: 1}
		worth = t.harm(foe, certain)
	case len(course.Path) > 1 && foe.Minion() && (t.s.Engaged(foe) || foe.Base().Adjacent(turn.At.Base())):
		worth = pushWorth
	}
	return worth * survives(foe, turn) / 1000
}

func (t *turn) dazing(turn turns.Turn) int {
	worth := 0
	for _, id := range t.s.Charmed(turn.Placed, *turn.Ability, t.figure(turn.Target)) {
		foe := t.figure(id)
		if spent := foe.Done && t.s.Brief().AI == game.SkirmishAI; !spent && !foe.Asleep && foe.Charms.Dazed == 0 {
			worth += dazeWorth * survives(foe, turn) / 1000
		}
	}
	return worth
}

// poising reckons on the foes that could come at the hero, or at a friend near it.
func (t *turn) poising(turn turns.Turn) int {
	var harms []int
	for _, foe := range t.near {
		if !foe.Asleep && foe.Guarding == nil && foe.Base().Span(turn.At.Base()) <= foe.Pace()+2 {
			odds := t.s.OddsOf(turn.Placed, foe, turn.Ability.Weapon)
			odds.Attack = min(game.MaxDice, odds.Attack+1)
			harms = append(harms, t.harm(foe, odds))
		}
	}
	worth := 0
	for _, harm := range harms[:min(len(harms), turn.Ability.Power)] {
		worth += harm
	}
	return worth * poiseShare / 100
}

// warding is part of the danger to each hero that it would cover, and the traps that a guard would foil.
func (t *turn) warding(turn turns.Turn) int {
	worth := 0
	guards := turn.Ability.Effect == game.Protect
	card, reads := t.cardToAnswer()
	for _, id := range t.s.Charmed(turn.Placed, *turn.Ability, turn.Placed) {
		hero := t.figure(id)
		if id == t.hero.ID {
			hero = turn.Placed
		}
		if guards && hero.Charms.Guarded > 0 || !guards && hero.Charms.Veiled > 0 {
			continue
		}
		worth += t.danger(hero) * wardShare / 100
		if guards && reads && card.Order == game.OrderPin && hero.Done {
			worth += t.trapCost(hero, card.Order) * pinShare / 100 * t.caution / 100 / 2
		}
	}
	return worth
}

// veiling adds the quiet that a veil buys while unaware foes are about.
func (k *sneak) veiling(turn turns.Turn) int {
	worth := k.worth(turn)
	for _, id := range k.s.Charmed(turn.Placed, *turn.Ability, turn.Placed) {
		worth += hushWorth * plan.Count(len(k.listeners) > 0 && k.figure(id).Charms.Veiled == 0)
	}
	return worth
}

// end is the square on which the hero ends its turn.
func (c choice) end() board.Square {
	if c.deed != nil && c.deed.Shifts() {
		return c.deed.Aim.At
	}
	return c.stop.At
}

// shifts is the best leap or swap, from where the hero stands and from the best of its other choices.
// It tries none while it has unaware foes to mind, whose ears it reckons only along a walk.
func (t *turn) shifts(here, onward turns.Stop, toll int, danger func(*game.Figure) int) (best []choice) {
	if len(t.hero.Abilities) == 0 || t.sneak != nil && (len(t.near) == 0 || !t.found) {
		return nil
	}
	deeds := t.moves.Deeds()
	for _, stop := range slices.Compact([]turns.Stop{here, onward}) {
		var pick plan.Best[choice]
		for i := range deeds {
			if !deeds[i].Shifts() || t.way.Steps(deeds[i].Aim.At) == board.Far {
				continue
			}
			if turn, legal := t.moves.Try(stop, &deeds[i]); legal {
				c := t.shift(turn, danger)
				c.worth -= toll * min(1, stop.Steps)
				pick.Offer(c, c.net())
			}
		}
		if pick.Found {
			best = append(best, pick.Value)
		}
	}
	return best
}

func (t *turn) shift(turn turns.Turn, danger func(*game.Figure) int) choice {
	landed := t.hero.Placed(turn.Aim.At, turn.Placed.Facing)
	if len(turn.Blows) > 0 {
		landed.Facing = t.facing(&landed, new(t.figure(turn.Blows[0].Target).Base()))
	}
	c := choice{stop: turn.Stop, deed: turn.Deed, danger: danger(&landed)}
	c.worth = t.worth(turn) + t.progress(&landed) - t.straying(&landed)
	if t.s.Leaves(&landed) {
		c.worth, c.danger = c.worth+t.leavingWorth(), 0
	}
	if t.sneak != nil {
		c.worth -= t.sneak.cost(turn.Stop, t.sneak.footfalls(turn.Stop), t.sneak.deedsOf(turn), turn.Blows)
	}
	if friend := t.figure(turn.Target); friend != nil {
		moved := friend.Placed(turn.At, friend.Facing)
		c.worth += t.danger(friend) - t.danger(&moved) + t.stepWorth*(t.way.Steps(friend.At)-t.way.Steps(moved.At))
	}
	return c
}
