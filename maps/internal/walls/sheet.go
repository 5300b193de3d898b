package walls

import (
	"image"
	"iter"
	"slices"

	"unseen/board"
)

// A sheet holds a value for each square of a map. Off the map it holds the zero value.
type sheet[T any] struct {
	size  image.Point
	cells []T
}

func newSheet[T any](size image.Point) sheet[T] { return sheet[T]{size, make([]T, size.X*size.Y)} }

func (s sheet[T]) holds(at board.Square) bool {
	return uint(at.X) < uint(s.size.X) && uint(at.Y) < uint(s.size.Y)
}

func (s sheet[T]) at(at board.Square) (value T) {
	if !s.holds(at) {
		return value
	}
	return s.cells[at.Y*s.size.X+at.X]
}

func (s sheet[T]) set(value T, squares ...board.Square) {
	for _, at := range squares {
		if s.holds(at) {
			s.cells[at.Y*s.size.X+at.X] = value
		}
	}
}

func (s sheet[T]) row(y int) []T { return s.cells[y*s.size.X:][:s.size.X] }

func (s sheet[T]) clone() sheet[T] { return sheet[T]{s.size, slices.Clone(s.cells)} }

// squares goes through the map row by row.
func (s sheet[T]) squares() iter.Seq[board.Square] { return within(image.Rectangle{Max: s.size}) }

func (s sheet[T]) onBorder(at board.Square) bool {
	return at.X == 0 || at.Y == 0 || at.X == s.size.X-1 || at.Y == s.size.Y-1
}

// perimeter is the number of squares on the border.
func (s sheet[T]) perimeter() int {
	return s.size.X*s.size.Y - max(0, s.size.X-2)*max(0, s.size.Y-2)
}

func within(r image.Rectangle) iter.Seq[board.Square] {
	return func(yield func(board.Square) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(board.Square{X: x, Y: y}) {
					return
				}
			}
		}
	}
}

// around is the squares up to some distance from one, and itself.
func around(at board.Square, distance int) iter.Seq[board.Square] {
	return within(image.Rect(at.X, at.Y, at.X+1, at.Y+1).Inset(-distance))
}

func bounds(squares []board.Square) (box image.Rectangle) {
	for _, at := range squares {
		box = box.Union(image.Rect(at.X, at.Y, at.X+1, at.Y+1))
	}
	return box
}

var (
	east, south = board.Square{X: 1}, board.Square{Y: 1}
	west, north = reverse(east), reverse(south)
	// sides are the straight steps. A diagonal step needs an open flank, so these join all that can be walked.
	sides = [4]board.Square{east, south, west, north}
)

func reverse(step board.Square) board.Square { return board.Square{X: -step.X, Y: -step.Y} }

// across is a step at right angles to another.
func across(step board.Square) board.Square { return board.Square{X: step.Y, Y: step.X} }

// isBroad reports whether a square and all eight round it pass a test.
func isBroad(at board.Square, passes func(board.Square) bool) bool {
	for near := range around(at, 1) {
		if !passes(near) {
			return false
		}
	}
	return true
}

// isBlock reports whether the two by two squares from one pass a test.
func isBlock(at board.Square, passes func(board.Square) bool) bool {
	return passes(at) && passes(at.Plus(east)) && passes(at.Plus(south)) && passes(at.Plus(east).Plus(south))
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
