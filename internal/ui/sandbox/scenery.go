package sandbox

import (
	"slices"

	"unseen/board"
	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/canvas"
	"unseen/internal/ui/table/view"
	"unseen/maps"
)

// scenery keeps a canvas whose map looks like the grid. After an edit a new map is painted in the background,
// and until then the changed squares are inked in.
type scenery struct {
	canvas *canvas.Canvas // nil before the first
	grid   *board.Grid    // that its map shows
	// fitted is the latest grid that was found to look the same.
	fitted   *board.Grid
	painting chan painted // nil while it rests
}

type painted struct {
	picture *maps.Map
	grid    *board.Grid
}

// ground is the part of a terrain that is in a map's tiles. The rest are props, which the canvas draws.
func ground(t board.Terrain) board.Terrain {
	if t == board.Door || t.Walkable() {
		return board.Floor
	}
	return t
}

func (s *scenery) fits(g *board.Grid) bool {
	alike := func(a, b string) bool {
		return slices.EqualFunc([]board.Terrain(a), []board.Terrain(b),
			func(x, y board.Terrain) bool { return ground(x) == ground(y) })
	}
	if s.grid != nil && g != s.fitted && slices.EqualFunc(s.grid.Rows(), g.Rows(), alike) {
		s.fitted = g
	}
	return g == s.fitted
}

func (s *scenery) show(m *maps.Map, g *board.Grid) {
	s.close()
	s.canvas, s.grid, s.fitted, s.painting = canvas.New(m), g, g, nil
}

func (s *scenery) close() {
	if s.canvas != nil {
		s.canvas.Close()
	}
}

// update reports whether the picture has changed.
func (s *scenery) update(u *kit.UI, wanted *board.Grid) bool {
	select {
	case done := <-s.painting:
		s.show(done.picture, done.grid)
		return true
	default:
	}
	if s.painting == nil && !s.fits(wanted) {
		done := make(chan painted, 1)
		s.painting = done
		go func() {
			bare := wanted
			for prop := range props {
				bare = bare.With(board.Floor, bare.Find(prop)...)
			}
			if m, err := maps.Paint(game.Adventure{Grid: bare}); err == nil { // it takes any position's ground
				done <- painted{m, wanted}
			}
		}()
	}
	return s.canvas != nil && s.canvas.Update(u)
}

// ink paints the squares whose tiles are out of date.
func (s *scenery) ink(p view.Painter, g *board.Grid) {
	visible := p.Visible()
	for y := visible.Min.Y; y < visible.Max.Y; y++ {
		for x := visible.Min.X; x < visible.Max.X; x++ {
			if at := (board.Square{X: x, Y: y}); ground(g.At(at)) != ground(s.grid.At(at)) {
				paintSwatch(p.UI, p.Rect(at.Base()), g.At(at))
			}
		}
	}
}

var props = map[board.Terrain]string{board.Door: "door", board.Exit: "exit", board.Bones: "bones"}

// paintSwatch is a square of terrain in a few strokes.
func paintSwatch(u *kit.UI, r kit.Rect, t board.Terrain) {
	u.Fill(r, kit.Hex(0x5d626e))
	switch t {
	case board.Wall:
		u.Fill(r, kit.Hex(0x3a3a44))
		for _, stone := range []kit.Rect{kit.R(0, 0, 0.6, 0.5), kit.R(0.6, 0, 0.4, 0.5), kit.R(0, 0.5, 0.35, 0.5),
			kit.R(0.35, 0.5, 0.65, 0.5)} {
			u.Fill(kit.R(r.X+stone.X*r.W, r.Y+stone.Y*r.H, stone.W*r.W, stone.H*r.H).Inset(1), kit.Hex(0x9a9ca3))
		}
	case board.Pit:
		u.Gradient(r.Inset(r.W*0.08), kit.Hex(0x23202c), kit.Black)
	case board.Cover:
		crate := r.Inset(r.W * 0.16)
		u.Fill(crate, kit.Hex(0x9a6a38))
		u.Line(2, kit.Hex(0x4d3118), crate.At(0, 0), crate.At(1, 1), crate.At(1, 0), crate.At(0, 0), crate.At(0, 1),
			crate.At(1, 1))
	default:
		u.Sprite(props[t], r)
	}
}
