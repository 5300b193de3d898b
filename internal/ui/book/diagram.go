package book

import (
	"strings"

	"unseen/board"
	"unseen/game"
	"unseen/internal/ui/kit"
)

// diagram is a small board. Its arcs and shading are worked out by the rules' own geometry.
type diagram struct {
	// rows has the terrain letters, and L, W and C for a locked door, a warded door and a chest.
	rows    []string
	pieces  []piece
	paths   [][]board.Square
	hurt    []board.Square // heroes to mark with a skull
	shade   func(g *board.Grid, first, at board.Base) bool
	caption string
}

type piece struct {
	kind    string
	x, y    int
	facing  board.Facing
	showArc bool
}

func (p piece) base() board.Base { return board.Square{X: p.x, Y: p.y}.Base() }

func seenByFirst(g *board.Grid, first, at board.Base) bool { return g.Sees(first, at, nil) }

func heardFromFirst(radius int) func(g *board.Grid, first, at board.Base) bool {
	return func(g *board.Grid, first, at board.Base) bool {
		return first.Within(radius/2, at) || first.Within(radius, at) && g.Sees(first, at, nil)
	}
}

var props = map[byte]string{
	'+': "door", 'L': "door-locked", 'W': "door-warded", 'C': "chest", 'o': "chest", '>': "exit", '%': "bones",
}

func (d *diagram) grid() (*board.Grid, error) {
	terrain := strings.NewReplacer("L", "+", "W", "+", "C", "o")
	return board.Parse(strings.Fields(terrain.Replace(strings.Join(d.rows, " "))))
}

func (d *diagram) paint(u *kit.UI, r kit.Rect, library *game.Library) {
	grid, err := d.grid()
	if err != nil || !u.Painting() {
		return
	}
	side := r.W / float64(len(d.rows[0]))
	square := func(at board.Square) kit.Rect {
		return kit.R(r.X+float64(at.X)*side, r.Y+float64(at.Y)*side, side, side)
	}
	u.Fill(r, kit.Black)
	for y, row := range d.rows {
		for x := range row {
			at := board.Square{X: x, Y: y}
			d.paintSquare(u, grid, at, square(at))
			if prop, ok := props[row[x]]; ok {
				u.Sprite(prop, square(at))
			}
		}
	}
	for _, path := range d.paths {
		points := make([]kit.Point, len(path))
		for i, at := range path {
			points[i] = square(at).Centre()
		}
		last := len(points) - 1
		heading := points[last].Sub(points[last-1]).Unit()
		tip := points[last].Sub(heading.Mul(side * 0.2))
		points[last] = tip.Sub(heading.Mul(side * 0.2))
		u.Line(3, kit.Gold, points...)
		u.Arrowhead(tip, heading, side*0.34, kit.Gold)
	}
	for _, p := range d.pieces {
		paintPiece(u, library, p, square(p.base().At))
	}
	for _, at := range d.hurt {
		u.Sprite("icon-skull", kit.Around(square(at).At(0.15, 0.2), side*0.55, side*0.55))
	}
	u.Outline(r, 2, 2, kit.Ink)
}

func (d *diagram) paintSquare(u *kit.UI, grid *board.Grid, at board.Square, r kit.Rect) {
	if grid.At(at) == board.Wall {
		u.Gradient(r.Inset(0.5), kit.Mix(kit.Night, kit.Slate, 0.25), kit.Mix(kit.Night, kit.Black, 0.3))
		return
	}
	u.Fill(r.Inset(0.5), kit.Mix(kit.Slate, kit.Muted, 0.14+0.07*float64((at.X+at.Y)%2)))
	if d.shade != nil && d.shade(grid, d.pieces[0].base(), at.Base()) {
		u.Fill(r.Inset(0.5), kit.Fade(u.Palette.Noise, 0.36))
		u.Disc(r.Centre(), 2, kit.Ivory)
	}
	for _, p := range d.pieces {
		if p.showArc && p.base().Fronts(p.facing, at.Base()) {
			u.Fill(r.Inset(0.5), kit.Fade(u.Palette.Enemy, 0.4))
			u.Line(1.5, u.Palette.Enemy, r.At(0.05, 0.95), r.At(0.95, 0.05))
			u.Line(1.5, u.Palette.Enemy, r.At(0.05, 0.5), r.At(0.5, 0.05))
			u.Line(1.5, u.Palette.Enemy, r.At(0.5, 0.95), r.At(0.95, 0.5))
		}
	}
}

func paintPiece(u *kit.UI, library *game.Library, p piece, r kit.Rect) {
	colour := u.Palette.Enemy
	if kind, _ := library.Kind(p.kind); kind.Side == game.Hero {
		colour = u.Palette.Hero
	}
	ahead := kit.Pt(float64(p.facing.Ahead().X), float64(p.facing.Ahead().Y))
	u.Disc(r.Centre(), r.W*0.42, colour)
	u.Disc(r.Centre(), r.W*0.36, kit.Night)
	u.Sprite(p.kind, r.Inset(-r.W*0.04))
	u.Arrowhead(r.Centre().Add(ahead.Mul(r.W*0.62)), ahead, r.W*0.26, kit.White)
}
