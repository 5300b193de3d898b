package maps

import (
	"image"
	"image/color"
	"time"
)

// Size is the width and height of the map in squares.
func (m *Map) Size() (width, height int) { return m.tiled.Size.X, m.tiled.Size.Y }

// TileSize is the width and height of one square in pixels.
func (m *Map) TileSize() (width, height int) { return m.tiled.Square.X, m.tiled.Square.Y }

// Background is the colour that the author chose for behind the map. It is
// transparent if there is none.
func (m *Map) Background() color.NRGBA { return m.tiled.Background }

// Pixels is the part of the map's picture that shows a rectangle of squares.
// Square [0,0] starts at pixel 0,0.
func (m *Map) Pixels(squares image.Rectangle) image.Rectangle { return m.tiled.Pixels(squares) }

// Draw fills dst with the part of the scenery that its bounds select, as it
// is once animations have run for the time at. Scenery is all that is visible
// but the game's pieces, on transparency. The cost follows the size of dst:
//
//	chunk := image.NewRGBA(m.Pixels(image.Rect(8, 0, 16, 8)))
//	m.Draw(chunk, 0)
func (m *Map) Draw(dst *image.RGBA, at time.Duration) {
	erase(dst)
	m.backdrop.Draw(dst, at)
}

// NextChange is the first time after at when Draw gives another picture of
// those pixels. It reports false if nothing there is animated.
func (m *Map) NextChange(pixels image.Rectangle, at time.Duration) (time.Duration, bool) {
	return m.backdrop.NextChange(pixels, at)
}

func erase(dst *image.RGBA) {
	for y := dst.Rect.Min.Y; y < dst.Rect.Max.Y; y++ {
		clear(dst.Pix[dst.PixOffset(dst.Rect.Min.X, y):][:4*dst.Rect.Dx()])
	}
}
