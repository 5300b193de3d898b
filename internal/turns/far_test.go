package turns_test

import (
	"slices"
	"testing"

	"unseen/internal/scene"
	"unseen/internal/turns"
)

func TestALongMoveMeetsItsTurnsInTheOrderOfItsStops(t *testing.T) {
	s := scene.Scene{Picture: `
		..........#...........
		.A........#......ee...
		..........#......ee...
		......................`, Cast: scene.Cast{'A': "move=60 shoot=2 range=3"}}.Game(t, scene.Terms{})
	hero, foe := scene.Find(s, 'A'), scene.Find(s, 'e')
	moves := turns.Of(s, &hero)
	for _, deed := range moves.Attacks(&foe) {
		var got, want []turns.Stop
		for turn := range moves.With(&deed) {
			got = append(got, turn.Stop)
		}
		for stop := range moves.Stops() {
			if _, legal := moves.Try(stop, &deed); legal {
				want = append(want, stop)
			}
		}
		if len(want) == 0 || !slices.Equal(got, want) {
			t.Errorf("to %s it has the stops %v, want %v", deed.Name, got, want)
		}
	}
}
