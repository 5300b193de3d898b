package walls

import (
	"maps"
	"slices"

	"unseen/board"
	"unseen/internal/wording"
	"unseen/maps/internal/survey"
	"unseen/maps/internal/tmx"
)

// followHints tries the weaker conventions, for a map that has none of the others.
func (r *Reading) followHints() {
	walkable := newSheet[bool](r.terrain.size)
	var floor source
	for _, l := range r.in.Map.Layers {
		if r.answer.ignores(l) {
			continue
		}
		walls, floors := map[tmx.GID]string{}, map[tmx.GID]string{}
		for _, cell := range l.Used {
			walls[cell], floors[cell] = hintOfWall(r.in.Map.Tile(cell)), hintOfFloor(r.in.Map.Tile(cell), l)
		}
		survey.EachCell(r.in.Map, l, func(at board.Square, cell tmx.GID) {
			if reason := walls[cell]; reason != "" {
				r.marks.add(source{reason, l, solid}, at)
			} else if reason := floors[cell]; reason != "" {
				walkable.set(true, at)
				floor = source{reason, l, solid}
			}
		})
	}
	if floor.reason == "" || len(r.marks.reasons) > 0 {
		return
	}
	for at := range walkable.squares() {
		if !walkable.at(at) {
			r.marks.add(floor, at)
		}
	}
}

// hintOfWall says why a tile may be wall, or is "".
func hintOfWall(t *tmx.Tile) string {
	for _, name := range slices.Sorted(maps.Keys(t.Properties)) {
		value := t.Properties[name]
		switch {
		case value == "" && slices.Contains(blockingProperties, bareProperty(name)):
			return "tiles with the property " + wording.Quote(name)
		case slices.Contains(kindProperties, name) && namesWall(value):
			return "tiles whose " + wording.Quote(name) + " says so"
		}
	}
	if namesWall(t.File) {
		return "tiles whose images are named for walls"
	}
	return ""
}

// hintOfFloor says why all but such tiles may be wall, or is "".
func hintOfFloor(t *tmx.Tile, l *tmx.Layer) string {
	if namesWalkway(l.Name) {
		return "all but " + l.Label()
	}
	for _, name := range slices.Sorted(maps.Keys(t.Properties)) {
		if on, _ := wording.Truth(t.Properties[name]); on && slices.Contains(passingProperties, bareProperty(name)) {
			return "all but the tiles with the property " + wording.Quote(name)
		}
	}
	return ""
}
