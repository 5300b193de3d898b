package walls

import (
	"slices"

	"unseen/board"
	"unseen/maps/internal/survey"
	"unseen/maps/internal/tmx"
)

var (
	pitWords = []string{
		"pit", "hole", "chasm", "abyss", "water", "lava", "magma", "acid", "lake", "river",
		"eau", "lave", "trou", "agua", "água", "wasser", "acqua", "вода", "лава",
	}
	// Words that say it is only by the water, or no depth of it.
	shoreWords = []string{
		"shallow", "bridge", "edge", "shore", "bank", "border", "puddle", "deco", "decor", "decoration", "detail",
		"above", "over", "and", "floor", "ground", "wall",
	}
)

// namesPit reports whether a name says that a thing is water or a drop.
func namesPit(name string) bool {
	list := singulars(name)
	return hasWord(list, pitWords) && !hasWord(list, shoreWords) && !hasWord(list, denials)
}

func isPitTile(t *tmx.Tile) bool {
	return slices.ContainsFunc(append(propertyNames(t.Properties), t.Class), namesPit)
}

// findPits notes the squares where a layer, tile or shape that is named for a pit is not covered over.
func (r *Reading) findPits() error {
	wet, met := newSheet[bool](r.terrain.size), false
	for _, l := range r.in.Map.Layers {
		if r.answer.ignores(l) {
			continue
		}
		whole := namesPit(l.Name) || namesPit(l.Class) || slices.ContainsFunc(propertyNames(l.Properties), namesPit)
		shows := map[tmx.GID]bool{} // a pit, or else something that covers one
		for _, cell := range l.Used {
			t := r.in.Map.Tile(cell)
			if whole || isPitTile(t) {
				shows[cell], met = true, true
			} else if met && l.Visible && covers(t) {
				shows[cell] = false
			}
		}
		if len(shows) > 0 {
			survey.EachCell(r.in.Map, l, func(at board.Square, cell tmx.GID) {
				if pit, ok := shows[cell]; ok {
					wet.set(pit, at)
				}
			})
		}
		for _, o := range l.Objects {
			if r.in.IsPiece(o) || o.Tile != nil || !whole && !namesPit(o.Class) && !namesPit(o.Name) {
				continue
			}
			squares, err := r.in.Covered(o, o.Place, r.in.Whole())
			if err != nil {
				return err
			}
			wet.set(true, squares...)
			met = true
		}
	}
	if met {
		r.signs.pits = wet
	}
	return nil
}
