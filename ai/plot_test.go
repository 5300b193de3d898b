package ai_test

import (
	"testing"

	"unseen/ai"
	"unseen/board"
	"unseen/game"
	"unseen/internal/scene"
)

func TestThePartyBotGetsOnWhenItsHeroesAreApart(t *testing.T) {
	lever := game.Adventure{Goal: game.GoalExit}
	lever.Doors = []game.Door{{Squares: []board.Square{{X: 7}}, Lock: game.Sealed}}
	lever.Levers = []game.Lever{{At: board.Square{X: 4}}}
	lever.Triggers = []game.Trigger{{
		When: game.OnDone, Of: game.Piece{Class: game.LeverPiece}, Open: game.Piece{Class: game.DoorPiece},
	}}
	escort := game.Adventure{Goal: game.GoalQuest, Starts: []game.Start{{At: board.Square{X: 3}, Quest: true}}}
	for _, r := range []struct {
		what, picture string
		cast          scene.Cast
		adventure     game.Adventure
	}{
		{"the quest hero is behind a door", `>A+.`, nil, escort},
		{"only a frail hero can reach the door", `A#B+.*`, scene.Cast{'A': "armour=4 fight=5", 'B': "armour=1 spell=3"},
			game.Adventure{Goal: game.GoalObjectives}},
		{"one by the exit must first let the other out", `>A..##B+>`, nil, lever},
	} {
		s := scene.Scene{Picture: r.picture, Cast: r.cast}.Game(t, scene.Terms{Adventure: r.adventure})
		for s.Phase() != game.GameOver && s.Round() <= 3 {
			for _, command := range ai.Next(s).Commands {
				_, _ = s.Apply(command) // a move that leaves overtakes the end of its turn
			}
		}
		if s.Outcome() != game.Victory {
			t.Errorf("%s: the outcome is %q in round %d", r.what, s.Outcome(), s.Round())
		}
	}
}

func TestEachOrderIsPlayedAgainstAPartyWithTwoFreedCaptives(t *testing.T) {
	a := game.Adventure{Commands: 6}
	a.Captives = []game.Captive{
		{At: board.Square{X: 2, Y: 1}, Kind: "mage"}, {At: board.Square{X: 2, Y: 3}, Kind: "rogue"},
	}
	sc := scene.Scene{Cast: scene.Cast{'*': "health=9 move=6"}, Picture: `
		.........a
		.Ao......b
		C........c
		.Bo......d
		D........e
		>........f`}
	for _, order := range []game.Order{game.OrderGangUp, game.OrderPin, game.OrderSurround} {
		s := sc.Game(t, scene.Terms{Adventure: a, Rules: game.Standard, Deck: []game.Card{{Number: 6, Order: order}}})
		scene.Apply(t, s,
			game.Interact{Figure: 0, At: a.Captives[0].At}, game.Interact{Figure: 1, At: a.Captives[1].At},
			game.EndTurn{Figure: 2}, game.EndTurn{Figure: 3})
		plan := ai.Next(s)
		if plan.Group == nil || len(plan.Group.Ranking) != 6 || !plan.Group.Proven {
			t.Fatalf("%s: the plan is %+v", order, plan)
		}
		scene.Apply(t, s, plan.Commands...)
	}
}
