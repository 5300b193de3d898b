package sim

import (
	"slices"

	"unseen/game"
)

// WithOnly is a copy of a library in which every card bears one order, and is otherwise as it was.
func WithOnly(order game.Order, library *game.Library) *game.Library {
	rewritten := func(cards []game.Card) []game.Card {
		cards = slices.Clone(cards)
		for i := range cards {
			cards[i].Order = order
		}
		return cards
	}
	only := *library
	only.Cards = rewritten(library.Cards)
	only.Overlords = slices.Clone(library.Overlords)
	for i := range only.Overlords {
		only.Overlords[i].Cards = rewritten(only.Overlords[i].Cards)
	}
	return &only
}
