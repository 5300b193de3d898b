// Package view paints the board: scenery, props, figures, and the marks that explain them.
//
// A place on the board is a kit.Point in squares, so the middle of square [0,0] is 0.5, 0.5.
package view

import (
	"cmp"
	"image"
	"math"
	"slices"

	"unseen/board"
	"unseen/internal/ui/kit"
)

// The side of a square, in units.
const (
	tiniest  = 6 // only to keep the action in view
	smallest = 20
	legible  = 30
	usual    = 50
	largest  = 128
)

// A Camera says which part of the board is in the window.
type Camera struct {
	// Window is the whole window, and Frame the part of it that no panel covers.
	Window, Frame kit.Rect

	extent    kit.Rect // of the map
	scale     float64
	now, goal shot
	preferred float64  // the zoom to which the camera returns
	zoomed    bool     // the player has chosen it
	kept      kit.Rect // the action
}

type shot struct {
	centre kit.Point
	side   float64
}

// NewCamera is a camera on a grid.
func NewCamera(g *board.Grid) Camera {
	width, height := g.Size()
	start := shot{side: usual}
	extent := kit.R(0, 0, float64(width), float64(height))
	return Camera{extent: extent, scale: 1, now: start, goal: start, preferred: usual}
}

// Place tells the camera the window's layout. When a panel comes or goes the board stays where it is,
// unless that would hide the action.
func (c *Camera) Place(u *kit.UI, frame kit.Rect) {
	if c.Window == u.Bounds() && c.Frame == frame && c.scale == u.Scale() {
		return
	}
	wasKept := c.keeps()
	if c.Window == u.Bounds() {
		shift := frame.Centre().Sub(c.Frame.Centre())
		c.now.centre = c.now.centre.Add(shift.Mul(1 / c.Side()))
		c.goal.centre = c.goal.centre.Add(shift.Mul(1 / c.whole(c.goal.side)))
	}
	c.Window, c.Frame, c.scale = u.Bounds(), frame, u.Scale()
	if wasKept {
		c.insist()
	}
}

// Side is the side of a square in units. It is a whole number of pixels, so that tiles meet exactly.
func (c *Camera) Side() float64 { return c.whole(c.now.side) }

func (c *Camera) whole(side float64) float64 { return math.Round(side*c.scale) / c.scale }

func (c *Camera) origin() kit.Point {
	p := c.Frame.Centre().Sub(c.now.centre.Mul(c.Side())).Mul(c.scale)
	return kit.Pt(math.Round(p.X), math.Round(p.Y)).Mul(1 / c.scale)
}

// ToWindow is where a place on the board is in the window.
func (c *Camera) ToWindow(place kit.Point) kit.Point { return c.origin().Add(place.Mul(c.Side())) }

// InWindow is where a part of the board is in the window.
func (c *Camera) InWindow(r kit.Rect) kit.Rect {
	corner := c.ToWindow(r.At(0, 0))
	return kit.R(corner.X, corner.Y, r.W*c.Side(), r.H*c.Side())
}

// ToBoard is the place on the board under a point of the window.
func (c *Camera) ToBoard(p kit.Point) kit.Point { return p.Sub(c.origin()).Mul(1 / c.Side()) }

// SquareAt is the square under a point of the window.
func (c *Camera) SquareAt(p kit.Point) board.Square {
	place := c.ToBoard(p)
	return board.Square{X: int(math.Floor(place.X)), Y: int(math.Floor(place.Y))}
}

// Rect is where a base is in the window.
func (c *Camera) Rect(b board.Base) kit.Rect {
	side := c.Side() * float64(b.Side)
	return kit.Around(c.Middle(b), side, side)
}

// Middle is where the middle of a base is in the window.
func (c *Camera) Middle(b board.Base) kit.Point { return c.ToWindow(Extent(b).Centre()) }

// Extent is a base as a rectangle on the board.
func Extent(b board.Base) kit.Rect {
	return kit.R(float64(b.At.X), float64(b.At.Y), float64(b.Side), float64(b.Side))
}

// Span is the rectangle on the board that holds some squares.
func Span(squares ...board.Square) (r kit.Rect) {
	for _, at := range squares {
		r = r.Union(Extent(at.Base()))
	}
	return r
}

// Visible is the squares of the map that are in the window.
func (c *Camera) Visible() image.Rectangle {
	from, to := c.SquareAt(c.Window.At(0, 0)), c.SquareAt(c.Window.At(1, 1))
	return image.Rect(from.X, from.Y, to.X+1, to.Y+1).Intersect(image.Rect(0, 0, int(c.extent.W), int(c.extent.H)))
}

// Shows reports whether a base, or anything that it holds up, may be in the window.
func (c *Camera) Shows(b board.Base) bool {
	return !c.Rect(b).Inset(-c.Side()).Intersect(c.Window).Empty()
}

// Pan drags the board by so many units.
func (c *Camera) Pan(by kit.Point) {
	centre := c.now.centre.Sub(by.Mul(1 / c.Side()))
	c.now.centre = kit.Around(centre, 0, 0).Within(c.extent).Centre()
	c.goal = c.now
}

// Zoom enlarges the board about a point of the window.
func (c *Camera) Zoom(factor float64, about kit.Point) {
	place := c.ToBoard(about)
	c.now.side = max(smallest, min(largest, c.now.side*factor))
	c.preferred, c.zoomed = c.now.side, true
	c.Pan(about.Sub(c.ToWindow(place)))
}

