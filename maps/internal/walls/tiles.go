package walls

import (
	"cmp"
	"image"
	"maps"
	"slices"
	"strconv"

	"unseen/board"
	"unseen/internal/wording"
	"unseen/maps/internal/survey"
	"unseen/maps/internal/tmx"
)

// TileName is how an answer names a tile.
func TileName(m *tmx.Map, id tmx.GID) string {
	name := strconv.Itoa(int(id))
	if slices.ContainsFunc(m.Layers, func(l *tmx.Layer) bool { return wording.Fold(l.Name) == name }) {
		return "#" + name
	}
	return name
}

// A TileUse is how often a tile appears.
type TileUse struct {
	ID    tmx.GID
	Count int
}

// TileUses lists the tiles of the layers and the scenery, commonest first.
func TileUses(m *tmx.Map, isPiece func(*tmx.Object) bool) []TileUse {
	counts := map[tmx.GID]int{}
	for _, l := range m.Layers {
		survey.EachCell(m, l, func(_ board.Square, cell tmx.GID) { counts[cell.ID()]++ })
		for _, o := range l.Objects {
			if o.Tile != nil && !isPiece(o) {
				counts[o.Tile.ID]++
			}
		}
	}
	var uses []TileUse
	for _, id := range slices.Sorted(maps.Keys(counts)) {
		uses = append(uses, TileUse{id, counts[id]})
	}
	slices.SortStableFunc(uses, func(a, b TileUse) int { return cmp.Compare(b.Count, a.Count) })
	return uses
}

// TilesAt lists the tiles that show on a square, topmost first.
func TilesAt(m *tmx.Map, isPiece func(*tmx.Object) bool, at board.Square) []tmx.GID {
	s := survey.Surveyor{Map: m, Work: new(survey.Work)}
	here := image.Rect(at.X, at.Y, at.X+1, at.Y+1).Intersect(s.Whole())
	var ids []tmx.GID
	for _, l := range slices.Backward(m.Layers) {
		if !l.Visible || here.Empty() {
			continue
		}
		if from := image.Point(at).Sub(survey.Shift(m, l)); l.Cells != nil && from.In(s.Whole()) {
			ids = append(ids, l.Cells[from.Y*m.Size.X+from.X].ID())
		}
		for _, o := range slices.Backward(l.Objects) {
			if o.Tile == nil || !o.Visible || isPiece(o) {
				continue
			}
			// One square for each object is well within the limit.
			squares, _ := s.Covered(o, o.Place, here)
			if len(squares) > 0 || s.SquareAt(o.Bounds(o.Place).Centre()) == at {
				ids = append(ids, o.Tile.ID)
			}
		}
	}
	seen := map[tmx.GID]bool{0: true}
	return slices.DeleteFunc(ids, func(id tmx.GID) bool {
		again := seen[id]
		seen[id] = true
		return again
	})
}
