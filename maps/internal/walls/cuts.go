package walls

import (
	"image"

	"unseen/board"
	"unseen/maps/internal/survey"
	"unseen/maps/internal/tmx"
)

// A link is the straight step from the centre of one square to that of the next, east or south of it.
type link struct{ from, step board.Square }

func (l link) to() board.Square { return l.from.Plus(l.step) }

func between(a, b board.Square) link {
	if b.X < a.X || b.Y < a.Y {
		a, b = b, a
	}
	return link{a, b.Plus(reverse(a))}
}

// A crossing is where the edge of a shape passes over a link, as a share of the way along it.
type crossing struct {
	link
	along float64
}

// cutCost is the work that keeping a crossing counts as, for the memory that it takes.
const cutCost = 32

// crossings lists where a placed shape's edge passes over the links of an area.
func crossings(s survey.Surveyor, o *tmx.Object, place tmx.Affine, area image.Rectangle) ([]crossing, error) {
	// In these units the centre of square x, y is at x, y.
	first, square := s.Centre(board.Square{}), tmx.Pt(s.Map.Square)
	var corners []tmx.Point
	for _, p := range o.Outline() {
		p = place.Apply(p)
		corners = append(corners, tmx.Point{X: (p.X - first.X) / square.X, Y: (p.Y - first.Y) / square.Y})
	}
	turned := func(p tmx.Point) tmx.Point { return tmx.Point{X: p.Y, Y: p.X} }
	var found []crossing
	for i := 1; i < len(corners); i++ {
		p, q, before := corners[i-1], corners[i], len(found)
		crossRows(p, q, area.Min.Y, area.Max.Y, func(at board.Square, along float64) {
			found = append(found, crossing{link{at, east}, along})
		})
		crossRows(turned(p), turned(q), area.Min.X, area.Max.X, func(at board.Square, along float64) {
			found = append(found, crossing{link{across(at), south}, along})
		})
		if err := s.Spend(1 + cutCost*(len(found)-before)); err != nil {
			return nil, err
		}
	}
	return found, nil
}

// crossRows calls do for each row of centres, from top up to bottom, that the line from p to q crosses.
func crossRows(p, q tmx.Point, top, bottom int, do func(leftOf board.Square, along float64)) {
	for y := max(top, tmx.Floor(min(p.Y, q.Y))+1); y < bottom && float64(y) <= max(p.Y, q.Y); y++ {
		x := p.X + float64((q.X-p.X)*(float64(y)-p.Y))/(q.Y-p.Y)
		left := tmx.Floor(x)
		do(board.Square{X: left, Y: y}, x-float64(left))
	}
}

// An origin is what a cut came of.
type origin struct {
	tile  bool
	owner board.Square // the tile's square
}

// A cut is a link that shapes bar, from the share near to the share far.
type cut struct {
	origin
	near, far float64
}

// cuts are the links that cannot be walked.
type cuts struct {
	barred sheet[uint8] // a bit for east and one for south, which is quicker to ask than the map
	all    map[link]cut
	rim    sheet[bool] // squares on the border that a shape keeps from leaving the map
}

func newCuts(size image.Point) cuts {
	return cuts{newSheet[uint8](size), map[link]cut{}, newSheet[bool](size)}
}

func (l link) bit() uint8 { return 1 << l.step.Y }

// add reports whether the crossing lies within the map.
func (c cuts) add(x crossing, by origin) bool {
	if !c.barred.holds(x.from) || !c.barred.holds(x.to()) {
		c.rim.set(true, x.from, x.to())
		return false
	}
	wider := cut{by, x.along, x.along}
	if known, ok := c.all[x.link]; ok {
		wider = cut{known.origin, min(known.near, x.along), max(known.far, x.along)}
		wider.tile = known.tile && by.tile
	}
	c.all[x.link] = wider
	c.barred.set(c.barred.at(x.from)|x.bit(), x.from)
	return true
}

func (c cuts) remove(l link) {
	delete(c.all, l)
	c.barred.set(c.barred.at(l.from)&^l.bit(), l.from)
}

func (c cuts) has(l link) bool { return c.barred.at(l.from)&l.bit() != 0 }

// joined reports whether nothing thin lies between two neighbours.
func (c cuts) joined(a, b board.Square) bool { return !c.has(between(a, b)) }

// room is how far one can go from a square's centre towards a neighbour before meeting a cut, in squares.
func (c cuts) room(from, to board.Square) (float64, bool) {
	l := between(from, to)
	found, ok := c.all[l]
	if l.from == from {
		return found.near, ok
	}
	return 1 - found.far, ok
}

// links lists the cut links row by row.
func (c cuts) links() []link {
	var links []link
	for at := range c.barred.squares() {
		for _, step := range []board.Square{east, south} {
			if l := (link{at, step}); c.has(l) {
				links = append(links, l)
			}
		}
	}
	return links
}