func (c *Camera) fit(r kit.Rect) float64 { return min(c.Frame.W/r.W, c.Frame.H/r.H) }

// Open frames the first picture: the heroes, and as much of their surroundings as fits. A wide one
// leaves room for the rings of noise.
func (c *Camera) Open(heroes, surroundings kit.Rect, wide bool) {
	side := float64(usual)
	if wide {
		side *= 0.9
	}
	c.preferred = max(min(side, c.Frame.W/9, c.Frame.H/6), min(side+8, c.fit(surroundings)))
	c.goal = shot{surroundings.Centre(), c.preferred}
	c.bring(heroes, c.preferred)
	c.Arrive()
}

// Centre glides to the middle of a part of the board.
func (c *Camera) Centre(r kit.Rect) {
	c.goal.centre = r.Centre()
	c.bring(r, c.preferred)
}

// margin is the room, in squares, that the camera leaves round what it goes to.
const margin = 1.1

// Holds reports whether a part of the board will be in the frame when the camera comes to rest.
func (c *Camera) Holds(r kit.Rect) bool {
	side := c.whole(c.goal.side)
	return r.Intersect(kit.Around(c.goal.centre, c.Frame.W/side, c.Frame.H/side)) == r
}

// farthest is the smallest side to which the camera draws back by itself.
func (c *Camera) farthest() float64 { return min(legible, c.Frame.W/15, c.Frame.H/13) }

// Show glides as little as brings a part of the board into the frame, and draws back if it must.
// For one that is there already it does not move.
func (c *Camera) Show(r kit.Rect) {
	if !c.Holds(r.Inset(-0.6)) {
		c.bring(r, c.goal.side)
	}
}

// Gather frames a subject with as many of some others as will fit, nearest first. It draws back for
// them unless the player has chosen the zoom.
func (c *Camera) Gather(subject kit.Rect, others []kit.Rect) {
	distance := func(r kit.Rect) float64 { return r.Centre().Sub(subject.Centre()).Len() }
	gathered, least := subject.Inset(-1), min(c.preferred, legible)
	if c.zoomed {
		least = c.preferred
	}
	nearer := func(a, b kit.Rect) int { return cmp.Compare(distance(a), distance(b)) }
	for _, other := range slices.SortedStableFunc(slices.Values(others), nearer) {
		if wider := gathered.Union(other); c.fit(wider.Inset(-margin)) >= least {
			gathered = wider
		}
	}
	// Coming a little closer is not worth moving the board for.
	if c.goal.side < 0.75*min(c.preferred, c.fit(gathered.Inset(-margin))) || c.zoomed && c.goal.side != c.preferred {
		c.bring(gathered, c.preferred)
	}
	c.Show(gathered)
}

// bring sets off for a part of the board, at a side no larger than the one given.
func (c *Camera) bring(r kit.Rect, side float64) {
	if r.Empty() || c.Frame.Empty() {
		return
	}
	r = r.Inset(-margin)
	c.approach(r, min(side, max(c.farthest(), c.fit(r))))
}

// approach sets off for a side, and moves as little as brings a part of the board into the frame.
func (c *Camera) approach(r kit.Rect, side float64) {
	c.goal.side = side
	slide := func(centre, from, to, room float64) float64 {
		half := room / c.goal.side / 2
		if to-from > 2*half {
			return (from + to) / 2
		}
		return max(to-half, min(from+half, centre))
	}
	c.goal.centre.X = slide(c.goal.centre.X, r.X, r.Right(), c.Frame.W)
	c.goal.centre.Y = slide(c.goal.centre.Y, r.Y, r.Bottom(), c.Frame.H)
}

// Keep names the action, which may be empty. The camera goes to a new one however far it must draw back,
// and follows it if panels close in. The player may still look elsewhere.
func (c *Camera) Keep(action kit.Rect) {
	if action != c.kept {
		c.kept = action
		c.insist()
	}
}

func (c *Camera) keeps() bool { return c.Holds(c.kept.Inset(-0.3)) }

func (c *Camera) insist() {
	if c.kept.Empty() || c.Frame.Empty() || c.keeps() {
		return
	}
	c.bring(c.kept, c.goal.side)
	if !c.keeps() {
		r := c.kept.Inset(-0.5)
		c.approach(r, max(tiniest, math.Floor(min(c.goal.side, c.fit(r)))))
	}
}

// Present is Show with a wide margin where there is room, which keeps the subject clear of the
// legend and the dice.
func (c *Camera) Present(r kit.Rect) {
	c.bring(r, c.preferred)
	spare := func(room, needed float64) float64 { return max(0, min(2.2, (room/c.goal.side-needed)/2-margin-0.01)) }
	c.bring(r.Pad(-spare(c.Frame.W, r.W)/2, -spare(c.Frame.H, r.H)), c.preferred)
}

// Arrive ends a glide at once.
func (c *Camera) Arrive() { c.now = c.goal }

// Gliding reports whether the camera is on its way somewhere.
func (c *Camera) Gliding() bool { return c.now != c.goal }

// Glide moves the camera on by some seconds.
func (c *Camera) Glide(seconds float64) {
	share := 1 - math.Exp(-11*seconds)
	c.now = shot{c.now.centre.Lerp(c.goal.centre, share), c.now.side + (c.goal.side-c.now.side)*share}
	if c.now.centre.Sub(c.goal.centre).Len()*c.now.side < 1 && math.Abs(c.now.side-c.goal.side) < 0.4 {
		c.now = c.goal
	}
}
