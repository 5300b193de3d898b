package ui

import (
	"image"

	"unseen/board"
	"unseen/game"
	"unseen/internal/ui/kit"
)

// A sketch is a small plan of the board round the party, with no more than the player has seen.
type sketch struct {
	bounds  image.Rectangle
	squares []board.Square
	grid    *board.Grid
	figures []game.Figure
}

func newSketch(s *game.State) *sketch {
	const across, down = 18, 13 // on each side of the first hero
	k := &sketch{grid: s.Grid(), figures: s.Shown()}
	middle := s.Party()[0].At
	for y := middle.Y - down; y <= middle.Y+down; y++ {
		for x := middle.X - across; x <= middle.X+across; x++ {
			if at := (board.Square{X: x, Y: y}); k.grid.Contains(at) && s.Revealed(at) {
				k.squares = append(k.squares, at)
				k.bounds = k.bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return k
}

var (
	sketchFloor   = kit.Mix(kit.Parchment, kit.Bronze, 0.35)
	sketchColours = map[board.Terrain]kit.Colour{
		board.Floor: sketchFloor,
		board.Bones: sketchFloor,
		board.Exit:  kit.White,
		board.Wall:  kit.Slate,
		board.Door:  kit.Hex(0x9a5420),
		board.Cover: kit.Bronze,
		board.Pit:   kit.Night,
	}
)

func (k *sketch) paint(u *kit.UI, r kit.Rect) {
	if k.bounds.Empty() {
		return
	}
	across, down := float64(k.bounds.Dx()), float64(k.bounds.Dy())
	side := min(r.W/across, r.H/down)
	whole := kit.Around(r.Centre(), across*side, down*side)
	square := func(at board.Square) kit.Rect {
		return kit.R(whole.X+float64(at.X-k.bounds.Min.X)*side, whole.Y+float64(at.Y-k.bounds.Min.Y)*side, side, side)
	}
	for _, at := range k.squares {
		u.Fill(square(at), sketchColours[k.grid.At(at)])
	}
	for _, f := range k.figures {
		if !image.Pt(f.At.X, f.At.Y).In(k.bounds) {
			continue
		}
		colour, base := u.Palette.Enemy, square(f.At)
		if f.Side == game.Hero {
			colour = u.Palette.Hero
		}
		base.W *= float64(f.Base().Side)
		base.H = base.W
		radius := max(2.2, base.W*0.42)
		u.Disc(base.Centre(), radius+0.9, kit.Black)
		u.Disc(base.Centre(), radius, colour)
	}
}
