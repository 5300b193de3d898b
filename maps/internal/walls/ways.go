package walls

import (
	"slices"

	"unseen/board"
)

// ways says which parts of a map are to be joined, and through what.
type ways struct {
	matters func(part) bool
	through func(board.Square) bool
	joined  func(from, to board.Square) bool // nil if every step is allowed
	longest int
}

// shortestWays lists runs of squares that would join the parts that matter, short ones first, and none
// between parts that an earlier run has joined. A run may cross parts that do not matter.
func shortestWays(p parts, w ways) [][]board.Square {
	type visit struct {
		part, steps int32
		back        uint8 // the side that leads towards the part
	}
	visits := newSheet[visit](p.size)
	var queue []board.Square
	for at := range p.squares() {
		if p.at(at) != 0 && w.matters(p.of(at)) {
			visits.set(visit{part: p.at(at)}, at)
			queue = append(queue, at)
		}
	}
	trail := func(at board.Square) (run []board.Square) {
		for ; visits.at(at).steps > 0; at = at.Plus(sides[visits.at(at).back]) {
			if p.at(at) == 0 {
				run = append(run, at)
			}
		}
		return run
	}
	var found [][]board.Square
	merged := newUnion(len(p.list))
	for i := 0; i < len(queue); i++ {
		at, here := queue[i], visits.at(queue[i])
		for side, step := range sides {
			next := at.Plus(step)
			if p.at(next) == 0 && !w.through(next) || w.joined != nil && !w.joined(at, next) {
				continue
			}
			switch there := visits.at(next); {
			case there.part == 0:
				visits.set(visit{here.part, here.steps + 1, uint8(side+2) % 4}, next)
				queue = append(queue, next)
			case int(here.steps+there.steps) <= w.longest && merged.join(here.part, there.part):
				found = append(found, append(trail(at), trail(next)...))
			}
		}
	}
	return slices.DeleteFunc(found, func(run []board.Square) bool { return len(run) == 0 })
}
