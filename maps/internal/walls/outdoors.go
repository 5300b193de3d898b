package walls

import (
	"image"

	"unseen/board"
)

// Ground is outdoors if it holds one part in outdoorShare of the map's border.
const outdoorShare = 5

// findOutdoors finds the ground round a building: what a body too wide for any doorway can reach from beyond
// the map.
func (r *Reading) findOutdoors() sheet[bool] {
	const body = 4
	size := r.terrain.size
	// The body's top left corner may be anywhere from which it overlaps the map, or lies just off it.
	margin := board.Square{X: -body, Y: -body}
	blocked := newSheet[bool](size.Add(image.Pt(body+1, body+1)))
	for at := range r.terrain.squares() {
		blocked.set(r.terrain.at(at) == board.Wall || r.terrain.at(at) == board.Door, at.Plus(reverse(margin)))
	}
	smear(blocked, reverse(east), body)
	smear(blocked, reverse(south), body)
	places := divide(blocked.size, func(at board.Square) bool { return !blocked.at(at) })
	swept := newSheet[bool](blocked.size)
	for at := range swept.squares() {
		swept.set(places.at(at) == places.at(board.Square{}), at)
	}
	smear(swept, east, body)
	smear(swept, south, body)
	stretches := divide(size, func(at board.Square) bool { return swept.at(at.Plus(reverse(margin))) })
	outdoors := newSheet[bool](size)
	for at := range outdoors.squares() {
		outdoors.set(stretches.at(at) != 0 && stretches.of(at).border*outdoorShare >= outdoors.perimeter(), at)
	}
	return outdoors
}

// smear stretches each true square to a length, in one direction.
func smear(s sheet[bool], step board.Square, length int) {
	from := sheet[bool]{s.size, append([]bool(nil), s.cells...)}
	for at := range s.squares() {
		if !from.at(at) {
			continue
		}
		for range length - 1 {
			at = at.Plus(step)
			s.set(true, at)
		}
	}
}
