package walls

import (
	"image"
	"slices"

	"unseen/board"
)

// A spread is how an edit goes out from the squares that were pointed at.
type spread string

const (
	sameTile  spread = "tile"
	sameStuff spread = "like"
	sameArea  spread = "area"
)

// spreadFrom tells the squares that go with those of a box.
func (r *Reading) spreadFrom(box image.Rectangle, how spread) func(board.Square) bool {
	looks, samples := r.look(), r.samples(box)
	matches := looks.alike
	if how == sameTile {
		matches = func(a, b int32) bool { return looks.list[a].top == looks.list[b].top }
	}
	chosen := make([]bool, len(looks.list))
	for id, l := range looks.list {
		chosen[id] = l.squares > 0 && slices.ContainsFunc(samples, func(sample int32) bool { return matches(sample, int32(id)) })
	}
	goesWith := func(at board.Square) bool { return chosen[looks.at(at)] }
	if how != sameArea {
		return goesWith
	}
	// An area ends where the terrain or the stuff changes.
	from := board.Square(box.Min)
	areas := divide(r.terrain.size, func(at board.Square) bool { return r.terrain.at(at) == r.terrain.at(from) && goesWith(at) })
	return func(at board.Square) bool { return areas.at(at) == areas.at(from) }
}

// samples lists the looks in a box, up to a limit.
func (r *Reading) samples(box image.Rectangle) (found []int32) {
	const most = 64
	for at := range within(box) {
		if id := r.look().at(at); len(found) < most && !slices.Contains(found, id) {
			found = append(found, id)
		}
	}
	return found
}
