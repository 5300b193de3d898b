package board

import (
	"iter"
	"math/bits"
	"slices"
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

// put adds q to the set or takes it out, unless it is off the map.
func (s *Set) put(q Square, in bool) {
	if in {
		s.Add(q)
	} else if s.covers(q) {
		s.words[q.Y*s.stride+q.X>>6] &^= 1 << (q.X & 63)
	}
}

// three has a bit for a square of a column on the map, between those for the squares west and east of it.
func (s *Set) three(x, y int) (bits uint8) {
	if x&63 > 0 && x&63 < 63 && uint(y) < uint(s.height) {
		return uint8(s.words[y*s.stride+x>>6]>>(x&63-1)) & 7
	}
	for i := range 3 {
		if s.Has(Square{x - 1 + i, y}) {
			bits |= 1 << i
		}
	}
	return bits
}

func (s *Set) clone() *Set {
	return &Set{width: s.width, height: s.height, stride: s.stride, words: slices.Clone(s.words)}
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

// copyColumn writes a rectangle of the map, at most 64 wide, into dst with a row every pitch bits.
func (s *Set) copyColumn(dst []uint64, pitch int, corner Square, width, height int) {
	words, stride := s.words[corner.Y*s.stride+corner.X>>6:], s.stride
	shift, inside := corner.X&63, ^uint64(0)>>(64-width)
	straddles := shift+width > 64
	var packed uint64
	for from, to, end := 0, 0, height*pitch; to < end; from, to = from+stride, to+pitch {
		row := words[from] >> shift
		if straddles {
			row |= words[from+1] << (-shift & 63)
		}
		if to&63 == 0 {
			packed = 0
		}
		packed |= row & inside << (to & 63)
		dst[to>>6] = packed
	}
}
