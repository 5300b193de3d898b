package game_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"testing"

	"unseen/game"
	"unseen/internal/scene"
)

// boneyard has a card that raises every pile, and two skeletons behind a door.
func boneyard(t *testing.T) *game.State {
	t.Helper()
	deck := []game.Card{{Number: 27, Order: game.OrderSupport}}
	return scene.Scene{Picture: `
		A.%%%%%%%%%+a
		..%%%%%%%%%#b
		..%%%%%%%%%#.`, Cast: scene.Cast{'a': "kind=skeleton", 'b': "kind=skeleton"}}.
		Game(t, scene.Terms{Deck: deck, Adventure: game.Adventure{Commands: 27}})
}

func raiseAll(t *testing.T, s *game.State) (names []string) {
	t.Helper()
	scene.Apply(t, s, game.EndTurn{})
	for len(s.Raisable()) > 0 {
		arrived := scene.Only[game.Arrived](scene.Apply(t, s, game.Raise{At: s.Raisable()[0]}))
		names = append(names, s.Figure(arrived[0].Figure).Name)
	}
	return names
}

func TestArrivalsAreLetteredAndSoCountNoHiddenEnemy(t *testing.T) {
	var want []string
	for letter := 'A'; letter <= 'Z'; letter++ {
		want = append(want, fmt.Sprintf("Skeleton %c", letter))
	}
	want = append(want, "Skeleton AA")
	if got := raiseAll(t, boneyard(t)); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAGameFromFormat1GoesOnNumberingItsArrivalsEvenOnceSavedAgain(t *testing.T) {
	old := regexp.MustCompile(`^\{"format":\d+`).ReplaceAll(snapshot(t, boneyard(t)), []byte(`{"format":1`))
	var loaded, reloaded game.State
	if err := json.Unmarshal(old, &loaded); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(snapshot(t, &loaded), &reloaded); err != nil {
		t.Fatal(err)
	}
	for _, s := range []*game.State{&loaded, &reloaded} {
		if got := raiseAll(t, s)[:2]; !slices.Equal(got, []string{"Skeleton 3", "Skeleton 4"}) {
			t.Errorf("got %q, want the numbers after the two behind the door", got)
		}
	}
}
