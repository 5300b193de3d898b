package party

import (
	"slices"

	"unseen/ai/internal/plan"
	"unseen/board"
	"unseen/game"
)

// deed is an action and its worth in points. The zero deed is doing nothing.
type deed struct {
	worth  int
	action plan.Action
	target *game.Figure
	at     board.Square // where there is no target
	using  string
	odds   game.Odds
}

func (d *deed) offer(other deed) {
	if other.worth > d.worth {
		*d = other
	}
}

// aim is what the hero must not turn its back on, or nil.
func (d deed) aim() *board.Base {
	b := d.at.Base()
	switch {
	case d.target != nil && d.target.Side == game.Hero && d.action != plan.Cast:
		return nil
	case d.target != nil:
		b = d.target.Base()
	case d.action != plan.Cast && d.action != plan.Interact:
		return nil
	}
	return &b
}

// majorReserve is points held back, so that a major spell or a supply is not wasted.
const majorReserve = 35

// featReserve is the same for a feat, which is kept for a boss, a crowd or a crisis.
func (t *turn) featReserve() int {
	if t.hero.Health-t.hero.Wounds <= 2 || len(t.near) > 4 || slices.ContainsFunc(t.near, func(foe *game.Figure) bool { return !foe.Minion() }) {
		return 80
	}
	return 190
}

func (t *turn) bestDeed(hero *game.Figure) deed {
	var best deed
	facing := hero.Facing
	for _, foe := range t.near {
		if !hero.Base().Within(max(2, hero.Range), foe.Base()) {
			continue
		}
		hero.Facing = hero.Base().Towards(foe.Base())
		t.offerAttacks(&best, hero, foe)
	}
	t.offerSpells(&best, hero)
	hero.Facing = facing
	t.offerFeat(&best, hero)
	t.offerItems(&best, hero)
	t.offerWork(&best, hero)
	return best
}

// harm is the points for an attack: mostly its chance to wound, and a little for
// hits that a friend can add to.
func (t *turn) harm(foe *game.Figure, odds game.Odds) int {
	worth := woundWorth
	switch {
	case !foe.Minion() && t.s.Brief().Goal == game.GoalBoss, foe.Hunted && foe.Wounds > 0:
		worth *= 2
	case foe.Shoot+foe.Spell > 0 || foe.Fight > 2:
		worth += woundWorth / 4
	case foe.Asleep || foe.Guarding != nil:
		worth -= woundWorth / 4
	}
	wound := odds.Chance().PerMille()
	odds.Need = 1
	return 1 + worth*(wound+(odds.Chance().PerMille()-wound)/3)/1000
}

// harmWith is harm for so many dice, where Assess cannot be asked.
func (t *turn) harmWith(dice int, hero, foe *game.Figure) int {
	return t.harm(foe, game.Odds{Attack: max(2, min(game.MaxDice, dice-plan.Count(hero.Injured()))), Defence: max(2, foe.Fight),
		Armour: foe.Protection(), Need: foe.Toughness - foe.Hits})
}

func (t *turn) offerAttacks(best *deed, hero, foe *game.Figure) {
	for _, w := range []game.Weapon{game.Fight, game.Shoot, game.Bolt} {
		if hero.Dice(w) == 0 {
			continue
		}
		odds, err := t.s.Assess(hero, foe.ID, w)
		if err != nil {
			continue
		}
		worth := t.harm(foe, odds)
		best.offer(deed{worth: worth, action: plan.Action(w), target: foe, odds: odds})
		switch feat := (deed{action: plan.UseFeat, target: foe}); {
		case hero.FeatsLeft == 0:
		case hero.Feat == game.Volley && w == game.Shoot:
			feat.worth = 3*worth - t.featReserve()
			best.offer(feat)
		case hero.Feat == game.Ambush && w == game.Fight:
			feat.worth = t.harmWith(odds.Attack+3, hero, foe) - t.featReserve()/2
			best.offer(feat)
		}
	}
}

func (t *turn) offerFeat(best *deed, hero *game.Figure) {
	if hero.FeatsLeft == 0 || hero.Feat.Targeted() || len(t.near) == 0 && hero.Feat != game.Rally {
		return
	}
	worth := -t.featReserve()
	for _, id := range t.s.FeatTouches(hero) {
		switch touched := t.s.Figure(id); hero.Feat {
		case game.Whirlwind:
			worth += t.harmWith(hero.Fight-1, hero, &touched)
		case game.Storm:
			worth += t.harmWith(hero.Spell, hero, &touched)
		case game.Rally:
			worth += healing(&touched)
		default:
			worth += frailty(hero) / 3
		}
	}
	best.offer(deed{worth: worth, action: plan.UseFeat})
}

func healing(hero *game.Figure) int { return min(1, hero.Wounds) * frailty(hero) * 2 / 3 }

func (t *turn) offerItems(best *deed, hero *game.Figure) {
	for _, name := range hero.Items {
		item, _ := t.s.Library().Item(name)
		for i := range t.heroes {
			friend := &t.heroes[i]
			if item.Effect != "" && (friend.ID == hero.ID || friend.Base().Adjacent(hero.Base())) {
				best.offer(deed{worth: t.effect(item.Effect, hero, friend) - majorReserve, action: plan.UseItem, target: friend, using: name})
			}
		}
	}
}

