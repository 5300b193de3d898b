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
		r.latest = layout{slices.Clone(r.terrain.cells), divide(r.terrain.size, r.open), r.findOutdoors(r.terrain)}
	}
	return r.latest
}

// findOutdoors finds the ground round a building: what a body too wide for any doorway can reach from beyond
// the map.
func (r *Reading) findOutdoors(terrain sheet[board.Terrain]) sheet[bool] {
	const body = 4
	size := terrain.size
	outdoors := newSheet[bool](size)
	if !r.foreign() || wallsItsBorder(terrain) && r.pastVoid.cells == nil {
		return outdoors
	}
	// The body's top left corner may be anywhere from which it overlaps the map, or lies just off it.
	margin := board.Square{X: -body, Y: -body}
	blocked := newSheet[bool](size.Add(image.Pt(body+1, body+1)))
	for y := range size.Y {
		row := blocked.row(y + body)[body:]
		for x, t := range terrain.row(y) {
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
	outside := make([]bool, len(stretches.list))
	for id, stretch := range stretches.list {
		outside[id] = stretches.liesOutside(stretch)
	}
	for i, id := range stretches.cells {
		outdoors.cells[i] = outside[id] || r.pastVoid.cells != nil && r.pastVoid.cells[i] && passable[terrain.cells[i]]
	}
	return outdoors
}

// wallsItsBorder reports whether too little of the border is open for any ground to be outdoors.
func wallsItsBorder(terrain sheet[board.Terrain]) bool {
	size, open := terrain.size, 0
	for x := range size.X {
		open += count(terrain.at(board.Square{X: x}) != board.Wall)
		open += count(terrain.at(board.Square{X: x, Y: size.Y - 1}) != board.Wall)
	}
	for y := range size.Y {
		open += count(terrain.at(board.Square{Y: y}) != board.Wall)
		open += count(terrain.at(board.Square{X: size.X - 1, Y: y}) != board.Wall)
	}
	return open*outdoorShare < terrain.perimeter()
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
