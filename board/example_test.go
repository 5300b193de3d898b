package board_test

import (
	"fmt"

	"unseen/board"
)

// A front arc seals a corridor three squares wide: a step into it ends the move.
func Example() {
	grid, _ := board.Parse([]string{
		".......",
		".......",
		".......",
	})
	guard := board.Obstacle{Base: board.Square{X: 3, Y: 1}.Base(), Facing: board.West, Hindrance: board.Engaging}

	var reach board.Reach
	reach.Find(grid, board.Square{X: 0, Y: 1}.Base(), 6, []board.Obstacle{guard})
	fmt.Println(reach.Path(board.Square{X: 2, Y: 1}))
	fmt.Println(reach.Steps(board.Square{X: 4, Y: 1}) == board.Far)
	// Output:
	// [[0, 1] [1, 1] [2, 1]]
	// true
}

func ExampleBase_Fronts() {
	troll := board.Base{At: board.Square{X: 1, Y: 1}, Side: 2}
	for y := range 4 {
		for x := range 4 {
			switch s := (board.Square{X: x, Y: y}).Base(); {
			case troll.Overlaps(s):
				fmt.Print("^")
			case troll.Fronts(board.North, s):
				fmt.Print("F")
			default:
				fmt.Print("r")
			}
		}
		fmt.Println()
	}
	// Output:
	// FFFF
	// F^^F
	// F^^F
	// rrrr
}
