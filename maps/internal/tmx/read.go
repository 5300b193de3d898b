package tmx

import (
	"encoding/xml"
	"fmt"
	"image"
	"image/color"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/lafriks/go-tiled"

	"unseen/internal/wording"
	"unseen/maps/internal/limit"
	"unseen/maps/internal/source"
)

// A MissingError lists all the files that a map lacks.
type MissingError struct{ Files []source.MissingError }

func (e *MissingError) Error() string { return fmt.Sprintf("%d files are missing", len(e.Files)) }

// Read reads the map of src and everything that it uses.
func Read(src *source.Source) (*Map, error) {
	r := &reader{
		src:       src,
		parsed:    map[parsedKey]*node{},
		templates: map[*source.File]*template{},
		absentAt:  map[string]*absence{},
	}
	tree, err := r.normalise()
	if r.zstd != nil {
		r.zstd.Close()
	}
	if err != nil {
		return nil, err
	}
	b := &builder{reader: r, gallery: gallery{decoded: map[decodedKey]*image.RGBA{}}}
	if err := xml.NewTokenDecoder(&tokens{root: tree}).Decode(&b.parsed); err != nil {
		return nil, err
	}
	err = b.build()
	if slices.ContainsFunc(r.absent, func(a *absence) bool { return a.needed }) {
		missing := &MissingError{}
		for _, a := range r.absent {
			missing.Files = append(missing.Files, a.MissingError)
		}
		return nil, missing
	}
	if err != nil {
		return nil, err
	}
	b.inheritDefaults()
	if err := r.budget.spend(0); err != nil {
		return nil, err
	}
	b.m.Warnings = slices.Concat(r.warnings, r.unusedFaults())
	return b.m, nil
}

// unusedFaults warns of the files that are missing or broken but do no harm.
func (r *reader) unusedFaults() (warnings []string) {
	var names []string
	for _, a := range r.absent {
		names = append(names, a.Path)
	}
	seen := map[*source.File]bool{nil: true, r.src.Map: true}
	for key := range r.parsed {
		seen[key.file] = true
	}
	for _, p := range r.pictures {
		if !seen[p.file] && p.file.Name != "" {
			if _, err := p.config(); err != nil {
				names = append(names, r.src.Label(p.file.Name))
				r.src.Forget(p.file)
			}
		}
		seen[p.file] = true
	}
	if slices.Sort(names); len(names) > 0 {
		warnings = append(warnings, "these files are missing or unreadable, but nothing in view uses them: "+wording.List(names))
	}
	return warnings
}

// A builder resolves what go-tiled parsed into a Map.
type builder struct {
	*reader
	gallery
	parsed tiled.Map
	m      *Map
	board  image.Rectangle // in Tiled's own squares
	sets   map[*tiled.Tileset]*openSet
	shown  map[*Tile]bool
	// painted is how many times over the tiles and objects cover the map.
	painted float64
}

func (b *builder) build() error {
	board, canvas, err := b.extent()
	if err != nil {
		return err
	}
	p := &b.parsed
	b.board = board
	b.m = &Map{
		Size:      board.Size(),
		Square:    image.Pt(p.TileWidth, p.TileHeight),
		Leftwards: strings.HasPrefix(p.RenderOrder, "left"),
		Upwards:   strings.HasSuffix(p.RenderOrder, "up"),
		tiles:     map[GID]*Tile{},
		origin:    board.Min,
	}
	if p.BackgroundColor != nil {
		b.m.Background = parseColour(p.BackgroundColor.String(), color.NRGBA{})
	}
	if p.Properties != nil {
		b.m.Properties = fold(*p.Properties)
	}
	b.openTilesets()
	cells := 0
	for i, l := range b.layers {
		if len(l.patches) > 0 {
			if cells += board.Dx() * board.Dy(); cells > limit.Cells {
				return errTooManyCells
			}
		}
		layer, err := b.layer(l, p.Groups[i])
		if err != nil {
			return fmt.Errorf("%s: %w", layer.Label(), err)
		}
		b.m.Layers = append(b.m.Layers, layer)
	}
	b.m.Canvas = b.canvas(canvas)
	return nil
}

