package dungeon

import (
	"fmt"
	"image"

	"unseen/board"
	"unseen/maps/internal/limit"
	"unseen/maps/internal/tmx"
)

// nudge moves a square's centre off any edge that runs through it, so that a
// shape holds its top and left edges whichever way it is turned.
const nudge = 1.0 / 4096

// A surveyor works out which squares things mark, within a limit on the work.
type surveyor struct {
	m    *tmx.Map
	work int
}

var errTooMuchCover = fmt.Errorf("shapes cover the map more than the limit of %d squares over", limit.Covered)

func (s *surveyor) spend(work int) error {
	if s.work += work; s.work > limit.Covered {
		return errTooMuchCover
	}
	return nil
}

func (s *surveyor) whole() image.Rectangle { return image.Rectangle{Max: s.m.Size} }

func (s *surveyor) squareAt(p tmx.Point) board.Square {
	return board.Square{X: tmx.Floor(p.X / float64(s.m.Square.X)), Y: tmx.Floor(p.Y / float64(s.m.Square.Y))}
}

// covered lists, row by row, the squares of within whose centres a shape holds.
func (s *surveyor) covered(o *tmx.Object, place tmx.Affine, within image.Rectangle) ([]board.Square, error) {
	back, ok := place.Inverse()
	if !ok {
		return nil, nil
	}
	box := o.Bounds(place)
	from, to := s.squareAt(box.Min), s.squareAt(box.Max)
	area := image.Rect(from.X, from.Y, to.X+1, to.Y+1).Intersect(within)
	if err := s.spend(1 + area.Dx()*area.Dy()*(1+len(o.Points)/8)); err != nil {
		return nil, err
	}
	var squares []board.Square
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			centre := tmx.Point{X: float64((2*x+1)*s.m.Square.X)/2 + nudge, Y: float64((2*y+1)*s.m.Square.Y)/2 + nudge}
			if o.Holds(back.Apply(centre)) {
				squares = append(squares, board.Square{X: x, Y: y})
			}
		}
	}
	return squares, nil
}

// marked lists the squares that an object marks: those whose centres it covers,
// or failing that the one under its own centre. It is empty off the map.
func (s *surveyor) marked(o *tmx.Object) ([]board.Square, error) {
	squares, err := s.covered(o, o.Place, s.whole())
	if err != nil {
		return nil, fmt.Errorf("%s: %w", o.Label(), err)
	}
	if at := s.squareAt(o.Bounds(o.Place).Centre()); len(squares) == 0 && image.Point(at).In(s.whole()) {
		squares = []board.Square{at}
	}
	return squares, nil
}

// collisions lists the squares whose centres a tile's collision shapes cover.
func (s *surveyor) collisions(t *tmx.Tile, place tmx.Affine, within image.Rectangle) (all []board.Square, err error) {
	for _, shape := range t.Shapes {
		squares, err := s.covered(shape, shape.Place.Then(place), within)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", t.Label(), err)
		}
		all = append(all, squares...)
	}
	return all, nil
}

// shift is how many squares an offset layer's tiles have moved, to the nearest.
func shift(m *tmx.Map, l *tmx.Layer) image.Point {
	return image.Pt(-tmx.Floor(0.5-l.Offset.X/float64(m.Square.X)), -tmx.Floor(0.5-l.Offset.Y/float64(m.Square.Y)))
}

// eachCell calls do for each tile of a layer, with the square where it shows.
func eachCell(m *tmx.Map, l *tmx.Layer, do func(at board.Square, cell tmx.GID)) {
	by := shift(m, l)
	for i, cell := range l.Cells {
		if cell == 0 {
			continue
		}
		if at := image.Pt(i%m.Size.X, i/m.Size.X).Add(by); at.In(image.Rectangle{Max: m.Size}) {
			do(board.Square(at), cell)
		}
	}
}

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
