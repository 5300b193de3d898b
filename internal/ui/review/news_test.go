package review

import (
	"slices"
	"testing"

	"unseen/game"
	"unseen/internal/scene"
)

func TestNewsIsWhatChangedBetweenTwoDecisions(t *testing.T) {
	board := func(cast scene.Cast) *game.State {
		return scene.Scene{Picture: `AB..c.d.e`, Cast: cast}.Game(t, scene.Terms{Rules: game.Standard})
	}
	before := board(scene.Cast{'*': "health=3"})
	after := board(scene.Cast{'*': "health=3", 'A': "wounds=2", 'B': "wounds=3 fate=downed bleeding=1", 'c': "fate=routed"})
	want := []string{"B went down", "the party took 2 wounds", "1 foe fell"}
	if got := newsBetween(before, after); !slices.Equal(got, want) {
		t.Errorf("the news is %q, want %q", got, want)
	}
	if got := newsBetween(after, after); len(got) > 0 {
		t.Errorf("with no change, the news is %q", got)
	}
}