// canvas is the given squares in pixels, grown as Tiled grows its picture to
// hold the layers that are offset.
func (b *builder) canvas(squares image.Rectangle) image.Rectangle {
	base := b.m.Pixels(squares.Sub(b.board.Min))
	canvas := base
	for _, l := range b.m.Layers {
		if l.Kind != Group {
			moved := Box{l.Offset, l.Offset}.Pixels()
			canvas = canvas.Union(image.Rectangle{base.Min.Add(moved.Min), base.Max.Add(moved.Max)})
		}
	}
	return canvas
}

// Pixels are those of a rectangle of squares.
func (m *Map) Pixels(squares image.Rectangle) image.Rectangle {
	return image.Rect(squares.Min.X*m.Square.X, squares.Min.Y*m.Square.Y, squares.Max.X*m.Square.X, squares.Max.Y*m.Square.Y)
}

func fold(in tiled.Properties) Properties {
	if len(in) == 0 {
		return nil
	}
	out := make(Properties, len(in))
	for _, p := range in {
		out[wording.Fold(p.Name)] = strings.TrimSpace(p.Value)
	}
	return out
}

func (b *builder) layer(n *normalLayer, g *tiled.Group) (*Layer, error) {
	l := &Layer{
		Kind: n.kind, Name: g.Name, Class: g.Class, Properties: fold(g.Properties),
		Visible: g.Visible, Opacity: unit(g.Opacity), Offset: Point{g.OffsetX, g.OffsetY},
		Tint: parseColour(n.tree.get("tintcolor"), color.NRGBA{0xff, 0xff, 0xff, 0xff}),
	}
	if n.parent >= 0 {
		p := b.m.Layers[n.parent]
		l.Parent, l.Visible, l.Opacity = p, l.Visible && p.Visible, l.Opacity*p.Opacity
		l.Offset = Point{l.Offset.X + p.Offset.X, l.Offset.Y + p.Offset.Y}
		l.Tint = color.NRGBA{Scale(l.Tint.R, p.Tint.R), Scale(l.Tint.G, p.Tint.G), Scale(l.Tint.B, p.Tint.B), Scale(l.Tint.A, p.Tint.A)}
	}
	if l.Visible && g.Mode != "normal" {
		b.warnings = append(b.warnings, fmt.Sprintf("%s: the blend mode %s is drawn as normal", l.Label(), wording.Quote(g.Mode)))
	}
	switch n.kind {
	case TileLayer:
		return l, b.tileLayer(l, n)
	case ObjectLayer:
		return l, b.objectLayer(l, g.ObjectGroups[0])
	case ImageLayer:
		return l, b.imageLayer(l, g.ImageLayers[0])
	}
	return l, nil
}

func unit(x float32) float64 { return max(0, min(float64(x), 1)) }

// origin takes Tiled's pixels to the board's, which differ in an infinite map.
func (b *builder) origin() Affine {
	return Shift(Point{-float64(b.board.Min.X) * float64(b.m.Square.X), -float64(b.board.Min.Y) * float64(b.m.Square.Y)})
}

func (b *builder) tileLayer(l *Layer, n *normalLayer) error {
	if len(n.patches) == 0 {
		return nil
	}
	l.Cells, n.patches = assemble(n.patches, b.board), nil
	counts := map[GID]int{}
	for i, cell := range l.Cells {
		if cell.ID() == 0 {
			l.Cells[i] = 0
			continue
		}
		if counts[cell]++; counts[cell] > 1 {
			continue
		}
		_, err := b.use(cell, l.Visible)
		if cell.ID() >= spareIDs {
			err = fmt.Errorf("tile %d is in no tileset", cell.ID())
		}
		if err != nil {
			return fmt.Errorf("square %d,%d: %w", b.board.Min.X+i%b.m.Size.X, b.board.Min.Y+i/b.m.Size.X, err)
		}
	}
	if err := b.budget.spend(len(counts)); err != nil {
		return err
	}
	l.Used = slices.Sorted(maps.Keys(counts))
	if len(l.Used) == 0 {
		l.Cells = nil
	}
	for _, cell := range l.Used {
		if err := b.paint(l, b.m.Place(cell).Cover(Pt(b.m.Tile(cell).Rect.Size())), counts[cell]); err != nil {
			return err
		}
	}
	return nil
}

