package generate

import (
	"image"

	"unseen/maps/internal/paint"
)

// A room is one zone.
type room struct {
	box   image.Rectangle
	shape shape
	role  role
	depth int // in doors from the entrance
	// mouths are the floor just inside each of its doors.
	mouths []image.Rectangle
}

type role int

const (
	entrance role = iota
	chamber
	passage
	annex // off the way to the hall
	hall
)

// A shape reports whether a square, counted from the top left of a box of some
// size, is floor.
type shape func(at, size image.Point) bool

func (r *room) holds(p image.Point) bool {
	return p.In(r.box) && r.shape(p.Sub(r.box.Min), r.box.Size())
}

func (r *room) floor() (squares []image.Point) {
	for p := range paint.Squares(r.box) {
		if r.holds(p) {
			squares = append(squares, p)
		}
	}
	return squares
}

// fromCorner counts a square from the nearest corner of its box.
func fromCorner(at, size image.Point) (x, y int) {
	return min(at.X, size.X-1-at.X), min(at.Y, size.Y-1-at.Y)
}

func rectangle(_, _ image.Point) bool { return true }

// bevelled cuts each corner off along a diagonal.
func bevelled(cut int) shape {
	return func(at, size image.Point) bool {
		x, y := fromCorner(at, size)
		return x+y >= cut
	}
}

func cross(at, size image.Point) bool {
	x, y := fromCorner(at, size)
	return x >= (size.X-3)/2 || y >= (size.Y-3)/2 || x >= 2 || y >= 2
}

// apse is square at the south end and round at the north.
func apse(at, size image.Point) bool {
	x, _ := fromCorner(at, size)
	return x+at.Y >= 2
}

// quadrant numbers the corner of a box that a square is nearest to, from 0 to 3.
func quadrant(at, size image.Point) int { return 2*at.X/size.X + 2*(2*at.Y/size.Y) }

func (d dice) ell() shape {
	missing := d.below(4)
	return func(at, size image.Point) bool {
		x, y := fromCorner(at, size)
		return quadrant(at, size) != missing || x >= size.X/2-1 || y >= size.Y/2-1
	}
}

func (d dice) cave() shape {
	cuts := [4]int{d.between(1, 3), d.between(0, 2), d.between(1, 2), d.between(1, 3)}
	return func(at, size image.Point) bool { return bevelled(cuts[quadrant(at, size)])(at, size) }
}

// room is a room for a role, not yet placed. Its size lets a party cross it and
// fight what is in it in about the three rounds that finding it buys.
func (d dice) room(role role) *room {
	r := &room{role: role}
	size := image.Pt(d.between(8, 11), d.between(7, 9))
	shapes := []shape{rectangle, bevelled(1), bevelled(2), cross, apse, d.ell(), d.cave()}
	switch role {
	case entrance:
		size, shapes = image.Pt(d.between(4, 6), d.between(4, 5)), shapes[:2]
	case passage:
		size, shapes = image.Pt(d.between(5, 7), 4), shapes[:1]
		if d.oneIn(2) {
			size.X, size.Y = size.Y, size.X
		}
	case annex:
		size = image.Pt(d.between(5, 7), d.between(5, 6))
	case hall:
		size, shapes = image.Pt(d.between(11, 13), d.between(9, 10)), shapes[1:5]
	}
	r.box, r.shape = image.Rectangle{Max: size}, pick(d, shapes)
	return r
}
