package kit

import (
	"github.com/hajimehoshi/ebiten/v2"

	"unseen/assets"
)

// A Look changes how a picture is painted. The zero Look paints it as it is.
type Look struct {
	// Tint multiplies the picture's colours and opacity, unless it is zero.
	Tint Colour
	// Flash adds white, from 0 to 1.
	Flash float64
	// Angle turns the picture clockwise about its centre, in radians.
	Angle  float64
	Mirror bool
	// Crisp keeps hard edges between pixels, and is faster.
	Crisp bool
}

// Image is the sprite of that name, or nil if there is none.
func (u *UI) Image(name string) *ebiten.Image {
	if own := u.cast.sprites[name]; own != nil {
		return own
	}
	sprite, ok := u.sprites[name]
	if !ok {
		if picture, found := assets.Sprite(name); found {
			sprite = ebiten.NewImageFromImage(picture)
		}
		u.sprites[name] = sprite
	}
	return sprite
}

// Sprite paints a named sprite as large as fits in r, keeping its shape.
func (u *UI) Sprite(name string, r Rect) { u.SpriteAs(name, r, Look{}) }

// SpriteAs is Sprite with a Look.
func (u *UI) SpriteAs(name string, r Rect, look Look) {
	if u.dst == nil {
		return
	}
	if sprite := u.Image(name); sprite != nil {
		w, h := float64(sprite.Bounds().Dx()), float64(sprite.Bounds().Dy())
		fit := min(r.W/w, r.H/h)
		u.Picture(sprite, Around(r.Centre(), w*fit, h*fit), look)
	}
}

// Picture stretches an image over r.
func (u *UI) Picture(picture *ebiten.Image, r Rect, look Look) {
	if u.dst == nil || picture == nil {
		return
	}
	u.flush()
	w, h := float64(picture.Bounds().Dx()), float64(picture.Bounds().Dy())
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	if look.Crisp {
		options.Filter = ebiten.FilterNearest
	}
	options.GeoM.Translate(-w/2, -h/2)
	if look.Mirror {
		options.GeoM.Scale(-1, 1)
	}
	options.GeoM.Scale(r.W/w*u.scale, r.H/h*u.scale)
	options.GeoM.Rotate(look.Angle)
	options.GeoM.Translate(r.Centre().X*u.scale, r.Centre().Y*u.scale)
	if look.Tint != (Colour{}) {
		options.ColorScale.ScaleWithColor(look.Tint)
	}
	bright := float32(1 + 3*look.Flash)
	options.ColorScale.Scale(bright, bright, bright, 1)
	options.ColorScale.ScaleAlpha(float32(u.opacity))
	u.dst.DrawImage(picture, &options)
}
