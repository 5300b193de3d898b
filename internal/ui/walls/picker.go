// Package walls is the view of a map on which the player points out the tiles that are wall.
package walls

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/draw"

	"unseen/board"
	"unseen/internal/ui/kit"
	"unseen/maps"
)

const (
	// The sides of a square on screen. The smaller bounds how much of a huge map is drawn at once.
	smallestSide, largestSide = 9, 96
	// keptSide is the most pixels of a square that a chunk keeps, and chunkSide the most that it draws at once.
	keptSide, chunkSide = 32, 512
	// keptSquares is how many are held before those out of view are dropped.
	keptSquares = 40_000
)

// Picker shows a map that pans and zooms. A click, or W on the square that the keys I, J, K and L
// have walked to, marks or clears a tile.
type Picker struct {
	m      *maps.Map
	marked []string
	chunks map[image.Point]*chunk
	span   int // squares along a chunk

	centre kit.Point // in squares
	side   float64   // 0 until the first frame
	cursor *board.Square
}

// chunk is a block of squares: its picture, and the tiles on each square in rows.
type chunk struct {
	picture *ebiten.Image
	tiles   [][]string
}

// NewPicker starts from the tile ids of an earlier answer.
func NewPicker(m *maps.Map, answer []string) *Picker {
	width, height := m.Size()
	tileWidth, tileHeight := m.TileSize()
	notATile := func(wall string) bool { _, err := strconv.Atoi(wall); return err != nil }
	return &Picker{m: m, marked: slices.DeleteFunc(slices.Clone(answer), notATile), chunks: map[image.Point]*chunk{},
		span: max(1, min(32, chunkSide/max(tileWidth, tileHeight))), centre: kit.Pt(float64(width)/2, float64(height)/2)}
}

// Marked lists the tiles that are marked, as maps.Options takes them.
func (p *Picker) Marked() []string { return slices.Clone(p.marked) }

// Clear takes every mark away.
func (p *Picker) Clear() { p.marked = nil }

// Close frees the pictures.
func (p *Picker) Close() { p.forget(image.Rectangle{}) }

func (p *Picker) forget(except image.Rectangle) {
	for at, c := range p.chunks {
		if !at.In(except) {
			c.picture.Deallocate()
			delete(p.chunks, at)
		}
	}
}

func (p *Picker) isMarked(tile string) bool { return slices.Contains(p.marked, tile) }

// toggle clears whatever makes a square a wall, or else marks its top tile.
func (p *Picker) toggle(at board.Square) {
	tiles := p.m.TilesAt(at)
	if slices.ContainsFunc(tiles, p.isMarked) {
		p.marked = slices.DeleteFunc(p.marked, func(tile string) bool { return slices.Contains(tiles, tile) })
	} else if len(tiles) > 0 {
		p.marked = append(p.marked, tiles[0])
	}
}

// Frame fills r with the map.
func (p *Picker) Frame(u *kit.UI, r kit.Rect) {
	width, height := p.m.Size()
	fit := max(smallestSide, min(largestSide, r.W/float64(width), r.H/float64(height)))
	if p.side == 0 {
		p.side = fit
	}
	response := u.Region("Map", r)
	under := func() kit.Point { return p.centre.Add(u.Pointer().Sub(r.Centre()).Mul(1 / p.side)) }
	before := under()
	p.side = max(fit, min(largestSide, p.side*response.Zoom))
	p.centre = p.centre.Add(before.Sub(under())).Sub(response.Drag.Mul(1 / p.side))
	pointed := board.Square{X: int(math.Floor(under().X)), Y: int(math.Floor(under().Y))}
	if response.Clicked {
		p.cursor = nil
		p.toggle(pointed)
	}
	p.listen(u)
	keepInView := func(centre, room float64, squares int) float64 {
		half := min(room/p.side, float64(squares)) / 2
		return max(half, min(centre, float64(squares)-half))
	}
	p.centre = kit.Pt(keepInView(p.centre.X, r.W, width), keepInView(p.centre.Y, r.H, height))
	if !u.Painting() {
		return
	}
	var offered []string
	if p.cursor != nil {
		pointed = *p.cursor
	}
	if response.Hovered || p.cursor != nil {
		offered = p.m.TilesAt(pointed)
	}
	u.Fill(r, kit.Black)
	u.Clip(r, func() {
		p.paint(u, r, offered[:min(1, len(offered))])
		if p.cursor != nil {
			u.Outline(p.square(r, p.cursor.X, p.cursor.Y).Inset(-2), 2, 3, kit.White)
		}
	})
	u.Outline(r, 3, 1.5, kit.Bronze)
	status, style := fmt.Sprintf("Tiles marked: %d", len(p.marked)), kit.Strong.Sized(13).Aligned(kit.Centre)
	if !u.Compact() {
		status += " · Keys: I J K L move, W marks"
	}
	badge := kit.R(r.X+6, r.Y+6, u.Width(status, style)+18, 24)
	u.Round(badge, 5, kit.Fade(kit.Black, 0.8))
	u.Label(badge, status, style)
}

