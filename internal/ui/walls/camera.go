package walls

import (
	"image"
	"math"

	"unseen/board"
	"unseen/internal/ui/kit"
)

// The sides of a square on screen. The smaller bounds how much of a huge map is drawn at once.
const smallestSide, largestSide = 2, 96

// A camera says where on screen the squares of a map are.
type camera struct {
	size   image.Point // of the map
	frame  kit.Rect
	centre kit.Point // in squares
	side   float64   // 0 until it has been aimed
}

func (c *camera) fitting(squares image.Point) float64 {
	return max(smallestSide, min(largestSide, c.frame.W/float64(squares.X), c.frame.H/float64(squares.Y)))
}

// aim shows a box of squares with a margin. Of one too large for that, it shows what is round a square.
func (c *camera) aim(box image.Rectangle, about board.Square) {
	box = box.Inset(-1).Intersect(image.Rectangle{Max: c.size})
	c.side = c.fitting(box.Size())
	c.centre = kit.Pt(float64(box.Min.X+box.Max.X)/2, float64(box.Min.Y+box.Max.Y)/2)
	if c.side == smallestSide {
		c.centre = middleOf(about)
	}
}

func middleOf(at board.Square) kit.Point { return kit.Pt(float64(at.X)+0.5, float64(at.Y)+0.5) }

func (c *camera) under(p kit.Point) kit.Point {
	return c.centre.Add(p.Sub(c.frame.Centre()).Mul(1 / c.side))
}

func (c *camera) squareAt(p kit.Point) board.Square {
	under := c.under(p)
	return board.Square{X: int(math.Floor(under.X)), Y: int(math.Floor(under.Y))}
}

func (c *camera) clamp(at board.Square) board.Square {
	return board.Square{X: max(0, min(at.X, c.size.X-1)), Y: max(0, min(at.Y, c.size.Y-1))}
}

// zoom keeps what is under a point of the screen there.
func (c *camera) zoom(factor float64, about kit.Point) {
	before := c.under(about)
	c.side = max(c.fitting(c.size), min(largestSide, c.side*factor))
	c.centre = c.centre.Add(before.Sub(c.under(about)))
}

// pan moves the map on screen, but not out of the frame.
func (c *camera) pan(by kit.Point) {
	keep := func(centre, room float64, squares int) float64 {
		half := min(room/c.side, float64(squares)) / 2
		return max(half, min(centre, float64(squares)-half))
	}
	to := c.centre.Sub(by.Mul(1 / c.side))
	c.centre = kit.Pt(keep(to.X, c.frame.W, c.size.X), keep(to.Y, c.frame.H, c.size.Y))
}

func (c *camera) rect(box image.Rectangle) kit.Rect {
	corner := c.frame.Centre().Add(kit.Pt(float64(box.Min.X), float64(box.Min.Y)).Sub(c.centre).Mul(c.side))
	return kit.R(corner.X, corner.Y, float64(box.Dx())*c.side, float64(box.Dy())*c.side)
}

// visible is the squares in the frame.
func (c *camera) visible() image.Rectangle {
	first, last := c.squareAt(c.frame.At(0, 0)), c.squareAt(c.frame.At(1, 1))
	return image.Rect(first.X, first.Y, last.X+1, last.Y+1).Intersect(image.Rectangle{Max: c.size})
}

func boxOf(at board.Square) image.Rectangle { return image.Rect(at.X, at.Y, at.X+1, at.Y+1) }
