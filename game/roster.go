package game

import (
	"math/bits"
	"slices"

	"unseen/board"
)

// roster finds the standing figures in a part of the board without looking at the rest. It is made when
// first asked after a command, and is not used during one, so no rule has to keep it up to date.
type roster struct {
	figures int // how many the game had when it was made, or 0 if it is out of date
	words   int // in a set of figures
	// left and above have, for each strip of the board, the set of those whose top left comes before it.
	left, above []uint64
}

const (
	stripWidth   = 4  // squares
	worthARoster = 12 // figures
)

// area is the squares from one corner to the other.
type area struct{ first, last board.Square }

// round is a base with a margin.
func round(b board.Base, margin int) area {
	far := b.Side - 1 + margin
	return area{b.At.Plus(board.Square{X: -margin, Y: -margin}), b.At.Plus(board.Square{X: far, Y: far})}
}

// spanning is the least area that holds two bases.
func spanning(a, b board.Base) area {
	return area{
		board.Square{X: min(a.At.X, b.At.X), Y: min(a.At.Y, b.At.Y)},
		board.Square{X: max(a.At.X+a.Side, b.At.X+b.Side) - 1, Y: max(a.At.Y+a.Side, b.At.Y+b.Side) - 1},
	}
}

func (a *area) holds(f *Figure) bool {
	// One test of four signs is quicker than four tests.
	far := f.Width - 1
	return (a.last.X-f.At.X)|(f.At.X+far-a.first.X)|(a.last.Y-f.At.Y)|(f.At.Y+far-a.first.Y) >= 0
}

// few is room on the stack for the figures of a small area.
type few [8]*Figure

// standingIn lists the figures, hidden or not, that have a square in an area, in the order of their ids.
func (s *State) standingIn(a area, room *few) []*Figure {
	found := room[:0]
	figures, r := s.now.Figures, &s.roster
	if s.changing || len(figures) < worthARoster {
		for i := range figures {
			if f := &figures[i]; a.holds(f) && f.Standing() {
				found = append(found, f)
			}
		}
		return found
	}
	if r.figures != len(figures) {
		r.take(&s.now)
	}
	west, east := r.between(r.left, a.first.X, a.last.X)
	north, south := r.between(r.above, a.first.Y, a.last.Y)
	for w := range r.words {
		for set := east[w] &^ west[w] & south[w] &^ north[w]; set != 0; set &= set - 1 {
			if f := &figures[w*64+bits.TrailingZeros64(set)]; a.holds(f) && f.Standing() {
				found = append(found, f)
			}
		}
	}
	return found
}

// between gives two sets, of which the second alone has any figure that reaches from first to last.
func (r *roster) between(sets []uint64, first, last int) (before, upTo []uint64) {
	set := func(strip int) []uint64 { return sets[min(strip*r.words, len(sets)-r.words):] }
	return set(max(0, first-(board.MaxSide-1)) / stripWidth), set(max(0, last)/stripWidth + 1)
}

func (r *roster) take(now *snapshot) {
	width, height := now.Grid.Size()
	r.figures, r.words = len(now.Figures), (len(now.Figures)+63)/64
	r.left, r.above = r.emptied(r.left, width), r.emptied(r.above, height)
	for i := range now.Figures {
		if f := &now.Figures[i]; f.Standing() && now.Grid.Contains(f.At) {
			r.left[(f.At.X/stripWidth+1)*r.words+i/64] |= 1 << (i % 64)
			r.above[(f.At.Y/stripWidth+1)*r.words+i/64] |= 1 << (i % 64)
		}
	}
	for _, sets := range [...][]uint64{r.left, r.above} {
		for i := r.words; i < len(sets); i++ {
			sets[i] |= sets[i-r.words]
		}
	}
}

func (r *roster) emptied(sets []uint64, squares int) []uint64 {
	n := (squares/stripWidth + 2) * r.words
	sets = slices.Grow(sets[:0], n)[:n]
	clear(sets)
	return sets
}
