package party

import (
	"slices"

	"unseen/board"
)

// comers has, for each square of a window, a bit for each near foe that could step onto it.
type comers struct {
	corner        board.Square
	width, height int
	foes          []uint64
	reach         board.Reach // of the foe that is being added
}

// reset empties it, to cover the part of a window that is on a grid.
func (c *comers) reset(grid *board.Grid, window board.Base) {
	width, height := grid.Size()
	c.corner = board.Square{X: max(0, window.At.X), Y: max(0, window.At.Y)}
	c.width = min(width, window.At.X+window.Side) - c.corner.X
	c.height = min(height, window.At.Y+window.Side) - c.corner.Y
	c.foes = slices.Grow(c.foes[:0], c.width*c.height)[:c.width*c.height]
	clear(c.foes)
}

func (c *comers) index(at board.Square) (int, bool) {
	x, y := at.X-c.corner.X, at.Y-c.corner.Y
	return y*c.width + x, uint(x) < uint(c.width) && uint(y) < uint(c.height)
}

// add marks the squares that a foe's base would cover anywhere in reach.
func (c *comers) add(foe, side int) {
	for at := range c.reach.All() {
		for under := range (board.Base{At: at, Side: side}).Squares() {
			if i, inside := c.index(under); inside {
				c.foes[i] |= 1 << foe
			}
		}
	}
}

func (c *comers) at(at board.Square) uint64 {
	if i, inside := c.index(at); inside {
		return c.foes[i]
	}
	return 0
}
