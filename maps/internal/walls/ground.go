package walls

import (
	"cmp"
	"fmt"
	"slices"

	"unseen/board"
	"unseen/internal/wording"
	"unseen/maps/internal/tmx"
)

func (r *Reading) findBare() {
	for i := range r.bare.cells {
		r.bare.cells[i] = true
	}
	for _, l := range r.in.Map.Layers {
		eachSquare(r.in.Map, l, func(at board.Square, _ tmx.GID) { r.bare.set(false, at) })
	}
}

// layGround puts the marked walls on the floor that the tiles make.
func (r *Reading) layGround() error {
	r.Reasons = r.marks.reasons
	if r.foreign() {
		r.judgeBare()
	}
	for i := range r.terrain.cells {
		switch {
		case r.marks.cells[i] != unmarked:
			r.terrain.cells[i] = board.Wall
		case !r.foreign():
			r.terrain.cells[i] = r.in.Own[i]
		case r.bare.cells[i]:
			r.terrain.cells[i] = board.Wall
		default:
			r.terrain.cells[i] = board.Floor
		}
	}
	if r.foreign() && r.answer.silent() && r.layout().regions.largest().size <= 1 {
		return fmt.Errorf("%w: by %s, %w", ErrNone, wording.List(r.marks.reasons), errNoFloor)
	}
	return nil
}

// judgeBare decides which squares with no tile are floor, and so do not count as bare.
func (r *Reading) judgeBare() {
	if !slices.Contains(r.bare.cells, true) {
		return
	}
	if r.floorIsUndrawn() {
		r.finishWalls()
		clear(r.bare.cells)
		r.undrawn = true
		r.warn("the map has no floor tiles, so squares with no tile are taken as floor")
		return
	}
	r.fillHollows()
	r.Reasons = append(r.Reasons, "squares with no tile")
}

// floorIsUndrawn reports whether the map draws only its walls and some furniture, over a picture or over
// nothing: it has no floor tiles, or its walls enclose or face far more than those cover.
func (r *Reading) floorIsUndrawn() bool {
	const timesMore, fewest = 4, 16
	free := func(at board.Square) bool { return r.marks.at(at) == unmarked }
	rooms := divideBy(r.terrain.size, free, r.marks.cuts.joined)
	drawn, enclosed, facingBare, facingDrawn := 0, 0, 0, 0
	for at := range rooms.squares() {
		if free(at) && slices.ContainsFunc(sides[:], func(side board.Square) bool { return !free(at.Plus(side)) }) {
			facingBare += count(r.bare.at(at))
			facingDrawn += count(!r.bare.at(at))
		}
		switch {
		case !free(at):
		case !r.bare.at(at):
			drawn++
		case !rooms.liesOutside(rooms.of(at)):
			enclosed++
		}
	}
	return drawn == 0 && len(rooms.list) > 1 || enclosed >= max(fewest, timesMore*drawn) ||
		facingBare >= max(timesMore*fewest, 2*timesMore*facingDrawn)
}

// finishWalls marks the rest of each stuff that is mostly wall, on a map that draws little else.
func (r *Reading) finishWalls() {
	if r.answer.names > 0 {
		return
	}
	stuffs := r.stuff()
	lead := make([]int, len(stuffs.kinds))
	for at := range r.marks.squares() {
		if !r.bare.at(at) {
			lead[stuffs.of(at)] += 3*count(r.marks.at(at) != unmarked) - 2
		}
	}
	for at := range r.marks.squares() {
		if id := stuffs.of(at); id != 0 && lead[id] > 0 && !r.bare.at(at) {
			r.marks.set(cmp.Or(r.marks.at(at), solid), at)
		}
	}
}

// fillHollows makes floor of the gaps in a floor that is drawn only by what lies on it, such as coins.
func (r *Reading) fillHollows() {
	looks := r.look()
	isFloor := func(at board.Square) bool { return r.marks.at(at) == unmarked && !r.bare.at(at) }
	floor := looks.commonest(isFloor)
	if floor == 0 || looks.palette(floor).covers() {
		return
	}
	hollows := divide(r.bare.size, r.isVoid)
	inFloor := make([]bool, len(hollows.list))
	for at := range hollows.squares() {
		for _, side := range sides {
			if next := at.Plus(side); hollows.at(at) != 0 && looks.at(next) == floor && isFloor(next) {
				inFloor[hollows.at(at)] = hollows.of(at).border == 0
			}
		}
	}
	for i, id := range hollows.cells {
		r.bare.cells[i] = r.bare.cells[i] && !inFloor[id]
	}
}
