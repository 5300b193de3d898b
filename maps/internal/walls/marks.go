package walls

import (
	"fmt"
	"image"
	"slices"

	"unseen/board"
	"unseen/maps/internal/survey"
	"unseen/maps/internal/tmx"
)

// A mark is how surely a square is wall. A surer one replaces a lesser.
type mark uint8

const (
	unmarked mark = iota
	// pictured is a square that is drawn as wall. The game that it was drawn for may let people through.
	pictured
	// shaped is a square whose centre a collision shape covers.
	shaped
	// solid is a square that collides as a whole.
	solid
	// named is one that the player said is wall.
	named
)

// A source is something that makes walls.
type source struct {
	reason string
	layer  *tmx.Layer
	mark   mark
}

// A shape is an object that is wall.
type shape struct {
	*tmx.Object
	source
	covered []board.Square
}

// marks gathers the squares that are taken as wall, and why.
type marks struct {
	sheet[mark]
	surveyor survey.Surveyor
	cuts     cuts
	shapes   []shape
	props    []prop
	reasons  []string // in the order met
	met      map[string]bool
	layers   map[*tmx.Layer]bool
}

func newMarks(s survey.Surveyor) *marks {
	return &marks{
		sheet: newSheet[mark](s.Map.Size), surveyor: s, cuts: newCuts(s.Map.Size),
		met: map[string]bool{}, layers: map[*tmx.Layer]bool{},
	}
}

func (m *marks) credit(by source) {
	if by.layer != nil {
		m.layers[by.layer] = true
	}
	if !m.met[by.reason] {
		m.met[by.reason] = true
		m.reasons = append(m.reasons, by.reason)
	}
}

func (m *marks) add(by source, squares ...board.Square) {
	if slices.ContainsFunc(squares, m.holds) {
		m.credit(by)
	}
	for _, at := range squares {
		m.set(max(m.at(at), by.mark), at)
	}
}

// A stamp is what one tile marks, measured from the square of its cell.
type stamp struct {
	source
	squares   []board.Square
	crossings []crossing
	whole     bool // it is of the tile, and not of its shapes
}

// wholeSquare is the stamp of a tile that is wall wherever its shapes may lie.
func wholeSquare(by source) stamp { return stamp{source: by, squares: []board.Square{{}}, whole: true} }

// shapesOf is the stamp of a tile's collision shapes, once they are placed.
func (m *marks) shapesOf(t *tmx.Tile, place tmx.Affine, l *tmx.Layer, area image.Rectangle) (stamp, error) {
	s := stamp{source: source{"the collision shapes of tiles", l, solid}}
	for _, o := range t.Shapes {
		placed := o.Place.Then(place)
		squares, err := m.surveyor.Covered(o, placed, area)
		if err != nil {
			return s, fmt.Errorf("%s: %w", t.Label(), err)
		}
		found, err := crossings(m.surveyor, o, placed, area)
		if err != nil {
			return s, fmt.Errorf("%s: %w", t.Label(), err)
		}
		s.squares, s.crossings = append(s.squares, squares...), append(s.crossings, found...)
	}
	// Nothing walks between a covered square and another, so a cut there says nothing more.
	if len(s.squares) <= len(sides) {
		s.crossings = slices.DeleteFunc(s.crossings, func(c crossing) bool {
			return slices.Contains(s.squares, c.from) || slices.Contains(s.squares, c.to())
		})
	}
	return s, nil
}

// press marks with a tile's stamp at a square.
func (m *marks) press(s stamp, at board.Square) error {
	for _, by := range s.squares {
		if square := at.Plus(by); m.holds(square) {
			m.set(max(m.at(square), s.mark), square)
			m.credit(s.source)
		}
	}
	for _, c := range s.crossings {
		c.from = c.from.Plus(at)
		if m.cuts.add(c, origin{tile: true, owner: at}) {
			m.credit(s.source)
		}
	}
	return m.surveyor.Spend(max(0, len(s.squares)-1) + cutCost*len(s.crossings))
}

// addObject notes an object that is wall, unless it is plainly the frame round the whole level.
func (r *Reading) addObject(o *tmx.Object, by source) error {
	covered, err := r.in.Covered(o, o.Place, r.in.Whole())
	if err != nil {
		return fmt.Errorf("%s: %w", o.Label(), err)
	}
	if 10*len(covered) > 9*len(r.terrain.cells) && o.Shape != tmx.Polygon {
		r.warn("%s covers nearly the whole map, so it is not taken as wall", o.Label())
		return nil
	}
	if image.Point(r.in.SquareAt(o.Bounds(o.Place).Centre())).In(r.in.Whole()) || len(covered) > 0 {
		r.marks.credit(by)
	}
	r.marks.shapes = append(r.marks.shapes, shape{o, by, covered})
	return r.in.Spend(3 * len(covered)) // these are kept
}

// markShapes marks the objects: first those that can only be solid, by which the others are then judged.
func (r *Reading) markShapes() error {
	var large []shape
	for _, s := range r.marks.shapes {
		if r.couldBeOutline(s) {
			large = append(large, s)
		} else if err := r.markSolid(s); err != nil {
			return err
		}
	}
	outlines, solids := r.sortOutlines(large)
	for _, s := range solids {
		if err := r.markSolid(s); err != nil {
			return err
		}
	}
	return r.markOutlines(slices.Concat(outlines, r.signs.walkways))
}

// markSolid marks the squares that a shape covers, and cuts the steps that it bars. One that is small or stout
// bars none, and marks at least the square that it lies in.
func (r *Reading) markSolid(s shape) error {
	r.marks.add(s.source, s.covered...)
	const slenderest = 3
	centre := r.in.SquareAt(s.Bounds(s.Place).Centre())
	long, short := r.sidesOf(s.Object)
	isProp := long < longestProp && s.Shape != tmx.Polyline
	if isProp && long < max(1, slenderest*short) {
		if len(s.covered) == 0 {
			s.mark = max(s.mark, solid)
			r.marks.add(s.source, centre)
		}
		return nil
	}
	found, err := crossings(r.in.Surveyor, s.Object, s.Place, r.in.Whole())
	if err != nil {
		return fmt.Errorf("%s: %w", s.Label(), err)
	}
	thing := prop{at: centre, marked: len(s.covered) > 0}
	for _, c := range found {
		if r.marks.cuts.add(c, origin{}) && isProp {
			thing.links = append(thing.links, c.link)
		}
	}
	if isProp {
		r.marks.props = append(r.marks.props, thing)
	}
	return nil
}

// sidesOf measures the box round an object, in squares.
func (r *Reading) sidesOf(o *tmx.Object) (long, short float64) {
	box, square := o.Bounds(o.Place), tmx.Pt(r.in.Map.Square)
	width, height := (box.Max.X-box.Min.X)/square.X, (box.Max.Y-box.Min.Y)/square.Y
	return max(width, height), min(width, height)
}
