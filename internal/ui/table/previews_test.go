package table_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/board"
	"unseen/game"
	"unseen/internal/scene"
	"unseen/internal/ui/uitest"
)

// TestTheWindowShowsWhatTheRulesForesee points at things in scenes, and reads the window.
func TestTheWindowShowsWhatTheRulesForesee(t *testing.T) {
	const ranger = "facing=E fight=3 shoot=3 feat=volley feats_left=2"
	for _, c := range []struct {
		name, picture string
		enemy         game.AI
		cast          scene.Cast
		keys          []ebiten.Key
		point         board.Square
		says          []string
	}{
		{
			"volley", "....... .H...e. ....... ......f", game.OverlordAI,
			scene.Cast{'*': "facing=W toughness=2 health=1", 'H': ranger + " toughness=1 health=5"},
			[]ebiten.Key{ebiten.KeyG}, sq(5, 1),
			[]string{"91%", "One alone is 44%", "2 uses left", "if another falls"},
		},
		{
			"free-strike", "......... eH......f .........", game.OverlordAI,
			scene.Cast{'H': "facing=E spell=3 range=6 wounds=1 injured_at=2", 'e': "facing=E", 'f': "toughness=2"},
			nil, sq(8, 1),
			[]string{"free strike", "It would be 44%, but a free strike may injure"},
		},
		{
			"ears", ".............. .H...e.......f ..............", game.SkirmishAI,
			scene.Cast{'H': ranger, 'e': "health=1"},
			nil, sq(5, 1),
			[]string{"e and f will notice.", "Will notice"},
		},
		{
			"door", "...#.... .H.+.... ...#...e", game.SkirmishAI,
			scene.Cast{'H': ranger},
			nil, sq(3, 1),
			[]string{"Heard 8 squares away, or 10 if seen", "8–10", "The solid ring, if someone unseen sees you"},
		},
		{
			"reach", "............. H....#......e .....#....... .............", game.OverlordAI,
			scene.Cast{'e': `facing=W move=2 fight=3 shoot=3 range=6 charms={"hexed":1}`},
			[]ebiten.Key{ebiten.KeyR}, sq(12, 1),
			[]string{"e could fight here", "e could hit here from afar", "2/3"},
		},
		{
			"brutal", "........... A..e......B ...........", game.OverlordAI,
			scene.Cast{'B': "level=5", 'e': "character=brutal"},
			[]ebiten.Key{ebiten.KeyT}, sq(3, 1),
			[]string{"e goes for A, the nearest hero", "threat 5"},
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			uitest.NewPlayer(t).Play(setOut(t, c.enemy, c.picture, c.cast), func(w *uitest.Window) {
				w.Click("Begin")
				w.Press(c.keys...)
				w.Hover(w.Square(c.point))
				w.Paint()
				w.Shot("preview-" + c.name)
				w.Expect(c.says...)
			})
		})
	}
}
