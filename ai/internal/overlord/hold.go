package overlord

import (
	"fmt"
	"slices"
	"strings"

	"unseen/ai/internal/group"
	"unseen/ai/internal/plan"
	"unseen/board"
	"unseen/game"
)

// holding is Gang Up or Pin: the orders that put heroes in front arcs, and then fight.
type holding struct {
	search func(*group.Problem) group.Solution
	score  func(*group.Problem, []group.Figure) []int
	// byRanking has each figure fight the highest ranked hero, not its own highest threat.
	byRanking bool
}

func init() {
	for name, h := range map[game.Order]holding{
		game.OrderGangUp: {group.GangUp, (*group.Problem).Counts, true},
		game.OrderPin:    {group.Pin, (*group.Problem).PinScore, false},
	} {
		orders[name] = order{play: h.play, defend: h.defend}
	}
}

func (h holding) play(t *turn) (plan.Plan, bool) {
	m := t.muster(t.couldHelpHold())
	solution := h.search(&m.Problem)
	m.adopt(solution, m.describeHold)
	after := m.After(solution.Moves)
	m.plan.Group.Score, m.plan.Group.Counts = h.score(&m.Problem, after), m.Counts(after)
	h.fight(m)
	for _, place := range solution.Unreached {
		m.plan.Unreached = append(m.plan.Unreached, m.ranked[place].ID)
	}
	return m.conclude(m.holds, "no move would hold a hero better")
}

// holds says who is held, and why a hero above them in the ranking is held less.
func (m *muster) holds() string {
	counts := m.plan.Group.Counts
	var held, unreached, full []string
	for i, count := range counts {
		name := m.ranked[i].Name
		if count > 0 {
			held = append(held, fmt.Sprintf("%d on %s", count, name))
		}
		switch passedOver := count < slices.Max(counts[i:]); {
		case slices.Contains(m.plan.Unreached, m.ranked[i].ID) && (passedOver || m.play.Card.Order == game.OrderPin):
			unreached = append(unreached, name)
		case passedOver:
			full = append(full, name)
		}
	}
	text := "front arcs, " + listed(held)
	if len(unreached) > 0 {
		text += ". None can reach " + strings.Join(unreached, " or ")
	}
	if len(full) > 0 {
		text += ". No more can get at " + strings.Join(full, " or ")
	}
	return text
}

// couldHelpHold passes the figures close enough to hold a hero, or to be in a
// chain of figures that make room for one that does. An aloof one takes no part.
func (t *turn) couldHelpHold() func(*game.Figure) bool {
	longest := 0
	for i := range t.available {
		longest = max(longest, t.available[i].Pace()+t.available[i].Width)
	}
	return func(f *game.Figure) bool {
		return !t.s.Aloof(f) && slices.ContainsFunc(
			t.heroes,
			func(hero *game.Figure) bool { return f.Base().Span(hero.Base()) <= t.commands()*longest },
		)
	}
}

func (m *muster) describeHold(f *game.Figure, a plan.Draft) plan.Draft {
	var names []string
	for _, hero := range m.ranked {
		if m.Grid.Fronts(f.Base().On(a.End()), a.Facing, hero.Base()) {
			a.Holds, names = append(a.Holds, hero.ID), append(names, hero.Name)
		}
	}
	if m.terse {
		return a
	}
	verb := "moves"
	if len(a.Path) == 1 {
		verb = "turns"
	}
	if m.play.Card.Order == game.OrderPin {
		return a.Saying(f, "%s to pin %s in its front arc", verb, listed(names))
	}
	return a.Saying(f, "%s to gang up on %s", verb, listed(names))
}

// fight adds the fights that follow all the moves.
func (h holding) fight(m *muster) {
	moved := m.afterMoves()
	for i, a := range m.plan.Activations {
		if len(a.Holds) == 0 {
			continue
		}
		target, before, after := a.Holds[0], m.s.Figure(a.Figure), moved.Figure(a.Figure)
		if !h.byRanking {
			readings := m.readings(&before)
			held := slices.IndexFunc(readings, func(r plan.Reading) bool { return slices.Contains(a.Holds, r.Hero) })
			target = readings[held].Hero
		}
		odds, _ := moved.Assess(&after, target, game.Fight)
		m.addAttack(i, plan.Stay(&after).Striking(target, game.Fight, odds))
	}
}

func (h holding) defend(t *turn) defence {
	m := t.muster(nobody)
	score := h.score(&m.Problem, m.Fixed)
	return func(f *game.Figure, to board.Square, facing board.Facing) bool {
		holds := func(hero *game.Figure) bool { return m.Grid.Fronts(f.Base(), f.Facing, hero.Base()) }
		if !slices.ContainsFunc(m.ranked, holds) {
			return true
		}
		moved := group.Figure{Base: f.Base().On(to), Facing: facing}
		return slices.Compare(h.score(&m.Problem, replacing(m.Fixed, outline(f), moved)), score) >= 0
	}
}
