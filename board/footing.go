package board

import (
	"slices"
	"sync/atomic"
)

// footing is where a base of one side fits, worked out when first needed.
type footing struct {
	fits  atomic.Pointer[Set]
	links atomic.Pointer[[]uint8] // by square, a bit for each direction that is a legal step
}

// Fits reports whether every square of b is walkable.
func (g *Grid) Fits(b Base) bool {
	return b.Side >= 1 && b.Side <= MaxSide && g.fitting(b.Side).Has(b.At)
}

// fitting is the set of top left squares on which a base fits.
func (g *Grid) fitting(side int) *Set {
	if fits := g.footings[side-1].fits.Load(); fits != nil {
		return fits
	}
	return g.findFitting(side)
}

func (g *Grid) findFitting(side int) *Set {
	fits := new(Set)
	fits.Reset(g)
	for y := range g.height {
		for x, cell := range g.cells[y*g.width : (y+1)*g.width] {
			if s := (Square{x, y}); cell.Walkable() && g.walkable(Base{s, side}) {
				fits.Add(s)
			}
		}
	}
	g.footings[side-1].fits.Store(fits)
	return fits
}

func (g *Grid) walkable(b Base) bool {
	for s := range b.Squares() {
		if !g.At(s).Walkable() {
			return false
		}
	}
	return true
}

// linking holds, for each square, the directions in which a base may step.
func (g *Grid) linking(side int) []uint8 {
	known := &g.footings[side-1].links
	if links := known.Load(); links != nil {
		return *links
	}
	fits, links := g.fitting(side), make([]uint8, len(g.cells))
	for s := range fits.All() {
		links[s.Y*g.width+s.X] = linksFrom(fits, s)
	}
	known.Store(&links)
	return links
}

func linksFrom(fits *Set, s Square) uint8 {
	if !fits.Has(s) {
		return 0
	}
	above, level, below := fits.three(s.X, s.Y-1), fits.three(s.X, s.Y), fits.three(s.X, s.Y+1)
	const west, middle, east = 0, 1, 2
	open := above>>middle&1 | level>>east<<1 | below>>middle&1<<2 | level>>west&1<<3 |
		above>>east<<4 | below>>east<<5 | below>>west&1<<6 | above>>west&1<<7 // in the order of directions
	// Diagonal i lies between the straight directions i and i+1.
	straight := open & 15
	flanked := straight | straight>>1 | straight<<3
	return open & (15 | flanked<<4)
}

// inheritFootings takes over what is known of a grid that differs only on a few squares, such as a door's.
func (g *Grid) inheritFootings(old *Grid, changed []Square) {
	const few = 16
	for side := 1; side <= MaxSide && len(changed) <= few; side++ {
		oldLinks := old.footings[side-1].links.Load()
		if oldLinks == nil {
			continue
		}
		fits, links := old.fitting(side).clone(), slices.Clone(*oldLinks)
		for _, s := range changed {
			for at := range (Base{s.Plus(Square{1 - side, 1 - side}), side}).Squares() {
				fits.put(at, g.walkable(Base{at, side}))
			}
		}
		for _, s := range changed {
			for at := range (Base{s.Plus(Square{-side, -side}), side + 2}).Squares() {
				if g.Contains(at) {
					links[at.Y*g.width+at.X] = linksFrom(fits, at)
				}
			}
		}
		g.footings[side-1].fits.Store(fits)
		g.footings[side-1].links.Store(&links)
	}
}
