package dungeon

import (
	"fmt"
	"slices"

	"unseen/board"
	"unseen/game"
	"unseen/internal/wording"
	"unseen/maps/internal/tmx"
)

// Conceal keeps a quest's secrets out of its scenery. It walls over each secret door that
// was left as a gap, and gives the test for the objects that only the game may draw.
func Conceal(m *tmx.Map, library *game.Library) func(*tmx.Object) bool {
	r := newReader(m, Options{Library: library})
	objects := r.identify()
	if !r.quest {
		return IsPiece
	}
	secret := slices.DeleteFunc(objects[Door], func(o *tmx.Object) bool {
		on, _ := truth(o.Property("secret"))
		return !on
	})
	if len(secret) > 0 && r.ground(nil) == nil { // reading the map will tell of any error
		for _, door := range secret {
			r.wallOver(door)
		}
	}
	return func(o *tmx.Object) bool { return slices.Contains(AllClasses, wording.Fold(o.Class)) }
}

// wallOver gives a door's squares the tiles of a wall beside them, unless they are wall already.
func (r *reader) wallOver(door *tmx.Object) {
	squares, _ := r.marked(door)
	if len(squares) > 0 && naturalSize(door) {
		squares = r.feet(piece{Object: door, squares: squares})
	}
	wall := func(at board.Square) bool { return r.plan.holds(at) && r.plan.at(at) == board.Wall }
	gaps := slices.DeleteFunc(squares, wall)
	if len(gaps) == 0 {
		return
	}
	r.m.Warnings = append(r.m.Warnings, fmt.Sprintf(
		"%s: the secret door is not on wall, so its outline may show; paint wall under it", door.Label()))
	for _, gap := range gaps {
		for side := range board.Facing(4) {
			if beside := gap.Plus(side.Ahead()); wall(beside) {
				r.copyTiles(beside, gaps)
				return
			}
		}
	}
}

func (r *reader) copyTiles(from board.Square, to []board.Square) {
	for _, l := range r.m.Layers {
		if l.Cells == nil {
			continue
		}
		for _, at := range to {
			l.Cells[r.plan.index(at)] = l.Cells[r.plan.index(from)]
		}
	}
}
