package panel

import (
	"strings"
	"testing"

	"unseen/game"
	"unseen/internal/scene"
	"unseen/internal/ui/table/view"
)

func TestStatsAreTheNumbersAsTheyStand(t *testing.T) {
	// Move, Fight, Armour, Shoot and Spell. A star marks one that is coloured.
	for state, want := range map[string]string{
		"":                                    "4 4 2 3 5",
		`charms={"hexed":1}`:                  "4 3/4* 2 2* 4*",
		`charms={"strengthened":1}`:           "4 5/4* 2 4* 6*",
		"wounds=2 injured_at=2":               "4 3* 2 2* 4*",
		"braced":                              "4 4/5* 2 3 5",
		`charms={"quickened":1,"weakened":1}`: "7* 4 1* 3 5",
	} {
		sc := scene.Scene{Picture: "H", Cast: scene.Cast{'H': "fight=4 shoot=3 spell=5 " + state}}
		var got []string
		for _, stat := range statsOf(&sc.Position(t).Figures[0]) {
			if stat.changed {
				stat.value += "*"
			}
			got = append(got, stat.value)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("with %q: got %q, want %q", state, got, want)
		}
	}
}

func TestAHerosCardCountsItsFeats(t *testing.T) {
	for left, says := range []string{"no use left", "1 use left", "2 uses left"} {
		hero := game.Figure{Stats: game.Stats{Feat: game.Whirlwind}, FeatsLeft: left}
		feat := belongings(new(game.Library), &view.Piece{Figure: hero})[0]
		if feat.stock != left || feat.spent != (left == 0) || !strings.Contains(feat.tip, says) {
			t.Errorf("with %d left: got %+v", left, feat)
		}
	}
}
