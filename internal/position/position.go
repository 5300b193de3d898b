// Package position reads a position from a real table and answers what the
// enemy does in it. docs/solve.md describes both formats.
package position

import (
	"slices"

	"unseen/game"
)

// A Position is all that its file says. A figure's id is its Name, and one that has acted is Done.
// Its slices are replaced and never changed, so copies may share them.
type Position struct {
	game.Position
	Progress Progress
}

// Progress is how far the sandbox has played on. It changes no answer.
type Progress struct {
	Round int `json:"round,omitempty"`
	// Timed has the position's Timer count down.
	Timed bool `json:"timed,omitempty"`
	// Second says that the Overlord has played its first card of the round.
	Second bool `json:"second,omitempty"`
	// Drawn lists the cards that are out of the deck, by their places in game.State.FullDeck.
	Drawn []int `json:"drawn,omitempty"`
	// Aside is the card that waits while an interrupt is played.
	Aside *game.Card `json:"aside,omitempty"`
	// Accepted is a plan that is being carried out, and Hits are those of its attacks so far.
	Accepted bool  `json:"accepted,omitempty"`
	Hits     []int `json:"hits,omitempty"`
}

// Index is the place of the figure with an id, or -1.
func (p Position) Index(id string) int {
	return slices.IndexFunc(p.Figures, func(f game.Figure) bool { return f.Name == id })
}

// Side lists the figures of one side.
func (p Position) Side(side game.Side) []game.Figure {
	return slices.DeleteFunc(slices.Clone(p.Figures), func(f game.Figure) bool { return f.Side != side })
}

// With is the position with each figure changed.
func (p Position) With(change func(*game.Figure)) Position {
	p.Figures = slices.Clone(p.Figures)
	for i := range p.Figures {
		change(&p.Figures[i])
	}
	return p
}

// Interrupts reports whether the position's card is played between two heroes' turns.
func (p Position) Interrupts() bool { return p.Card != nil && p.Card.Interrupt }

// Rehearse sets the position out for its AI. An interrupt readies the enemies that have acted.
func (p Position) Rehearse(setup game.Setup) (*game.State, error) {
	if p.Interrupts() {
		p = p.With(func(f *game.Figure) { f.Done = f.Done && f.Side == game.Hero })
		p.FaceUp = false
	}
	return game.Rehearse(p.Position, setup)
}
