package walls

import (
	"image"

	"unseen/board"
)

// A material is a stuff, and how it lies on the map.
type material struct {
	stuff
	border int // how many of its squares are on the frame
	// backdrop counts its squares in stretches that go round the dungeon. Of the others, broad counts those in
	// a block of two by two, and deep those with the same stuff all round.
	backdrop, broad, deep int
	floor                 bool
}

// fills reports whether it fills the space round the rooms, and so the pockets between them too.
func (m material) fills() bool { return m.backdrop > m.squares/2 }

// breadth is how much of it lies as a floor does.
func (m material) breadth() int { return count(!m.fills()) * (m.broad + m.deep) }

func (g *guesser) onFrame(at board.Square) bool { return !image.Point(at).In(g.frame.Inset(1)) }

func (g *guesser) frameLength() int { return sheet[bool]{size: g.frame.Size()}.perimeter() }

// findBackdrops finds the stretches along much of the frame.
func (g *guesser) findBackdrops() {
	stuffs := g.stuff()
	g.stretches = divideBy(g.terrain.size, g.terrain.holds, func(a, b board.Square) bool {
		return stuffs.of(a) == stuffs.of(b) && g.bare.at(a) == g.bare.at(b)
	})
	for at := range g.bare.squares() {
		if !g.bare.at(at) {
			g.frame = g.frame.Union(image.Rect(at.X, at.Y, at.X+1, at.Y+1))
		}
	}
	framed := make([]int, len(g.stretches.list))
	for at := range g.stretches.squares() {
		framed[g.stretches.at(at)] += count(g.onFrame(at))
	}
	g.backdrops = make([]bool, len(framed))
	for id, stretch := range g.stretches.list {
		g.backdrops[id] = framed[id]*outdoorShare >= g.frameLength() || g.bare.at(stretch.first) && framed[id] > 0
	}
}

func (g *guesser) measure() {
	for at := range g.stretches.squares() {
		same := func(near board.Square) bool { return g.stretches.at(near) == g.stretches.at(at) }
		m := g.materialAt(at)
		m.border += count(g.onFrame(at))
		switch {
		case g.backdrops[g.stretches.at(at)]:
			m.backdrop++
		case !g.bare.at(at):
			m.broad += count(isBlock(at, same))
			m.deep += count(isBroad(at, same))
		}
	}
}
