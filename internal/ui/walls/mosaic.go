package walls

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/internal/ui/kit"
)

// A mosaic is a picture as large as a map, which is made a block at a time as it comes into view.
type mosaic struct {
	span int // squares along a block
	// make draws some squares at about so many pixels each.
	make func(squares image.Rectangle, pixels int) *image.RGBA
	// effort is the most blocks that one frame makes, and 0 for any number.
	effort int
	// seamless blocks are never smoothed, which would show their edges.
	seamless bool
	blocks   map[block]*ebiten.Image
}

type block struct {
	at     image.Point
	pixels int
}

// The pixels to a square, from afar and from close by.
const coarse, middling, fine = 4, 12, 32

// keptPixels is how many are held before those out of view are dropped.
const keptPixels = 24 << 20

func detail(side float64) int {
	switch {
	case side < 7:
		return coarse
	case side < 18:
		return middling
	}
	return fine
}

func (m *mosaic) paint(u *kit.UI, c *camera) {
	squares, pixels := c.visible(), detail(c.side*u.Scale())
	view := image.Rectangle{squares.Min.Div(m.span), squares.Max.Add(image.Pt(m.span-1, m.span-1)).Div(m.span)}
	if len(m.blocks)*m.span*m.span*pixels*pixels > keptPixels {
		m.forget(func(b block) bool { return !b.at.In(view) || b.pixels != pixels })
	}
	made := 0
	for i := range view.Dx() * view.Dy() {
		b := block{view.Min.Add(image.Pt(i%view.Dx(), i/view.Dx())), pixels}
		box := image.Rect(0, 0, m.span, m.span).Add(b.at.Mul(m.span))
		if m.blocks[b] == nil && m.effort > 0 && made == m.effort {
			u.Redraw()
			continue
		}
		if m.blocks[b] == nil {
			m.blocks[b] = ebiten.NewImageFromImage(m.make(box, pixels))
			made++
		}
		on := c.rect(box)
		enlarged := float64(m.blocks[b].Bounds().Dx())*1.5 < on.W*u.Scale()
		u.Picture(m.blocks[b], on, kit.Look{Crisp: m.seamless || enlarged})
	}
}

func (m *mosaic) forget(gone func(block) bool) {
	for b, picture := range m.blocks {
		if gone(b) {
			picture.Deallocate()
			delete(m.blocks, b)
		}
	}
}

func (m *mosaic) clear() { m.forget(func(block) bool { return true }) }
