package view

import (
	"image"
	"slices"
	"testing"

	"unseen/board"
	"unseen/internal/ui/kit"
)

func TestAWallCastsAShadowAndNoLampMakesTheUnseenBright(t *testing.T) {
	grid, err := board.Parse([]string{".....", "...#.", "....."})
	if err != nil {
		t.Fatal(err)
	}
	from, shaded, lit := board.Square{X: 2, Y: 1}, board.Square{X: 4, Y: 1}, board.Square{X: 0, Y: 1}
	var sight board.Set
	sight.Reset(grid)
	grid.Sight(&sight, from.Base(), 0)
	lamp := Lamp{At: Span(from).Centre(), Reach: 5, Light: kit.Light{R: 1, G: 1, B: 1}, Sight: &sight}
	var l Lighting
	l.Shine(image.Rect(0, 0, 5, 3), func(board.Square) bool { return true }, false, []Lamp{lamp})
	if *l.at(shaded) != inSight || l.at(lit).R <= inSight.R {
		t.Errorf("behind the wall is %v, and as far in the open %v", *l.at(shaded), *l.at(lit))
	}
	l.Shine(image.Rect(0, 0, 5, 3), func(board.Square) bool { return false }, false, slices.Repeat([]Lamp{lamp}, 9))
	if got := l.at(from); got.R >= inSight.R || got.G >= inSight.G || got.B >= inSight.B {
		t.Errorf("an unseen square is %v", *got)
	}
}
