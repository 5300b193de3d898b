package tmx

import (
	"fmt"
	"image"
	"strconv"
	"strings"
	"time"

	"github.com/lafriks/go-tiled"

	"unseen/internal/wording"
	"unseen/maps/internal/limit"
)

// An openSet is a tileset whose tiles are resolved as they are met.
type openSet struct {
	*Tileset
	parsed *tiled.Tileset
	absent *absence
	tiles  map[uint32]*Tile
	source map[uint32]*tiled.TilesetTile

	collection bool // some tile has an image of its own
	blank      bool // some tile in use has none at all
	shrunk     bool // some tile in use is no longer on its sheet
}

func (b *builder) openTilesets() {
	b.sets, b.shown = map[*tiled.Tileset]*openSet{}, map[*Tile]bool{}
	for i, in := range b.parsed.Tilesets {
		set := &openSet{
			Tileset: &Tileset{
				Name: in.Name, Class: in.Class, First: GID(in.FirstGID), Properties: fold(in.Properties),
				anchor: anchor(in.ObjectAlignment), fitSquare: in.TileRenderSize == "grid", keepShape: in.FillMode != "stretch",
			},
			parsed: in, absent: b.tilesets[i].absent,
			tiles: map[uint32]*Tile{}, source: map[uint32]*tiled.TilesetTile{},
		}
		if in.TileOffset != nil {
			set.offset = image.Pt(in.TileOffset.X, in.TileOffset.Y)
		}
		for _, from := range in.Tiles {
			t := &Tile{ID: set.First + GID(from.ID), Set: set.Tileset, Class: from.Class, Properties: fold(from.Properties)}
			for _, group := range from.ObjectGroups {
				for _, shape := range group.Objects {
					t.Shapes = append(t.Shapes, newObject(shape))
				}
			}
			set.tiles[from.ID], set.source[from.ID] = t, from
			set.collection = set.collection || from.Image != nil
			set.Described = append(set.Described, t)
		}
		b.sets[in] = set
		b.m.Tilesets = append(b.m.Tilesets, set.Tileset)
	}
}

func anchor(alignment string) Point {
	if alignment == "unspecified" {
		alignment = "bottomleft"
	}
	p := Point{0.5, 0.5}
	if strings.HasSuffix(alignment, "left") {
		p.X = 0
	} else if strings.HasSuffix(alignment, "right") {
		p.X = 1
	}
	if strings.HasPrefix(alignment, "top") {
		p.Y = 0
	} else if strings.HasPrefix(alignment, "bottom") {
		p.Y = 1
	}
	return p
}

// use resolves a tile of the map. Only one that is shown needs its files.
func (b *builder) use(gid GID, shown bool) (*Tile, error) {
	t, err := b.resolve(gid)
	if err != nil || !shown || b.shown[t] {
		return t, err
	}
	b.shown[t] = true
	t.lacks.need()
	for _, f := range t.Frames {
		f.Tile.lacks.need()
	}
	return t, nil
}

// resolve finds a tile, with the frames of its animation.
func (b *builder) resolve(gid GID) (*Tile, error) {
	if t := b.m.Tile(gid); t != nil {
		return t, nil
	}
	if len(b.m.tiles) == limit.Tiles {
		return nil, fmt.Errorf("the map uses more than the limit of %d different tiles", limit.Tiles)
	}
	found, err := b.parsed.TileGIDToTile(uint32(gid))
	if err != nil {
		return nil, fmt.Errorf("tile %d is in no tileset", gid.ID())
	}
	set := b.sets[found.Tileset]
	t, err := b.cut(set, found.ID)
	if err != nil {
		return nil, err
	}
	b.m.tiles[gid.ID()] = t
	if from := set.source[found.ID]; from != nil {
		var end time.Duration
		for _, f := range from.Animation {
			frame, err := b.cut(set, f.TileID)
			if err != nil {
				return nil, fmt.Errorf("the animation of %s: %w", t.Label(), err)
			}
			end += time.Duration(f.Duration) * time.Millisecond
			t.Frames = append(t.Frames, Frame{frame, end})
		}
	}
	return t, nil
}

