package party

import (
	"unseen/board"
	"unseen/game"
)

// route is the ways to the errand, lengthened where enemies that stay put would notice a hero.
// It covers a window round the hero, and takes the plain steps from its edge.
type route struct {
	way    *board.Field
	window board.Base
	tolls  []int
	length []int
}

// routeSpan is how far round the hero a route is worked out.
const routeSpan = 20

func (r *route) index(at board.Square) (int, bool) {
	x, y := at.X-r.window.At.X, at.Y-r.window.At.Y
	return y*r.window.Side + x, x >= 0 && y >= 0 && x < r.window.Side && y < r.window.Side
}

func (r *route) open(at board.Square) bool { return r.way.Steps(at) < board.Far }

// newRoute weighs the squares that some enemies would watch or hear, from where they stand.
func (k *sneak) newRoute(standing []game.Figure) *route {
	corner := k.hero.At.Plus(board.Square{X: -routeSpan, Y: -routeSpan})
	r := &route{way: k.way, window: board.Base{At: corner, Side: 2*routeSpan + 1}}
	r.tolls, r.length = make([]int, r.window.Size()), make([]int, r.window.Size())
	for i := range standing {
		enemy := &standing[i]
		for at := range around(enemy.Base(), k.walking.seen).Squares() {
			j, inside := r.index(at)
			switch {
			case !inside || !r.open(at) || !k.notices(enemy, k.walking, at):
			case k.notices(enemy, k.creeping, at):
				r.tolls[j] = barredToll
			default:
				r.tolls[j] = max(r.tolls[j], creepToll)
			}
		}
	}
	r.measure()
	return r
}

// around is a base with a margin.
func around(b board.Base, margin int) board.Base {
	return board.Base{At: b.At.Plus(board.Square{X: -margin, Y: -margin}), Side: b.Side + 2*margin}
}

// measure finds each square's length, in the order of their lengths.
func (r *route) measure() {
	var due [][]board.Square // by length
	offer := func(at board.Square, length int) {
		if i, inside := r.index(at); inside && length < r.length[i] {
			r.length[i] = length
			due = append(due, make([][]board.Square, max(0, length+1-len(due)))...)
			due[length] = append(due[length], at)
		}
	}
	inner := around(r.window, -1)
	for at := range r.window.Squares() {
		i, _ := r.index(at)
		r.length[i] = board.Far
		if steps := r.way.Steps(at); steps == 0 || steps < board.Far && !inner.Overlaps(at.Base()) {
			offer(at, plainToll*steps)
		}
	}
	for length := 0; length < len(due); length++ {
		for _, at := range due[length] {
			if i, _ := r.index(at); r.length[i] == length {
				r.beside(at, func(from board.Square) { offer(from, length+plainToll+r.tolls[i]) })
			}
		}
	}
}

// beside visits the squares that are one step from another.
func (r *route) beside(at board.Square, visit func(board.Square)) {
	for next := range at.Base().Ring() {
		if r.open(next) && (r.open(board.Square{X: at.X, Y: next.Y}) || r.open(board.Square{X: next.X, Y: at.Y})) {
			visit(next)
		}
	}
}

// detour is how much longer the route from a square is than the plain way.
func (r *route) detour(at board.Square) int {
	i, inside := r.index(at)
	if !inside || r.length[i] == board.Far {
		return 0
	}
	return r.length[i] - plainToll*r.way.Steps(at)
}

// ahead lists up to so many squares of the route from one.
func (r *route) ahead(from board.Square, steps int) (squares []board.Square) {
	for range steps {
		i, _ := r.index(from)
		next := from
		r.beside(from, func(at board.Square) {
			if j, inside := r.index(at); inside && next == from && r.length[j]+plainToll+r.tolls[j] == r.length[i] {
				next = at
			}
		})
		if next == from {
			break
		}
		squares, from = append(squares, next), next
	}
	return squares
}
