package ui

import (
	"image"
	"image/draw"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/assets"
	"unseen/board"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/ui/kit"
	"unseen/maps"
)

// A preview is a dungeon as read, with a picture of no more than its heroes see as they arrive.
type preview struct {
	dungeon   play.Dungeon
	adventure game.Adventure
	report    maps.Report
	squares   image.Rectangle // that the picture shows
	doors     []board.Square
	pixels    *image.RGBA // until the first painting
	picture   *ebiten.Image
}

// survey reads a dungeon. It touches no window, so it can run in the background.
func survey(d play.Dungeon, seed uint64) (*preview, error) {
	adventure, report, err := d.Adventure(seed)
	if err != nil {
		return nil, err
	}
	s, err := game.New(adventure, game.Setup{Library: assets.Library()})
	if err != nil {
		return nil, err
	}
	p := &preview{dungeon: d, adventure: adventure, report: report, squares: opening(d.Map, s)}
	p.pixels = image.NewRGBA(d.Map.Pixels(p.squares))
	d.Map.Draw(p.pixels, 0)
	for y := p.squares.Min.Y; y < p.squares.Max.Y; y++ {
		for x := p.squares.Min.X; x < p.squares.Max.X; x++ {
			if at := (board.Square{X: x, Y: y}); !s.Grid().Contains(at) || !s.Revealed(at) {
				draw.Draw(p.pixels, d.Map.Pixels(image.Rect(x, y, x+1, y+1)), image.Transparent, image.Point{}, draw.Src)
			} else if s.Grid().At(at) == board.Door {
				p.doors = append(p.doors, at)
			}
		}
	}
	return p, nil
}

// opening is the squares round the party's start, moved to lie on the revealed part of the map.
func opening(m *maps.Map, s *game.State) image.Rectangle {
	const widest, mostPixels = 14, 2048
	tileWidth, tileHeight := m.TileSize()
	width := max(2, min(widest, mostPixels/max(tileWidth, tileHeight)))
	size := image.Pt(width, width/2)
	var party, revealed image.Rectangle
	for _, at := range s.Starts() {
		party = party.Union(image.Rect(at.X, at.Y, at.X+1, at.Y+1))
	}
	centre := party.Min.Add(party.Max).Div(2)
	for y := centre.Y - size.Y; y <= centre.Y+size.Y; y++ {
		for x := centre.X - size.X; x <= centre.X+size.X; x++ {
			if at := (board.Square{X: x, Y: y}); s.Grid().Contains(at) && s.Revealed(at) {
				revealed = revealed.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	place := func(centre, size, low, high int) int {
		if high-low <= size {
			return (low + high - size) / 2
		}
		return max(low, min(centre-size/2, high-size))
	}
	corner := image.Pt(place(centre.X, size.X, revealed.Min.X, revealed.Max.X), place(centre.Y, size.Y, revealed.Min.Y, revealed.Max.Y))
	return image.Rectangle{Min: corner, Max: corner.Add(size)}
}

// paint fills r with the picture and a party on its start squares. A nil preview is still to come.
func (p *preview) paint(u *kit.UI, r kit.Rect, party []game.Member) {
	u.Fill(r, kit.Black)
	defer u.Outline(r.Inset(-1), 3, 1.5, kit.Bronze)
	if p == nil || !u.Painting() {
		return
	}
	if p.picture == nil {
		p.picture, p.pixels = ebiten.NewImageFromImage(p.pixels), nil
	}
	across, down := float64(p.squares.Dx()), float64(p.squares.Dy())
	side := max(r.W/across, r.H/down)
	whole := kit.Around(r.Centre(), across*side, down*side)
	square := func(at board.Square) kit.Rect {
		return kit.R(whole.X+float64(at.X-p.squares.Min.X)*side, whole.Y+float64(at.Y-p.squares.Min.Y)*side, side, side)
	}
	// Where r crops the picture, keep the first hero in the middle.
	off := r.Centre().Sub(square(p.adventure.Starts[0].At).Centre())
	whole = whole.Move(max((r.W-whole.W)/2, min(off.X, (whole.W-r.W)/2)), max((r.H-whole.H)/2, min(off.Y, (whole.H-r.H)/2)))
	u.Clip(r, func() {
		u.Picture(p.picture, whole, kit.Look{Crisp: float64(p.picture.Bounds().Dx())*1.5 < whole.W*u.Scale()})
		for _, at := range p.doors {
			u.Sprite("door", square(at))
		}
		for i, member := range party[:min(len(party), len(p.adventure.Starts))] {
			u.Sprite(member.Kind, square(p.adventure.Starts[i].At).Inset(-side*0.12))
		}
		dark, clear := kit.Fade(kit.Black, 0.75), kit.Fade(kit.Black, 0)
		u.Blend(kit.R(r.X, r.Y, r.W/8, r.H), dark, clear, clear, dark)
		u.Blend(kit.R(r.Right()-r.W/8, r.Y, r.W/8, r.H), clear, dark, dark, clear)
		u.Gradient(kit.R(r.X, r.Bottom()-r.H/5, r.W, r.H/5), clear, dark)
	})
}

// builtinPreview is the preview of a built-in adventure, or nil while it is being made. They are
// made one at a time, so that a browser's single thread gets to draw in between.
func (sh *Shell) builtinPreview(name string) *preview {
	p, asked := sh.previews[name]
	if !asked && len(sh.waits) == 0 {
		sh.previews[name] = nil
		background(sh, func() (*preview, error) {
			d, err := play.Resolve(name, game.Setup{})
			if err != nil {
				return nil, err
			}
			return survey(d, 0)
		}, func(p *preview, _ error) { sh.previews[name] = p }) // a fault is told when it is played
	}
	return p
}
