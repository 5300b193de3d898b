package words

import (
	"fmt"

	"unseen/game"
)

// Peril says what a signature move that has been announced will do.
func Peril(p game.Peril) string {
	return fmt.Sprintf("%s: %s as the round ends, no roll", p.Title, Count(p.Wounds, "wound"))
}

// Signature says when a boss makes its own move, where, and for what.
func Signature(move game.Signature) string {
	when := "Once in " + Count(move.Every, "round")
	if move.Every == 1 {
		when = "Every round"
	}
	where := "the squares within " + Count(move.Radius, "step") + " of itself"
	switch {
	case move.Radius == 0:
		where = "the nearest hero's square"
	case move.Ranged:
		where = "the squares within " + Count(move.Radius, "step") + " of the nearest hero"
	}
	return fmt.Sprintf("%s it marks %s. As that round ends, a hero there takes %s.",
		when, where, Count(max(1, move.Wounds), "wound"))
}

// SecondPhase says when a boss is enraged, and how it then changes.
func SecondPhase(phase game.SecondPhase) string {
	text := "It is enraged after " + Count(phase.At, "wound") + "."
	if phase.Boost != (game.Boost{}) {
		text += " " + Gains(phase.Boost)
	}
	if phase.Signature.Every > 0 {
		text += " Its signature is then " + phase.Signature.Title + ". " + Signature(phase.Signature)
	}
	return text
}
