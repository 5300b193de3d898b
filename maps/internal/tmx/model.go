// Package tmx reads a Tiled map in any of its forms. One step normalises it,
// go-tiled parses the result, and what comes out is resolved into a Map in
// which nothing is left to inherit or look up.
package tmx

import (
	"fmt"
	"image"
	"image/color"
	"time"

	"unseen/internal/wording"
)

// A Map is a resolved orthogonal map. Square [0,0] starts at pixel 0,0.
type Map struct {
	Size       image.Point     // in squares
	Square     image.Point     // in pixels
	Canvas     image.Rectangle // the pixels of Tiled's own picture of it
	Leftwards  bool            // the render order
	Upwards    bool
	Background color.NRGBA
	Properties Properties
	Tilesets   []*Tileset
	Layers     []*Layer // from the bottom up, each group before its members
	Warnings   []string

	tiles  map[GID]*Tile
	origin image.Point // where Tiled has square [0,0], which differs in an infinite map
}

// Tile is the tile of a cell of this map, or nil if the cell is empty.
func (m *Map) Tile(cell GID) *Tile { return m.tiles[cell.ID()] }

// A GID is a tile's number in the map, with its flips in the top bits.
type GID uint32

// The flips. The diagonal one comes first.
const (
	FlipX        GID = 1 << 31
	FlipY        GID = 1 << 30
	FlipDiagonal GID = 1 << 29

	idMask GID = 1<<28 - 1
)

// ID is g without its flips.
func (g GID) ID() GID { return g & idMask }

// Properties are custom properties by their folded names. Values have no
// outer spaces, and an empty one hides what would be inherited.
type Properties map[string]string

// A Tileset is what its tiles have in common.
type Tileset struct {
	Name, Class string
	First       GID
	Properties  Properties
	Described   []*Tile // those that the file says something about, used or not

	offset    image.Point
	anchor    Point // of a tile object, in parts of its size
	fitSquare bool  // its tiles are drawn at the size of a square
	keepShape bool  // scaling keeps their proportions
}

// A Tile is one tile of a tileset. Only one that is in use has a Rect, and
// even then its Image may be nil.
type Tile struct {
	ID         GID // in the map
	Set        *Tileset
	Class      string
	Properties Properties
	Image      *image.RGBA
	Rect       image.Rectangle // its part of Image
	Shapes     []*Object       // for collision, in the tile's own pixels
	Frames     []Frame
	// File is the name of the image that is this tile's alone, if it has one.
	File string

	lacks *absence // the file that it would be drawn from
}

// Label names the tile as Tiled shows it.
func (t *Tile) Label() string {
	return fmt.Sprintf("tileset %s: tile %d", wording.Quote(t.Set.Name), t.ID-t.Set.First)
}

// A Frame is one step of an animation.
type Frame struct {
	Tile *Tile
	End  time.Duration // since the animation began
}

// A Kind is a kind of layer.
type Kind uint8

// The kinds of layer.
const (
	TileLayer Kind = iota
	ObjectLayer
	ImageLayer
	Group
)

// A Layer is a layer, with the look that its groups give it.
type Layer struct {
	Kind        Kind
	Name, Class string
	Parent      *Layer
	Properties  Properties
	Visible     bool
	Opacity     float64
	Tint        color.NRGBA
	Offset      Point // in pixels; Objects and ImageAt have it applied

	Cells []GID // row by row; nil in an empty layer
	Used  []GID // each value in Cells, in order

	Objects []*Object // in the order of the file
	TopDown bool      // they are drawn from the top of the map down

	Image            *image.RGBA // nil if the layer is hidden
	ImageAt          Point
	RepeatX, RepeatY bool
}

// Label names the layer in a message.
func (l *Layer) Label() string { return "layer " + wording.Quote(l.Name) }

// Property is a property of the layer, or else of the nearest group that has it.
func (l *Layer) Property(name string) string {
	for ; l != nil; l = l.Parent {
		if value := l.Properties[name]; value != "" {
			return value
		}
	}
	return ""
}

// A Shape is the outline of an object.
type Shape uint8

// The shapes. A point is a Rectangle of no size, and a tile object one too.
const (
	Rectangle Shape = iota
	Ellipse
	Capsule
	Polygon
	Polyline
	Text
)

// An Object is a shape or a tile that lies anywhere on the map.
type Object struct {
	ID          uint32
	Name, Class string // the class may be its tile's
	Layer       *Layer
	Properties  Properties // its own and its template's
	Visible     bool
	Opacity     float64
	Shape       Shape
	Size        Point   // before Place
	Points      []Point // of a polygon or polyline, before Place
	Place       Affine  // from its own pixels to the map's
	Y           float64 // what it is sorted by for drawing
	Tile        *Tile
}

// Label names the object in a message.
func (o *Object) Label() string { return o.Layer.Label() + ": " + objectLabel(o.ID, o.Name) }

// Property is a property of the object, or else of its tile.
func (o *Object) Property(name string) string {
	value, own := o.Properties[name]
	if !own && o.Tile != nil {
		return o.Tile.Properties[name]
	}
	return value
}
