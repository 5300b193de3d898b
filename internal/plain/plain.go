// Package plain works out the group orders the slow and obvious way, for tests
// to hold the planners to. It shares none of their code.
package plain

import (
	"slices"

	"unseen/board"
	"unseen/game"
)

// table is the figures on a board.
type table struct {
	s               *game.State
	order           game.Order
	heroes, enemies []game.Figure // the heroes in ranking order
}

func newTable(s *game.State, order game.Order, ranking []game.FigureID) *table {
	t := &table{s: s, order: order, enemies: s.Enemies()}
	for _, id := range ranking {
		t.heroes = append(t.heroes, s.Figure(id))
	}
	return t
}

// Score is an order's score on a board where everything is revealed.
func Score(s *game.State, order game.Order, ranking []game.FigureID) []int {
	return newTable(s, order, ranking).score()
}

// Best tries every plan, and returns the highest score and the fewest commands that reach it.
func Best(s *game.State, ranking []game.FigureID) (score []int, commands int) {
	t := newTable(s, s.Play().Card.Order, ranking)
	score = t.score()
	most := s.Play().Left
	if wall := s.Play().Wall; wall > 0 && t.order == game.OrderSurround {
		most = min(most, wall)
	}
	var try func(used []int)
	try = func(used []int) {
		now := t.score()
		if c := slices.Compare(now, score); c > 0 || c == 0 && len(used) < commands {
			score, commands = now, len(used)
		}
		for i, was := range t.enemies {
			if len(used) == most || slices.Contains(used, i) || was.Is(game.Brutal) {
				continue
			}
			for _, at := range t.moves(i) {
				for facing := range board.Facing(4) {
					t.enemies[i] = was.Placed(at, facing)
					try(append(used, i))
				}
			}
			t.enemies[i] = was
		}
	}
	try(nil)
	return score, commands
}

func (t *table) score() []int {
	score := make([]int, len(t.heroes))
	for i := range t.heroes {
		if t.order == game.OrderSurround {
			score[i] = t.escape(&t.heroes[i])
			continue
		}
		for e := range t.enemies {
			if t.fronts(&t.enemies[e], t.heroes[i].Base()) {
				score[i]++
			}
		}
	}
	switch t.order {
	case game.OrderPin:
		return append(slices.Sorted(slices.Values(score)), score...)
	case game.OrderSurround:
		cutOff := len(slices.DeleteFunc(slices.Clone(score), func(n int) bool { return n != board.Far }))
		return append([]int{cutOff}, score...)
	}
	return score
}

func (t *table) standard() bool { return t.s.Brief().Rules == game.Standard }

func (t *table) fronts(f *game.Figure, b board.Base) bool {
	return f.Fronts(b) && t.touches(f.Base(), b)
}

// touches reports whether two bases have neighbouring squares that no sealed seam parts.
func (t *table) touches(a, b board.Base) bool {
	if adjacent := a.Adjacent(b); !adjacent || !t.standard() {
		return adjacent
	}
	shut := func(x, y int) bool {
		terrain := t.s.Grid().At(board.Square{X: x, Y: y})
		return terrain == board.Wall || terrain == board.Door
	}
	for p := range a.Squares() {
		for q := range b.Squares() {
			if p.Base().Adjacent(q.Base()) && (!shut(p.X, q.Y) || !shut(q.X, p.Y)) {
				return true
			}
		}
	}
	return false
}

func anyOf(figures []game.Figure, test func(*game.Figure) bool) bool {
	for i := range figures {
		if test(&figures[i]) {
			return true
		}
	}
	return false
}

// walk visits squares in order of steps, until visit returns false. A step needs
// room at its end and on a flank, may end only where open allows, and may be
// followed by another only where goes allows.
func (t *table) walk(from board.Base, room, open func(board.Base) bool, goes func(board.Base, int) bool, visit func(board.Base, int) bool) {
	fits := func(x, y int) bool {
		b := from.On(board.Square{X: x, Y: y})
		return t.s.Grid().Fits(b) && room(b)
	}
	met := []board.Square{from.At}
	for steps, head := []int{0}, 0; head < len(met) && visit(from.On(met[head]), steps[head]); head++ {
		at := met[head]
		for to := range at.Base().Ring() {
			if goes(from.On(at), steps[head]) && fits(to.X, to.Y) && !slices.Contains(met, to) && (fits(at.X, to.Y) || fits(to.X, at.Y)) && open(from.On(to)) {
				met, steps = append(met, to), append(steps, steps[head]+1)
			}
		}
	}
}

func (t *table) moves(i int) (squares []board.Square) {
	f := &t.enemies[i]
	shuns := func(b board.Base) bool {
		beside := func(h *game.Figure) bool { return t.touches(h.Base(), b) }
		return t.order == game.OrderSurround && anyOf(t.heroes, beside)
	}
	if shuns(f.Base()) {
		return nil
	}
	t.walk(f.Base(), func(b board.Base) bool {
		there := func(o *game.Figure) bool { return o != f && o.Base().Overlaps(b) }
		return !anyOf(t.heroes, there) && !anyOf(t.enemies, there)
	}, func(b board.Base) bool { return !shuns(b) }, func(b board.Base, steps int) bool {
		return steps < f.Move && !anyOf(t.heroes, func(h *game.Figure) bool { return t.fronts(h, b) })
	}, func(b board.Base, _ int) bool {
		squares = append(squares, b.At)
		return true
	})
	return squares
}

// waysOut takes the standard rules' from the game, since they follow its goal.
func (t *table) waysOut() []board.Square {
	if t.standard() {
		return t.s.WaysOut()
	}
	ways := slices.Clone(t.s.Exits())
	for _, door := range t.s.Doors() {
		for at := range door.Squares[0].Base().Ring() {
			if t.s.Grid().At(at).Walkable() {
				ways = append(ways, at)
			}
		}
	}
	if len(ways) == 0 {
		return t.s.Starts()
	}
	return ways
}

func (t *table) escape(hero *game.Figure) int {
	ways, length := t.waysOut(), board.Far
	t.walk(hero.Base(), func(b board.Base) bool {
		return !anyOf(t.enemies, func(e *game.Figure) bool { return e.Base().Overlaps(b) })
	}, func(b board.Base) bool {
		return !anyOf(t.enemies, func(e *game.Figure) bool { return t.fronts(e, b) })
	}, func(board.Base, int) bool { return true }, func(b board.Base, steps int) bool {
		if slices.ContainsFunc(ways, func(at board.Square) bool { return b.Overlaps(at.Base()) }) {
			length = steps
		}
		return length == board.Far
	})
	return length
}
