package intent_test

import (
	"slices"
	"strings"
	"testing"

	"unseen/board"
	"unseen/game"
	"unseen/internal/scene"
	"unseen/internal/turns"
	"unseen/internal/ui/table/intent"
)

func TestAClickWithAnAbilitySaysWhatItWouldDo(t *testing.T) {
	for _, r := range []struct {
		ability, picture string
		at               board.Square
		want             string
	}{
		{"barge", `...A .e~. ....`, board.Square{X: 1, Y: 1},
			"Move 3 squares, then use Barge on e. Hit or miss, it is pushed into the pit."},
		{"barge", `Ae...`, board.Square{X: 1}, "Use Barge on e. If it stands, it is pushed back 2 squares."},
		{"skull-ringer", `Aef`, board.Square{X: 1}, "Use Skull Ringer on e, dazing e and f."},
		{"step-in", `A.B`, board.Square{X: 2}, "Use Step In to change places with B."},
		{"shield-wall", `A...B`, board.Square{X: 3}, "Move 3 squares, then use Shield Wall on A and B."},
		{"pounce", `A~~.`, board.Square{X: 3}, "Use Pounce."},
	} {
		cast := scene.Cast{'A': "abilities=" + r.ability, 'e': "facing=S"}
		p := intent.For(scene.Scene{Picture: r.picture, Cast: cast}.Game(t, scene.Terms{Rules: game.Standard}), 0)
		tool := turns.Tool{Kind: turns.Ability, Name: r.ability}
		in := p.At(tool, r.at)
		got := in.Title + "."
		for _, stake := range in.Account.Stakes {
			got = strings.Join(append([]string{got}, stake.Notes...), " ")
		}
		offered := slices.ContainsFunc(p.Actions(), func(a intent.Action) bool {
			return a.Tool == tool && a.Refusal == nil
		})
		if got != r.want || !in.Possible() || !offered {
			t.Errorf("%s on %s: got %q (%v, offered %v), want %q",
				r.ability, r.picture, got, in.Refusal, offered, r.want)
		}
	}
}
