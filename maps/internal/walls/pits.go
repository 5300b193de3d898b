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
	return slices.ContainsFunc(append(propertyNames(t.Properties), t.Class, t.File), namesPit)
}

// digPits makes pit of the floor that shows water or a drop. The game that it was drawn for may have a way
// across, so a ford is left to each room that would be cut off.
func (r *Reading) digPits() error {
	if !r.foreign() || !r.answer.conventions {
		return nil
	}
	wet, err := r.findPits()
	if err != nil || !slices.Contains(wet.cells, true) {
		return err
	}
	for _, start := range r.signs.starts {
		wet.set(false, start.squares...)
	}
	isPit := func(at board.Square) bool { return wet.at(at) && r.terrain.at(at) == board.Floor }
	dry := divide(wet.size, func(at board.Square) bool { return r.open(at) && !isPit(at) })
	if dry.largest().size < smallestRoom {
		return nil // the name is that of the whole level
	}
	matters := func(p part) bool { return p.size >= smallestLoss }
	for _, ford := range shortestWays(dry, ways{matters: matters, through: isPit, longest: len(wet.cells)}) {
		wet.set(false, ford...)
	}
	// One that is walled in is nothing to the game.
	pits := divide(wet.size, isPit)
	met := make([]bool, len(pits.list))
	for at := range pits.squares() {
		byARoom := func(side board.Square) bool { return matters(dry.of(at.Plus(side))) }
		met[pits.at(at)] = met[pits.at(at)] || pits.at(at) != 0 && slices.ContainsFunc(sides[:], byARoom)
	}
	for at := range pits.squares() {
		if met[pits.at(at)] {
			r.terrain.set(board.Pit, at)
		}
	}
	return nil
}

// findPits tells the squares where a layer, tileset, tile or shape that is named for a pit is not covered over.
func (r *Reading) findPits() (sheet[bool], error) {
	wet, met := newSheet[bool](r.terrain.size), false
	for _, l := range r.in.Map.Layers {
		if r.answer.ignores(l) {
			continue
		}
		whole := namesPit(l.Name) || namesPit(l.Class) || slices.ContainsFunc(propertyNames(l.Properties), namesPit)
		shows := map[tmx.GID]bool{} // a pit, or else something that covers one
		for _, cell := range l.Used {
			t := r.in.Map.Tile(cell)
			if whole || isPitTile(t) || len(words(t.Set.Name)) == 1 && namesPit(t.Set.Name) {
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
				return wet, err
			}
			wet.set(true, squares...)
			met = true
		}
	}
	return wet, nil
}
