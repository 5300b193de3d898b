package walls

import (
	"slices"

	"unseen/board"
	"unseen/maps/internal/survey"
	"unseen/maps/internal/tmx"
)

// openStrayFloor opens the stretches of floor that were painted on a layer of walls, where they part two rooms.
func (r *Reading) openStrayFloor() error {
	if !r.foreign() || !slices.Contains(r.marks.cells, pictured) || len(r.layout().regions.list) <= 2 {
		return nil
	}
	strays := r.findStrayFloor()
	if !slices.Contains(strays.cells, true) {
		return nil
	}
	stretches := divide(strays.size, strays.at)
	parting := make([]bool, len(stretches.list))
	matters := func(p part) bool { return p.size >= smallestRoom }
	through := ways{matters: matters, through: strays.at, longest: len(strays.cells)}
	for _, way := range shortestWays(r.layout().regions, through) {
		for _, at := range way {
			parting[stretches.at(at)] = true
		}
	}
	for at := range stretches.squares() {
		if parting[stretches.at(at)] {
			r.terrain.set(board.Floor, at)
			r.marks.set(unmarked, at)
		}
	}
	return nil
}

// findStrayFloor tells the pictured walls whose tiles cannot be told from the commonest floor.
func (r *Reading) findStrayFloor() sheet[bool] {
	looks, strays := r.look(), newSheet[bool](r.terrain.size)
	floor := looks.commonest(r.open)
	if looks.isBlank(floor) {
		return strays
	}
	for _, l := range r.in.Map.Layers {
		if !r.marks.layers[l] || !l.Visible {
			continue
		}
		isFloor := map[tmx.GID]bool{}
		for _, cell := range l.Used {
			if looks.palette(floor).distance(paletteOf(r.in.Map.Tile(cell))) <= looks.tolerance(floor)/4 {
				isFloor[cell] = true
			}
		}
		if len(isFloor) == 0 || len(isFloor) == len(l.Used) {
			continue
		}
		survey.EachCell(r.in.Map, l, func(at board.Square, cell tmx.GID) {
			if isFloor[cell] && r.marks.at(at) == pictured && looks.alike(floor, looks.at(at)) {
				strays.set(true, at)
			}
		})
	}
	return strays
}
