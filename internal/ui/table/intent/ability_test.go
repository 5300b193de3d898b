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

func TestEveryPushIsMarkedWithWhatItMeets(t *testing.T) {
	for picture, want := range map[string]struct {
		towards int
		end     string
	}{
		`Ae...`: {3, ""}, `Ae.~.`: {3, "into the pit"}, `Aef..`: {2, "into f"}, `Ae#..`: {1, "cannot be pushed"},
	} {
		cast := scene.Cast{'A': "abilities=barge"}
		p := intent.For(scene.Scene{Picture: picture, Cast: cast}.Game(t, scene.Terms{Rules: game.Standard}), 0)
		pushes := p.At(turns.Tool{Kind: turns.Ability, Name: "barge"}, board.Square{X: 1}).Pushes
		if len(pushes) != 1 || pushes[0].Towards.At.X != want.towards || pushes[0].End != want.end {
			t.Errorf("on %s the pushes are %+v, want %+v", picture, pushes, want)
		}
	}
}

func TestARefusalSaysThatWalkingWouldNotHelp(t *testing.T) {
	p := intent.For(scene.Scene{Picture: `A.~~e`}.Game(t, scene.Terms{Rules: game.Standard}), 0)
	if got := p.At(intent.Obvious, board.Square{X: 4}).Refusal; got == nil ||
		!strings.HasSuffix(got.Error(), ", even if A walks first") {
		t.Errorf("the refusal is %v", got)
	}
}
