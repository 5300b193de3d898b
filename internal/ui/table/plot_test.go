package table_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/board"
	"unseen/game"
	"unseen/internal/scene"
	"unseen/internal/ui"
	"unseen/internal/ui/uitest"
)

func TestAQuestIsPlayedByClicksAndItsStoryWaitsToBeRead(t *testing.T) {
	a := game.Adventure{Title: "Scene", Doors: []game.Door{{Squares: []board.Square{sq(3, 0)}, Lock: game.Sealed}}}
	a.Levers = []game.Lever{{At: sq(0, 0)}}
	a.Captives = []game.Captive{{At: sq(1, 1), Kind: "priest", Name: "Tam"}}
	gate := game.Piece{Class: game.DoorPiece}
	a.Triggers = []game.Trigger{
		{When: game.OnRound, Round: 1, Say: "It is cold."},
		{When: game.OnDone, Of: game.Piece{Class: game.LeverPiece}, Open: gate, Say: "Chains."},
		{When: game.OnOpened, Of: gate, Say: "Daylight."},
		{When: game.OnEnter, Squares: []board.Square{sq(4, 0)}, Say: "Out at last.", Win: true},
	}
	launch := func() ui.Launch {
		terms := scene.Terms{Adventure: a, Rules: game.Standard}
		return ui.Launch{Session: paved(t, scene.Scene{Picture: "#A.+. #o###"}.Game(t, terms))}
	}
	uitest.NewPlayer(t).Play(launch, func(w *uitest.Window) {
		point := func(at board.Square) {
			w.Hover(w.Square(at))
			w.Settle()
		}
		w.Expect("It is cold.")
		w.Click("Begin")
		point(sq(3, 0))
		w.Expect("something elsewhere must open it")
		point(sq(1, 1))
		w.Expect("Free Tam")
		w.ClickSquare(sq(1, 1))
		w.Click("Tam")
		w.ClickSquare(sq(2, 0))
		w.Press(ebiten.KeySpace)
		w.ClickSquare(sq(0, 0))
		w.Expect("Chains.")
		w.Click("Go on")
		w.Expect("Daylight.")
		w.Press(ebiten.KeySpace)
		w.ClickSquare(sq(4, 0))
		w.Expect("Out at last.")
		w.Press(ebiten.KeyEscape)
		w.Expect("Victory")
		if !logged(w, "A frees Tam") || !logged(w, "Daylight.") {
			t.Errorf("the log is %v", w.Session().Game.Log())
		}
	})
}
