package plan

import (
	"unseen/board"
	"unseen/internal/turns"
)

// Allowed reports whether a move may end on a square with a facing.
type Allowed func(board.Square, board.Facing) bool

// Anywhere allows every move.
func Anywhere(board.Square, board.Facing) bool { return true }

// Advance is the allowed move that takes a figure farthest along a way to a goal,
// facing it. It fails if the figure cannot get nearer.
func Advance(t *turns.Turns, way *board.Field, goal board.Base, allowed Allowed) (Draft, bool) {
	type stand struct {
		at     board.Square
		facing board.Facing
	}
	var best Best[stand]
	now := way.Steps(t.Figure.At)
	for stop := range t.Stops() {
		there := t.Figure.Base().On(stop.At)
		key := Key(-way.Steps(stop.At), -stop.Steps, -there.DistanceSquared(goal))
		if way.Steps(stop.At) >= now || best.Against(key) <= 0 {
			continue
		}
		for _, facing := range Facings(there, goal) {
			if allowed(stop.At, facing) {
				best.Set(stand{stop.At, facing}, key)
				break
			}
		}
	}
	if !best.Found {
		return Draft{}, false
	}
	return Walk(t, best.Value.at, best.Value.facing), true
}
