package game_test

import (
	"fmt"
	"testing"

	"unseen/assets"
	"unseen/board"
	"unseen/game"
	"unseen/internal/scene"
)

// A perkBoard is a question about a board, with its answer without a perk of A's and with it.
type perkBoard struct {
	picture       string
	cast          scene.Cast
	terms         scene.Terms
	ask           func(*testing.T, *game.State) string
	without, with string
}

func oddsOn(letter rune) func(*testing.T, *game.State) string {
	return func(_ *testing.T, s *game.State) string {
		odds := s.OddsOf(new(scene.Find(s, 'e')), new(scene.Find(s, letter)), game.Fight)
		return fmt.Sprint(odds.Attack, " against ", odds.Defence)
	}
}

func snaresOnA(t *testing.T, s *game.State) string {
	t.Helper()
	return fmt.Sprint(len(scene.Only[game.Snared](playRound(t, s))) > 0)
}

func deckOf(order game.Order) scene.Terms {
	return scene.Terms{Deck: []game.Card{{Number: 3, Order: order}}}
}

var perkBoards = map[game.Perk]perkBoard{
	game.Slippery: {picture: `.Ae`, cast: scene.Cast{'e': "facing=W"}, without: "A",
		ask: func(t *testing.T, s *game.State) string {
			return struck(s, scene.Apply(t, s, scene.Walk(s.Figure(0), "W")))
		}},
	game.Unpinnable: {picture: `A..e`, terms: deckOf(game.OrderPin), ask: snaresOnA, without: "true", with: "false"},
	game.Wayfinder: {picture: `A....e...*`, terms: deckOf(game.OrderSurround), ask: snaresOnA,
		without: "true", with: "false"},
	game.Wary: {picture: `eA`, cast: scene.Cast{'e': "facing=E"}, ask: oddsOn('A'),
		without: "3 against 2", with: "2 against 2"},
	game.Sheltering: {picture: `ABe`, cast: scene.Cast{'e': "facing=W"}, ask: oddsOn('B'),
		without: "2 against 2", with: "2 against 3"},
	game.PointBlank: {picture: `Ae`, cast: scene.Cast{'e': "facing=W"}, without: "it cannot shoot while engaged",
		with: "<nil>", ask: func(_ *testing.T, s *game.State) string {
			return fmt.Sprint(s.Check(game.Attack{Target: 1, Weapon: game.Shoot}))
		}},
	game.Cleaving: {picture: `Ae Zf .g`, cast: scene.Cast{'A': "fight=12", 'e': "toughness=1 health=1"},
		without: "e", with: "ef", ask: func(t *testing.T, s *game.State) string {
			return struck(s, scene.Apply(t, s, game.Attack{Target: 2, Weapon: game.Fight}))
		}},
	game.Picklock: {picture: `ZA+.`, without: "1 0", with: "0 1",
		terms: scene.Terms{Adventure: game.Adventure{
			Doors: []game.Door{{Squares: []board.Square{at(2, 0)}, Lock: game.Locked}}}},
		ask: func(t *testing.T, s *game.State) string {
			events := scene.Apply(t, s, game.Interact{At: at(2, 0)})
			return fmt.Sprint(len(scene.Only[game.DoorStruck](events)), len(scene.Only[game.KeyTurned](events)))
		}},
	game.LastStand: {picture: `Z.Ae ...f`, without: "A", with: "AA",
		cast: scene.Cast{'A': "toughness=1 wounds=4", 'e': "facing=W fight=12", 'f': "facing=W fight=12"},
		ask: func(t *testing.T, s *game.State) string {
			events := scene.Apply(t, s, scene.Walk(s.Figure(0), "W"))
			if s.Figure(0).Fate != game.Downed {
				t.Error("it stood through two last wounds")
			}
			return struck(s, events)
		}},
	game.SoftTread: {picture: `A.....`, terms: scene.Terms{Adventure: game.Adventure{AI: game.SkirmishAI}},
		without: "2", with: "0", ask: func(t *testing.T, s *game.State) string {
			return fmt.Sprint(foresee(t, s, scene.Walk(s.Figure(0), "E E E E")).Noise.Level)
		}},
	game.Provoking: {picture: `A..e..B`, cast: scene.Cast{'B': "level=5"}, without: "B", with: "A",
		terms: scene.Terms{Deck: neverInterrupts},
		ask:   func(t *testing.T, s *game.State) string { return struck(s, playRound(t, s)) }},
}

func TestEachItemWithAPerkChangesItsRule(t *testing.T) {
	for _, item := range assets.Library().Items {
		if item.Perk == "" {
			continue
		}
		t.Run(item.Name, func(t *testing.T) {
			b := perkBoards[item.Perk]
			for perks, want := range map[string]string{"": b.without, " perks=" + string(item.Perk): b.with} {
				cast := scene.Cast{'A': b.cast['A'] + perks, 'B': b.cast['B'], 'e': b.cast['e'], 'f': b.cast['f']}
				if got := b.ask(t, gifted(t, b.picture, cast, b.terms)); got != want {
					t.Errorf("with%s it gave %q, want %q", perks, got, want)
				}
			}
		})
	}
}

func TestAChestsItemGivesItsPerk(t *testing.T) {
	a := game.Adventure{Chests: []game.Chest{{At: at(1, 0), Item: "horn-bow"}}}
	s := gifted(t, `A$`, scene.Cast{}, scene.Terms{Adventure: a})
	scene.Apply(t, s, game.Interact{At: at(1, 0)})
	if hero := s.Figure(0); !hero.Has(game.PointBlank) {
		t.Errorf("it has the perks %v", hero.Perks)
	}
}
