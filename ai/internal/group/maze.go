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
	grid   *board.Grid
	heroes []Figure
	width  int
	cells  []cell
	// toExit has, by the side of a hero's base, the steps to a way out with no enemy about.
	toExit  [board.MaxSide]board.Field
	offsets [8]int
	stamp   uint32
	queue   frontier
	visited int // squares, by all searches so far
	waysOut []board.Square
	// guides has, for each aim, what the cheapest way out from each cell costs
	// with no arc about. It is empty until searches have cost as much as making it.
	guides [2][]int64
}

type cell struct {
	solid  bool   // terrain, or the base of an enemy that cannot move
	barred uint8  // how many enemies stand here or have it in their front arc
	risk   uint8  // how many movers could bar it
	back   uint8  // the direction by which the latest search came
	stamp  uint32 // the latest search that came here
	cost   int64
	covers int32 // head of the list of placements that bar it, from 1
}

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
	width, height := p.Grid.Size()
	m.grid, m.heroes, m.width, m.stamp, m.visited = p.Grid, p.Heroes, width+2, 0, 0
	m.waysOut, m.guides = p.WaysOut, [2][]int64{m.guides[0][:0], m.guides[1][:0]}
	m.cells = slices.Grow(m.cells[:0], m.width*(height+2))[:m.width*(height+2)]
	for y := -1; y <= height; y++ {
		for x := -1; x <= width; x++ {
			at := board.Square{X: x, Y: y}
			m.cells[m.index(at)] = cell{solid: !p.Grid.At(at).Walkable()}
		}
	}
	for i, d := range steps {
		m.offsets[i] = d.Y*m.width + d.X
	}
	for side := 1; side <= board.MaxSide; side++ {
		if slices.ContainsFunc(p.Heroes, func(h Figure) bool { return h.Base.Side == side }) {
			var goals []board.Square
			for _, out := range p.WaysOut {
				covering := board.Base{At: out.Plus(board.Square{X: 1 - side, Y: 1 - side}), Side: side}
				goals = slices.AppendSeq(goals, covering.Squares())
			}
			m.toExit[side-1].Fill(p.Grid, side, goals...)
		}
	}
	for _, f := range p.Fixed {
		m.Enter(f)
	}
	for _, mover := range p.Movers {
		m.bar(mover.Figure, 1)
	}
	return m
}

// Release gives the maze's memory back for the next.
func (m *Maze) Release() { mazes.Put(m) }

func (m *Maze) index(at board.Square) int { return (at.Y+1)*m.width + at.X + 1 }

func (m *Maze) square(i int) board.Square { return board.Square{X: i%m.width - 1, Y: i/m.width - 1} }

// footprint yields the cells under a figure and in its front arc: a rectangle, but for corners behind a seam.
func (m *Maze) footprint(f Figure) func(yield func(int) bool) {
	return func(yield func(int) bool) {
		ahead := f.Facing.Ahead()
		left, right := f.Base.At.X-1+max(0, ahead.X), f.Base.At.X+f.Base.Side+min(0, ahead.X)
		for y := f.Base.At.Y - 1 + max(0, ahead.Y); y <= f.Base.At.Y+f.Base.Side+min(0, ahead.Y); y++ {
			for x := left; x <= right; x++ {
				at := board.Square{X: x, Y: y}
				beside := x < f.Base.At.X || x == f.Base.At.X+f.Base.Side
				beyond := y < f.Base.At.Y || y == f.Base.At.Y+f.Base.Side
				if beside && beyond && !m.grid.Touches(f.Base, at.Base()) {
					continue
				}
				if !yield(m.index(at)) {
					return
				}
			}
		}
	}
}

// bar adds or removes a figure that is not adjacent to a hero. Its base need not
// be solid: were it the flank of a diagonal step, its arc would cover one end.
func (m *Maze) bar(f Figure, n int) {
	for i := range m.footprint(f) {
		m.cells[i].barred += uint8(n)
	}
}

// Enter adds an enemy that may stand anywhere.
func (m *Maze) Enter(f Figure) { m.occupy(f, true, 1) }

// Leave removes one of the problem's Fixed enemies, or one that Enter added.
func (m *Maze) Leave(f Figure) { m.occupy(f, false, -1) }

func (m *Maze) occupy(f Figure, solid bool, n int) {
	m.bar(f, n)
	for at := range f.Base.Squares() {
		m.cells[m.index(at)].solid = solid
	}
}

// under merges the cells under a base whose top left is on the map or its border.
func (m *Maze) under(i, side int) (solid, barred bool) {
	for y := range side {
		for x := range side {
			c := &m.cells[i+y*m.width+x]
			barred = barred || c.barred > 0
			if c.solid {
				return true, true
			}
		}
	}
	return false, barred
}

// Escapes is each hero's shortest escape, from its own square, or nil if it is cut off.
func (m *Maze) Escapes() [][]board.Square {
	escapes := make([][]board.Square, len(m.heroes))
	for h := range escapes {
		for _, i := range m.route(h, shortest) {
			escapes[h] = append(escapes[h], m.square(i))
		}
	}
	return escapes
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

func (l lengths) compare(o lengths) int {
	if more := l.cutOff().size() - o.cutOff().size(); more != 0 {
		return more
	}
	return slices.Compare(l[:], o[:])
}

// SurroundScore is the number of heroes cut off, and then each escape's length.
func SurroundScore(escapes [][]board.Square) []int {
	score := []int{0}
	for _, escape := range escapes {
		score = append(score, lengthOf(escape))
		if escape == nil {
			score[0]++
		}
	}
	return score
}