// effect is the points for a spell or an item on a figure.
func (t *turn) effect(e game.Effect, hero, on *game.Figure) int {
	switch e {
	case game.Heal:
		return healing(on)
	case game.Blast:
		worth := -majorReserve
		for _, foe := range t.near {
			if foe.Base().Span(on.Base()) <= 1 {
				worth += t.harmWith(hero.Spell, hero, foe)
			}
		}
		return worth
	case game.Weaken:
		return plan.Count(on.Armour > 2) * 14 * min(3, on.Health-on.Wounds)
	case game.Strengthen:
		return plan.Count(t.s.Engaged(on)) * 15
	case game.Quicken:
		return plan.Count(on.Move < hero.Move) * 2
	}
	return 0
}

func (t *turn) offerSpells(best *deed, hero *game.Figure) {
	for _, name := range hero.Spells {
		spell, _ := t.s.Library().Spell(name)
		cast := func(d deed) {
			hero.Facing = hero.Base().Towards(d.at.Base())
			if d.action, d.using = plan.Cast, name; d.worth > best.worth && t.s.CanCast(hero, name, d.at) == nil {
				*best = d
			}
		}
		switch {
		case hero.Wait(name) > 0:
		case spell.Effect == game.Unward:
			if work := t.errand.work; work != nil && t.s.DoorAt(*work) >= 0 {
				cast(deed{worth: t.doorWorth(), at: *work})
			}
		case spell.Effect.Friendly():
			for i := range t.heroes {
				d := deed{worth: t.effect(spell.Effect, hero, &t.heroes[i]), target: &t.heroes[i], at: t.heroes[i].At}
				if d.target.ID == hero.ID {
					d.at = hero.At
				}
				cast(d)
			}
		default:
			for _, foe := range t.near {
				if hero.Base().Within(hero.Range, foe.Base()) {
					cast(deed{worth: t.effect(spell.Effect, hero, foe), target: foe, at: foe.At})
				}
			}
		}
	}
}

// doorWorth is low while there is a fight to finish, or a friend to wait for.
func (t *turn) doorWorth() int {
	busy := slices.ContainsFunc(t.near, func(foe *game.Figure) bool {
		return !foe.Asleep && foe.Guarding == nil && t.s.Steps(foe.Base(), t.hero.Base()) <= foe.Pace()+2
	})
	if busy || t.leash > 2 {
		return 3 * t.stepWorth
	}
	return 12 * t.stepWorth
}

func (t *turn) offerWork(best *deed, hero *game.Figure) {
	near := func(at board.Square) bool { return hero.Base().Span(at.Base()) <= 1 && t.s.Revealed(at) }
	if work := t.errand.work; work != nil && near(*work) && t.s.DoorAt(*work) >= 0 && !t.hangsBack {
		worth := t.doorWorth()
		if lock := t.s.Doors()[t.s.DoorAt(*work)].Lock; lock != game.Unlocked {
			worth = worth * (500 + hero.SmashOdds(lock).Chance().PerMille()/2) / 1000
		}
		best.offer(deed{worth: worth, action: plan.Interact, at: *work, using: "door"})
	}
	for _, chest := range t.s.Chests() {
		if !chest.Open && near(chest.At) {
			best.offer(deed{worth: 45 + 2*woundWorth*plan.Count(chest.Quest), action: plan.Interact, at: chest.At, using: "chest"})
		}
	}
	for _, o := range t.s.Objectives() {
		if !o.Done && near(o.At) && t.s.Brief().Goal == game.GoalObjectives {
			best.offer(deed{worth: 2 * woundWorth, action: plan.Interact, at: o.At, using: "objective"})
		}
	}
}

// describe adds a deed and its reason to a move.
func (t *turn) describe(a plan.Activation, d deed) plan.Activation {
	if d.target != nil {
		a.Target = d.target.ID
	}
	library := t.s.Library()
	switch {
	case d.action == plan.Interact:
		verb := map[string]string{"door": "goes for the door that leads on", "chest": "opens the chest", "objective": "completes the objective"}
		return a.Aiming(d.action, d.at).Because(t.hero, "%s", verb[d.using])
	case d.action == plan.UseFeat:
		a.Action = d.action
		return a.Because(t.hero, "uses %s: this is a good moment for it", t.hero.Feat.Title())
	case d.action == plan.UseItem:
		item, _ := library.Item(d.using)
		a.Action, a.Using = d.action, d.using
		return a.Because(t.hero, "uses the %s on %s", item.Title, d.target.Name)
	case d.using != "":
		spell, _ := library.Spell(d.using)
		on := "the warded door"
		if a.Using = d.using; d.target != nil {
			on = d.target.Name
		}
		return a.Aiming(plan.Cast, d.at).Because(t.hero, "casts %s on %s", spell.Title, on)
	case d.action != "":
		w := game.Weapon(d.action)
		return a.Attacking(d.target.ID, w, d.odds).Because(t.hero, "%s %s: %v to wound, the best gain for the risk", plan.Verb(w), d.target.Name, d.odds.Chance())
	case t.way.Steps(a.End()) < t.way.Steps(t.hero.At):
		return a.Because(t.hero, "heads %s", t.errand.purpose)
	case len(a.Path) > 1:
		return a.Because(t.hero, "steps out of harm's way")
	}
	return a.Because(t.hero, "waits: no move is worth its risk")
}
