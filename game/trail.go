package game

import "unseen/board"

// trail is where the heroes have been, which a player would remember. Every game
// keeps one, so it does not tell whether there is anything to find.
type trail struct {
	Trodden  marks `json:"trodden,omitempty"`
	Searched marks `json:"searched,omitempty"`
}

// marks has a bit for each square, row by row, as far as the last that is set.
type marks []byte

func (m marks) has(i int) bool { return i/8 < len(m) && m[i/8]>>(i%8)&1 != 0 }

// with never changes m, so clones can share it.
func (m marks) with(squares []int) marks {
	shared := true
	for _, i := range squares {
		if m.has(i) {
			continue
		}
		if shared || i/8 >= len(m) {
			own := make(marks, max(len(m), i/8+1))
			copy(own, m)
			m, shared = own, false
		}
		m[i/8] |= 1 << (i % 8)
	}
	return m
}

// Tried reports whether a hero has stepped on a square, and whether one has ended a turn beside
// it. In a game from the first release, which has nothing to find, both hold everywhere.
func (s *State) Tried(at board.Square) (trodden, searched bool) {
	trail := s.now.Trail
	if trail == nil || !s.now.Grid.Contains(at) {
		return true, true
	}
	return trail.Trodden.has(s.layout.index(at)), trail.Searched.has(s.layout.index(at))
}

func (s *State) keepsTrail() bool { return s.now.Trail != nil && s.trial == nil }

func (s *State) noteSteps(path []board.Square) {
	if !s.keepsTrail() {
		return
	}
	trodden := make([]int, 0, 16)
	for _, at := range path {
		trodden = append(trodden, s.layout.index(at))
	}
	s.now.Trail = &trail{Trodden: s.now.Trail.Trodden.with(trodden), Searched: s.now.Trail.Searched}
}

func (s *State) noteSearch(hero *Figure, beside func(board.Square) bool) {
	if !s.keepsTrail() {
		return
	}
	searched := make([]int, 0, 16)
	for at := range hero.Base().Ring() {
		if s.now.Grid.Contains(at) && !s.now.Trail.Searched.has(s.layout.index(at)) && beside(at) {
			searched = append(searched, s.layout.index(at))
		}
	}
	s.now.Trail = &trail{Trodden: s.now.Trail.Trodden, Searched: s.now.Trail.Searched.with(searched)}
}
