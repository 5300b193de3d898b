package board_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"unseen/board"
)

func TestAChangedGridMeasuresAsAFreshOneDoes(t *testing.T) {
	const size = 9
	rng := rand.New(rand.NewPCG(1, 1))
	square := func() board.Square { return board.Square{X: rng.IntN(size+2) - 1, Y: rng.IntN(size+2) - 1} }
	grid, _ := board.Parse(slices.Repeat([]string{strings.Repeat(".", size)}, size))
	for range 500 {
		terrain := []board.Terrain{board.Floor, board.Floor, board.Floor, board.Door}[rng.IntN(4)]
		grid = grid.With(terrain, square(), square())
		fresh, _ := board.Parse(grid.Rows())
		for side := 1; side <= board.MaxSide; side++ {
			var got, want board.Field
			from := square()
			got.Fill(grid, side, from)
			want.Fill(fresh, side, from)
			for at := range (board.Base{Side: size}).Squares() {
				b := board.Base{At: at, Side: side}
				if got.Steps(at) != want.Steps(at) || grid.Fits(b) != fresh.Fits(b) {
					t.Fatalf("%v differs, from %v, on\n%s", b, from, strings.Join(grid.Rows(), "\n"))
				}
			}
		}
	}
}