// cut gives a tile its picture. Like Tiled, it counts a sheet's columns from
// the image as it is today. A tile whose file is missing gets a stand-in, so
// that reading can go on to find the other missing files.
func (b *builder) cut(set *openSet, id uint32) (*Tile, error) {
	t := set.tiles[id]
	if t == nil {
		t = &Tile{ID: set.First + GID(id), Set: set.Tileset}
		set.tiles[id] = t
	}
	if !t.Rect.Empty() {
		return t, nil
	}
	in, own := set.parsed, set.source[id]
	if own != nil && own.Image == nil {
		own = nil
	}
	var err error
	switch {
	case set.absent != nil:
		t.lacks = set.absent
	case own != nil:
		t.Image, t.lacks, err = b.picture(own.Image)
		t.File = b.pictureOf(own.Image).name()
	case in.Image != nil:
		t.Image, t.lacks, err = b.picture(in.Image)
	case set.source[id] != nil || !set.collection && int(id) < in.TileCount:
		if !set.blank {
			set.blank = true
			b.warnings = append(b.warnings, fmt.Sprintf("tileset %s has tiles with no image, which are not drawn", wording.Quote(set.Name)))
		}
	default:
		return nil, fmt.Errorf("tile %d is in no tileset: %s has no tile %d", t.ID, wording.Quote(set.Name), id)
	}
	switch {
	case err != nil:
		return nil, fmt.Errorf("tileset %s: %w", wording.Quote(set.Name), err)
	case t.Image == nil:
		t.Rect = image.Rect(0, 0, max(1, in.TileWidth), max(1, in.TileHeight))
	case own != nil:
		t.Rect = t.Image.Rect
		if part := image.Rect(own.X, own.Y, own.X+own.Width, own.Y+own.Height).Intersect(t.Rect); !part.Empty() {
			t.Rect = part
		}
	default:
		step := image.Pt(in.TileWidth+in.Spacing, in.TileHeight+in.Spacing)
		columns := max(0, t.Image.Rect.Dx()-in.Margin+in.Spacing) / step.X
		rows := max(0, t.Image.Rect.Dy()-in.Margin+in.Spacing) / step.Y
		if int(id) >= columns*rows && set.had(id) {
			b.lose(set, t)
			break
		}
		if int(id) >= columns*rows {
			return nil, fmt.Errorf("tile %d is in no tileset: %s starts at %d and its image holds %d tiles", t.ID, wording.Quote(set.Name), set.First, columns*rows)
		}
		at := image.Pt(in.Margin+int(id)%columns*step.X, in.Margin+int(id)/columns*step.Y)
		t.Rect = image.Rect(0, 0, in.TileWidth, in.TileHeight).Add(at)
	}
	return t, nil
}

// had reports whether the tileset's file says that its sheet holds a tile, whatever the image does today.
func (set *openSet) had(id uint32) bool {
	in := set.parsed
	columns := (in.Image.Width - in.Margin + in.Spacing) / (in.TileWidth + in.Spacing)
	rows := (in.Image.Height - in.Margin + in.Spacing) / (in.TileHeight + in.Spacing)
	return set.source[id] != nil || int(id) < max(in.TileCount, max(0, columns)*max(0, rows))
}

// lose leaves a tile without a picture, since its sheet has been cropped.
func (b *builder) lose(set *openSet, t *Tile) {
	t.Image, t.Rect = nil, image.Rect(0, 0, set.parsed.TileWidth, set.parsed.TileHeight)
	if !set.shrunk {
		set.shrunk = true
		b.warnings = append(b.warnings, fmt.Sprintf(
			"tileset %s has an image smaller than it was, so some tiles are not drawn", wording.Quote(set.Name)))
	}
}

func (b *builder) pictureOf(in *tiled.Image) *picture {
	i, _ := strconv.Atoi(in.Source) // the normaliser wrote it
	return b.pictures[i]
}

// picture decodes an image, or else says which file is missing.
func (b *builder) picture(in *tiled.Image) (*image.RGBA, *absence, error) {
	p := b.pictureOf(in)
	if p.absent != nil {
		return nil, p.absent, nil
	}
	img, err := b.decode(p)
	return img, nil, err
}
