package walls

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"unseen/board"
	"unseen/internal/wording"
	"unseen/maps/internal/tmx"
)

// A selection is the layers and tiles that the player named.
type selection struct {
	layers map[*tmx.Layer]bool
	ranges [][2]tmx.GID
}

func (s *selection) hasTile(id tmx.GID) bool {
	return slices.ContainsFunc(s.ranges, func(r [2]tmx.GID) bool { return r[0] <= id && id <= r[1] })
}

// hasLayer reports whether a layer, or a group that holds it, is named.
func (s *selection) hasLayer(l *tmx.Layer) bool {
	for ; l != nil; l = l.Parent {
		if s.layers[l] {
			return true
		}
	}
	return false
}

// add takes in a layer, a tileset, a tile id or a range of them.
func (s *selection) add(m *tmx.Map, item string) error {
	var names []string
	found := false
	for _, l := range m.Layers {
		if l.Kind == tmx.ImageLayer {
			continue
		}
		names = append(names, l.Name)
		if wording.Fold(l.Name) == wording.Fold(item) {
			if s.layers == nil {
				s.layers = map[*tmx.Layer]bool{}
			}
			s.layers[l], found = true, true
		}
	}
	if ids, ok := parseIDs(item); ok && (!found || ids[0] != ids[1]) {
		s.ranges, found = append(s.ranges, ids), true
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
			s.ranges, found = append(s.ranges, [2]tmx.GID{set.First + own[0], last}), true
		}
	}
	if !found {
		return fmt.Errorf("the walls name %s, which is no layer, tileset or tile id; %s",
			wording.Quote(item), wording.Hint(name, names))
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

// each calls cell for each selected tile of a layer, and object for each selected object.
func (s *selection) each(in Input, cell func(*tmx.Layer, board.Square), object func(*tmx.Object) error) error {
	if len(s.layers)+len(s.ranges) == 0 {
		return nil
	}
	for _, l := range in.Map.Layers {
		whole, chosen := s.hasLayer(l), map[tmx.GID]bool{}
		for _, used := range l.Used {
			if whole || s.hasTile(used.ID()) {
				chosen[used] = true
			}
		}
		if len(chosen) > 0 {
			eachSquare(in.Map, l, func(at board.Square, used tmx.GID) {
				if chosen[used] {
					cell(l, at)
				}
			})
		}
		for _, o := range l.Objects {
			if in.IsPiece(o) || o.Shape == tmx.Text || !whole && (o.Tile == nil || !s.hasTile(o.Tile.ID)) {
				continue
			}
			if err := object(o); err != nil {
				return err
			}
		}
	}
	return nil
}

// markNamed marks the walls that the player named.
func (r *Reading) markNamed() error {
	by := func(l *tmx.Layer) source {
		if r.answer.walls.hasLayer(l) {
			return source{l.Label(), l, named}
		}
		return source{"the tiles named as walls", nil, named}
	}
	sources := map[*tmx.Layer]source{}
	for _, l := range r.in.Map.Layers {
		sources[l] = by(l)
	}
	return r.answer.walls.each(r.in,
		func(l *tmx.Layer, at board.Square) { r.marks.add(sources[l], at) },
		func(o *tmx.Object) error { return r.addObject(o, sources[o.Layer]) })
}
