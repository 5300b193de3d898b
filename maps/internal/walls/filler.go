package walls

import (
	"maps"
	"slices"

	"unseen/maps/internal/tmx"
)

// fillersOf tells the tile that means "free" on a layer of walls, if one does, and those that are its variants.
func fillersOf(m *tmx.Map, l *tmx.Layer) map[tmx.GID]bool {
	filler := fillerOf(m, l)
	if filler == 0 {
		return nil
	}
	free, plain := map[tmx.GID]bool{filler: true}, paletteOf(m.Tile(filler))
	if !l.Visible || !covers(m.Tile(filler)) {
		return free
	}
	for _, cell := range l.Used {
		free[cell.ID()] = plain.distance(paletteOf(m.Tile(cell))) <= plain.tolerance()
	}
	if !slices.Contains(slices.Collect(maps.Values(free)), false) {
		return map[tmx.GID]bool{filler: true} // the walls are much like the floor
	}
	return free
}

// fillerOf is the tile that means "free" on a layer of walls that leaves no room, and otherwise 0. It is the
// floor's own or, among the few of a collision layer, the one that keeps most off the border.
func fillerOf(m *tmx.Map, l *tmx.Layer) tmx.GID {
	const fewTiles = 3
	empty := 0
	for _, cell := range l.Cells {
		empty += count(cell == 0)
	}
	if len(l.Used) < 2 || len(l.Cells) < 4*smallestRoom || empty >= smallestRoom/2 {
		return 0
	}
	cells := sheet[tmx.GID]{m.Size, l.Cells}
	uses, inner := map[tmx.GID]int{}, map[tmx.GID]int{}
	for at := range cells.squares() {
		uses[cells.at(at)]++
		if cells.onBorder(at) {
			inner[cells.at(at)] -= len(l.Cells)
		} else {
			inner[cells.at(at)] += cells.perimeter()
		}
	}
	most := func(by map[tmx.GID]int) tmx.GID {
		return slices.MaxFunc(l.Used, func(a, b tmx.GID) int { return by[a] - by[b] })
	}
	commonest := most(uses)
	isOnlyThat := func(other *tmx.Layer) bool { return slices.Equal(other.Used, []tmx.GID{commonest}) }
	switch {
	case slices.ContainsFunc(m.Layers, isOnlyThat):
		return commonest.ID()
	case len(l.Used) <= fewTiles:
		return most(inner).ID()
	}
	return 0
}
