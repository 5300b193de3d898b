package walls

import (
	"image"
	"slices"

	"unseen/board"
	"unseen/maps/internal/survey"
	"unseen/maps/internal/tmx"
)

// blockOf lists the squares that each tile of a layer stands for, measured from its own. They are several where
// large tiles are laid edge to edge on a finer grid. A tall tile that only overlaps its neighbours has one.
func blockOf(m *tmx.Map, l *tmx.Layer) []board.Square {
	own := []board.Square{{}}
	if len(l.Used) == 0 {
		return own
	}
	size := m.Tile(l.Used[0]).Rect.Size()
	step := image.Pt(size.X/m.Square.X, size.Y/m.Square.Y)
	differs := func(cell tmx.GID) bool { return m.Tile(cell).Rect.Size() != size }
	if min(step.X, step.Y) < 2 || slices.ContainsFunc(l.Used, differs) || !abut(m, l, step) {
		return own
	}
	// A tile stands on the bottom left of its square.
	return slices.Collect(within(image.Rect(0, 1-step.Y, step.X, 1)))
}

// abut reports whether a layer has many tiles, all of them whole steps apart, and most one step from another.
func abut(m *tmx.Map, l *tmx.Layer, step image.Point) bool {
	cells := sheet[tmx.GID]{m.Size, l.Cells}
	places := map[image.Point]bool{} // within a step
	tiles, touching := 0, 0
	for at := range cells.squares() {
		if cells.at(at) != 0 {
			places[image.Pt(at.X%step.X, at.Y%step.Y)] = true
			tiles++
			touching += count(cells.at(at.Plus(board.Square{X: step.X})) != 0 || cells.at(at.Plus(board.Square{Y: step.Y})) != 0)
		}
	}
	return len(places) == 1 && tiles >= smallestRoom && 2*touching > tiles
}

// eachSquare calls do for every square that a tile of a layer stands for. Some may be off the map.
func eachSquare(m *tmx.Map, l *tmx.Layer, do func(at board.Square, cell tmx.GID)) {
	block := blockOf(m, l)
	survey.EachCell(m, l, func(at board.Square, cell tmx.GID) {
		for _, by := range block {
			do(at.Plus(by), cell)
		}
	})
}
