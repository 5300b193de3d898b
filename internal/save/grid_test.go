package save

import (
	"slices"
	"testing"

	"unseen/game"
)

// A later release may read the same map and answer differently, which the changed answer stands for here.
func TestASaveKeepsTheGridThatItBeganWith(t *testing.T) {
	dungeon := decode(sample("custom.unseen")).Dungeon
	session := must(dungeon.Begin(game.Setup{Seed: 1}))
	began := session.Game.State().Grid().Rows()
	session.Walls = []string{"pit=@0:0"}
	loaded := decode(must(Encode(session)))
	if got := loaded.Game.State().Grid().Rows(); !slices.Equal(got, began) {
		t.Errorf("the grid is %q, and was %q", got, began)
	}
	if afresh, _, err := loaded.Adventure(1); err != nil || slices.Equal(afresh.Grid.Rows(), began) {
		t.Errorf("read afresh, the map is the same, or fails: %v", err)
	}
}
