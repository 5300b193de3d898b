package dungeon

import "unseen/board"

// regions numbers the connected parts of the squares that pass a test, from 1.
// A diagonal step needs an open flank, so straight steps join all there is.
type regions struct {
	plan  *plan
	of    []int32 // by square
	sizes []int   // by region
}

func (p *plan) regions(inside func(board.Square) bool) *regions {
	r := &regions{plan: p, of: make([]int32, len(p.cells)), sizes: []int{0}}
	var pending []board.Square
	for i := range p.cells {
		if r.of[i] != 0 || !inside(p.square(i)) {
			continue
		}
		id, size := int32(len(r.sizes)), 0
		r.of[i] = id
		for pending = append(pending, p.square(i)); len(pending) > 0; size++ {
			at := pending[len(pending)-1]
			pending = pending[:len(pending)-1]
			for side := range board.Facing(4) {
				if next := at.Plus(side.Ahead()); p.holds(next) && r.at(next) == 0 && inside(next) {
					r.of[p.index(next)] = id
					pending = append(pending, next)
				}
			}
		}
		r.sizes = append(r.sizes, size)
	}
	return r
}

func (r *regions) at(s board.Square) int32 {
	if !r.plan.holds(s) {
		return 0
	}
	return r.of[r.plan.index(s)]
}

// open is the plan as a grid with every door open, and some cages too.
func (p *plan) open(cages ...board.Square) (*board.Grid, error) {
	g, err := p.grid()
	if err != nil {
		return nil, err
	}
	return g.With(board.Floor, append(g.Find(board.Door), cages...)...), nil
}

// beside is the nearest square, by a field, from which a figure can work on s.
func beside(field *board.Field, s board.Square) board.Square {
	best := s
	for at := range s.Base().Ring() {
		if field.Steps(at) < field.Steps(best) {
			best = at
		}
	}
	return best
}
