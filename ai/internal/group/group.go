// Package group searches for the best plan of Gang Up, Pin or Surround. It is
// pure geometry: the overlord package says who may move, and what happens after.
package group

import (
	"math/bits"

	"unseen/board"
)

// Figure is a base with its facing.
type Figure struct {
	Base   board.Base
	Facing board.Facing
}

// Mover is an enemy that the plan may use. With no Steps it can only turn.
type Mover struct {
	Figure
	Steps int
}

// MaxMovers is the most movers that one search can tell apart.
const MaxMovers = 64

// maxHeroes is the size of a party with its freed captives, which lets a score fit a machine word.
const maxHeroes = 6

// Problem is a board to plan on.
type Problem struct {
	Grid     *board.Grid
	Heroes   []Figure // in ranking order
	Movers   []Mover
	Fixed    []Figure // every other enemy in play
	Commands int
	WaysOut  []board.Square // for Surround
	// Budget bounds the search, in nodes. One takes some tens of nanoseconds.
	Budget int
}

// Move is one command of a plan.
type Move struct {
	Mover  int // index in Movers
	Path   []board.Square
	Facing board.Facing
	// MakesRoom is a move that the plan needs only so that another can be made.
	MakesRoom bool
}

// Solution is the best plan found, with its moves in order.
type Solution struct {
	Moves  []Move
	Proven bool
	// Unreached has, for Gang Up and Pin, the places in the ranking of the heroes that no enemy could hold.
	Unreached []int
}

// After lists every enemy as it stands after some moves.
func (p *Problem) After(moves []Move) []Figure {
	enemies := make([]Figure, 0, len(p.Movers)+len(p.Fixed))
	for _, m := range p.Movers {
		enemies = append(enemies, m.Figure)
	}
	for _, m := range moves {
		enemies[m.Mover].Base.At, enemies[m.Mover].Facing = m.Path[len(m.Path)-1], m.Facing
	}
	return append(enemies, p.Fixed...)
}

// nearestHero is the base of the hero closest to b, the higher ranked of equals.
func (p *Problem) nearestHero(b board.Base) board.Base {
	nearest, least := p.Heroes[0].Base, b.DistanceSquared(p.Heroes[0].Base)
	for _, hero := range p.Heroes[1:] {
		if distance := b.DistanceSquared(hero.Base); distance < least {
			nearest, least = hero.Base, distance
		}
	}
	return nearest
}

// crew is a set of movers, by index.
type crew uint64

func one(mover int) crew { return 1 << mover }

func (c crew) has(mover int) bool { return c>>mover&1 != 0 }

func (c crew) size() int { return bits.OnesCount64(uint64(c)) }

func (c crew) all(yield func(int) bool) {
	for c != 0 && yield(bits.TrailingZeros64(uint64(c))) {
		c &= c - 1
	}
}

func (c crew) backward(yield func(int) bool) {
	for c != 0 {
		last := bits.Len64(uint64(c)) - 1
		if c &^= 1 << (last & 63); !yield(last) {
			return
		}
	}
}

// budget counts nodes, so that a search ends the same way on every machine.
type budget struct{ left, sinceBreath int }

// breathEvery is a few milliseconds of search.
const breathEvery = 1 << 15

func (b *budget) spend(nodes int) {
	b.left -= nodes
	b.sinceBreath += nodes
	if b.sinceBreath >= breathEvery {
		b.sinceBreath = 0
		breathe()
	}
}

func (b *budget) spent() bool { return b.left < 0 }
