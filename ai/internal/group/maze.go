package group

import (
	"slices"
	"sync"

	"unseen/board"
)

// CutOff is the escape of a hero that has none.
const CutOff = board.Far

// Maze is the board as the heroes' escapes meet it. Its arrays have a border
// of wall, so a step needs no check of bounds.
type Maze struct {
	grid    *board.Grid
	waysOut []board.Square
	heroes  []Figure
	width   int
	offsets [8]int
	terrain []hurdle // with no enemy about
	hurdles []hurdle
	cells   []cell
	// marked is the cells that a problem may have changed.
	marked span
	// toExit has, by the side of a hero's base, the steps to a way out with no enemy about. It is empty until needed.
	toExit [board.MaxSide][]int32
	field  board.Field

	stamp   uint32
	queue   frontier
	path    []int
	visited int // squares, by all of a problem's searches so far
	// guides has, for each aim, what the cheapest way out from each cell costs
	// with no arc about. It is empty until searches have cost as much as making it.
	guides [2][]int64
	guided bool // some cell has a risk, without which a guide is no better than steps
}

// hurdle counts the enemies that stand on a cell or have it in their front arc.
type hurdle uint8

// solid is a hurdle's bit for terrain, or the base of an enemy that cannot move.
const solid hurdle = 1 << 7

type cell struct {
	cost   int64
	stamp  uint32 // the latest search that came here
	covers int32  // head of the list of placements that bar it, from 1
	risk   uint8  // how many movers could bar it
	back   uint8  // the direction by which the latest search came
}

type span struct{ from, to int }

var steps = [8]board.Square{
	{Y: -1},
	{X: 1},
	{Y: 1},
	{X: -1},
	{X: 1, Y: -1},
	{X: 1, Y: 1},
	{X: -1, Y: 1},
	{X: -1, Y: -1},
}

var mazes = sync.Pool{New: func() any { return new(Maze) }}

// NewMaze sets out a problem's enemies where they stand. Release it after use.
func NewMaze(p *Problem) *Maze {
	m := mazes.Get().(*Maze)
	if m.grid != p.Grid || m.stamp > 1<<30 {
		m.lay(p.Grid)
	}
	m.wipe()
	if !slices.Equal(m.waysOut, p.WaysOut) {
		m.waysOut = append(m.waysOut[:0], p.WaysOut...)
		m.forgetExits()
	}
	m.heroes, m.visited = p.Heroes, 0
	for _, f := range p.Fixed {
		m.Enter(f)
	}
	for _, mover := range p.Movers {
		m.bar(mover.Figure, 1)
	}
	return m
}

// lay sets out a grid's terrain. The next problem often has the same, and then costs only what is on it.
func (m *Maze) lay(grid *board.Grid) {
	width, height := grid.Size()
	m.grid, m.width, m.stamp, m.marked = grid, width+2, 0, span{}
	size := m.width * (height + 2)
	m.terrain = slices.Grow(m.terrain[:0], size)
	for y := -1; y <= height; y++ {
		for x := -1; x <= width; x++ {
			h := solid
			if grid.At(board.Square{X: x, Y: y}).Walkable() {
				h = 0
			}
			m.terrain = append(m.terrain, h)
		}
	}
	m.hurdles = append(m.hurdles[:0], m.terrain...)
	m.cells = slices.Grow(m.cells[:0], size)[:size]
	clear(m.cells)
	for i, d := range steps {
		m.offsets[i] = d.Y*m.width + d.X
	}
	m.forgetExits()
}

// wipe takes the last problem off the terrain.
func (m *Maze) wipe() {
	copy(m.hurdles[m.marked.from:m.marked.to], m.terrain[m.marked.from:])
	clear(m.cells[m.marked.from:m.marked.to])
	m.marked, m.guided = span{}, false
	m.guides = [2][]int64{m.guides[0][:0], m.guides[1][:0]}
}

// mark notes that the cells under and round a base may change.
func (m *Maze) mark(b board.Base) {
	first := m.index(b.At) - m.width - 1
	if m.marked.to == 0 {
		m.marked.from = first
	}
	m.marked = span{min(m.marked.from, first), max(m.marked.to, first+(b.Side+1)*(m.width+1)+1)}
}

func (m *Maze) forgetExits() {
	for side := range m.toExit {
		m.toExit[side] = m.toExit[side][:0]
	}
}

// stepsToExit has the steps from each cell to a way out for a base of some side, with no enemy about.
func (m *Maze) stepsToExit(side int) []int32 {
	toExit := m.toExit[side-1]
	if len(toExit) > 0 {
		return toExit
	}
	goals := make([]board.Square, 0, 64)
	for _, out := range m.waysOut {
		for at := range (board.Base{At: out.Plus(board.Square{X: 1 - side, Y: 1 - side}), Side: side}).Squares() {
			goals = append(goals, at)
		}
	}
	m.field.Fill(m.grid, side, goals...)
	for y := -1; len(toExit) < len(m.cells); y++ {
		for x := -1; x < m.width-1; x++ {
			toExit = append(toExit, int32(m.field.Steps(board.Square{X: x, Y: y})))
		}
	}
	m.toExit[side-1] = toExit
	return toExit
}

// Release gives the maze's memory back for the next.
func (m *Maze) Release() { mazes.Put(m) }

func (m *Maze) index(at board.Square) int { return (at.Y+1)*m.width + at.X + 1 }

func (m *Maze) square(i int) board.Square { return board.Square{X: i%m.width - 1, Y: i/m.width - 1} }

// Escapes is each hero's shortest escape, from its own square, or nil if it is cut off.
func (m *Maze) Escapes() [][]board.Square {
	escapes := make([][]board.Square, len(m.heroes))
	for h := range escapes {
		cells := m.route(h, shortest, CutOff)
		escapes[h] = slices.Grow(escapes[h], len(cells))
		for _, i := range cells {
			escapes[h] = append(escapes[h], m.square(i))
		}
	}
	return escapes
}

// Score is the SurroundScore of the Escapes.
func (m *Maze) Score() []int {
	score := make([]int, 1+len(m.heroes))
	for h := range m.heroes {
		if score[1+h] = lengthOf(m.route(h, shortest, CutOff)); score[1+h] == CutOff {
			score[0]++
		}
	}
	return score
}

// lengths has an escape for each hero, in ranking order.
type lengths [maxHeroes]int

func lengthOf[T any](route []T) int {
	if route == nil {
		return CutOff
	}
	return len(route) - 1
}

func (l lengths) cutOff() (heroes grip) {
	for h, length := range l {
		if length == CutOff {
			heroes |= 1 << h
		}
	}
	return heroes
}

func (l lengths) atLeast(o lengths) bool {
	for h := range l {
		if l[h] < o[h] {
			return false
		}
	}
	return true
}

func (l lengths) compare(o lengths) int {
	if more := l.cutOff().size() - o.cutOff().size(); more != 0 {
		return more
	}
	return slices.Compare(l[:], o[:])
}

// SurroundScore is the number of heroes cut off, and then each escape's length.
func SurroundScore(escapes [][]board.Square) []int {
	score := make([]int, 1, 1+maxHeroes)
	for _, escape := range escapes {
		score = append(score, lengthOf(escape))
		if escape == nil {
			score[0]++
		}
	}
	return score
}
