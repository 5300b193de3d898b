// Package skirmish plays an enemy's turn from what it has heard and its nerve.
package skirmish

import (
	"fmt"
	"slices"

	"unseen/ai/internal/plan"
	"unseen/board"
	"unseen/game"
	"unseen/internal/turns"
)

// turn is one enemy's view of the game.
type turn struct {
	s       *game.State
	f       *game.Figure
	mind    game.Mind
	noticed []game.Figure
	walk    *turns.Turns // without breaking away
	// stays is set for one that would otherwise pace to and fro.
	stays bool
}

var reactions = map[game.Reaction]func(*turn) (plan.Draft, bool){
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
		return plan.Stay(&f).Saying(&f, "has moved").Plan()
	}
	t := newTurn(s, &f)
	if s.Unaware(&f) {
		a := t.untilSighting(t.withoutPacing(t.prowl))
		a.Mind = t.shownMind()
		return a.Plan()
	}
	a := t.withoutPacing(t.react)
	a.Mind = t.shownMind()
	if hero := s.Figure(a.Target); hero.Side == game.Hero && !s.Carries(hero.Radius(), hero.Base(), f.Base()) {
		a.Reason += " An attack or an alarm gave " + hero.Name + " away."
	}
	a.Reason += t.explain(a.Mind, a.Reaction)
	return a.Plan()
}

func newTurn(s *game.State, f *game.Figure) *turn {
	t := &turn{s: s, f: f, mind: s.Mind(f.ID)}
	for _, id := range t.mind.Notices {
		t.noticed = append(t.noticed, s.Figure(id))
	}
	t.walk = t.within(s.Allowance(t.f).Walk * plan.Count(!s.Engaged(t.f) && !t.rallies()))
	return t
}

// withoutPacing is a choice or, if that would take the enemy where it has just been and come back
// from, the choice that it makes where it stands. A patrol is meant to pace.
func (t *turn) withoutPacing(choose func() plan.Draft) plan.Draft {
	a := choose()
	paces := slices.Equal(t.f.Left, []board.Square{t.f.At, a.End()})
	if !paces || t.f.Patrols() {
		return a
	}
	t.stays = true
	t.walk = t.within(0)
	return choose()
}

// rallies reports whether the enemy has just backed away, and so does not come straight back.
func (t *turn) rallies() bool { return t.s.Stealthy() && t.f.Retreats > 0 }

// react takes the enemy's choice or, if that is impossible, the next to the right that is not.
// In a stealthy game, one that would have attacked waits for its way to clear, and does not back off.
func (t *turn) react() plan.Draft {
	list := t.f.Role.List()
	first := slices.Index(list, t.mind.Choice)
	blocked := false
	for i, reaction := range list {
		away := reaction == game.ReactAway
		if first < 0 || i < first || len(t.noticed) == 0 && !away || away && blocked {
			continue
		}
		if a, ok := reactions[reaction](t); ok {
			a.Reaction = reaction
			return a
		}
		blocked = blocked || t.s.Stealthy() && (reaction == game.ReactMelee || reaction == game.ReactTowards)
	}
	a := t.hold()
	a.Reaction = game.ReactHold
	return a
}

// within is the enemy's turns of at most so many steps.
func (t *turn) within(steps int) *turns.Turns {
	moves := new(turns.Turns)
	moves.Find(t.s, t.f, steps*plan.Count(!t.stays))
	return moves
}

// shownMind is the reasoning that the player is given. It leaves out a hidden
// friend unless that changed the choice, and so has given itself away.
func (t *turn) shownMind() *game.Mind {
	if apparent := t.s.ApparentMind(t.f.ID); apparent.Choice == t.mind.Choice {
		return &apparent
	}
	return new(t.mind) // a pointer into t would keep its whole game alive in the log
}

func (t *turn) explain(m *game.Mind, done game.Reaction) string {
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
	if t.stays {
		return why + ", but it will not go back where it has just been."
	}
	if done == game.ReactHold && t.rallies() {
		return why + ", but it has just backed away, and needs a turn to rally."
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

// fight is the best fight with a hero after any of some moves.
func fight(moves *turns.Turns, hero *game.Figure) (plan.Draft, bool) {
	return strike(moves, func(turns.Turn) int { return 0 }, moves.On(turns.With(game.Fight), hero))
}

// strike is the best of some attacks on one hero. The merit of its stop comes first,
// and a blast is better the more heroes it catches.
func strike(moves *turns.Turns, merit func(turns.Turn) int, deeds ...turns.Deed) (plan.Draft, bool) {
	var best plan.Best[plan.Draft]
	for stop := range moves.Stops() {
		for i := range deeds {
			turn, legal := moves.Try(stop, &deeds[i])
			if !legal {
				continue
			}
			chance := turn.OddsAgainst(turn.Target).Chance().PerMille()
			if key := plan.Key(merit(turn), len(turn.Blows), chance, -stop.Steps); best.Against(key) > 0 {
				best.Set(plan.Take(moves, turn), key)
			}
		}
	}
	return best.Value, best.Found
}

// approach follows a way: a walk and the opening of a door if one bars it, and
// otherwise a walk or, if allowed, a run.
func (t *turn) approach(way *board.Field, goal board.Base, walk *turns.Turns, run bool) (plan.Draft, bool) {
	a, moved := plan.Advance(walk, way, goal, plan.Anywhere)
	if !moved {
		a = plan.Stay(t.f)
	}
	if door, ok := t.doorAhead(way, a.End()); ok {
		return a.AimedAt(plan.Interact, door), true
	}
	if run && moved {
		return plan.Advance(turns.Of(t.s, t.f), way, goal, plan.Anywhere)
	}
	return a, moved
}

// doorAhead is a closed door that bars the next step along a way, and that the enemy could open from a square.
func (t *turn) doorAhead(way *board.Field, from board.Square) (board.Square, bool) {
	placed := t.f.Placed(from, t.f.Facing)
	for next := range from.Base().Ring() {
		if way.Steps(next) >= way.Steps(from) {
			continue
		}
		for _, at := range t.roomFor(from, next) {
			if _, refused := t.s.Weigh(nil, &placed, game.Interact{Figure: t.f.ID, At: at}); refused == nil {
				return at, true
			}
		}
	}
	return board.Square{}, false
}

// roomFor lists the squares that a step needs: those it ends on, and those beside a diagonal with no room to pass.
func (t *turn) roomFor(from, to board.Square) []board.Square {
	base, grid := t.f.Base(), t.s.Grid()
	squares := slices.Collect(base.On(to).Squares())
	left, right := base.On(board.Square{X: from.X, Y: to.Y}), base.On(board.Square{X: to.X, Y: from.Y})
	if !grid.Fits(left) && !grid.Fits(right) {
		squares = slices.AppendSeq(slices.AppendSeq(squares, left.Squares()), right.Squares())
	}
	return squares
}

func (t *turn) closeOn(hero *game.Figure, run bool) (plan.Draft, bool) {
	a, ok := t.approach(t.s.Way(t.f, hero.Base()), hero.Base(), t.walk, run)
	a.Target = hero.ID
	return a, ok
}
