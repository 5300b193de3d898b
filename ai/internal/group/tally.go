package group

import (
	"math/bits"
	"slices"

	"unseen/board"
)

// grip is a set of heroes in a front arc, a bit for each place in the ranking.
type grip uint8

func (g grip) size() int { return bits.OnesCount8(uint8(g)) }

func (p *Problem) gripOf(b board.Base, facing board.Facing) grip {
	var g grip
	for i, hero := range p.Heroes {
		if p.Grid.Fronts(b, facing, hero.Base) {
			g |= 1 << i
		}
	}
	return g
}

// tally has each hero's count, in ranking order.
type tally [maxHeroes]int

func (t tally) plus(g grip, n int) tally {
	for i := range t {
		t[i] += n * int(g>>i&1)
	}
	return t
}

func (p *Problem) tallyOf(enemies []Figure) tally {
	var t tally
	for _, e := range enemies {
		t = t.plus(p.gripOf(e.Base, e.Facing), 1)
	}
	return t
}

// Counts is how many of the enemies have each hero in their front arc, which is
// the score of Gang Up.
func (p *Problem) Counts(enemies []Figure) []int {
	t := p.tallyOf(enemies)
	return t[:len(p.Heroes)]
}

// PinScore is the counts sorted low to high, and then as they stand.
func (p *Problem) PinScore(enemies []Figure) []int {
	counts := p.Counts(enemies)
	return append(slices.Sorted(slices.Values(counts)), counts...)
}

// scoring turns tallies into numbers that compare as an order's scores do.
type scoring struct {
	heroes int
	evenly bool // Pin
}

// countBits holds a count, and lets two for each hero fit a word.
const countBits = 5

func (s scoring) pack(t tally) (word uint64) {
	for _, count := range t[:s.heroes] {
		word = word<<countBits | uint64(count)
	}
	return word
}

func (s scoring) of(t tally) uint64 {
	if !s.evenly {
		return s.pack(t)
	}
	sorted := t
	slices.Sort(sorted[:s.heroes])
	return s.pack(sorted)<<32 | s.pack(t)
}

// ceiling is the best score that adding so many holds could give, with no hero's
// count above its cap. Each goes to the hero that the order wants most.
func (s scoring) ceiling(t, caps tally, holds int) uint64 {
	for ; holds > 0; holds-- {
		wanted := -1
		for i := range s.heroes {
			if t[i] < caps[i] && (wanted < 0 || s.evenly && t[i] < t[wanted]) {
				wanted = i
			}
		}
		if wanted < 0 {
			break
		}
		t[wanted]++
	}
	return s.of(t)
}
