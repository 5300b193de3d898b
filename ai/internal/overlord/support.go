package overlord

import (
	"cmp"
	"slices"

	"unseen/ai/internal/plan"
	"unseen/board"
	"unseen/game"
)

func init() { orders[game.OrderSupport] = order{play: (*turn).support} }

func (t *turn) support() (plan.Plan, bool) {
	if t.commands() == 0 {
		return plan.Plan{}, false
	}
	if p, ok := t.castAid(); ok {
		return p, true
	}
	stragglers := slices.DeleteFunc(slices.Clone(t.available), func(f *game.Figure) bool {
		var attacks strikes
		t.offerStrikes(&attacks, f)
		return attacks.Found
	})
	advance, advancing := t.advance(stragglers, "is too far off to attack, so it advances on %s, %s")
	if piles := t.s.Raisable(); len(piles) > 0 && (!advancing || t.play.Raised < (t.play.Commands+1)/2) {
		return t.raise(piles), true
	}
	return advance, advancing
}

func (t *turn) castAid() (plan.Plan, bool) {
	for _, f := range t.available {
		if len(f.Spells) == 0 {
			continue
		}
		var friends, heroes []*game.Figure
		for friend := range t.shown {
			if friend.Side == game.Enemy && !friend.Asleep {
				friends = append(friends, friend)
			}
		}
		t.sortNearestFirst(friends)
		for _, reading := range t.readings(f) {
			heroes = append(heroes, t.hero(reading.Hero))
		}
		if a, ok := plan.Aid(t.s.Library(), t.findMoves(f), friends, heroes); ok {
			return t.single(game.OrderSupport, f, a)
		}
	}
	return plan.Plan{}, false
}

func (t *turn) raise(piles []board.Square) plan.Plan {
	pile := slices.MinFunc(piles, func(a, b board.Square) int {
		return cmp.Compare(t.s.StepsToHeroes(a.Base()), t.s.StepsToHeroes(b.Base()))
	})
	return plan.Plan{Order: game.OrderSupport, Commands: []game.Command{game.Raise{At: pile}},
		Activations: []plan.Activation{{Figure: game.Nobody, Why: t.why, Path: []board.Square{pile}, Action: plan.Raise,
			Target: game.Nobody, Reason: "The Overlord raises the dead from the free pile nearest the heroes."}}}
}

// advance sends the first of the figures that can get nearer to its target. The
// reason takes the hero's name and why it is the target.
func (t *turn) advance(figures []*game.Figure, reason string) (plan.Plan, bool) {
	for _, f := range figures {
		hero, why := t.target(f)
		if hero == nil {
			continue
		}
		if a, ok := t.approach(f, hero); ok {
			if !t.terse {
				a = a.Saying(f, reason, hero.Name, why)
			}
			return t.single(game.OrderSupport, f, a)
		}
	}
	return plan.Plan{}, false
}

// approach takes f towards a hero, but no nearer to any than its standoff.
func (t *turn) approach(f, hero *game.Figure) (plan.Draft, bool) {
	standoff := t.s.Standoff(f)
	allowed := func(to board.Square, facing board.Facing) bool {
		return (standoff == 0 || t.s.StepsToHeroes(f.Base().On(to)) >= standoff) && t.allowed(f, to, facing)
	}
	a, ok := plan.Advance(t.findMoves(f), t.s.Way(f, hero.Base()), hero.Base(), allowed)
	a.Target = hero.ID
	return a, ok
}
