package maps

import (
	"fmt"
	"image"

	"unseen/maps/internal/scene"
)

// TilePicture is the visible tile layers at their own scale, on transparency
// and framed as Tiled frames them. It is drawn as it is read, a band of rows at
// a time, so it takes little memory and is for one goroutine.
func (m *Map) TilePicture() (image.Image, error) {
	return m.banded(m.tiled.Canvas, m.scene.DrawTiles)
}

func (m *Map) banded(bounds image.Rectangle, draw func(*image.NRGBA)) (image.Image, error) {
	picture, err := scene.Banded(bounds, draw)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", m.label, err)
	}
	return picture, nil
}
