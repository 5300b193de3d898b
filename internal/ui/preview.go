package ui

import (
	"image"
	"image/draw"

	"github.com/hajimehoshi/ebiten/v2"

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
	s, err := game.New(adventure, game.Setup{Library: d.Library})
	if err != nil {
		return nil, err
	}
	p := &preview{dungeon: d, adventure: adventure, report: report, squares: opening(d.Map, s)}
	p.pixels = image.NewRGBA(d.Map.Pixels(p.squares))
	d.Map.Draw(p.pixels, 0)
	for y := p.squares.Min.Y; y < p.squares.Max.Y; y++ {
		for x := p.squares.Min.X; x < p.squares.Max.X; x++ {
			if at := (board.Square{X: x, Y: y}); !s.Revealed(at) {
				unseen := d.Map.Pixels(image.Rect(x, y, x+1, y+1))
				draw.Draw(p.pixels, unseen, image.Transparent, image.Point{}, draw.Src)
			} else if s.Grid().At(at) == board.Door {
				p.doors = append(p.doors, at)
			}
		}
	}
	return p, nil
}

// opening is the revealed squares round the first hero, as many as make a picture.
func opening(m *maps.Map, s *game.State) (revealed image.Rectangle) {
	const mostSquares, mostPixels = 7, 1024 // on each side of the hero
	tileWidth, tileHeight := m.TileSize()
	reach, hero := min(mostSquares, mostPixels/max(tileWidth, tileHeight)), s.Starts()[0]
	for y := hero.Y - reach*2/3; y <= hero.Y+reach*2/3; y++ {
		for x := hero.X - reach; x <= hero.X+reach; x++ {
			if at := (board.Square{X: x, Y: y}); s.Grid().Contains(at) && s.Revealed(at) {
				revealed = revealed.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return revealed
}

// paint fills r with the picture and a party on its start squares. A nil preview is still to come.
func (p *preview) paint(u *kit.UI, r kit.Rect, party []game.Member) {
	const fewestRows = 3.4
	u.Fill(r, kit.Black)
	defer u.Outline(r.Inset(-1), 3, 1.5, kit.Bronze)
	if p == nil || !u.Painting() {
		return
	}
	if p.picture == nil {
		p.picture, p.pixels = ebiten.NewImageFromImage(p.pixels), nil
	}
	across, down := float64(p.squares.Dx()), float64(p.squares.Dy())
	side := min(max(r.W/across, r.H/down, r.H/5), r.H/fewestRows)
	whole := kit.Around(r.Centre(), across*side, down*side)
	square := func(at board.Square) kit.Rect {
		return kit.R(whole.X+float64(at.X-p.squares.Min.X)*side, whole.Y+float64(at.Y-p.squares.Min.Y)*side, side, side)
	}
	// Where r crops the picture, keep the party in the middle.
	starts := p.adventure.Starts[:min(len(p.adventure.Starts), game.MaxParty)]
	off := r.Centre().Sub(square(starts[0].At).Union(square(starts[len(starts)-1].At)).Intersect(whole).Centre())
	slack := kit.Pt(max(0, whole.W-r.W)/2, max(0, whole.H-r.H)/2)
	whole = whole.Move(max(-slack.X, min(off.X, slack.X)), max(-slack.Y, min(off.Y, slack.Y)))
	u.Clip(r, func() {
		u.Picture(p.picture, whole, kit.Look{Crisp: float64(p.picture.Bounds().Dx())*1.5 < whole.W*u.Scale()})
		for _, at := range p.doors {
			u.Sprite("door", square(at))
		}
		lit, none := whole.Intersect(r), kit.Fade(kit.Black, 0)
		u.Blend(kit.R(lit.X, r.Y, side*1.3, r.H), kit.Black, none, none, kit.Black)
		u.Blend(kit.R(lit.Right()-side*1.3, r.Y, side*1.3, r.H), none, kit.Black, kit.Black, none)
		u.Gradient(kit.R(r.X, lit.Bottom()-side, r.W, side), none, kit.Fade(kit.Black, 0.7))
		for i, member := range party[:min(len(party), len(starts))] {
			u.Sprite(u.Figure(member.Kind), square(starts[i].At).Inset(-side*0.12))
		}
	})
}
