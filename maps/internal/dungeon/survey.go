package dungeon

import (
	"unseen/board"
	"unseen/maps/internal/walls"
)

// A Survey is what was understood of a map's ground, before anything was added from the seed. It is empty
// for a map that says everything itself, and has had no answer.
type Survey struct {
	Ground *board.Grid
	// Start is where the map or the player puts the party, if either does.
	Start []board.Square
	// Reached is a square of the part that is played in, and nil if there is none.
	Reached *board.Square
	// Doubted are the squares that the Doubts speak of.
	Doubted []board.Square
	Doubts  []string

	Reading *walls.Reading
}
