package skirmish

import (
	"cmp"
	"slices"

	"unseen/ai/internal/plan"
	"unseen/board"
	"unseen/game"
	"unseen/internal/turns"
)

func (t *turn) shoot() (plan.Draft, bool) {
	hero := t.target()
	ranged := slices.DeleteFunc(
		t.walk.Attacks(hero),
		func(d turns.Deed) bool { return d.Tool == turns.With(game.Fight) },
	)
	slices.Reverse(ranged) // of equals, a spell comes before a shot
	a, ok := strike(t.walk, t.aiming, ranged...)
	how := "closes to range and"
	switch {
	case len(a.Path) <= 1:
		how = "takes aim and"
	case t.s.Aloof(t.f):
		how = "keeps its distance and"
	}
	return a.Saying(t.f, "%s %s %s, the noisiest hero it notices", how, a.Verb(t.s.Library()), hero.Name), ok
}

func pointersTo(figures []game.Figure) (pointers []*game.Figure) {
	for i := range figures {
		pointers = append(pointers, &figures[i])
	}
	return pointers
}

// aiming is the merit of a stop to shoot from: far from the heroes for an aloof figure, and for any other where it stands.
func (t *turn) aiming(turn turns.Turn) int {
	if t.s.Aloof(t.f) {
		return t.s.StepsToHeroes(turn.Placed.Base())
	}
	return plan.Count(turn.Steps == 0)
}

func (t *turn) support() (plan.Draft, bool) {
	friends := slices.DeleteFunc(t.s.Enemies(), func(e game.Figure) bool { return e.Lead == nil && e.Wounds == 0 })
	if len(t.f.Spells) > 0 {
		target := t.target().Base()
		slices.SortStableFunc(friends, func(a, b game.Figure) int {
			return a.Base().DistanceSquared(target) - b.Base().DistanceSquared(target)
		})
		if a, ok := plan.Aid(t.s.Library(), t.walk, pointersTo(friends), pointersTo(t.nearest())); ok {
			return a, true
		}
	}
	for _, hero := range t.nearest() {
		fronts := func(a, b *game.Figure) bool { return t.s.Grid().Fronts(a.Base(), a.Facing, b.Base()) }
		fighting := func(e game.Figure) bool { return e.ID != t.f.ID && (fronts(&e, &hero) || fronts(&hero, &e)) }
		if !slices.ContainsFunc(friends, fighting) {
			continue
		}
		if a, ok := fight(t.walk, &hero); ok {
			return a.Saying(t.f, "joins a friend's fight with %s", hero.Name), true
		}
	}
	return plan.Draft{}, false
}

func (t *turn) towards() (plan.Draft, bool) {
	weakest := slices.MinFunc(t.nearest(), func(a, b game.Figure) int {
		return cmp.Or(a.Level*a.Base().Size()-b.Level*b.Base().Size(), b.Wounds-a.Wounds)
	})
	if a, ok := fight(t.walk, &weakest); ok {
		return a.Saying(t.f, "fights %s, the weakest hero it notices", weakest.Name), true
	}
	a, ok := t.closeOn(&weakest, false)
	return a.Saying(t.f, "moves towards %s, the weakest hero it notices", weakest.Name), ok
}

func (t *turn) melee() (plan.Draft, bool) {
	heroes := t.nearest()
	for _, hero := range heroes {
		if t.f.Base().DistanceSquared(hero.Base()) > t.f.Base().DistanceSquared(heroes[0].Base()) {
			break
		}
		if a, ok := fight(t.walk, &hero); ok {
			return a.Saying(t.f, "fights %s, who is nearest and within one move", hero.Name), true
		}
	}
	if a, ok := fight(t.walk, t.target()); ok {
		return a.Saying(t.f, "fights %s, the noisiest hero it notices", t.target().Name), true
	}
	a, ok := t.closeOn(t.target(), true)
	return a.Saying(t.f, "closes on %s, the noisiest hero it notices", t.target().Name), ok
}

func (t *turn) away() (plan.Draft, bool) {
	moves := t.within(t.walk.Walk)
	if a, ok := t.flee(moves); ok {
		return a.Saying(t.f, "is hunted, and makes for an exit"), true
	}
	heroes := t.s.Heroes()
	var best plan.Best[game.Figure]
	for at := range moves.Reach.All() {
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
	a := plan.Walk(moves, best.Value.At, best.Value.Facing)
	return a.Saying(t.f, "backs away to where the fewest heroes see it"), best.Value.At != t.f.At
}

// flee takes a hunted figure towards the nearest exit.
func (t *turn) flee(moves *turns.Turns) (plan.Draft, bool) {
	if !t.mind.Fleeing {
		return plan.Draft{}, false
	}
	way := t.s.WayOut(t.f)
	switch way.Steps(t.f.At) {
	case board.Far:
		return plan.Draft{}, false
	case 0:
		return plan.Stay(t.f), true
	}
	exit := slices.MinFunc(t.s.Exits(), func(a, b board.Square) int {
		return t.f.Base().DistanceSquared(a.Base()) - t.f.Base().DistanceSquared(b.Base())
	})
	return t.approach(way, exit.Base(), moves, true)
}

// hold stays put and fights if it can, unless it has lost track of someone.
func (t *turn) hold() plan.Draft {
	if lead := t.f.Lead; len(t.noticed) == 0 && lead != nil {
		if a, ok := t.approach(t.s.Way(t.f, lead.Base()), lead.Base(), t.walk, false); ok {
			return a.Saying(t.f, "walks to where it last noticed someone")
		}
	}
	here := t.within(0)
	for _, hero := range t.nearest() {
		if a, ok := fight(here, &hero); ok {
			return a.Saying(t.f, "holds its ground and fights %s", hero.Name)
		}
	}
	return plan.Stay(t.f).Saying(t.f, "holds")
}
