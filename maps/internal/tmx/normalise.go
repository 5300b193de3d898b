package tmx

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/klauspost/compress/zstd"

	"unseen/internal/wording"
	"unseen/maps/internal/limit"
	"unseen/maps/internal/source"
)

// A reader normalises one map: whatever form it was saved in, it becomes one
// plain TMX tree with its tilesets embedded, its templates merged and every
// value checked. Each layer becomes a <group> of the root, because go-tiled
// keeps order only within one kind. What go-tiled would drop travels beside
// the tree, and so do the cells, which cost it 32 bytes each.
type reader struct {
	src      *source.Source
	budget   budget
	declared image.Point
	infinite bool
	cells    int
	objects  int
	zstd     *zstd.Decoder
	class    string // of the map
	project  project

	layers    []*normalLayer
	tilesets  []*normalTileset
	parsed    map[parsedKey]*node
	templates map[*source.File]*template
	pictures  []*picture
	absent    []*absence
	absentAt  map[string]*absence
	warnings  []string
}

type parsedKey struct {
	file *source.File
	root string
}

type normalLayer struct {
	kind    Kind
	tree    *node
	parent  int // an index into the layers, or -1
	patches []patch
}

var (
	mapForms = forms{
		{"orientation", oneOf("orthogonal")},
		{"renderorder", oneOf("right-down", "right-up", "left-down", "left-up")},
		{"width", whole(0, 1<<31-1)}, {"height", whole(0, 1<<31-1)},
		{"tilewidth", whole(1, limit.SquareSide)}, {"tileheight", whole(1, limit.SquareSide)},
		{"infinite", boolean}, {"backgroundcolor", colour},
	}
	layerForms = forms{
		{"name", text}, {"class", text}, {"opacity", number}, {"visible", boolean},
		{"offsetx", number}, {"offsety", number}, {"tintcolor", colour}, {"mode", text},
	}
	objectLayerForms = forms{{"draworder", oneOf("topdown", "index")}}
	imageLayerForms  = forms{{"repeatx", boolean}, {"repeaty", boolean}, {"x", number}, {"y", number}}
	layerKinds       = map[string]Kind{"layer": TileLayer, "objectgroup": ObjectLayer, "imagelayer": ImageLayer, "group": Group}
)

func (r *reader) normalise() (*node, error) {
	in, err := parse(r.src.Map.Data, "map", &r.budget)
	if err != nil {
		return nil, err
	}
	switch o := wording.Fold(in.get("orientation")); o {
	case "isometric", "staggered", "hexagonal", "oblique":
		if o == "staggered" {
			o = "isometric (staggered)"
		}
		return nil, fmt.Errorf("the map is %s, and only orthogonal maps can be played", o)
	}
	out, err := mapForms.clean("map", in)
	if err != nil {
		return nil, err
	}
	r.declared = image.Pt(out.integer("width"), out.integer("height"))
	r.infinite, _ = strconv.ParseBool(out.get("infinite"))
	needed := []string{"tilewidth", "tileheight"}
	if !r.infinite {
		needed = append(needed, "width", "height")
		if err := checkSize(r.declared.X, r.declared.Y); err != nil {
			return nil, err
		}
	}
	for _, name := range needed {
		if out.integer(name) == 0 {
			return nil, fmt.Errorf("the map's %s is 0 or absent", name)
		}
	}
	r.class = in.get("class")
	r.readProject()
	if err := r.readTilesets(in); err != nil {
		return nil, err
	}
	if err := r.readLayers(in, -1, 0); err != nil {
		return nil, err
	}
	slices.SortStableFunc(r.tilesets, func(a, b *normalTileset) int { return cmp.Compare(a.first, b.first) })
	out.add(r.properties(in))
	for _, t := range r.tilesets {
		out.add(t.tree)
	}
	for _, l := range r.layers {
		out.add(l.tree)
	}
	return out, nil
}

func (r *reader) readLayers(owner *node, parent, depth int) error {
	if depth > limit.Nesting {
		return errTooDeep
	}
	for _, n := range owner.kids {
		kind, ok := layerKinds[n.name]
		if !ok {
			continue
		}
		if len(r.layers) == limit.Layers {
			return fmt.Errorf("the map has more than the limit of %d layers", limit.Layers)
		}
		l := &normalLayer{kind: kind, parent: parent}
		r.layers = append(r.layers, l)
		if err := r.readLayer(l, n); err != nil {
			return fmt.Errorf("layer %s: %w", wording.Quote(n.get("name")), err)
		}
		if kind == Group {
			if err := r.readLayers(n, len(r.layers)-1, depth+1); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *reader) readLayer(l *normalLayer, n *node) (err error) {
	if l.tree, err = layerForms.clean("group", n); err != nil {
		return err
	}
	l.tree.add(r.properties(n))
	var content *node
	switch l.kind {
	case TileLayer:
		l.patches, err = r.patches(n)
	case ObjectLayer:
		content, err = r.objectGroup(n, r.src.Map, true)
	case ImageLayer:
		if content, err = imageLayerForms.clean("imagelayer", n); err != nil {
			return err
		}
		// Early versions of Tiled placed an image layer by x and y.
		for _, axis := range []string{"x", "y"} {
			if at := content.get(axis); at != "" && l.tree.get("offset"+axis) == "" {
				l.tree.set("offset"+axis, at)
			}
			content.set(axis, "0")
		}
		var img *node
		img, err = r.image(n.child("image"), r.src.Map)
		content.add(img)
	}
	l.tree.add(content)
	return err
}

// An absence is a file that was not found. That stops the map only if it is needed.
type absence struct {
	source.MissingError
	needed bool
}

// need notes that something in view uses the file, if there is such a file.
func (a *absence) need() {
	if a != nil {
		a.needed = true
	}
}

// fetch reads a file, or notes its absence.
func (r *reader) fetch(from *source.File, ref string) (*source.File, *absence, error) {
	f, err := r.src.Read(from, ref)
	missing, ok := errors.AsType[*source.MissingError](err)
	if !ok {
		return f, nil, err
	}
	a := r.absentAt[missing.Path]
	if a == nil {
		a = &absence{MissingError: *missing}
		r.absentAt[missing.Path] = a
		r.absent = append(r.absent, a)
	}
	return nil, a, nil
}

// document parses a tileset or template, once however often it is named.
func (r *reader) document(f *source.File, root string) (*node, error) {
	key := parsedKey{f, root}
	if n, ok := r.parsed[key]; ok {
		return n, r.budget.spend(n.weight())
	}
	n, err := parse(f.Data, root, &r.budget)
	r.parsed[key] = n
	return n, err
}
