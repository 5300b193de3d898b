package skirmish

import (
	"cmp"
	"slices"

	"unseen/ai/internal/plan"
	"unseen/board"
	"unseen/game"
)

func (t *turn) shoot() (plan.Activation, bool) {
	if t.f.Shoot+t.f.Spell == 0 {
		return plan.Activation{}, false
	}
	hero := t.target()
	a, ok := t.strike(&t.walk, hero, game.Bolt, game.Shoot)
	how := "takes aim and"
	if len(a.Path) > 1 {
		how = "closes to range and"
	}
	return a.Because(t.f, "%s %s %s, the noisiest hero it notices", how, plan.Verb(game.Weapon(a.Action)), hero.Name), ok
}

func (t *turn) support() (plan.Activation, bool) {
	friends := slices.DeleteFunc(t.s.Enemies(), func(e game.Figure) bool { return e.Lead == nil && e.Wounds == 0 })
	if len(t.f.Spells) > 0 {
		target := t.target().Base()
		slices.SortStableFunc(friends, func(a, b game.Figure) int { return a.Base().DistanceSquared(target) - b.Base().DistanceSquared(target) })
		if a, ok := plan.Aid(t.s, t.f, &t.walk, friends, t.nearest()); ok {
			return a, true
		}
	}
	for _, hero := range t.nearest() {
		fighting := func(e game.Figure) bool { return e.ID != t.f.ID && (e.Fronts(hero.Base()) || hero.Fronts(e.Base())) }
		if !slices.ContainsFunc(friends, fighting) {
			continue
		}
		if a, ok := t.strike(&t.walk, &hero, game.Fight); ok {
			return a.Because(t.f, "joins a friend's fight with %s", hero.Name), true
		}
	}
	return plan.Activation{}, false
}

func (t *turn) towards() (plan.Activation, bool) {
	weakest := slices.MinFunc(t.nearest(), func(a, b game.Figure) int {
		return cmp.Or(a.Level*a.Base().Size()-b.Level*b.Base().Size(), b.Wounds-a.Wounds)
	})
	if a, ok := t.strike(&t.walk, &weakest, game.Fight); ok {
		return a.Because(t.f, "fights %s, the weakest hero it notices", weakest.Name), true
	}
	a, ok := t.closeOn(&weakest, false)
	return a.Because(t.f, "moves towards %s, the weakest hero it notices", weakest.Name), ok
}

func (t *turn) melee() (plan.Activation, bool) {
	heroes := t.nearest()
	for _, hero := range heroes {
		if t.f.Base().DistanceSquared(hero.Base()) > t.f.Base().DistanceSquared(heroes[0].Base()) {
			break
		}
		if a, ok := t.strike(&t.walk, &hero, game.Fight); ok {
			return a.Because(t.f, "fights %s, who is nearest and within one move", hero.Name), true
		}
	}
	if a, ok := t.strike(&t.walk, t.target(), game.Fight); ok {
		return a.Because(t.f, "fights %s, the noisiest hero it notices", t.target().Name), true
	}
	a, ok := t.closeOn(t.target(), true)
	return a.Because(t.f, "closes on %s, the noisiest hero it notices", t.target().Name), ok
}

func (t *turn) away() (plan.Activation, bool) {
	var reach board.Reach
	t.s.Reach(&reach, t.f, t.f.Pace())
	if a, ok := t.flee(&reach); ok {
		return a.Because(t.f, "is hunted, and makes for an exit"), true
	}
	heroes := t.s.Heroes()
	var best plan.Best[game.Figure]
	for at := range reach.All() {
		placed, watchers, nearest := t.f.Placed(at, t.f.Facing), 0, board.Far
		for i := range heroes {
			hero := heroes[i].Base()
			watchers += plan.Count(t.s.Sees(hero, placed.Base()))
			if d := placed.Base().DistanceSquared(hero); d < nearest {
				nearest, placed.Facing = d, placed.Base().Towards(hero)
			}
		}
		best.Offer(placed, -watchers, plan.Count(t.s.InCover(&placed)), nearest)
	}
	a := plan.Walk(t.f, &reach, best.Value.At, best.Value.Facing)
	return a.Because(t.f, "backs away to where the fewest heroes see it"), best.Value.At != t.f.At
}

// flee takes a hunted figure towards the nearest exit.
func (t *turn) flee(reach *board.Reach) (plan.Activation, bool) {
	if !t.mind.Fleeing {
		return plan.Activation{}, false
	}
	way := t.s.WayOut(t.f)
	switch way.Steps(t.f.At) {
	case board.Far:
		return plan.Activation{}, false
	case 0:
		return plan.Stay(t.f), true
	}
	exit := slices.MinFunc(t.s.Exits(), func(a, b board.Square) int {
		return t.f.Base().DistanceSquared(a.Base()) - t.f.Base().DistanceSquared(b.Base())
	})
	return t.approach(way, exit.Base(), reach, true)
}

// hold stays put and fights if it can, unless it has lost track of someone.
func (t *turn) hold() plan.Activation {
	if lead := t.f.Lead; len(t.noticed) == 0 && lead != nil {
		if a, ok := t.approach(t.s.Way(t.f, lead.Base()), lead.Base(), &t.walk, false); ok {
			return a.Because(t.f, "walks to where it last noticed someone")
		}
	}
	var here board.Reach
	t.s.Reach(&here, t.f, 0)
	for _, hero := range t.nearest() {
		if a, ok := t.strike(&here, &hero, game.Fight); ok {
			return a.Because(t.f, "holds its ground and fights %s", hero.Name)
		}
	}
	return plan.Stay(t.f).Because(t.f, "holds")
}
