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
	options := ebiten.DrawImageOptions{Filter: look.filter()}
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

// Light multiplies the red, green and blue of a picture. It may be over 1.
type Light struct{ R, G, B float32 }

// Plus is l with some of another light added.
func (l Light) Plus(m Light, share float32) Light {
	return Light{l.R + m.R*share, l.G + m.G*share, l.B + m.B*share}
}

// A Lattice divides a picture into so many cells a side.
type Lattice struct {
	Cells int
	// Shown reports whether a cell has anything in it, and Light gives the light on its top left corner.
	Shown func(x, y int) bool
	Light func(x, y int) Light
}

// LitPicture stretches an image over r, in a light that blends from corner to corner of a lattice. That costs
// no more than one light all over. Of the look, only Tint and Crisp apply.
func (u *UI) LitPicture(picture *ebiten.Image, r Rect, look Look, lattice Lattice) {
	if u.dst == nil {
		return
	}
	u.flush()
	source, corners := picture.Bounds(), lattice.Cells+1
	for i := range corners * corners {
		x, y := i%corners, i/corners
		across, down := float64(x)/float64(lattice.Cells), float64(y)/float64(lattice.Cells)
		corner := u.vertex(r.At(across, down), look.Tint)
		v, light := &u.mesh.vertices[corner], lattice.Light(x, y)
		v.SrcX = float32(source.Min.X) + float32(across)*float32(source.Dx())
		v.SrcY = float32(source.Min.Y) + float32(down)*float32(source.Dy())
		v.ColorR, v.ColorG, v.ColorB = v.ColorR*light.R, v.ColorG*light.G, v.ColorB*light.B
		if x < lattice.Cells && y < lattice.Cells && lattice.Shown(x, y) {
			u.quad(corner, corner+1, corner+uint32(corners)+1, corner+uint32(corners))
		}
	}
	options := &ebiten.DrawTrianglesOptions{Filter: look.filter(), DisableMipmaps: true}
	u.dst.DrawTriangles32(u.mesh.vertices, u.mesh.indices, picture, options)
	u.mesh.vertices, u.mesh.indices = u.mesh.vertices[:0], u.mesh.indices[:0]
}

func (l Look) filter() ebiten.Filter {
	if l.Crisp {
		return ebiten.FilterNearest
	}
	return ebiten.FilterLinear
}
