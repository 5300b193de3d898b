package explain

import (
	"strings"
	"testing"

	"unseen/board"
	"unseen/game"
	"unseen/internal/scene"
)

// drawn is a set along the top row of a board, such as "..xxx.".
func drawn(s *game.State, set *board.Set) string {
	width, _ := s.Grid().Size()
	row := []byte(strings.Repeat(".", width))
	for at := range set.All() {
		row[at.X] = 'x'
	}
	return string(row)
}

func TestReachHasShotsAsWellAsFights(t *testing.T) {
	for cast, shot := range map[string]string{
		"":                "............",
		"shoot=2 range=4": ".....xxxxxxx",
		"spell=2 range=3": "......xxxxxx",
	} {
		s := scene.Scene{Picture: "H..........e", Cast: scene.Cast{'e': "move=2 " + cast}}.Game(t, scene.Terms{})
		for _, id := range []game.FigureID{game.Nobody, scene.Find(s, 'e').ID} {
			facts := About(s)
			if got := drawn(s, facts.Fought(id)); got != "........xxxx" {
				t.Errorf("with %q it fights on %s", cast, got)
			}
			if got := drawn(s, facts.Shot(id)); got != shot {
				t.Errorf("with %q it shoots on %s, want %s", cast, got, shot)
			}
		}
	}
}

func TestAnEngagedFigureOfTheOverlordReachesOnlyItsNeighbours(t *testing.T) {
	s := scene.Scene{Picture: "..He....", Cast: scene.Cast{'H': "facing=E", 'e': "shoot=2"}}.Game(t, scene.Terms{})
	facts := About(s)
	if got := drawn(s, facts.Fought(game.Nobody)); got != "..x.x..." || facts.Shot(game.Nobody).Len() > 0 {
		t.Errorf("it fights on %s and shoots on %s", got, drawn(s, facts.Shot(game.Nobody)))
	}
}

func TestAnEnemysQuarryIsWhomItWouldGoFor(t *testing.T) {
	for _, c := range []struct {
		mode        game.AI
		enemy, want string
	}{
		{game.OverlordAI, "character=warrior", "B, its highest threat (5)"},
		{game.OverlordAI, "character=brutal", "A, the nearest hero that it can get at"},
		{game.SkirmishAI, "role=shooter shoot=2 level=9", "B, the noisiest hero it notices"},
		{game.SkirmishAI, "role=melee level=9", "A, the nearest hero that it can get at"},
	} {
		sc := scene.Scene{Picture: "A..e.....B", Cast: scene.Cast{'A': "noise=2", 'B': "level=5 noise=4", 'e': c.enemy}}
		s := sc.Game(t, scene.Terms{Adventure: game.Adventure{AI: c.mode}})
		quarry := About(s).Quarry(scene.Find(s, 'e').ID)
		if got := s.Figure(quarry.Hero).Name + ", " + quarry.Why; got != c.want {
			t.Errorf("%s: got %q, want %q", c.enemy, got, c.want)
		}
	}
}
