package play

import (
	"testing"

	"unseen/game"
)

func TestResolve(t *testing.T) {
	if d := must(Resolve(" Barrow", game.Setup{})); d.Name != "barrow" {
		t.Errorf("the name is %q", d.Name)
	}
	uncharted := func(seed uint64, level int) string {
		return string(must(must(Resolve("Uncharted", game.Setup{Seed: seed, Party: []game.Member{{Level: level}}})).Map.Bundle()))
	}
	if first := uncharted(1, 0); first != uncharted(1, 1) || first == uncharted(2, 1) || first == uncharted(1, 9) {
		t.Error("an Uncharted dungeon must follow the seed and the party's level, and nothing else")
	}
	_, err := Resolve("barow", game.Setup{})
	wantError(t, err, `there is no adventure or file called "barow"; the adventures are tutorial, barrow`)
}
