// Package survey works out which squares the tiles and shapes of a map lie on.
package survey

import (
	"fmt"
	"image"

	"unseen/board"
	"unseen/maps/internal/limit"
	"unseen/maps/internal/tmx"
)

// Nudge moves a square's centre off any edge that runs through it, in pixels, so that a shape holds
// its top and left edges whichever way it is turned.
const Nudge = 1.0 / 4096

// Work counts the squares that have been looked at in one reading of a map.
type Work int

var errTooMuchCover = fmt.Errorf("shapes cover the map more than the limit of %d squares over", limit.Covered)

// Spend adds to the work, and fails once it is past the limit.
func (w *Work) Spend(squares int) error {
	*w += Work(squares)
	if *w > limit.Covered {
		return errTooMuchCover
	}
	return nil
}

// A Surveyor measures one map, within the limit on the work.
type Surveyor struct {
	Map *tmx.Map
	*Work
}

// Whole is all the squares of the map.
func (s Surveyor) Whole() image.Rectangle { return image.Rectangle{Max: s.Map.Size} }

// SquareAt is the square that holds a pixel.
func (s Surveyor) SquareAt(p tmx.Point) board.Square {
	return board.Square{X: tmx.Floor(p.X / float64(s.Map.Square.X)), Y: tmx.Floor(p.Y / float64(s.Map.Square.Y))}
}

// Centre is the pixel by which a square counts as covered.
func (s Surveyor) Centre(at board.Square) tmx.Point {
	return tmx.Point{X: float64((2*at.X+1)*s.Map.Square.X)/2 + Nudge, Y: float64((2*at.Y+1)*s.Map.Square.Y)/2 + Nudge}
}

// Covered lists, row by row, the squares of within whose centres a shape holds.
func (s Surveyor) Covered(o *tmx.Object, place tmx.Affine, within image.Rectangle) ([]board.Square, error) {
	back, ok := place.Inverse()
	if !ok {
		return nil, nil
	}
	box := o.Bounds(place)
	from, to := s.SquareAt(box.Min), s.SquareAt(box.Max)
	area := image.Rect(from.X, from.Y, to.X+1, to.Y+1).Intersect(within)
	if err := s.Spend(1 + area.Dx()*area.Dy()*(1+len(o.Points)/8)); err != nil {
		return nil, err
	}
	var squares []board.Square
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if at := (board.Square{X: x, Y: y}); o.Holds(back.Apply(s.Centre(at))) {
				squares = append(squares, at)
			}
		}
	}
	return squares, nil
}

// Marked lists the squares that an object marks: those whose centres it covers, or failing that the
// one under its own centre. It is empty off the map.
func (s Surveyor) Marked(o *tmx.Object) ([]board.Square, error) {
	squares, err := s.Covered(o, o.Place, s.Whole())
	if err != nil {
		return nil, fmt.Errorf("%s: %w", o.Label(), err)
	}
	if at := s.SquareAt(o.Bounds(o.Place).Centre()); len(squares) == 0 && image.Point(at).In(s.Whole()) {
		squares = []board.Square{at}
	}
	return squares, nil
}

// Shift is how many squares an offset layer's tiles have moved, to the nearest.
func Shift(m *tmx.Map, l *tmx.Layer) image.Point {
	return image.Pt(-tmx.Floor(0.5-l.Offset.X/float64(m.Square.X)), -tmx.Floor(0.5-l.Offset.Y/float64(m.Square.Y)))
}

// EachCell calls do for each tile of a layer, with the square where it shows.
func EachCell(m *tmx.Map, l *tmx.Layer, do func(at board.Square, cell tmx.GID)) {
	by := Shift(m, l)
	for i, cell := range l.Cells {
		if cell == 0 {
			continue
		}
		if at := image.Pt(i%m.Size.X, i/m.Size.X).Add(by); at.In(image.Rectangle{Max: m.Size}) {
			do(board.Square(at), cell)
		}
	}
}
