package tmx

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"unseen/internal/wording"
	"unseen/maps/internal/limit"
	"unseen/maps/internal/source"
)

var (
	objectForms = forms{
		{"id", identifier}, {"name", text}, {"class", text}, {"gid", identifier},
		{"x", number}, {"y", number}, {"width", number}, {"height", number},
		{"rotation", number}, {"opacity", number}, {"visible", boolean},
	}
	shapeForms = forms{{"points", points}}
	shapeNames = []string{"point", "ellipse", "capsule", "polygon", "polyline", "text"}
)

// A template is the object of a template file.
type template struct {
	object  *node // normalised, with the gid that the file gives it
	tileset *node
	gid     string // in the map's ids, once an instance has needed it
	weight  int
}

// objectGroup normalises an object layer, or else a tile's collision shapes,
// among which tiles have no place.
func (r *reader) objectGroup(n *node, from *source.File, layer bool) (*node, error) {
	out, err := objectLayerForms.clean("objectgroup", n)
	if err != nil {
		return nil, err
	}
	for _, in := range n.children("object") {
		if layer {
			if r.objects++; r.objects > limit.Objects {
				return nil, fmt.Errorf("the map has more than the limit of %d objects", limit.Objects)
			}
		}
		o, err := r.object(in, from, layer)
		if err != nil {
			id, _ := strconv.ParseUint(in.get("id"), 10, 32)
			return nil, fmt.Errorf("%s: %w", objectLabel(uint32(id), in.get("name")), err)
		}
		out.add(o)
	}
	return out, nil
}

func objectLabel(id uint32, name string) string {
	label := "object"
	if id != 0 {
		label += fmt.Sprintf(" %d", id)
	}
	if name != "" {
		label += " " + wording.Quote(name)
	}
	return label
}

// object normalises an object and merges in what it leaves to its template.
func (r *reader) object(n *node, from *source.File, tiles bool) (*node, error) {
	out, err := r.plainObject(n)
	if err != nil {
		return nil, err
	}
	if gid := out.gid(); gid.ID() >= spareIDs {
		return nil, fmt.Errorf("tile %d is in no tileset", gid.ID())
	}
	if ref := n.get("template"); ref != "" {
		f, absent, err := r.fetch(from, ref)
		if err != nil {
			return nil, err
		}
		if absent != nil {
			absent.needed = true
		} else if err := r.inherit(out, f, tiles); err != nil {
			return nil, fmt.Errorf("template %s: %w", r.src.Label(f.Name), err)
		}
	}
	if !tiles {
		out.set("gid", "0")
	}
	if out.child("capsule") != nil {
		out.set("type", "capsule") // go-tiled does not know the shape, and the class has left this free
	}
	if out.child("point") != nil {
		out.set("width", "0")
		out.set("height", "0")
	}
	return out, nil
}

func (n *node) gid() GID {
	gid, _ := strconv.ParseUint(n.get("gid"), 10, 32)
	return GID(gid)
}

func (n *node) shape() *node {
	for _, k := range n.kids {
		if slices.Contains(shapeNames, k.name) {
			return k
		}
	}
	return nil
}

func (r *reader) plainObject(n *node) (*node, error) {
	out, err := objectForms.clean("object", n)
	if err != nil {
		return nil, err
	}
	if shape := n.shape(); shape != nil {
		if err := r.budget.spend(shape.weight() - 1); err != nil {
			return nil, err
		}
		if shape, err = shapeForms.clean(shape.name, shape); err != nil {
			return nil, err
		}
		out.add(shape)
	}
	return out.add(r.properties(n)), nil
}

func (r *reader) inherit(o *node, f *source.File, tiles bool) error {
	t, err := r.template(f)
	if err != nil {
		return err
	}
	if err := r.budget.spend(t.weight); err != nil {
		return err
	}
	if tiles && o.gid() == 0 && t.object.gid() != 0 {
		if t.gid == "" {
			if t.gid, err = r.templateGID(t, f); err != nil {
				return err
			}
		}
		o.set("gid", t.gid)
	}
	for _, a := range t.object.attrs {
		if _, own := o.lookup(a.name); !own && !slices.Contains([]string{"id", "gid", "x", "y"}, a.name) {
			o.set(a.name, a.value)
		}
	}
	shape := o.shape()
	if shape == nil {
		shape = t.object.shape()
	}
	merged := mergeProperties(t.object, o)
	o.kids = nil
	o.add(shape, merged)
	return nil
}

func (r *reader) template(f *source.File) (*template, error) {
	if t, ok := r.templates[f]; ok {
		return t, nil
	}
	n, err := r.document(f, "template")
	if err != nil {
		return nil, err
	}
	if n.child("object") == nil {
		return nil, errors.New("it holds no object")
	}
	t := &template{tileset: n.child("tileset")}
	if t.object, err = r.plainObject(n.child("object")); err != nil {
		return nil, err
	}
	t.weight = t.object.weight()
	r.templates[f] = t
	return t, nil
}

// templateGID turns a template's tile, which counts from the template's own
// tileset, into one of the map's.
func (r *reader) templateGID(t *template, f *source.File) (string, error) {
	gid := t.object.gid()
	unknown := fmt.Errorf("tile %d is in no tileset", gid.ID())
	if t.tileset == nil {
		return "", unknown
	}
	first, err := firstGID(t.tileset)
	if err != nil {
		return "", err
	}
	if gid.ID() < first || gid.ID()-first >= spareStride {
		return "", unknown
	}
	set, err := r.addTileset(t.tileset, f, 0)
	if err != nil {
		return "", err
	}
	return strconv.FormatUint(uint64(gid-first+set.first), 10), nil
}
