package dungeon

import (
	"image"

	"unseen/board"
	"unseen/maps/internal/survey"
	"unseen/maps/internal/tmx"
)

// A surveyor works out which squares things mark, within a limit on the work.
type surveyor struct {
	m    *tmx.Map
	work survey.Work
}

func (s *surveyor) tools() survey.Surveyor { return survey.Surveyor{Map: s.m, Work: &s.work} }

func (s *surveyor) spend(work int) error { return s.work.Spend(work) }

func (s *surveyor) squareAt(p tmx.Point) board.Square { return s.tools().SquareAt(p) }

func (s *surveyor) marked(o *tmx.Object) ([]board.Square, error) { return s.tools().Marked(o) }

// A plan is the terrain of a map while it is being worked out.
type plan struct {
	size  image.Point
	cells []board.Terrain
}

func newPlan(size image.Point, fill board.Terrain) *plan {
	p := &plan{size, make([]board.Terrain, size.X*size.Y)}
	for i := range p.cells {
		p.cells[i] = fill
	}
	return p
}

func (p *plan) holds(s board.Square) bool { return image.Point(s).In(image.Rectangle{Max: p.size}) }
func (p *plan) index(s board.Square) int  { return s.Y*p.size.X + s.X }
func (p *plan) square(i int) board.Square { return board.Square{X: i % p.size.X, Y: i / p.size.X} }

func (p *plan) at(s board.Square) board.Terrain {
	if !p.holds(s) {
		return board.Wall
	}
	return p.cells[p.index(s)]
}

func (p *plan) set(t board.Terrain, squares ...board.Square) {
	for _, s := range squares {
		if p.holds(s) {
			p.cells[p.index(s)] = t
		}
	}
}

func (p *plan) count(t board.Terrain) (n int) {
	for _, c := range p.cells {
		if c == t {
			n++
		}
	}
	return n
}

func (p *plan) grid() (*board.Grid, error) {
	rows := make([]string, p.size.Y)
	for y := range rows {
		rows[y] = string(p.cells[y*p.size.X:][:p.size.X])
	}
	return board.Parse(rows)
}
