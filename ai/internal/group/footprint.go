package group

import "unseen/board"

// parted reports whether a seam keeps a base's arc from a cell at one of its corners.
func (m *Maze) parted(b board.Base, corner board.Square) bool {
	i := m.index(corner)
	walled := (m.terrain[max(0, i-1)]|m.terrain[min(i+1, len(m.terrain)-1)])&solid != 0 // as any seam is
	return walled && !m.grid.Touches(b, corner.Base())
}

// bar adds or removes a figure that is not adjacent to a hero. Its base need not
// be solid: were it the flank of a diagonal step, its arc would cover one end.
func (m *Maze) bar(f Figure, n int) {
	m.mark(f.Base)
	for _, patch := range footprints[f.Base.Side-1] {
		at := f.Base.At.Plus(patch.offset)
		if patch.facings>>f.Facing&1 != 0 && (!patch.corner || !m.parted(f.Base, at)) {
			m.hurdles[m.index(at)] += hurdle(n)
		}
	}
}

// shun adds or removes some risk all round a base.
func (m *Maze) shun(b board.Base, n int) {
	const berth, risk = 2, 2
	width, height := m.grid.Size()
	for y := max(0, b.At.Y-berth); y < min(height, b.At.Y+b.Side+berth); y++ {
		for x := max(0, b.At.X-berth); x < min(width, b.At.X+b.Side+berth); x++ {
			m.cells[m.index(board.Square{X: x, Y: y})].risk += uint8(n * risk)
		}
	}
}

// patch is a square under or beside a base.
type patch struct {
	offset  board.Square
	facings uint8 // a bit for each with which the base covers it or has it in its front arc
	corner  bool
}

// footprints has the patches of each side of base.
var footprints = func() (all [board.MaxSide][]patch) {
	for side := 1; side <= board.MaxSide; side++ {
		base := board.Base{Side: side}
		for at := range (board.Base{At: board.Square{X: -1, Y: -1}, Side: side + 2}).Squares() {
			p := patch{offset: at, corner: base.DistanceSquared(at.Base()) == 2}
			for facing := range board.Facing(4) {
				if !base.Behind(facing, at.Base()) {
					p.facings |= 1 << facing
				}
			}
			all[side-1] = append(all[side-1], p)
		}
	}
	return all
}()

// Enter adds an enemy that may stand anywhere.
func (m *Maze) Enter(f Figure) { m.occupy(f, solid, 1) }

// Leave removes one of the problem's Fixed enemies, or one that Enter added.
func (m *Maze) Leave(f Figure) { m.occupy(f, 0, -1) }

func (m *Maze) occupy(f Figure, body hurdle, n int) {
	m.bar(f, n)
	for at := range f.Base.Squares() {
		h := &m.hurdles[m.index(at)]
		*h = *h&^solid | body
	}
}

// under merges the hurdles under a base whose top left is on the map or its border.
func (m *Maze) under(i, side int) (all hurdle) {
	for y := range side {
		for x := range side {
			if all |= m.hurdles[i+y*m.width+x]; all >= solid {
				return all
			}
		}
	}
	return all
}
