package words

import (
	"cmp"
	"fmt"

	"unseen/game"
)

// BandKind names what a band is made of.
func BandKind(s *game.State, band game.Band) string {
	kind, _ := s.Library().Kind(band.Kind)
	return cmp.Or(kind.Title, Capital(band.Kind))
}

// Band says what a band is, when it comes, and what hurries it.
func Band(s *game.State, band game.Band) string {
	what := fmt.Sprintf("A band of %d (%s)", band.Size, BandKind(s, band))
	if band.Due == 1 {
		return what + " arrives at its mark when this round ends, unless the board is crowded."
	}
	return fmt.Sprintf("%s arrives at its mark in %s. Each card that moves nobody brings it a round nearer.",
		what, Count(band.Due, "round"))
}
