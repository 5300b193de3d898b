package overlord

import (
	"fmt"
	"slices"
	"strings"

	"unseen/ai/internal/group"
	"unseen/ai/internal/plan"
	"unseen/game"
)

// nodeBudget bounds a group search. See docs/performance.md for what it costs.
const nodeBudget = 30_000_000

// muster is a group order being planned.
type muster struct {
	*turn
	group.Problem
	ranked   []*game.Figure // the heroes
	movers   []*game.Figure
	complete bool // every figure that could matter is a mover
	plan     plan.Plan
}

// muster ranks the heroes, and takes as movers the available figures that pass a test.
func (t *turn) muster(mayMove func(*game.Figure) bool) *muster {
	m := &muster{
		turn:     t,
		complete: true,
		Problem:  group.Problem{Grid: t.s.Grid(), Commands: t.commands(), Budget: t.budget},
	}
	m.plan = plan.Plan{Order: t.play.Card.Order, Group: &plan.Group{Ranking: t.play.Ranking}}
	if t.play.Ranking == nil {
		m.plan.Threats = t.readings(t.available[0])
		for _, reading := range m.plan.Threats {
			m.plan.Group.Ranking = append(m.plan.Group.Ranking, reading.Hero)
		}
	}
	m.ranked, m.Heroes = make([]*game.Figure, 0, len(t.heroes)), make([]group.Figure, 0, len(t.heroes))
	for _, id := range m.plan.Group.Ranking {
		hero := t.hero(id)
		m.ranked, m.Heroes = append(m.ranked, hero), append(m.Heroes, outline(hero))
	}
	for _, f := range t.available {
		if m.Commands == 0 || !mayMove(f) {
			continue
		}
		if len(m.movers) == group.MaxMovers {
			m.complete = false
			break
		}
		mover := group.Mover{Figure: outline(f), Steps: t.s.Allowance(f).Walk}
		m.movers, m.Movers = append(m.movers, f), append(m.Movers, mover)
	}
	for f := range t.shown {
		if f.Side == game.Enemy && !slices.Contains(m.movers, f) {
			m.Fixed = append(m.Fixed, outline(f))
		}
	}
	return m
}

func nobody(*game.Figure) bool { return false }

func outline(f *game.Figure) group.Figure { return group.Figure{Base: f.Base(), Facing: f.Facing} }

// adopt turns a solution into activations and the commands for their moves.
// describe gives the reason for each that does more than make room.
func (m *muster) adopt(solution group.Solution, describe func(*game.Figure, plan.Draft) plan.Draft) {
	m.plan.Group.Proven = solution.Proven && m.complete
	m.plan.Commands = []game.Command{game.Rank{Heroes: m.plan.Group.Ranking}}
	for _, move := range solution.Moves {
		f := m.movers[move.Mover]
		a := plan.Stay(f)
		a.Path, a.Facing = move.Path, move.Facing
		a = describe(f, a)
		if move.MakesRoom {
			a = a.Saying(f, "moves aside to make room")
		}
		m.plan.Activations = append(m.plan.Activations, a.Activation)
		m.plan.Commands = append(m.plan.Commands, a.Step())
	}
}

// afterMoves is the game once the plan's figures have moved.
func (m *muster) afterMoves() *game.State {
	if len(m.plan.Activations) == 0 {
		return m.s
	}
	moved := m.s.Aside()
	for _, command := range m.plan.Commands {
		_, _ = moved.Apply(command) // the caller's own Apply would report a refusal
	}
	return moved
}

// addAttack has the figure of an activation attack, after all the moves.
func (m *muster) addAttack(index int, attack plan.Draft) {
	a := &m.plan.Activations[index]
	a.Action, a.Target, a.Odds, a.At, a.Using = attack.Action, attack.Target, attack.Odds, attack.At, attack.Using
	if !m.terse {
		a.Reason += fmt.Sprintf(" It %s %s (%s).", attack.Verb(m.s.Library()), m.hero(a.Target).Name, dice(*a.Odds))
	}
	m.plan.Commands = append(m.plan.Commands, attack.Deed())
}

// conclude ends the step, and sums up what the plan achieves or else why it is empty.
func (m *muster) conclude(achieves func() string, whyEmpty string) (plan.Plan, bool) {
	m.plan.Commands = append(m.plan.Commands, game.Proceed{})
	for i, a := range m.plan.Activations {
		m.plan.Activations[i] = m.explained(plan.Draft{Activation: a}).Activation
	}
	if m.terse {
		return m.plan, true
	}
	title := m.play.Card.Order.Title()
	switch {
	case len(m.plan.Activations) > 0:
		m.plan.Summary = fmt.Sprintf("%s: %s.%s", title, achieves(), m.whyFirst())
	case m.why != plan.Tie && m.Commands > 0:
		m.plan.Summary = fmt.Sprintf("%s: %s, so the commands are spare, to attack or advance.", title, whyEmpty)
	}
	if !m.plan.Group.Proven {
		m.plan.Summary += " This is the best plan found, not a proven one."
	}
	return m.plan, true
}

// whyFirst says why the first hero within reach ranks above the next.
func (m *muster) whyFirst() string {
	threats := slices.DeleteFunc(
		slices.Clone(m.plan.Threats),
		func(r plan.Reading) bool { return slices.Contains(m.plan.Unreached, r.Hero) },
	)
	if len(threats) < 2 {
		return ""
	}
	leader, first, second := m.available[0], m.hero(threats[0].Hero), m.hero(threats[1].Hero)
	threat := threats[0].Threat
	why := fmt.Sprintf(" %s comes first, with threat %d", first.Name, threat.Total)
	if len(threat.Terms) > 0 || threat.Doubled {
		why += " = " + threat.String()
	}
	switch {
	case threat.Total > threats[1].Threat.Total:
		return why + "."
	case m.steps(leader, first) < m.steps(leader, second):
		return why + ", as the nearest of equals to " + leader.Name + "."
	}
	return why + ", by a die roll among equals."
}

// listed joins words as a sentence does.
func listed(words []string) string {
	if n := len(words); n > 1 {
		return strings.Join(words[:n-1], ", ") + " and " + words[n-1]
	}
	return strings.Join(words, "")
}

// replacing is the enemies with one of them moved.
func replacing(enemies []group.Figure, old, moved group.Figure) []group.Figure {
	enemies = slices.Clone(enemies)
	enemies[slices.Index(enemies, old)] = moved
	return enemies
}
