package ui_test

import (
	"testing"

	"unseen/board"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/questtest"
	"unseen/internal/ui"
	"unseen/internal/ui/uitest"
	"unseen/maps"
)

func fellTheMole(w *uitest.Window) {
	w.Click("Begin")
	for w.Session().Game.State().Phase() != game.GameOver {
		w.ClickSquare(board.Square{X: 2, Y: 1})
	}
	w.Click("Make camp")
}

func TestAnOpenedCampaignStaysOnTheShelfAndPlaysToItsEnding(t *testing.T) {
	t.Parallel()
	player := uitest.NewPlayer(t)
	player.Play(func() ui.Launch {
		offer := play.Offered(must(maps.OpenQuestFS(questtest.Files(nil), ".")))
		return ui.Launch{Session: must(offer.Begin(game.Setup{})), Opened: &ui.Opened{Offer: offer, From: "mill"}}
	}, func(w *uitest.Window) {
		w.Settle()
		w.Expect("The wheel has stopped.", "Something is digging.")
	})
	player.Play(nil, func(w *uitest.Window) {
		wantMiller := func(where string) {
			if !questtest.Shows(w.Picture(), questtest.MillerColour) {
				t.Errorf("the miller's picture is not %s", where)
			}
		}
		w.Click("Quests")
		w.Expect("The Mill", "2 chapters")
		w.Click("Play")
		w.Expect("Something is digging.", "Party: 1 of 4")
		wantMiller("among the heroes")
		w.Click("Begin")
		fellTheMole(w)
		w.Expect("The hole leads <b>down</b>.", "Next: The Cellar")
		wantMiller("in camp")
		w.Click("Next")
		w.Click("Miller: Apron")
		w.Click("Back")
		w.Click("Quests")
		w.Click("Remove")
		w.Click("Remove")
		w.Expect("stays here")
	})
	player.Play(nil, func(w *uitest.Window) {
		w.Click("Continue")
		w.Click("Packs")
		w.Click("Onward")
		fellTheMole(w)
		w.Expect("The End", "The wheel turns again.")
	})
}
