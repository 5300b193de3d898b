package game_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"unseen/assets"
	"unseen/board"
	"unseen/game"
)

// behindADoor is a hero at a door, with an enemy asleep beyond it.
func behindADoor(t *testing.T, rules game.RuleSet, seed uint64, opening ...game.Order) (*game.State, error) {
	t.Helper()
	grid, err := board.Parse([]string{".+...."})
	if err != nil {
		t.Fatal(err)
	}
	a := game.Adventure{Grid: grid, Starts: []game.Start{{}}, Opening: opening,
		Enemies: []game.Placement{{Kind: "orc", At: board.Square{X: 5}, Stats: game.PlainStats()}}}
	return game.New(a, game.Setup{Library: assets.Library(), Rules: rules, Seed: seed})
}

// nextRound plays a lone hero's turn, passes the Overlord's cards, and goes on from a save.
func nextRound(t *testing.T, s *game.State, turn game.Command) *game.State {
	t.Helper()
	_, err := s.Apply(turn)
	for err == nil && s.Phase() == game.EnemyPhase {
		_, err = s.Apply(game.Proceed{})
	}
	if err != nil {
		t.Fatal(err)
	}
	saved, err := json.Marshal(s)
	if err != nil {
		t.Fatal(err)
	}
	loaded := new(game.State)
	err = json.Unmarshal(saved, loaded)
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}

func TestAnOpeningWaitsForAnEnemyAndOutlastsTheDeck(t *testing.T) {
	opening := append(slices.Repeat([]game.Order{game.OrderPin}, game.MaxOpening-1), game.OrderGangUp)
	for seed := range uint64(3) {
		s, err := behindADoor(t, game.Standard, seed, opening...)
		if err != nil {
			t.Fatal(err)
		}
		s = nextRound(t, s, game.EndTurn{})
		s = nextRound(t, s, game.Interact{At: board.Square{X: 1}})
		for _, want := range opening {
			if card, _ := s.FaceUp(); card.Order != want {
				t.Fatalf("seed %d, round %d: %s lies face up, want %s", seed, s.Round(), card.Order, want)
			}
			s = nextRound(t, s, game.EndTurn{})
		}
	}
}

func TestClassicIgnoresAnOpening(t *testing.T) {
	var saves []string
	for _, opening := range [][]game.Order{nil, {game.OrderPin}} {
		s, err := behindADoor(t, game.Classic, 1, opening...)
		if err != nil {
			t.Fatal(err)
		}
		saved, _ := json.Marshal(nextRound(t, s, game.Interact{At: board.Square{X: 1}}))
		saves = append(saves, string(saved))
	}
	if saves[0] != saves[1] {
		t.Error("an opening changed a classic game")
	}
}

func TestABadOpeningIsRefused(t *testing.T) {
	tooLong := slices.Repeat([]game.Order{game.OrderPin}, game.MaxOpening+1)
	for _, opening := range [][]game.Order{{"dance"}, tooLong} {
		_, err := behindADoor(t, game.Standard, 1, opening...)
		if err == nil || !strings.Contains(err.Error(), "opening") {
			t.Errorf("%v: got %v", opening, err)
		}
	}
}
