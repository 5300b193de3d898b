package dungeon

import (
	"errors"
	"maps"
	"slices"

	"unseen/board"
	"unseen/internal/wording"
	"unseen/maps/internal/survey"
	"unseen/maps/internal/tmx"
	"unseen/maps/internal/walls"
)

// Terrains are the values of the terrain property.
var Terrains = []string{"floor", "wall", "cover", "pit"}

var terrainLetters = []board.Terrain{board.Floor, board.Wall, board.Cover, board.Pit}

// terrainOf is 0 for a value that is absent or unknown.
func terrainOf(value string) board.Terrain {
	if i := slices.Index(Terrains, wording.Fold(value)); i >= 0 {
		return terrainLetters[i]
	}
	return 0
}

// eachTerrainOwner calls do for everything that may have a terrain property.
func eachTerrainOwner(m *tmx.Map, do func(properties tmx.Properties, label func() string)) {
	for _, set := range m.Tilesets {
		for _, t := range set.Described {
			do(t.Properties, t.Label)
		}
	}
	for _, l := range m.Layers {
		do(l.Properties, l.Label)
		for _, o := range l.Objects {
			do(o.Properties, o.Label)
		}
	}
}

// hasTerrain reports whether anything has this game's terrain property, even
// misspelt. Another game's terrain=grass does not count.
func hasTerrain(m *tmx.Map) (found bool) {
	eachTerrainOwner(m, func(p tmx.Properties, _ func() string) {
		if value := p["terrain"]; value != "" && !found {
			_, found = wording.Nearest(value, Terrains)
		}
	})
	return found
}

// checkTerrain complains of misspelt terrain, in the value or in the name.
func (r *reader) checkTerrain() {
	eachTerrainOwner(r.m, func(p tmx.Properties, label func() string) {
		if value := p["terrain"]; value != "" {
			if terrainOf(value) == 0 && r.terrain {
				r.unknown(label(), "terrain", value, Terrains)
			} else if terrainOf(value) == 0 {
				r.warn("the map's terrain property has other values than %s, so it is ignored", wording.List(Terrains))
			}
			return
		}
		for _, name := range slices.Sorted(maps.Keys(p)) {
			if name != "terrain" && terrainOf(p[name]) != 0 {
				r.misspelt(label(), "property", name, []string{"terrain"})
			}
		}
	})
}

// ground works out the terrain, before any pieces are put on it.
func (r *reader) ground(answer []string) error {
	r.checkTerrain()
	r.plan = newPlan(r.m.Size, board.Wall)
	in := walls.Input{Surveyor: r.tools(), IsPiece: IsPiece, Answer: answer}
	if r.terrain {
		if err := r.ownGround(); err != nil {
			return err
		}
		in.Own = r.plan.cells
	}
	if !r.terrain || !r.hero || len(answer) > 0 {
		reading, err := walls.Read(in)
		if err != nil {
			return err
		}
		r.Survey.Reading, r.plan.cells = reading, reading.Terrain()
		r.Report.Walls = append(r.Report.Walls, reading.Reasons...)
		for _, warning := range reading.Warnings {
			r.warn("%s", warning)
		}
	}
	if r.plan.count(board.Floor) == 0 {
		r.Survey.Ground, _ = r.plan.grid() // a plan holds only terrain
		return errors.New("the map has no floor to stand on")
	}
	return nil
}

// ownGround lays the terrain of a map that has this game's property.
func (r *reader) ownGround() error {
	for _, l := range r.m.Layers {
		survey.EachCell(r.m, l, func(at board.Square, _ tmx.GID) { r.plan.set(board.Floor, at) })
	}
	r.Report.Walls = append(r.Report.Walls, `the property terrain="wall"`)
	if r.plan.count(board.Wall) > 0 {
		r.Report.Walls = append(r.Report.Walls, "squares with no tile")
	}
	return r.paintTerrain()
}

// paintTerrain applies the terrain properties, each over the ones it beats.
func (r *reader) paintTerrain() error {
	for _, l := range r.m.Layers {
		own := make(map[tmx.GID]board.Terrain, len(l.Used))
		for _, cell := range l.Used {
			if own[cell] = terrainOf(r.m.Tile(cell).Properties["terrain"]); own[cell] == 0 {
				own[cell] = terrainOf(l.Property("terrain"))
			}
		}
		survey.EachCell(r.m, l, func(at board.Square, cell tmx.GID) {
			if t := own[cell]; t != 0 {
				r.plan.set(t, at)
			}
		})
	}
	for _, l := range r.m.Layers {
		for _, o := range l.Objects {
			t := terrainOf(o.Property("terrain"))
			if t == 0 {
				t = terrainOf(l.Property("terrain"))
			}
			if t == 0 || IsPiece(o) || o.Shape == tmx.Text {
				continue
			}
			if o.Shape == tmx.Polyline {
				r.warn("%s is a line, which marks no terrain; use a rectangle or a polygon", o.Label())
				continue
			}
			squares, err := r.marked(o)
			if err != nil {
				return err
			}
			r.plan.set(t, squares...)
		}
	}
	return nil
}
