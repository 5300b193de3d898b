package walls

import (
	"fmt"
	"slices"
	"strings"

	"unseen/internal/wording"
	"unseen/maps/internal/tmx"
)

// An answer is what the player said of a map.
type answer struct {
	// conventions and guess say whether to go by those. mayGuess allows a guess if the conventions fail.
	conventions, guess, mayGuess bool
	// objectsOnly keeps the conventions off the layers of tiles.
	objectsOnly bool
	// noWalls is an answer of "none" alone.
	noWalls  bool
	walls    selection
	ignored  selection
	edits    []edit
	names    int // how many items name walls
	warnings []string
}

func (a *answer) warn(format string, args ...any) {
	a.warnings = append(a.warnings, fmt.Sprintf(format, args...))
}

func (a *answer) ignores(l *tmx.Layer) bool { return a.ignored.hasLayer(l) }

// silent reports whether the walls are left wholly to the conventions.
func (a *answer) silent() bool { return a.names == 0 && !a.guess && len(a.ignored.layers) == 0 }

// parseAnswer reads each item as a layer, tileset or tile if it can be one, and only then as a keyword or an edit.
func parseAnswer(in Input, items []string) (*answer, error) {
	a := &answer{}
	auto := false
	for _, item := range items {
		item = strings.TrimSpace(item)
		before := len(a.walls.ranges)
		unknown := a.walls.add(in.Map, item)
		verb, rest, isEdit := strings.Cut(item, "=")
		var err error
		switch keyword := wording.Fold(strings.TrimPrefix(item, "#")); {
		case unknown == nil:
			a.names++
			a.checkInUse(in, item, selection{ranges: a.walls.ranges[before:]})
		case keyword == "auto":
			auto = true
		case keyword == "guess":
			a.guess = true
		case isEdit && wording.Fold(verb) == "ignore":
			err = a.ignore(in.Map, strings.TrimSpace(rest))
		case isEdit:
			err = a.addEdit(in.Map, verb, strings.TrimSpace(rest))
		default:
			err = unknown
		}
		if err != nil {
			return nil, err
		}
	}
	a.conventions = auto || a.names == 0 && !a.guess
	a.mayGuess = len(items) > 0 && a.silent()
	a.noWalls = a.names > 0 && !a.conventions && !a.guess && len(a.walls.layers)+len(a.walls.ranges)+len(a.edits) == 0
	return a, nil
}

func (a *answer) checkInUse(in Input, item string, tiles selection) {
	shown := func(o *tmx.Object) bool { return o.Tile != nil && tiles.hasTile(o.Tile.ID) }
	inUse := func(l *tmx.Layer) bool {
		return slices.ContainsFunc(l.Used, func(cell tmx.GID) bool { return tiles.hasTile(cell.ID()) }) ||
			slices.ContainsFunc(l.Objects, shown)
	}
	if len(tiles.ranges) > 0 && !slices.ContainsFunc(in.Map.Layers, inUse) {
		a.warn("the walls name %s, but no square has such a tile", wording.Quote(item))
	}
}

func (a *answer) ignore(m *tmx.Map, name string) error {
	if err := a.ignored.add(m, name); err != nil {
		return err
	}
	if len(a.ignored.ranges) > 0 {
		return fmt.Errorf("the walls ignore %s, which is no layer; use floor= for tiles", wording.Quote(name))
	}
	return nil
}
