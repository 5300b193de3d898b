package walls

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"

	"unseen/board"
	"unseen/internal/wording"
	"unseen/maps/internal/limit"
	"unseen/maps/internal/survey"
	"unseen/maps/internal/tmx"
)

// conventions finds the walls by the names, properties and shapes that other games go by.
type conventions struct {
	*Reading
	tiles map[*tmx.Tile]verdict
	sets  map[*tmx.Tileset]string // why all the tiles of a tileset are walls
}

func (r *Reading) followConventions() error {
	c := &conventions{Reading: r, tiles: map[*tmx.Tile]verdict{}, sets: map[*tmx.Tileset]string{}}
	c.nameTilesets()
	rulings := map[*tmx.Layer]ruling{}
	for _, l := range r.in.Map.Layers {
		rulings[l] = rule(l, rulings[l.Parent])
		if r.answer.ignores(l) {
			continue
		}
		if err := c.tileLayer(l, rulings[l]); err != nil {
			return err
		}
		if err := c.objectLayer(l, rulings[l]); err != nil {
			return err
		}
	}
	if len(r.marks.reasons) == 0 && !r.answer.objectsOnly {
		r.followHints()
	}
	if len(r.marks.reasons) == 0 {
		return r.followFences()
	}
	return nil
}

// nameTilesets finds the tilesets that are named for walls. One that holds
// every tile of the map must hold its floor too, so its name says nothing.
func (c *conventions) nameTilesets() {
	seen := map[*tmx.Tileset]bool{}
	for _, l := range c.in.Map.Layers {
		for _, cell := range l.Used {
			seen[c.in.Map.Tile(cell).Set] = true
		}
	}
	for set := range seen {
		if namesWall(set.Name) || namesWall(set.Class) {
			c.sets[set] = "tileset " + wording.Quote(set.Name)
		}
	}
	if len(c.sets) == len(seen) {
		clear(c.sets)
	}
}

// A ruling is what a layer says of all that is on it.
type ruling struct {
	reason   string // why it is all wall, if it is
	mark     mark
	passable bool // a property says outright that it is not
}

// rule reads a layer's properties and name, and failing those follows its group.
func rule(l *tmx.Layer, group ruling) ruling {
	switch v, byName := judge(l.Properties), max(markOfName(l.Name), markOfName(l.Class)); {
	case v.blocks:
		return ruling{reason: fmt.Sprintf("%s, by the property %s", l.Label(), wording.Quote(v.property)), mark: solid}
	case v.property != "":
		return ruling{passable: true}
	case byName != unmarked:
		return ruling{reason: l.Label(), mark: byName}
	case hasWord(words(l.Name), floorWords) || hasWord(words(l.Name), denials):
		return ruling{}
	}
	return group
}

func (c *conventions) judgeTile(t *tmx.Tile) verdict {
	v, ok := c.tiles[t]
	if !ok {
		v = judge(t.Properties)
		c.tiles[t] = v
	}
	return v
}

// stampOf is what a tile marks on a layer.
func (c *conventions) stampOf(cell tmx.GID, l *tmx.Layer, layer ruling) (stamp, error) {
	t := c.in.Map.Tile(cell)
	drawn := pictured
	if len(t.Shapes) > 0 {
		drawn = solid
	}
	switch v := c.judgeTile(t); {
	case v.blocks:
		return wholeSquare(source{"tiles with the property " + wording.Quote(v.property), l, solid}), nil
	case v.property != "" || layer.passable:
		return stamp{}, nil
	case layer.reason != "":
		return c.onWallLayer(cell, source{layer.reason, l, max(layer.mark, drawn)})
	case namesWall(t.Class):
		return wholeSquare(source{"tiles of class " + wording.Quote(t.Class), l, solid}), nil
	case c.sets[t.Set] != "":
		return wholeSquare(source{c.sets[t.Set], l, max(markOfName(t.Set.Name), drawn)}), nil
	}
	return c.shapesOfCell(cell, l)
}

func (c *conventions) shapesOfCell(cell tmx.GID, l *tmx.Layer) (stamp, error) {
	anywhere := image.Rect(-limit.Side, -limit.Side, limit.Side, limit.Side)
	return c.marks.shapesOf(c.in.Map.Tile(cell), c.in.Map.Place(cell), l, anywhere)
}

