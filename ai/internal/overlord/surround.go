package overlord

import (
	"fmt"
	"slices"
	"strings"

	"unseen/ai/internal/group"
	"unseen/ai/internal/plan"
	"unseen/board"
	"unseen/game"
	"unseen/internal/turns"
)

func init() { orders[game.OrderSurround] = order{play: (*turn).surround, defend: (*turn).defendCordon} }

func (t *turn) besideHero(f *game.Figure) bool {
	return slices.ContainsFunc(
		t.heroes,
		func(hero *game.Figure) bool { return t.s.Grid().Touches(f.Base(), hero.Base()) },
	)
}

func (t *turn) surround() (plan.Plan, bool) {
	t.wary = true
	if p, ok := t.postGuard(); ok || len(t.available) == 0 {
		return p, ok
	}
	m := t.muster(func(f *game.Figure) bool { return !t.besideHero(f) })
	m.WaysOut = t.s.WaysOut()
	if t.play.Wall > 0 {
		m.Commands = min(m.Commands, t.play.Wall)
	}
	solution := group.Surround(&m.Problem)
	if t.terse {
		m.adopt(solution, func(_ *game.Figure, a plan.Draft) plan.Draft { return a })
	} else {
		m.adoptWithEscapes(solution)
	}
	if t.play.Bold {
		m.shootFromTheWall()
	}
	return m.conclude(m.escapeChanges, "no move would lengthen a way out")
}

// adoptWithEscapes also gives the escapes before and after, and what each figure does to them.
func (m *muster) adoptWithEscapes(solution group.Solution) {
	maze := group.NewMaze(&group.Problem{Grid: m.Grid, Heroes: m.Heroes, Fixed: m.After(nil), WaysOut: m.WaysOut})
	defer maze.Release()
	g := m.plan.Group
	g.Before = maze.Escapes()
	for _, move := range solution.Moves {
		maze.Leave(m.Movers[move.Mover].Figure)
	}
	after := m.After(solution.Moves)
	for _, move := range solution.Moves {
		maze.Enter(after[move.Mover])
	}
	g.After = maze.Escapes()
	g.Score = group.SurroundScore(g.After)
	m.adopt(solution, func(f *game.Figure, a plan.Draft) plan.Draft { return m.describeBar(maze, f, a) })
}

// shootFromTheWall adds, for each figure that can make one from its place, the attack with most dice.
func (m *muster) shootFromTheWall() {
	moved := m.afterMoves()
	for i, a := range m.plan.Activations {
		f := moved.Figure(a.Figure)
		var here turns.Turns
		here.Find(moved, &f, 0)
		stop, _ := here.StopAt(f.At)
		var best plan.Best[plan.Draft]
		for _, hero := range m.ranked {
			for _, deed := range here.Attacks(hero) {
				if turn, legal := here.TryFacing(stop, f.Facing, &deed); legal {
					best.Offer(plan.Take(&here, turn), turn.OddsAgainst(hero.ID).Attack, rankOf(deed))
				}
			}
		}
		if best.Found {
			m.addAttack(i, best.Value)
		}
	}
}

// describeBar names the heroes whose escape would be shorter without a figure's new place.
func (m *muster) describeBar(maze *group.Maze, f *game.Figure, a plan.Draft) plan.Draft {
	placed := group.Figure{Base: f.Base().On(a.End()), Facing: a.Facing}
	maze.Leave(placed)
	defer maze.Enter(placed)
	var cut, bent []string
	for i, length := range maze.Score()[1:] {
		switch now := m.plan.Group.Score[i+1]; {
		case length == now:
		case now == group.CutOff:
			cut = append(cut, m.ranked[i].Name)
		default:
			bent = append(bent, m.ranked[i].Name)
		}
	}
	switch {
	case len(cut) > 0:
		return a.Saying(f, "bars a way out with its front arc, to cut off %s", m.naming(cut))
	case len(bent) > 0:
		return a.Saying(f, "bars the short way with its front arc, to send %s round", m.naming(bent))
	}
	return a.Saying(f, "takes its place in the wall of arcs")
}

// naming lists heroes by name, or all of several as the party.
func (m *muster) naming(names []string) string {
	if len(names) > 2 && len(names) == len(m.ranked) {
		return "the whole party"
	}
	return listed(names)
}

func (m *muster) escapeChanges() string {
	var cut, longer, changes []string
	before := group.SurroundScore(m.plan.Group.Before)[1:]
	for i, length := range m.plan.Group.Score[1:] {
		if length == group.CutOff {
			cut = append(cut, m.ranked[i].Name)
		} else if length > before[i] {
			longer = append(longer, fmt.Sprintf("%s (%d steps, from %d)", m.ranked[i].Name, length, before[i]))
		}
	}
	if len(cut) > 0 {
		changes = append(changes, "no way out for "+m.naming(cut))
	}
	if len(longer) > 0 {
		changes = append(changes, "a longer way out for "+listed(longer))
	}
	return strings.Join(changes, ", and ")
}

func (t *turn) defendCordon() defence {
	t.wary = t.play.Planned && !t.play.Bold
	m := t.muster(nobody)
	m.WaysOut = t.s.WaysOut()
	maze := group.NewMaze(&m.Problem)
	t.cleanUp = append(t.cleanUp, maze.Release)
	score := maze.Score()
	without := map[game.FigureID][][]board.Square{} // the escapes if a figure were gone
	return func(f *game.Figure, to board.Square, facing board.Facing) bool {
		maze.Leave(outline(f))
		defer maze.Enter(outline(f))
		if without[f.ID] == nil {
			without[f.ID] = maze.Escapes()
		}
		if slices.Compare(group.SurroundScore(without[f.ID]), score) >= 0 {
			return true
		}
		moved := group.Figure{Base: f.Base().On(to), Facing: facing}
		if !m.besideAny(without[f.ID], moved.Base) {
			return false
		}
		maze.Enter(moved)
		defer maze.Leave(moved)
		return slices.Compare(maze.Score(), score) >= 0
	}
}

// besideAny reports whether a base is near enough to any hero's escape to bar it.
func (m *muster) besideAny(escapes [][]board.Square, b board.Base) bool {
	for h, escape := range escapes {
		for _, at := range escape {
			if m.ranked[h].Base().On(at).Near(1, b) {
				return true
			}
		}
	}
	return false
}
