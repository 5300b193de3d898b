package words

import (
	"cmp"
	"fmt"

	"unseen/game"
)

// Band says what a band is, when it comes, and what hurries it.
func Band(s *game.State, band game.Band) string {
	kind, _ := s.Library().Kind(band.Kind)
	what := fmt.Sprintf("A band of %d (%s)", band.Size, cmp.Or(kind.Title, Capital(band.Kind)))
	if band.Due == 1 {
		return what + " arrives at its mark when this round ends, unless the board is crowded."
	}
	return fmt.Sprintf("%s arrives at its mark in %s. Each card that moves nobody brings it a round nearer.",
		what, Count(band.Due, "round"))
}
