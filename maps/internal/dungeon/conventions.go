package dungeon

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"unseen/board"
	"unseen/internal/wording"
	"unseen/maps/internal/limit"
	"unseen/maps/internal/tmx"
)

// walls gathers the squares that are taken as wall, and why.
type walls struct {
	plan    *plan
	reasons []string // in the order met
	met     map[string]bool
}

func newWalls(size image.Point) *walls {
	return &walls{plan: newPlan(size, board.Floor), met: map[string]bool{}}
}

func (w *walls) mark(reason string, squares ...board.Square) {
	for _, s := range squares {
		if !w.plan.holds(s) {
			continue
		}
		if !w.met[reason] {
			w.met[reason] = true
			w.reasons = append(w.reasons, reason)
		}
		w.plan.set(board.Wall, s)
	}
}

// conventions finds the walls of a map that was made for something else.
func (r *reader) conventions() (*walls, error) {
	w := newWalls(r.m.Size)
	c := &conventions{reader: r, walls: w, tiles: map[*tmx.Tile]verdict{}, sets: map[*tmx.Tileset]string{}}
	c.nameTilesets()
	rulings := map[*tmx.Layer]ruling{}
	for _, l := range r.m.Layers {
		rulings[l] = rule(l, rulings[l.Parent])
		if err := c.tileLayer(l, rulings[l]); err != nil {
			return nil, err
		}
		if err := c.objectLayer(l, rulings[l]); err != nil {
			return nil, err
		}
	}
	return w, nil
}

type conventions struct {
	*reader
	walls *walls
	tiles map[*tmx.Tile]verdict
	sets  map[*tmx.Tileset]string // why all the tiles of a tileset are walls
}

// nameTilesets finds the tilesets that are named for walls. One that holds
// every tile of the map must hold its floor too, so its name says nothing.
func (c *conventions) nameTilesets() {
	seen := map[*tmx.Tileset]bool{}
	for _, l := range c.m.Layers {
		for _, cell := range l.Used {
			if set := c.m.Tile(cell).Set; !seen[set] {
				if seen[set] = true; namesWall(set.Name) || namesWall(set.Class) {
					c.sets[set] = "tileset " + wording.Quote(set.Name)
				}
			}
		}
	}
	if len(c.sets) == len(seen) {
		clear(c.sets)
	}
}

// A ruling is what a layer says of all that is on it.
type ruling struct {
	reason   string // why it is all wall, if it is
	passable bool   // a property says outright that it is not
}

// rule reads a layer's properties and name, and failing those follows its group.
func rule(l *tmx.Layer, group ruling) ruling {
	switch v := judge(l.Properties); {
	case v.blocks:
		return ruling{reason: fmt.Sprintf("%s, by the property %s", l.Label(), wording.Quote(v.property))}
	case v.property != "":
		return ruling{passable: true}
	case namesWall(l.Name) || namesWall(l.Class):
		return ruling{reason: l.Label()}
	case slices.ContainsFunc(words(l.Name), func(w string) bool { return slices.Contains(floorWords, w) || slices.Contains(denials, w) }):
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

const byShapes = "the collision shapes of tiles"

func (c *conventions) tileLayer(l *tmx.Layer, layer ruling) error {
	type effect struct {
		reason  string
		offsets []board.Square // from the cell's own square
	}
	effects := make(map[tmx.GID]effect, len(l.Used))
	for _, cell := range l.Used {
		t := c.m.Tile(cell)
		whole := effect{offsets: []board.Square{{}}}
		switch v := c.judgeTile(t); {
		case v.blocks:
			whole.reason = "tiles with the property " + wording.Quote(v.property)
		case v.property != "" || layer.passable:
			continue
		case layer.reason != "":
			whole.reason = layer.reason
		case namesWall(t.Class):
			whole.reason = "tiles of class " + wording.Quote(t.Class)
		case c.sets[t.Set] != "":
			whole.reason = c.sets[t.Set]
		default:
			offsets, err := c.collisions(t, c.m.Place(cell), image.Rect(-limit.Side, -limit.Side, limit.Side, limit.Side))
			if err != nil {
				return err
			}
			whole = effect{byShapes, offsets}
		}
		effects[cell] = whole
	}
	var err error
	eachCell(c.m, l, func(at board.Square, cell tmx.GID) {
		e := effects[cell]
		if err = c.spend(max(0, len(e.offsets)-1)); err != nil {
			return
		}
		for _, by := range e.offsets {
			c.walls.mark(e.reason, board.Square{X: at.X + by.X, Y: at.Y + by.Y})
		}
	})
	return err
}

func (c *conventions) objectLayer(l *tmx.Layer, layer ruling) error {
	for _, o := range l.Objects {
		v := judge(o.Properties)
		if v.property == "" && o.Tile != nil {
			v = c.judgeTile(o.Tile)
		}
		var reason string
		switch {
		case IsPiece(o) || o.Shape == tmx.Text:
			continue
		case v.blocks:
			reason = "objects with the property " + wording.Quote(v.property)
		case v.property != "" || layer.passable:
			continue
		case layer.reason != "":
			reason = "the objects of " + layer.reason
		case namesWall(o.Class):
			reason = "objects of class " + wording.Quote(o.Class)
		case namesWall(o.Name):
			reason = "objects named " + wording.Quote(strings.Join(words(o.Name), " "))
		case o.Tile != nil:
			squares, err := c.collisions(o.Tile, o.Place, c.whole())
			if err != nil {
				return err
			}
			c.walls.mark(byShapes, squares...)
			continue
		default:
			continue
		}
		if err := c.markObject(c.walls, o, reason); err != nil {
			return err
		}
	}
	return nil
}

// markObject marks the squares of an object as wall, unless it is a line or
// plainly the frame round the whole level.
func (r *reader) markObject(w *walls, o *tmx.Object, reason string) error {
	if o.Shape == tmx.Polyline {
		r.warn("%s: lines mark no walls; use rectangles or polygons", o.Layer.Label())
		return nil
	}
	squares, err := r.marked(o)
	if 10*len(squares) > 9*r.m.Size.X*r.m.Size.Y {
		r.warn("%s covers nearly the whole map, so it is not taken as wall", o.Label())
		return nil
	}
	w.mark(reason, squares...)
	return err
}
