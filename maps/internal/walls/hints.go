package walls

import (
	"maps"
	"regexp"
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
		r.cutShutSides(l)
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

var (
	// shutSide is a property that says a tile cannot be crossed on one side: "ge_collide_left", "wallNorth".
	shutSide  = regexp.MustCompile(`^(?:collides?|collision|block(?:s|ed)?|wall|solid|prevent)(.+)$`)
	sideWords = map[string]board.Square{
		"up": north, "top": north, "north": north, "down": south, "bottom": south, "south": south,
		"left": west, "west": west, "right": east, "east": east,
	}
)

// shutSides lists the sides of a tile that its properties bar.
func shutSides(t *tmx.Tile) (shut []board.Square) {
	for name, value := range t.Properties {
		match := shutSide.FindStringSubmatch(bareProperty(name))
		if on, _ := wording.Truth(value); on && match != nil && sideWords[match[1]] != (board.Square{}) {
			shut = append(shut, sideWords[match[1]])
		}
	}
	return shut
}

// cutShutSides puts a thin wall on each side of a layer's tiles that their properties bar.
func (r *Reading) cutShutSides(l *tmx.Layer) {
	shut := map[tmx.GID][]board.Square{}
	for _, cell := range l.Used {
		shut[cell] = shutSides(r.in.Map.Tile(cell))
	}
	survey.EachCell(r.in.Map, l, func(at board.Square, cell tmx.GID) {
		for _, side := range shut[cell] {
			if r.marks.cuts.add(crossing{between(at, at.Plus(side)), 0.5}, origin{}) {
				r.marks.credit(source{reason: "the sides of tiles that their properties shut", layer: l})
			}
		}
	})
}

// roofWords are for the top of the rock between rooms.
var roofWords = []string{"roof", "ceiling"}

// hintOfWall says why a tile may be wall, or is "".
func hintOfWall(t *tmx.Tile) string {
	for _, name := range slices.Sorted(maps.Keys(t.Properties)) {
		value := t.Properties[name]
		switch {
		case value == "" && slices.Contains(blockingProperties, bareProperty(name)):
			return "tiles with the property " + wording.Quote(name)
		case slices.Contains(kindProperties, name) && (namesWall(value) || hasWord(words(value), roofWords)):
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

// followFences takes the nameless shapes of a layer for collisions, if they fence in much of the floor.
func (r *Reading) followFences() error {
	const fewest, mostTried = 3, 8
	hasMeaning := func(o *tmx.Object) bool { return o.Name+o.Class != "" || o.Tile != nil || o.Shape == tmx.Text }
	tried := 0
	for _, l := range r.in.Map.Layers {
		nameless := slices.DeleteFunc(slices.Clone(l.Objects), hasMeaning)
		if len(nameless) < fewest || r.answer.ignores(l) {
			continue
		}
		trial := &Reading{in: r.in, terrain: r.terrain, bare: r.bare, marks: newMarks(r.in.Surveyor)}
		by := source{"the nameless shapes of " + l.Label(), l, shaped}
		for _, o := range nameless {
			if err := trial.addObject(o, by); err != nil {
				return err
			}
		}
		for _, s := range trial.marks.shapes {
			if err := trial.markSolid(s); err != nil {
				return err
			}
		}
		if trial.fencesFloor() {
			r.marks = trial.marks
			return nil
		}
		tried++
		if tried == mostTried {
			break
		}
	}
	return nil
}

// fencesFloor reports whether the marks go nearly all round some stretch that is a quarter of the floor.
func (r *Reading) fencesFloor() bool {
	free := func(at board.Square) bool { return !r.bare.at(at) && r.marks.at(at) == unmarked }
	stretches := divideBy(r.terrain.size, free, r.marks.cuts.joined)
	fenced, unfenced, floor := make([]int, len(stretches.list)), make([]int, len(stretches.list)), 0
	for at := range stretches.squares() {
		floor += count(free(at))
		for _, side := range sides {
			if next := at.Plus(side); r.marks.at(next) != unmarked || !r.marks.cuts.joined(at, next) {
				fenced[stretches.at(at)]++
			} else if !stretches.holds(next) || r.bare.at(next) {
				unfenced[stretches.at(at)]++
			}
		}
	}
	for id, p := range stretches.list {
		if p.size >= smallestRoom && 4*p.size >= floor && fenced[id] >= 6*unfenced[id] && fenced[id] > 0 {
			return true
		}
	}
	return false
}
