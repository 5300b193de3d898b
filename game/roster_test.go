package game_test

import (
	"slices"
	"testing"

	"unseen/board"
	"unseen/game"
)

func TestEngagersAreThoseThatAPlainSearchFinds(t *testing.T) {
	for name, s := range builtinGames(t, 1) {
		playOn(s, 40)
		hero, figures := s.Figure(0), s.Figures()
		width, height := s.Grid().Size()
		for at := range (board.Base{At: board.Square{X: -2, Y: -2}, Side: max(width, height) + 4}).Squares() {
			hero.At = at
			var want []game.FigureID
			for i := range figures {
				f := &figures[i]
				sleeps := f.Asleep && s.Brief().AI == game.SkirmishAI
				if f.Side == game.Enemy && f.Standing() && !f.Hidden && !sleeps && s.Grid().Fronts(f.Base(), f.Facing, hero.Base()) {
					want = append(want, f.ID)
				}
			}
			if got := s.Engagers(&hero); !slices.Equal(got, want) {
				t.Fatalf("%s: on %v a hero is engaged by %v, want %v", name, at, got, want)
			}
		}
	}
}
