package group

import (
	"math"
	"slices"

	"unseen/board"
)

// aim is what a route makes least. Either way it avoids the squares that many
// movers could bar, since a route that is hard to bar ends a search soonest.
type aim int

const (
	shortest aim = iota // no risk outweighs a step
	safest              // it goes far round to avoid a risk
)

var stepCosts = [2]int64{shortest: 1 << 30, safest: 1}

// route finds a hero's escape by A*, as cells from its own to a way out, or nil.
func (m *Maze) route(hero int, a aim) []int {
	from := m.heroes[hero].Base
	toExit := &m.toExit[from.Side-1]
	if toExit.Steps(from.At) == board.Far {
		return nil
	}
	var guide []int64
	if from.Side == 1 && m.visited > len(m.cells) {
		guide = m.guide(a)
	}
	start := m.index(from.At)
	m.stamp++
	m.cells[start].stamp, m.cells[start].cost = m.stamp, 0
	m.queue = append(m.queue[:0], waypoint{cell: int32(start), left: int32(toExit.Steps(from.At))})
	for len(m.queue) > 0 {
		w := m.queue.pop()
		here := int(w.cell)
		cost := m.cells[here].cost
		if cost < 0 {
			continue
		}
		m.visited++
		if w.left == 0 {
			return m.trace(start, here)
		}
		m.cells[here].cost = -1 // settled
		at := m.square(here)
		for d := range m.openSteps(here, from.Side).all {
			i := here + m.offsets[d]
			c := &m.cells[i]
			reached := cost + stepCosts[a] + int64(c.risk)
			if c.stamp == m.stamp && c.cost <= reached {
				continue
			}
			left := toExit.Steps(at.Plus(steps[d]))
			rest := int64(left) * stepCosts[a]
			if guide != nil {
				rest = guide[i]
			}
			c.stamp, c.cost, c.back = m.stamp, reached, uint8(d)
			m.queue.push(waypoint{reached + rest, int32(left), int32(i)})
		}
	}
	return nil
}

// openSteps is the set of directions in which an escaping base may step from a cell.
func (m *Maze) openSteps(from, side int) crew {
	var roomy, free crew
	for d, offset := range m.offsets {
		c := &m.cells[from+offset]
		solid, barred := c.solid, c.barred > 0
		if side > 1 {
			solid, barred = m.under(from+offset, side)
		}
		if !solid {
			roomy |= one(d)
			if !barred {
				free |= one(d)
			}
		}
	}
	straight := roomy & 15
	return free & (15 | (straight|straight>>1|straight<<3)<<4)
}

// guide is a lower bound on the cost from each cell, much closer than steps alone.
func (m *Maze) guide(a aim) []int64 {
	if len(m.guides[a]) > 0 {
		return m.guides[a]
	}
	guide := m.guides[a]
	for range m.cells {
		guide = append(guide, math.MaxInt64/2)
	}
	m.queue = m.queue[:0]
	for _, out := range m.waysOut {
		guide[m.index(out)] = 0
		m.queue.push(waypoint{cell: int32(m.index(out))})
	}
	for len(m.queue) > 0 {
		w := m.queue.pop()
		if w.estimate > guide[w.cell] {
			continue
		}
		cost := w.estimate + stepCosts[a] + int64(m.cells[w.cell].risk)
		for _, offset := range m.offsets {
			if i := int(w.cell) + offset; cost < guide[i] && m.grid.At(m.square(i)).Walkable() {
				guide[i] = cost
				m.queue.push(waypoint{estimate: cost, cell: int32(i)})
			}
		}
	}
	m.guides[a] = guide
	return guide
}

func (m *Maze) trace(start, end int) []int {
	cells := []int{end}
	for ; end != start; cells = append(cells, end) {
		end -= m.offsets[m.cells[end].back]
	}
	slices.Reverse(cells)
	return cells
}
