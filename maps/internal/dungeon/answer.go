package dungeon

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"slices"
	"strconv"
	"strings"

	"unseen/board"
	"unseen/internal/wording"
	"unseen/maps/internal/tmx"
)

// An answer is what the player said the walls are.
type answer struct {
	layers map[*tmx.Layer]bool
	ranges [][2]tmx.GID
}

func (a *answer) hasTile(id tmx.GID) bool {
	return slices.ContainsFunc(a.ranges, func(r [2]tmx.GID) bool { return r[0] <= id && id <= r[1] })
}

// answered marks the walls that the player named: layers, tilesets, tile ids,
// ranges of them, or "none".
func (r *reader) answered(items []string) (*walls, error) {
	a := &answer{layers: map[*tmx.Layer]bool{}}
	used := TileUses(r.m)
	for _, item := range items {
		before := len(a.ranges)
		if err := a.add(r.m, strings.TrimSpace(item)); err != nil {
			return nil, err
		}
		if last := (answer{ranges: a.ranges[before:]}); len(last.ranges) > 0 &&
			!slices.ContainsFunc(used, func(u TileUse) bool { return last.hasTile(u.ID) }) {
			r.warn("the walls name %s, but no square has such a tile", wording.Quote(item))
		}
	}
	w := newWalls(r.m.Size)
	const byTile = "the tiles named as walls"
	named := map[tmx.GID]bool{}
	for _, u := range used {
		named[u.ID] = a.hasTile(u.ID)
	}
	for _, l := range r.m.Layers {
		a.layers[l] = a.layers[l] || a.layers[l.Parent]
		whole, reason := a.layers[l], byTile
		if whole {
			reason = l.Label()
		}
		eachCell(r.m, l, func(at board.Square, cell tmx.GID) {
			if whole || named[cell.ID()] {
				w.mark(reason, at)
			}
		})
		for _, o := range l.Objects {
			if !IsPiece(o) && (whole || o.Tile != nil && named[o.Tile.ID]) {
				if err := r.markObject(w, o, reason); err != nil {
					return nil, err
				}
			}
		}
	}
	return w, nil
}

func (a *answer) add(m *tmx.Map, item string) error {
	var names []string
	found := false
	for _, l := range m.Layers {
		if l.Kind != tmx.ImageLayer {
			names = append(names, l.Name)
			if wording.Fold(l.Name) == wording.Fold(item) {
				a.layers[l], found = true, true
			}
		}
	}
	if ids, ok := parseIDs(item); ok && (!found || ids[0] != ids[1]) {
		a.ranges, found = append(a.ranges, ids), true
	}
	if found || wording.Fold(item) == "none" {
		return nil
	}
	name, own := item, [2]tmx.GID{0, 1 << 28}
	if i := strings.LastIndex(item, ":"); i >= 0 {
		if ids, ok := parseIDs(item[i+1:]); ok {
			name, own = item[:i], ids
		}
	}
	for i, set := range m.Tilesets {
		names = append(names, set.Name)
		if wording.Fold(set.Name) == wording.Fold(name) {
			last := set.First + own[1]
			if i+1 < len(m.Tilesets) {
				last = min(last, m.Tilesets[i+1].First-1)
			}
			a.ranges, found = append(a.ranges, [2]tmx.GID{set.First + own[0], last}), true
		}
	}
	if !found {
		return fmt.Errorf("the walls name %s, which is no layer, tileset or tile id; %s", wording.Quote(item), wording.Hint(name, names))
	}
	return nil
}

// parseIDs reads "12", "12-15" or "#12", which is an id even if a layer is called 12.
func parseIDs(text string) (ids [2]tmx.GID, ok bool) {
	first, last, isRange := strings.Cut(strings.TrimPrefix(text, "#"), "-")
	if !isRange {
		last = first
	}
	for i, part := range []string{first, last} {
		n, err := strconv.ParseUint(strings.TrimSpace(part), 10, 32)
		if err != nil {
			return ids, false
		}
		ids[i] = tmx.GID(n).ID()
	}
	return ids, ids[0] <= ids[1]
}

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
func TileUses(m *tmx.Map) []TileUse {
	counts := map[tmx.GID]int{}
	for _, l := range m.Layers {
		eachCell(m, l, func(_ board.Square, cell tmx.GID) { counts[cell.ID()]++ })
		for _, o := range l.Objects {
			if o.Tile != nil && !IsPiece(o) {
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
func TilesAt(m *tmx.Map, at board.Square) []tmx.GID {
	s := &surveyor{m: m}
	here := image.Rect(at.X, at.Y, at.X+1, at.Y+1).Intersect(s.whole())
	var ids []tmx.GID
	for _, l := range slices.Backward(m.Layers) {
		if !l.Visible || here.Empty() {
			continue
		}
		if from := image.Point(at).Sub(shift(m, l)); l.Cells != nil && from.In(s.whole()) {
			ids = append(ids, l.Cells[from.Y*m.Size.X+from.X].ID())
		}
		for _, o := range slices.Backward(l.Objects) {
			if o.Tile == nil || !o.Visible || IsPiece(o) {
				continue
			}
			// One square for each object is well within the limit.
			if squares, _ := s.covered(o, o.Place, here); len(squares) > 0 || s.squareAt(o.Bounds(o.Place).Centre()) == at {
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
