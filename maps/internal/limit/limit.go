// Package limit holds the sizes past which a map is refused. They are checked
// before the memory they guard is allocated. docs/maps.md lists them.
package limit

// The limits on what a map may hold.
const (
	Side        = 1024    // squares across or down
	SquareSide  = 1024    // pixels across or down one square
	Cells       = 1 << 25 // cells in all tile layers together
	Layers      = 1024
	Nesting     = 64 // groups within groups
	Tilesets    = 1024
	Tiles       = 1 << 18 // different tiles in use
	Objects     = 100_000
	Elements    = 1_000_000 // XML elements or JSON values, with templates expanded
	ImageSide   = 16384
	ImagePixels = 1 << 26 // in all the images in use together
	Overdraw    = 256     // times that tiles may cover the whole map
	Covered     = 1 << 26 // squares under all the shapes that mark squares
)

// The limits on files.
const (
	FileBytes  = 64 << 20
	TotalBytes = 128 << 20 // a map with all that it refers to; also a zip
	Entries    = 50_000    // files in a zip, or in a folder that is searched
)

// The limits on a dungeon's own content, which docs/packs.md lists.
const (
	DataFiles    = 64
	FigureSide   = 2048    // pixels across or down a kind's picture
	FigurePixels = 1 << 26 // in all of them together
	Fonts        = 8
	Chapters     = 30
	Story        = 4000 // characters
)

// The limits on a picture of a whole map.
const (
	PictureSide   = 1 << 16
	PicturePixels = 1 << 28
)
