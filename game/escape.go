package game

import (
	"slices"

	"unseen/board"
)

// escapes answers whether a hero has a walk to a way out that enters no enemy's
// front arc. It keeps a mark for each square, with a border of wall all round.
type escapes struct {
	grid    *board.Grid
	width   int
	terrain []mark
	marks   []mark
	pending []int
	came    []int32 // for each of pending, the place there of the square before it
	// route is the latest that was found, from the way out back. What is still open of it spares the next search.
	route []int
}

type mark uint8

const (
	solid mark = 1 << iota
	barred
	wayOut
	leadsOut // for a base of one square
	met
)

func (s *State) escapes() *escapes {
	e := &s.cache().escapes
	if e.grid != s.now.Grid {
		e.lay(s.now.Grid)
	}
	e.marks = append(e.marks[:0], e.terrain...)
	for _, at := range s.WaysOut() {
		e.marks[e.index(at)] |= wayOut
	}
	for enemy := range s.enemies {
		for at := range enemy.Base().Squares() {
			e.marks[e.index(at)] |= solid
		}
		for at := range enemy.Base().Ring() {
			if s.fronts(enemy, at.Base()) {
				e.marks[e.index(at)] |= barred
			}
		}
	}
	e.followRoute()
	return e
}

func (e *escapes) followRoute() {
	for n, at := range e.route {
		open := e.marks[at]&(solid|barred) == 0
		if n == 0 {
			open = open && e.marks[at]&wayOut != 0
		} else {
			last := e.route[n-1]
			across := last%e.width - at%e.width
			open = open && e.marks[at+across]&e.marks[last-across]&solid == 0
		}
		if !open {
			e.route = e.route[:n]
			return
		}
		e.marks[at] |= leadsOut
	}
}

// keepRoute takes the way by which a search came to one of pending, if that ends on a way out or on the old route.
func (e *escapes) keepRoute(end int) {
	joins := slices.Index(e.route, e.pending[end])
	if e.marks[e.pending[end]]&wayOut != 0 {
		joins = 0
	}
	if joins < 0 {
		return
	}
	e.route = e.route[:joins]
	for ; end >= 0; end = int(e.came[end]) {
		e.route = append(e.route, e.pending[end])
	}
}

func (e *escapes) lay(grid *board.Grid) {
	width, height := grid.Size()
	e.grid, e.width, e.route = grid, width+2, nil
	e.terrain = make([]mark, e.width*(height+2))
	for i := range e.terrain {
		if !grid.At(board.Square{X: i%e.width - 1, Y: i/e.width - 1}).Walkable() {
			e.terrain[i] = solid
		}
	}
}

func (e *escapes) index(at board.Square) int { return (at.Y+1)*e.width + at.X + 1 }

// under is every mark beneath a base.
func (e *escapes) under(i, side int) mark {
	if side == 1 {
		return e.marks[i]
	}
	var all mark
	for y := range side {
		for x := range side {
			all |= e.marks[i+y*e.width+x]
		}
	}
	return all
}

func (e *escapes) from(hero board.Base) bool {
	found := e.search(e.index(hero.At), hero.Side)
	// What a hero could walk to is joined to the way that it found, unless only by a square that no other may enter.
	joined := found && hero.Side == 1 && e.marks[e.pending[0]]&barred == 0
	for _, i := range e.pending {
		e.marks[i] &^= met
		if joined {
			e.marks[i] |= leadsOut
		}
	}
	return found
}

func (e *escapes) search(start, side int) bool {
	e.pending, e.came = append(e.pending[:0], start), append(e.came[:0], -1)
	for next := 0; next < len(e.pending); next++ {
		at := e.pending[next]
		if e.under(at, side)&wayOut != 0 || side == 1 && e.marks[at]&leadsOut != 0 {
			if side == 1 {
				e.keepRoute(next)
			}
			return true
		}
		for _, down := range [...]int{-e.width, 0, e.width} {
			for _, across := range [...]int{-1, 0, 1} {
				to := at + down + across
				open := e.marks[to]&(met|solid|barred) == 0 && (side == 1 || e.under(to, side)&(solid|barred) == 0)
				if open && e.under(at+down, side)&e.under(at+across, side)&solid == 0 {
					e.marks[to] |= met
					e.pending, e.came = append(e.pending, to), append(e.came, int32(next))
				}
			}
		}
	}
	return false
}
