package intent_test

import (
	"testing"

	"unseen/board"
	"unseen/game"
	"unseen/internal/scene"
	"unseen/internal/ui/table/intent"
)

func TestOnlyTheLastChanceToHelpIsForsaken(t *testing.T) {
	const dying = "fate=downed bleeding=1"
	for _, r := range []struct {
		name, picture, friend, other string
		x                            int
		want                         bool
	}{
		{"walking off", `..A..B.C`, dying, "done", 0, true},
		{"walking up", `..A..B.C`, dying, "done", 4, false},
		{"helping", `..A..B.C`, dying, "done", 5, false},
		{"with a round to spare", `..A..B.C`, "fate=downed bleeding=2", "done", 0, false},
		{"with another to help", `..A..B.C`, dying, "", 0, false},
		{"with another out of reach", `..A..B#C`, dying, "", 0, true},
		{"out of reach", `..A#.B.C`, dying, "done", 0, false},
	} {
		cast := scene.Cast{'B': r.friend, 'C': r.other}
		p := intent.For(scene.Scene{Picture: r.picture, Cast: cast}.Game(t, scene.Terms{Rules: game.Standard}), 0)
		in := p.At(intent.Obvious, board.Square{X: r.x})
		if _, got := p.Forsaken(in); got != r.want || !in.Possible() {
			t.Errorf("%s: %q forsakes: %v (%v)", r.name, in.Title, got, in.Refusal)
		}
	}
}
