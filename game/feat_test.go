package game_test

import (
	"testing"

	"unseen/game"
	"unseen/internal/scene"
)

func TestWhomAFeatStrikes(t *testing.T) {
	for _, r := range []struct {
		rule, grid string
		feat       game.Feat
		enemy      string // the cast of e
		want       string
	}{
		{"Storm reaches distance 4", `A...ef`, game.Storm, "", "e"},
		{"and needs sight", `f.A#e .....`, game.Storm, "", "f"},
		{"and misses a guard beyond distance 2", `f.A..e`, game.Storm, guarding, "f"},
		{"but not one within it", `A.e`, game.Storm, guarding, "e"},
		{"Volley shoots three times", `A.e.f`, game.Volley, "health=9", "eee"},
		{"and turns to the nearest foe when its target falls", `A.e.f ..... ...g.`, game.Volley, "health=1", "egg"},
		{"whichever is listed first", `A.e.g ..... ...f.`, game.Volley, "health=1", "eff"},
	} {
		cast := scene.Cast{'A': "facing=E shoot=12 spell=2 feat=" + string(r.feat), 'e': r.enemy}
		s := begin(t, r.grid, cast, game.Adventure{})
		if got := struck(s, scene.Apply(t, s, game.UseFeat{Target: 1})); got != r.want {
			t.Errorf("%s: it struck %q, want %q", r.rule, got, r.want)
		}
	}
}

func TestAnAmbushHasThreeMoreDice(t *testing.T) {
	s := begin(t, `Ae`, scene.Cast{'A': "fight=4 feat=ambush"}, game.Adventure{})
	if got := scene.Only[game.Attacked](scene.Apply(t, s, game.UseFeat{Target: 1}))[0].Odds.Attack; got != 7 {
		t.Errorf("it rolled %d dice, want 7", got)
	}
}

func TestAShoveMovesNeitherAGuardNorAFoeWithNoRoomBehindIt(t *testing.T) {
	for _, r := range []struct{ grid, enemy, refusal string }{
		{`Ae.`, "", ""},
		{`Ae.`, guarding, "nobody"},
		{`Ae~`, "", "nobody"},
		{`Aef`, "", "nobody"},
	} {
		s := begin(t, r.grid, scene.Cast{'A': "feat=shove", 'e': r.enemy}, game.Adventure{})
		refuses(t, s, game.UseFeat{}, r.refusal)
	}
}
