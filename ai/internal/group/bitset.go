package group

import "math/bits"

// bitset is a set of placements, or of routes, by index.
type bitset []uint64

func (b bitset) has(i int) bool { return b[i>>6]>>(i&63)&1 != 0 }

func (b bitset) remove(i int) { b[i>>6] &^= 1 << (i & 63) }

// add makes room for i if it must.
func (b *bitset) add(i int) {
	b.grow(i>>6 + 1)
	(*b)[i>>6] |= 1 << (i & 63)
}

func (b *bitset) addAll(more bitset) {
	b.grow(len(more))
	for w, word := range more {
		(*b)[w] |= word
	}
}

func (b bitset) keep(only bitset) {
	for w := range b {
		b[w] &= only[w]
	}
}

func (b *bitset) grow(words int) {
	for len(*b) < words {
		*b = append(*b, 0)
	}
}

func (b bitset) all(yield func(int) bool) {
	for w, word := range b {
		for ; word != 0; word &= word - 1 {
			if !yield(w<<6 + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}

// chunk is one word of a bitset, so a list of them is a sparse set.
type chunk struct {
	word int
	bits uint64
}

// slab hands out zeroed words from memory that the next search uses again.
type slab struct {
	words []uint64
	used  int
}

func (s *slab) take(n int) []uint64 {
	if s.used+n > len(s.words) {
		const mostAtOnce = 1 << 20
		s.words, s.used = make([]uint64, max(n, min(2*len(s.words), mostAtOnce))), 0
	}
	taken := s.words[s.used : s.used+n : s.used+n]
	s.used += n
	clear(taken)
	return taken
}
