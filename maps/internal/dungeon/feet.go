package dungeon

import (
	"math"

	"unseen/board"
	"unseen/maps/internal/tmx"
)

// naturalSize reports whether o is a tile of the game's own pieces as Tiled inserts it, at the
// size of a picture that is larger than its square. It may have been turned or flipped.
func naturalSize(o *tmx.Object) bool {
	if o.Tile == nil || o.Tile.Set.Name != "pieces" {
		return false
	}
	const slack = 1e-6
	across, down := math.Hypot(o.Place[0], o.Place[3]), math.Hypot(o.Place[1], o.Place[4])
	return math.Abs(across-1) < slack && math.Abs(down-1) < slack
}

// feet is the one square that such a picture stands on: the lowest, in the middle, however it is turned.
func (r *reader) feet(p piece) []board.Square {
	return r.spots(p, 1)[:1]
}
