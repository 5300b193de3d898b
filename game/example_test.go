package game_test

import (
	"fmt"

	"unseen/assets"
	"unseen/board"
	"unseen/game"
)

func Example() {
	grid, _ := board.Parse([]string{"..+.>"})
	s, _ := game.New(game.Adventure{Grid: grid, Goal: game.GoalExit, Starts: []game.Start{{Kind: "ranger"}}},
		game.Setup{Library: assets.Library(), Seed: 1})

	open := game.Interact{Figure: 0, At: board.Square{X: 2}}
	_, err := s.Apply(open)
	fmt.Println("Refused:", err)

	for _, command := range []game.Command{game.Move{Figure: 0, Path: []board.Square{{X: 0}, {X: 1}}, Facing: board.East}, open} {
		events, _ := s.Apply(command)
		fmt.Println(s.Tell(events[0]))
	}
	// Output:
	// Refused: it must stand next to that
	// Ranger moves 1 square.
	// Ranger opens a door.
}
