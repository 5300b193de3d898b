package walls

import (
	"image"
	"slices"

	"unseen/board"
)

// Ground is outdoors if it holds one part in outdoorShare of the map's border.
const outdoorShare = 5

// A layout is how the open ground hangs together. Its sheets are shared, and must not be changed.
type layout struct {
	terrain  []board.Terrain // that it was worked out from
	regions  parts
	outdoors sheet[bool]
}

// layout is worked out again only if the terrain has changed.
func (r *Reading) layout() layout {
	if !slices.Equal(r.latest.terrain, r.terrain.cells) {
		r.latest = layout{slices.Clone(r.terrain.cells), divide(r.terrain.size, r.open), r.findOutdoors()}
	}
	return r.latest
}

// findOutdoors finds the ground round a building: what a body too wide for any doorway can reach from beyond
// the map.
func (r *Reading) findOutdoors() sheet[bool] {
	const body = 4
	size := r.terrain.size
	outdoors := newSheet[bool](size)
	if !r.foreign() || r.wallsItsBorder() && r.pastVoid.cells == nil {
		return outdoors
	}
	// The body's top left corner may be anywhere from which it overlaps the map, or lies just off it.
	margin := board.Square{X: -body, Y: -body}
	blocked := newSheet[bool](size.Add(image.Pt(body+1, body+1)))
	for y := range size.Y {
		row := blocked.row(y + body)[body:]
		for x, t := range r.terrain.row(y) {
			row[x] = t == board.Wall || t == board.Door
		}
	}
	smear(blocked, west, body)
	smear(blocked, north, body)
	places := divide(blocked.size, func(at board.Square) bool { return !blocked.at(at) })
	swept := newSheet[bool](blocked.size)
	for i, place := range places.cells {
		swept.cells[i] = place == places.cells[0]
	}
	smear(swept, east, body)
	smear(swept, south, body)
	stretches := divide(size, func(at board.Square) bool { return swept.at(at.Plus(reverse(margin))) })
	for at := range outdoors.squares() {
		outdoors.set(stretches.liesOutside(stretches.of(at)) || r.pastVoid.at(at) && r.open(at), at)
	}
	return outdoors
}

// wallsItsBorder reports whether too little of the border is open for any ground to be outdoors.
func (r *Reading) wallsItsBorder() bool {
	size, open := r.terrain.size, 0
	for x := range size.X {
		open += count(r.terrain.at(board.Square{X: x}) != board.Wall)
		open += count(r.terrain.at(board.Square{X: x, Y: size.Y - 1}) != board.Wall)
	}
	for y := range size.Y {
		open += count(r.terrain.at(board.Square{Y: y}) != board.Wall)
		open += count(r.terrain.at(board.Square{X: size.X - 1, Y: y}) != board.Wall)
	}
	return open*outdoorShare < r.terrain.perimeter()
}

// smear stretches each true square to a length, in one direction.
func smear(s sheet[bool], step board.Square, length int) {
	first, stride := 0, 1
	if step.X+step.Y < 0 {
		first, stride = len(s.cells)-1, -1
	}
	// left is how far each column's smear has yet to go. Along a row, one count serves.
	left := make([]int, s.size.X)
	for i, row := first, 0; row < s.size.Y; row++ {
		if step.Y == 0 {
			left[0] = 0
		}
		for column := range s.size.X {
			togo := &left[column*step.Y*step.Y]
			*togo = max(*togo-1, length*count(s.cells[i]))
			s.cells[i] = *togo > 0
			i += stride
		}
	}
}

// fillVoid makes wall of the blank darkness round a dungeon, where a floor that is drawn runs out into it.
func (r *Reading) fillVoid() error {
	if !r.foreign() || !r.answer.conventions {
		return nil
	}
	outdoors := r.layout().outdoors
	if !slices.Contains(outdoors.cells, true) {
		return nil
	}
	isVoid := func(at board.Square) bool { return outdoors.at(at) && r.look().blank(at) }
	if len(r.signs.starts) > 0 && isVoid(r.signs.starts[0].squares[0]) {
		return nil
	}
	isDrawn := func(at board.Square) bool { return r.open(at) && !r.look().blank(at) }
	regions := r.layout().regions
	drawn := make([]int, len(regions.list)) // squares in the middle of a drawn floor
	for at := range regions.squares() {
		drawn[regions.at(at)] += count(isDrawn(at) && isBroad(at, isDrawn))
	}
	void := divide(r.terrain.size, func(at board.Square) bool {
		return r.open(at) && r.look().blank(at) && drawn[regions.at(at)] >= smallestRoom/2
	})
	outer, filled := make([]int, len(void.list)), false
	for at := range void.squares() {
		outer[void.at(at)] += count(outdoors.at(at))
	}
	for at := range void.squares() {
		// Where much of it lies within the walls, it is the floor there too.
		if size := void.of(at).size; 10*size >= len(void.cells) && 4*outer[void.at(at)] >= 3*size {
			r.terrain.set(board.Wall, at)
			r.marks.set(solid, at)
			filled = true
		}
	}
	if filled {
		r.pastVoid = outdoors
		r.Reasons = append(r.Reasons, "the darkness round the floor")
	}
	return nil
}
