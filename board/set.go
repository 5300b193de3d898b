package board

import (
	"iter"
	"math/bits"
)

// Set is a set of squares of one grid, a bit each. The zero Set is empty;
// Reset gives it room.
type Set struct {
	width, height int
	stride        int // words in a row
	words         []uint64
	pending       []int32 // scratch for Connected
}

// Reset empties the set and sizes it for g, reusing its memory.
func (s *Set) Reset(g *Grid) {
	s.width, s.height, s.stride = g.width, g.height, (g.width+63)/64
	s.words = zeroed(s.words, s.stride*s.height)
}

// zeroed is n zero values, in the memory of old if it is large enough.
func zeroed[T any](old []T, n int) []T {
	if cap(old) < n {
		return make([]T, n)
	}
	old = old[:n]
	clear(old)
	return old
}

func (s *Set) covers(q Square) bool { return uint(q.X) < uint(s.width) && uint(q.Y) < uint(s.height) }

// Has reports whether q is in the set.
func (s *Set) Has(q Square) bool {
	return s.covers(q) && s.words[q.Y*s.stride+q.X>>6]>>(q.X&63)&1 != 0
}

// Add puts q in the set, unless it is off the map.
func (s *Set) Add(q Square) {
	if s.covers(q) {
		s.words[q.Y*s.stride+q.X>>6] |= 1 << (q.X & 63)
	}
}

// Len counts the squares.
func (s *Set) Len() int {
	n := 0
	for _, w := range s.words {
		n += bits.OnesCount64(w)
	}
	return n
}

// All yields the squares row by row.
func (s *Set) All() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for i, w := range s.words {
			for ; w != 0; w &= w - 1 {
				if !yield(Square{i%s.stride*64 + bits.TrailingZeros64(w), i / s.stride}) {
					return
				}
			}
		}
	}
}

// slice is the 64 squares of row y that start at column x; both are on the map.
func (s *Set) slice(x, y int) uint64 {
	i, shift := y*s.stride+x>>6, uint(x&63)
	w := s.words[i] >> shift
	if x>>6+1 < s.stride {
		w |= s.words[i+1] << (64 - shift)
	}
	return w
}
