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

func init() { orders[game.OrderSurround] = order{play: (*turn).surround, defend: (*turn).defendCordon} }

func (t *turn) besideHero(f *game.Figure) bool {
	return slices.ContainsFunc(t.heroes, func(hero game.Figure) bool { return f.Base().Adjacent(hero.Base()) })
}

// waysOut is the revealed exits and the squares beside closed doors or, with
// none of those, the start squares.
func (t *turn) waysOut() []board.Square {
	ways := slices.Clone(t.s.Exits())
	for _, door := range t.s.Doors() {
		for _, at := range door.Squares {
			if !door.Open {
				ways = slices.AppendSeq(ways, at.Base().Ring())
			}
		}
	}
	ways = slices.DeleteFunc(ways, func(at board.Square) bool { return !t.s.Grid().At(at).Walkable() || !t.s.Revealed(at) })
	if len(ways) == 0 {
		return t.s.Starts()
	}
	return ways
}

func (t *turn) surround() (plan.Plan, bool) {
	t.wary = true
	if p, ok := t.postGuard(); ok || len(t.available) == 0 {
		return p, ok
	}
	m := t.muster(func(f *game.Figure) bool { return !t.besideHero(f) })
	m.WaysOut = t.waysOut()
	solution := group.Surround(&m.Problem)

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
	return m.conclude(m.escapeChanges(), "no move would lengthen a way out")
}

// describeBar names the heroes whose escape would be shorter without a figure's new place.
func (m *muster) describeBar(maze *group.Maze, f *game.Figure, a plan.Draft) plan.Draft {
	placed := group.Figure{Base: f.Base().On(a.End()), Facing: a.Facing}
	maze.Leave(placed)
	defer maze.Enter(placed)
	var cut, bent []string
	for i, length := range group.SurroundScore(maze.Escapes())[1:] {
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
	t.wary = t.play.Planned
	m := t.muster(nobody)
	m.WaysOut = t.waysOut()
	maze := group.NewMaze(&m.Problem)
	t.cleanUp = append(t.cleanUp, maze.Release)
	score := group.SurroundScore(maze.Escapes())
	kept := func() bool { return slices.Compare(group.SurroundScore(maze.Escapes()), score) >= 0 }
	needless := map[game.FigureID]bool{}
	return func(f *game.Figure, to board.Square, facing board.Facing) bool {
		maze.Leave(outline(f))
		defer maze.Enter(outline(f))
		if _, known := needless[f.ID]; !known {
			needless[f.ID] = kept()
		}
		if needless[f.ID] {
			return true
		}
		moved := group.Figure{Base: f.Base().On(to), Facing: facing}
		maze.Enter(moved)
		defer maze.Leave(moved)
		return kept()
	}
}
