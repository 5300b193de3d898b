// Package skirmish plays an enemy's turn from what it has heard and its nerve.
package skirmish

import (
	"fmt"
	"slices"

	"unseen/ai/internal/plan"
	"unseen/board"
	"unseen/game"
)

// turn is one enemy's view of the game.
type turn struct {
	s       *game.State
	f       *game.Figure
	mind    game.Mind
	noticed []game.Figure
	walk    board.Reach // without breaking away
}

var reactions = map[game.Reaction]func(*turn) (plan.Activation, bool){
	game.ReactShoot:   (*turn).shoot,
	game.ReactSupport: (*turn).support,
	game.ReactTowards: (*turn).towards,
	game.ReactMelee:   (*turn).melee,
	game.ReactAway:    (*turn).away,
}

// Next is the turn of the enemy whose token was drawn.
func Next(s *game.State) plan.Plan {
	f := s.Figure(s.Active())
	if f.Did != 0 {
		return plan.Stay(&f).Because(&f, "has moved").Whole()
	}
	t := &turn{s: s, f: &f, mind: s.Mind(f.ID)}
	for _, id := range t.mind.Notices {
		t.noticed = append(t.noticed, s.Figure(id))
	}
	s.Reach(&t.walk, t.f, f.Pace()*plan.Count(!s.Engaged(t.f)))
	a := t.react()
	mind := t.mind // a pointer into t would keep its whole game alive in the log
	a.Mind = &mind
	if hero := s.Figure(a.Target); hero.Side == game.Hero && !s.Carries(hero.Radius(), hero.Base(), f.Base()) {
		a.Reason += " An attack or an alarm gave " + hero.Name + " away."
	}
	a.Reason += t.explain(a.Reaction)
	return a.Whole()
}

// react takes the enemy's choice or, if that is impossible, the next to the right that is not.
func (t *turn) react() plan.Activation {
	list := t.f.Role.List()
	if first := slices.Index(list, t.mind.Choice); first >= 0 {
		for _, reaction := range list[first:] {
			if len(t.noticed) == 0 && reaction != game.ReactAway {
				continue
			}
			if a, ok := reactions[reaction](t); ok {
				a.Reaction = reaction
				return a
			}
		}
	}
	a := t.hold()
	a.Reaction = game.ReactHold
	return a
}

func (t *turn) explain(done game.Reaction) string {
	m := t.mind
	switch {
	case m.Fleeing:
		return ""
	case m.Choice == game.ReactHold:
		return " It notices nobody."
	}
	why := fmt.Sprintf(" Its nerve (%d) holds against opposition %d", m.Nerve, m.Opposition)
	if m.Choice != t.f.Role.List()[0] {
		why = fmt.Sprintf(" Its nerve (%d) falls short of opposition %d", m.Nerve, m.Opposition)
	}
	if done != m.Choice {
		return fmt.Sprintf("%s, but its choice, %s, is impossible.", why, m.Choice)
	}
	return why + "."
}

func (t *turn) target() *game.Figure {
	return &t.noticed[slices.Index(t.mind.Notices, t.mind.Target)]
}

// nearest is the noticed heroes, by distance.
func (t *turn) nearest() []game.Figure {
	return slices.SortedStableFunc(slices.Values(t.noticed), func(a, b game.Figure) int {
		return t.f.Base().DistanceSquared(a.Base()) - t.f.Base().DistanceSquared(b.Base())
	})
}

// strike is the best attack on a hero after any move in reach.
func (t *turn) strike(reach *board.Reach, hero *game.Figure, weapons ...game.Weapon) (plan.Activation, bool) {
	var best plan.Best[plan.Activation]
	placed := *t.f
	for at, steps := range reach.All() {
		placed.At, placed.Facing = at, t.f.Base().On(at).Towards(hero.Base())
		for _, w := range weapons {
			odds, err := t.s.Assess(&placed, hero.ID, w)
			if err != nil {
				continue
			}
			stays := plan.Count(steps == 0 && w != game.Fight)
			if key := plan.Key(stays, odds.Chance().PerMille(), -steps); best.Against(key) > 0 {
				best.Set(plan.Walk(t.f, reach, at, placed.Facing).Attacking(hero.ID, w, odds), key)
			}
		}
	}
	return best.Value, best.Found
}

// approach follows a way: a walk and the opening of a door if one bars it, and
// otherwise a walk or, if allowed, a run.
func (t *turn) approach(way *board.Field, goal board.Base, walk *board.Reach, run bool) (plan.Activation, bool) {
	a, moved := plan.Advance(t.f, walk, way, goal, nil)
	if !moved {
		a = plan.Stay(t.f)
	}
	if door, ok := t.doorAhead(way, a.End()); ok {
		return a.Aiming(plan.Interact, door), true
	}
	if run && moved {
		var farther board.Reach
		t.s.Reach(&farther, t.f, 2*t.f.Pace())
		return plan.Advance(t.f, &farther, way, goal, nil)
	}
	return a, moved
}

// doorAhead is a closed door that bars the next step along a way.
func (t *turn) doorAhead(way *board.Field, from board.Square) (board.Square, bool) {
	for next := range from.Base().Ring() {
		if way.Steps(next) >= way.Steps(from) {
			continue
		}
		for at := range t.f.Base().On(next).Squares() {
			if t.s.DoorAt(at) >= 0 {
				return at, true
			}
		}
	}
	return board.Square{}, false
}

func (t *turn) closeOn(hero *game.Figure, run bool) (plan.Activation, bool) {
	a, ok := t.approach(t.s.Way(t.f, hero.Base()), hero.Base(), &t.walk, run)
	a.Target = hero.ID
	return a, ok
}