// onWallLayer is the stamp of a tile on a layer of walls. One whose shapes are only an edge is wall too, but
// may be opened along that edge, where it is part of a passage.
func (c *conventions) onWallLayer(cell tmx.GID, by source) (stamp, error) {
	shapes, err := c.shapesOfCell(cell, by.layer)
	whole := wholeSquare(by)
	if len(shapes.squares) == 0 && len(shapes.crossings) > 0 {
		whole.mark, whole.crossings = pictured, shapes.crossings
	}
	return whole, err
}

func (c *conventions) tileLayer(l *tmx.Layer, layer ruling) (err error) {
	if c.answer.objectsOnly {
		return nil
	}
	// Where tiles have shapes, those say what collides.
	if slices.ContainsFunc(l.Used, func(cell tmx.GID) bool { return len(c.in.Map.Tile(cell).Shapes) > 0 }) {
		layer.mark = min(layer.mark, pictured)
	}
	block := blockOf(c.in.Map, l)
	stamps := make(map[tmx.GID]stamp, len(l.Used))
	for _, cell := range l.Used {
		s, err := c.stampOf(cell, l, layer)
		if err != nil {
			return err
		}
		if s.whole {
			s.squares = block
		}
		if len(s.squares)+len(s.crossings) > 0 {
			stamps[cell] = s
		}
	}
	if layer.reason != "" {
		free := fillersOf(c.in.Map, l)
		maps.DeleteFunc(stamps, func(cell tmx.GID, s stamp) bool { return free[cell.ID()] && s.reason == layer.reason })
	}
	if len(stamps) == 0 {
		return nil
	}
	survey.EachCell(c.in.Map, l, func(at board.Square, cell tmx.GID) {
		if s, ok := stamps[cell]; ok && err == nil {
			err = c.marks.press(s, at)
		}
	})
	return err
}

func (c *conventions) objectLayer(l *tmx.Layer, layer ruling) error {
	for _, o := range l.Objects {
		if c.in.IsPiece(o) || o.Shape == tmx.Text {
			continue
		}
		if err := c.object(o, layer); err != nil {
			return err
		}
	}
	return nil
}

func (c *conventions) object(o *tmx.Object, layer ruling) error {
	v := judge(o.Properties)
	if v.property == "" && o.Tile != nil {
		v = c.judgeTile(o.Tile)
	}
	by := source{layer: o.Layer, mark: shaped}
	switch {
	case v.blocks:
		by.reason = "objects with the property " + wording.Quote(v.property)
	case v.property != "" || layer.passable:
		return nil
	case layer.reason != "" && !isMarker(o):
		by.reason = "the objects of " + layer.reason
	case namesWall(o.Class):
		by.reason = "objects of class " + wording.Quote(o.Class)
	case namesWall(o.Name):
		by.reason = "objects named " + wording.Quote(strings.Join(words(o.Name), " "))
	case o.Tile != nil && isCreature(o):
		return nil
	case o.Tile != nil:
		return c.tileObject(o)
	case slices.ContainsFunc([]string{o.Layer.Name, o.Class, o.Name}, namesWalkway):
		return c.walkway(o)
	default:
		return nil
	}
	if m := objectMeaning(o, meaningOf(o.Layer.Name)); m.door {
		return c.gate(o, by)
	}
	return c.addObject(o, by)
}

// tileObject marks the collision shapes of a tile that lies anywhere.
func (c *conventions) tileObject(o *tmx.Object) error {
	s, err := c.marks.shapesOf(o.Tile, o.Place, o.Layer, c.in.Whole())
	if err != nil {
		return err
	}
	c.marks.add(s.source, s.squares...)
	owner := c.in.SquareAt(o.Bounds(o.Place).Centre())
	for _, x := range s.crossings {
		if c.marks.cuts.add(x, origin{tile: true, owner: owner}) {
			c.marks.credit(s.source)
		}
	}
	return nil
}

// gate marks a door that collides as whole squares of wall, which stay so unless it proves to lead somewhere.
func (c *conventions) gate(o *tmx.Object, by source) error {
	squares, err := c.squaresOf(o)
	by.mark = solid
	c.marks.add(by, squares...)
	return err
}

func (c *conventions) walkway(o *tmx.Object) error {
	covered, err := c.in.Covered(o, o.Place, c.in.Whole())
	if len(covered) > 0 {
		c.signs.walkways = append(c.signs.walkways, shape{Object: o, covered: covered})
		c.marks.credit(source{reason: "what lies outside the outlines on " + o.Layer.Label(), layer: o.Layer})
	}
	if err != nil {
		return err
	}
	return c.in.Spend(3 * len(covered)) // these are kept
}
