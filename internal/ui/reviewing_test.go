package ui_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/ui"
	"unseen/internal/ui/uitest"
)

// lostGame is one in which a lone hero stood still.
func lostGame() ui.Launch {
	setup := game.Setup{Seed: 1, Party: []game.Member{{Kind: "mage"}}, Difficulty: game.Hard}
	s := must(must(play.Resolve("barrow", setup)).Begin(setup))
	for g := s.Game; g.State().Phase() != game.GameOver; {
		if g.State().Phase() == game.HeroPhase {
			must(g.Do(game.EndTurn{Figure: 0}))
		} else {
			must(g.Play(<-g.Think()))
		}
	}
	return ui.Launch{Session: s}
}

func TestAReviewShowsTheBetterTurnAndPlaysOnFromIt(t *testing.T) {
	t.Parallel()
	player := uitest.NewPlayer(t)
	player.Width, player.Height = 667, 320
	player.Play(lostGame, func(w *uitest.Window) {
		lost := w.Session()
		w.Click("Review")
		w.Expect("Mage's turn cost", "Better, ", "Better: ", "Played: ")
		w.Shot("review")
		w.Press(ebiten.KeyEscape)
		w.Expect("Defeat")

		w.Click("Review")
		for _, more := w.Find("Earlier"); more; _, more = w.Find("Earlier") {
			w.Press(ebiten.KeyQ)
		}
		w.Press(ebiten.KeyE)
		w.Expect("Round 2")
		w.Click("Play on from here")
		if s := w.Session().Game.State(); w.Screen() != "table" || s.Round() != 2 || s.Phase() != game.HeroPhase {
			t.Fatalf("playing on leads to the %s, in round %d", w.Screen(), s.Round())
		}

		w.Press(ebiten.KeyH)
		w.Expect("Hint 1 of 3", "to win.")
		w.Press(ebiten.KeyH)
		w.Expect("Hint 2 of 3")
		w.Click("Other")
		w.Expect("Hint 3 of 3")
		w.Press(ebiten.KeyEnter)
		if w.Session().Moves() != 2 || lost.Game.State().Phase() != game.GameOver {
			t.Errorf("the hint leaves %d moves, and the lost game in the phase %s", w.Session().Moves(), lost.Game.State().Phase())
		}
	})
}