// paint counts the work of drawing a box some number of times.
func (b *builder) paint(l *Layer, box Box, times int) error {
	if !l.Visible {
		return nil
	}
	const smallMap = 1 << 22 // pixels, so few that any depth is quickly drawn
	whole := Pt(b.m.Pixels(image.Rectangle{Max: b.m.Size}).Max)
	area := math.Min(box.Max.X-box.Min.X, whole.X) * math.Min(box.Max.Y-box.Min.Y, whole.Y)
	if b.painted += float64(times) * area / max(whole.X*whole.Y, smallMap); b.painted > limit.Overdraw {
		return fmt.Errorf("tiles cover the map more than the limit of %d times over", limit.Overdraw)
	}
	return nil
}

func (b *builder) imageLayer(l *Layer, in *tiled.ImageLayer) (err error) {
	l.RepeatX, l.RepeatY, l.ImageAt = in.RepeatX, in.RepeatY, b.origin().Apply(l.Offset)
	if in.Image != nil && l.Visible {
		var lacks *absence
		l.Image, lacks, err = b.picture(in.Image)
		lacks.need()
	}
	if l.Image == nil {
		return err
	}
	size := Pt(l.Image.Rect.Size())
	if l.RepeatX || l.RepeatY {
		size = Point{math.MaxFloat32, math.MaxFloat32}
	}
	return b.paint(l, Box{Max: size}, 1)
}

func (b *builder) objectLayer(l *Layer, in *tiled.ObjectGroup) error {
	l.TopDown = in.DrawOrder == "topdown"
	for _, from := range in.Objects {
		o := newObject(from)
		o.Layer = l
		if gid := GID(from.GID); gid.ID() != 0 {
			t, err := b.use(gid, l.Visible && o.Visible)
			if err != nil {
				return fmt.Errorf("%s: %w", objectLabel(o.ID, o.Name), err)
			}
			o.showTile(t, gid)
			if err := b.paint(l, o.Bounds(o.Place), 1); err != nil {
				return err
			}
		}
		o.Place = o.Place.Then(Shift(l.Offset)).Then(b.origin())
		l.Objects = append(l.Objects, o)
	}
	return nil
}

func newObject(in *tiled.Object) *Object {
	o := &Object{
		ID: in.ID, Name: in.Name, Class: in.Class, Properties: fold(in.Properties),
		Visible: in.Visible, Opacity: unit(in.Opacity), Size: Point{in.Width, in.Height}, Y: in.Y,
		Place: turn(in.Rotation).Then(Shift(Point{in.X, in.Y})),
	}
	var corners *tiled.Points
	switch {
	case in.Type == "capsule": //nolint:staticcheck // the normaliser writes it
		o.Shape = Capsule
	case len(in.Ellipses) > 0:
		o.Shape = Ellipse
	case len(in.Polygons) > 0:
		o.Shape, corners = Polygon, in.Polygons[0].Points
	case len(in.PolyLines) > 0:
		o.Shape, corners = Polyline, in.PolyLines[0].Points
	case in.Text != nil:
		o.Shape = Text
	}
	if corners != nil {
		for _, p := range *corners {
			o.Points = append(o.Points, Point{p.X, p.Y})
		}
	}
	return o
}

// showTile makes o a tile object, whose own pixels are then those of the tile.
func (o *Object) showTile(t *Tile, flips GID) {
	size := o.Size
	o.Tile, o.Shape, o.Size = t, Rectangle, Pt(t.Rect.Size())
	if size.X == 0 {
		size.X = o.Size.X
	}
	if size.Y == 0 {
		size.Y = o.Size.Y
	}
	if o.Class == "" {
		o.Class = t.Class
	}
	o.Place = t.fit(flips, size).Then(Shift(Point{-size.X * t.Set.anchor.X, -size.Y * t.Set.anchor.Y})).Then(o.Place)
}
