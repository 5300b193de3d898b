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

// riskCosts is for each mover that could bar a square, by a straight step and by a
// diagonal one, which crosses the arcs of more placements.
var riskCosts = [2]int64{10, 16}

// closed is the cost of a cell that a search is done with.
const closed = -1

// onward has, for the direction by which a search came to a cell, those in which it need look.
// The other neighbours were a step from the cell before. The last entry is for the start.
var onward = func() (table [len(steps) + 1]crew) {
	for d, on := range steps {
		for came, by := range steps {
			if by.Plus(on).Base().Span(board.Base{Side: 1}) > 1 {
				table[came] |= one(d)
			}
		}
		table[len(steps)] |= one(d)
	}
	return table
}()

// route finds a hero's escape by A*, as cells from its own to a way out. It is nil if there is
// none or, for the shortest, none of fewer steps than some limit. It is good until the next call.
func (m *Maze) route(hero int, a aim, limit int) []int {
	side, start := m.heroes[hero].Base.Side, m.index(m.heroes[hero].Base.At)
	toExit := m.stepsToExit(side)
	if toExit[start] == board.Far {
		return nil
	}
	var guide []int64
	if side == 1 && m.guided && m.visited > len(m.cells)/2 {
		guide = m.guide(a)
	}
	m.stamp++
	cells, stamp, stepCost := m.cells, m.stamp, stepCosts[a]
	cells[start].stamp, cells[start].cost, cells[start].back = stamp, 0, uint8(len(steps))
	// Cells whose estimate is the least need no place in the queue.
	queue, level := &m.queue, append(make([]int, 0, 256), start)
	queue.size = 0
	for least := int64(0); ; {
		if len(level) == 0 {
			if queue.size == 0 {
				return nil
			}
			next := queue.pop()
			least, level = next.estimate, append(level, next.cell)
			if a == shortest && least >= int64(limit)*stepCost {
				return nil
			}
		}
		here := level[len(level)-1]
		level = level[:len(level)-1]
		cost := cells[here].cost
		if cost == closed {
			continue
		}
		m.visited++
		if toExit[here] == 0 {
			return m.trace(start, here)
		}
		cells[here].cost = closed
		// The straight steps come last, and so are the first to be followed.
		for d := range (m.openSteps(here, side) & onward[cells[here].back]).backward {
			i := here + m.offsets[d&7]
			c := &cells[i]
			reached := cost + stepCost + riskCosts[d/4&1]*int64(c.risk)
			if c.stamp == stamp && c.cost <= reached {
				continue
			}
			c.stamp, c.cost, c.back = stamp, reached, uint8(d)
			estimate := reached + int64(toExit[i])*stepCost
			if guide != nil {
				estimate = reached + guide[i]
			}
			if estimate == least {
				level = append(level, i)
			} else {
				queue.push(waypoint{estimate, i})
			}
		}
	}
}

// openSteps is the set of directions in which an escaping base may step from a cell.
func (m *Maze) openSteps(from, side int) crew {
	var solids, free crew
	for d := len(m.offsets) - 1; d >= 0; d-- {
		h := m.hurdles[from+m.offsets[d]]
		if side > 1 {
			h = m.under(from+m.offsets[d], side)
		}
		solids = solids<<1 | crew(h/solid)
		free = free<<1 | (crew(h)-1)>>63 // 1 for no hurdle
	}
	straight := ^solids & 15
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
	m.queue.size = 0
	for _, out := range m.waysOut {
		if m.grid.At(out).Walkable() {
			guide[m.index(out)] = 0
			m.queue.push(waypoint{cell: m.index(out)})
		}
	}
	for m.queue.size > 0 {
		w := m.queue.pop()
		if w.estimate > guide[w.cell] {
			continue
		}
		for d, offset := range m.offsets {
			cost := w.estimate + stepCosts[a] + riskCosts[d/4]*int64(m.cells[w.cell].risk)
			if i := w.cell + offset; cost < guide[i] && m.terrain[i] != solid {
				guide[i] = cost
				m.queue.push(waypoint{cost, i})
			}
		}
	}
	m.guides[a] = guide
	return guide
}

func (m *Maze) trace(start, end int) []int {
	path := m.path[:0]
	for path = append(path, end); end != start; path = append(path, end) {
		end -= m.offsets[m.cells[end].back]
	}
	slices.Reverse(path)
	m.path = path
	return path
}
