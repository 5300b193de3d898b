package ai_test

import (
	"fmt"

	"unseen/ai"
	"unseen/assets"
	"unseen/board"
	"unseen/game"
)

func ExampleNext() {
	grid, _ := board.Parse([]string{
		"........",
		".......>",
		"........",
	})
	s, _ := game.Rehearse(game.Position{
		Grid: grid,
		Figures: []game.Figure{
			{Name: "Ranger", Side: game.Hero, At: board.Square{X: 0, Y: 1}, Stats: game.PlainStats()},
			{Name: "Ghoul", Side: game.Enemy, At: board.Square{X: 4, Y: 0}, Stats: game.PlainStats()},
		},
		Card: &game.Card{Number: 1, Order: game.OrderSurround},
	}, game.Setup{Library: assets.Library()})

	plan := ai.Next(s)
	fmt.Println(plan.Summary)
	fmt.Println(plan.Activations[0].Reason)
	// Output:
	// Surround: no way out for Ranger.
	// Ghoul bars a way out with its front arc, to cut off Ranger.
}