// listen lets the keys walk a cursor over the map, which the view follows.
func (p *Picker) listen(u *kit.UI) {
	width, height := p.m.Size()
	for facing, key := range []ebiten.Key{ebiten.KeyI, ebiten.KeyL, ebiten.KeyK, ebiten.KeyJ} {
		if !u.Repeated(key) {
			continue
		}
		to := board.Square{X: int(p.centre.X), Y: int(p.centre.Y)}
		if p.cursor != nil {
			to = p.cursor.Plus(board.Facing(facing).Ahead())
		}
		p.cursor = &board.Square{X: max(0, min(to.X, width-1)), Y: max(0, min(to.Y, height-1))}
		p.centre = kit.Pt(float64(p.cursor.X)+0.5, float64(p.cursor.Y)+0.5)
	}
	if p.cursor != nil && u.Pressed(ebiten.KeyW) {
		p.toggle(*p.cursor)
	}
}

func (p *Picker) square(r kit.Rect, x, y int) kit.Rect {
	corner := r.Centre().Add(kit.Pt(float64(x), float64(y)).Sub(p.centre).Mul(p.side))
	return kit.R(corner.X, corner.Y, p.side, p.side)
}

// paint draws the chunks in view, crosses the marked squares, and outlines those with an offered tile.
func (p *Picker) paint(u *kit.UI, r kit.Rect, offered []string) {
	width, height := p.m.Size()
	reach, span := kit.Pt(r.W, r.H).Mul(0.5/p.side), float64(p.span)
	low, high := p.centre.Sub(reach).Mul(1/span), p.centre.Add(reach).Mul(1/span)
	view := image.Rect(int(low.X), int(low.Y), int(high.X)+1, int(high.Y)+1).Intersect(image.Rect(0, 0, (width-1)/p.span+1, (height-1)/p.span+1))
	if len(p.chunks)*p.span*p.span > keptSquares {
		p.forget(view)
	}
	for y := view.Min.Y; y < view.Max.Y; y++ {
		for x := view.Min.X; x < view.Max.X; x++ {
			c, corner := p.chunk(image.Pt(x, y)), p.square(r, x*p.span, y*p.span)
			u.Picture(c.picture, kit.R(corner.X, corner.Y, p.side*span, p.side*span), kit.Look{Crisp: true})
			for i, tiles := range c.tiles {
				square := corner.Move(float64(i%p.span)*p.side, float64(i/p.span)*p.side)
				if slices.ContainsFunc(tiles, p.isMarked) {
					u.Fill(square, kit.Fade(kit.Mix(u.Palette.Enemy, kit.Black, 0.7), 0.68))
					u.Line(max(1, p.side/14), kit.Ivory, square.At(0.25, 0.25), square.At(0.75, 0.75))
					u.Line(max(1, p.side/14), kit.Ivory, square.At(0.75, 0.25), square.At(0.25, 0.75))
				} else if len(offered) > 0 && slices.Contains(tiles, offered[0]) {
					u.Fill(square, kit.Fade(kit.Gold, 0.25))
					u.Line(1.5, kit.Gold, square.At(0, 0), square.At(1, 0), square.At(1, 1), square.At(0, 1), square.At(0, 0))
				}
			}
		}
	}
}

func (p *Picker) chunk(at image.Point) *chunk {
	if c := p.chunks[at]; c != nil {
		return c
	}
	corner := at.Mul(p.span)
	pixels := image.NewRGBA(p.m.Pixels(image.Rect(0, 0, p.span, p.span).Add(corner)))
	p.m.Draw(pixels, 0)
	if most := p.span * keptSide; pixels.Rect.Dx() > most || pixels.Rect.Dy() > most {
		smaller := image.NewRGBA(image.Rect(0, 0, most, most))
		draw.ApproxBiLinear.Scale(smaller, smaller.Rect, pixels, pixels.Rect, draw.Src, nil)
		pixels = smaller
	}
	c := &chunk{picture: ebiten.NewImageFromImage(pixels)}
	for i := range p.span * p.span {
		c.tiles = append(c.tiles, p.m.TilesAt(board.Square{X: corner.X + i%p.span, Y: corner.Y + i/p.span}))
	}
	p.chunks[at] = c
	return c
}
