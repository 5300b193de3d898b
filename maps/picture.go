package maps

import (
	"fmt"
	"image"

	"golang.org/x/image/draw"

	"unseen/game"
	"unseen/maps/internal/backdrop"
	"unseen/maps/internal/tokens"
)

// Picture is the whole map on its background, with the pieces of a, secret ones too, and
// arrows for what leads to what. The Adventure may be zero. It is drawn as it is read,
// like TilePicture.
func (m *Map) Picture(a game.Adventure) (image.Image, error) {
	pieces := tokens.New(m.library, m.content.Figures, a, m.tiled.Square)
	return m.banded(m.Pixels(image.Rectangle{Max: m.tiled.Size}), func(band *image.NRGBA) {
		// The band is drawn premultiplied, and then converted where it lies.
		same := (*image.RGBA)(band)
		draw.Draw(same, same.Rect, image.NewUniform(m.Background()), image.Point{}, draw.Src)
		m.backdrop.Draw(same, 0)
		pieces.Draw(same)
		backdrop.Straighten(same)
	})
}

// TilePicture is the visible tile layers at their own scale, on transparency
// and framed as Tiled frames them. It is drawn as it is read, a band of rows at
// a time, so it takes little memory and is for one goroutine.
func (m *Map) TilePicture() (image.Image, error) {
	return m.banded(m.tiled.Canvas, m.backdrop.DrawTiles)
}

func (m *Map) banded(bounds image.Rectangle, draw func(*image.NRGBA)) (image.Image, error) {
	picture, err := backdrop.Banded(bounds, draw)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", m.label, err)
	}
	return picture, nil
}
