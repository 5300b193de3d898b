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
	// sides are the straight steps. A diagonal step needs an open flank, so these join all that can be walked.
	sides = [4]board.Square{east, south, reverse(east), reverse(south)}
)

func reverse(step board.Square) board.Square { return board.Square{X: -step.X, Y: -step.Y} }

// across is a step at right angles to another.
func across(step board.Square) board.Square { return board.Square{X: step.Y, Y: step.X} }

// A part is one connected piece of a map.
type part struct {
	first  board.Square
	size   int
	border int // how many of its squares are on the map's border
}

// parts numbers the connected pieces of a map from 1. Part 0 is the rest, and has no size.
type parts struct {
	sheet[int32]
	list []part
}

func (p parts) of(at board.Square) part { return p.list[p.at(at)] }

// liesOutside reports whether a part holds enough of the map's border to be the ground round a building.
func (p parts) liesOutside(which part) bool { return which.border*outdoorShare >= p.perimeter() }

func (p parts) largest() part {
	return slices.MaxFunc(p.list, func(a, b part) int { return a.size - b.size })
}

// divide finds the parts that some squares make.
func divide(size image.Point, member func(board.Square) bool) parts {
	return divideBy(size, member, func(_, _ board.Square) bool { return true })
}

// divideBy is divide where only some steps join two members.
func divideBy(size image.Point, member func(board.Square) bool, joined func(from, to board.Square) bool) parts {
	p := parts{newSheet[int32](size), []part{{}}}
	var pending []board.Square
	for first := range p.squares() {
		if p.at(first) != 0 || !member(first) {
			continue
		}
		id, found := int32(len(p.list)), part{first: first}
		p.set(id, first)
		pending = append(pending, first)
		for len(pending) > 0 {
			at := pending[len(pending)-1]
			pending = pending[:len(pending)-1]
			found.size++
			if p.onBorder(at) {
				found.border++
			}
			for _, side := range sides {
				if next := at.Plus(side); p.holds(next) && p.at(next) == 0 && member(next) && joined(at, next) {
					p.set(id, next)
					pending = append(pending, next)
				}
			}
		}
		p.list = append(p.list, found)
	}
	return p
}

// groups lists the squares of each part that has no more than most.
func (p parts) groups(most int) [][]board.Square {
	var groups [][]board.Square
	place := map[int32]int{}
	for at := range p.squares() {
		id := p.at(at)
		if id == 0 || p.list[id].size > most {
			continue
		}
		if at == p.list[id].first {
			place[id] = len(groups)
			groups = append(groups, nil)
		}
		groups[place[id]] = append(groups[place[id]], at)
	}
	return groups
}
