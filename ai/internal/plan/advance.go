package plan

import (
	"unseen/board"
	"unseen/game"
)

// Advance is the move in reach that takes f farthest along a way to a goal, facing
// it, among those that allowed accepts. It fails if f cannot get nearer.
func Advance(f *game.Figure, reach *board.Reach, way *board.Field, goal board.Base, allowed func(board.Square, board.Facing) bool) (Activation, bool) {
	type stop struct {
		at     board.Square
		facing board.Facing
	}
	var best Best[stop]
	now := way.Steps(f.At)
	for at, steps := range reach.All() {
		there := f.Base().On(at)
		key := Key(-way.Steps(at), -steps, -there.DistanceSquared(goal))
		if way.Steps(at) >= now || best.Against(key) <= 0 {
			continue
		}
		for _, facing := range Facings(there, goal) {
			if allowed == nil || allowed(at, facing) {
				best.Set(stop{at, facing}, key)
				break
			}
		}
	}
	if !best.Found {
		return Activation{}, false
	}
	return Walk(f, reach, best.Value.at, best.Value.facing), true
}
