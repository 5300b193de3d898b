package tmx

import (
	"fmt"
	"path"
	"strconv"
	"strings"

	"unseen/internal/wording"
	"unseen/maps/internal/limit"
	"unseen/maps/internal/source"
)

type normalTileset struct {
	first  GID
	tree   *node
	file   *source.File // nil if embedded
	absent *absence
}

// A tileset that only templates use gets its ids from a range of its own, far
// above those that Tiled gives out.
const (
	spareIDs    GID = 1 << 27
	spareStride GID = spareIDs / limit.Tilesets
)

var (
	firstGIDForms = forms{{"firstgid", whole(1, int64(spareIDs-1))}}
	tilesetForms  = forms{
		{"name", text}, {"class", text}, {"tilecount", tileID},
		{"tilewidth", whole(0, limit.ImageSide)}, {"tileheight", whole(0, limit.ImageSide)},
		{"spacing", whole(0, limit.ImageSide)}, {"margin", whole(0, limit.ImageSide)},
		{"objectalignment", oneOf("unspecified", "topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright")},
		{"tilerendersize", oneOf("tile", "grid")}, {"fillmode", oneOf("stretch", "preserve-aspect-fit")},
	}
	offsetForms = forms{{"x", coordinate}, {"y", coordinate}}
	tileForms   = append(forms{{"id", tileID}, {"class", text}}, areaForms...)
	frameForms  = forms{{"tileid", tileID}, {"duration", whole(0, 1<<31-1)}}
)

func (r *reader) readTilesets(in *node) error {
	for _, n := range in.children("tileset") {
		first, err := firstGID(n)
		if err == nil {
			_, err = r.addTileset(n, r.src.Map, first)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func firstGID(n *node) (GID, error) {
	head, err := firstGIDForms.clean("tileset", n)
	if err != nil {
		return 0, fmt.Errorf("tileset %s: %w", wording.Quote(n.get("name")+n.get("source")), err)
	}
	return GID(max(1, head.integer("firstgid"))), nil
}

// addTileset adds the tileset that n, in the file from, holds or names. With
// no first id, a file that the map already has is not added again.
func (r *reader) addTileset(n *node, from *source.File, first GID) (t *normalTileset, err error) {
	t = &normalTileset{first: first}
	label := "tileset " + wording.Quote(n.get("name"))
	ref := n.get("source")
	if ref != "" {
		if t.file, t.absent, err = r.fetch(from, ref); err != nil {
			return nil, err
		}
	}
	if first == 0 {
		for _, known := range r.tilesets {
			if ref != "" && known.file == t.file && known.absent == t.absent {
				return known, nil
			}
		}
		t.first = spareIDs + GID(len(r.tilesets))*spareStride
	}
	if len(r.tilesets) == limit.Tilesets {
		return nil, fmt.Errorf("the map has more than the limit of %d tilesets", limit.Tilesets)
	}
	r.tilesets = append(r.tilesets, t)
	if t.file != nil {
		from, label = t.file, "tileset "+r.src.Label(t.file.Name)
		n, err = r.document(t.file, "tileset")
	}
	if err == nil {
		t.tree, err = r.tileset(n, from)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", label, err)
	}
	if t.tree.get("name") == "" {
		t.tree.set("name", strings.TrimSuffix(path.Base("/"+ref), path.Ext(ref)))
	}
	t.tree.set("firstgid", strconv.Itoa(int(t.first)))
	return t, nil
}

func (r *reader) tileset(n *node, from *source.File) (*node, error) {
	out, err := tilesetForms.clean("tileset", n)
	if err != nil {
		return nil, err
	}
	if offset := n.child("tileoffset"); offset != nil {
		if offset, err = offsetForms.clean("tileoffset", offset); err != nil {
			return nil, fmt.Errorf("its drawing offset: %w", err)
		}
		out.add(offset)
	}
	img, err := r.image(n.child("image"), from)
	if err != nil {
		return nil, err
	}
	if img != nil && (out.integer("tilewidth") == 0 || out.integer("tileheight") == 0) {
		return nil, fmt.Errorf("its tiles are %d×%d pixels", out.integer("tilewidth"), out.integer("tileheight"))
	}
	out.add(img, r.properties(n))
	for _, t := range n.children("tile") {
		tile, err := r.tile(t, from)
		if err != nil {
			return nil, fmt.Errorf("tile %.20s: %w", wording.Line(t.get("id")), err)
		}
		out.add(tile)
	}
	return out, nil
}

func (r *reader) tile(n *node, from *source.File) (*node, error) {
	out, err := tileForms.clean("tile", n)
	if err != nil {
		return nil, err
	}
	img, err := r.image(n.child("image"), from)
	if err != nil {
		return nil, err
	}
	out.add(img, r.properties(n))
	if shapes := n.child("objectgroup"); shapes != nil {
		if shapes, err = r.objectGroup(shapes, from, false); err != nil {
			return nil, err
		}
		out.add(shapes)
	}
	if in := n.child("animation"); in != nil {
		animation := &node{name: "animation"}
		for _, f := range in.children("frame") {
			if f, err = frameForms.clean("frame", f); err != nil {
				return nil, fmt.Errorf("its animation: %w", err)
			}
			animation.add(f)
		}
		out.add(animation)
	}
	return out, nil
}
