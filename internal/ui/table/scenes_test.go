package table_test

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"unseen/ai"
	"unseen/assets"
	"unseen/board"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/save"
	"unseen/internal/scene"
	"unseen/internal/ui"
	"unseen/maps"
)

// A moment is a test of a game and of the decision that comes next.
type moment func(s *game.State, next ai.Plan) bool

// playUntil lets the bots play games, seed after seed, until a moment comes.
func playUntil(t *testing.T, begin func(seed uint64) *play.Session, wanted moment) *play.Session {
	t.Helper()
	for seed := range uint64(400) {
		session := begin(seed + 1)
		for g := session.Game; g.State().Phase() != game.GameOver; {
			next := ai.Next(g.State())
			if wanted(g.State(), next) {
				return session
			}
			_, err := g.Play(next)
			must(t, err)
		}
	}
	t.Fatal("no game came to that moment")
	return nil
}

// vaultAt is a game of the vault at a moment.
func vaultAt(t *testing.T, enemy game.AI, wanted moment) *play.Session {
	t.Helper()
	return playUntil(t, func(seed uint64) *play.Session { return paved(t, scene.Vault(t, enemy, seed)) }, wanted)
}

// setOut launches a scene, with the first seed that gives the heroes the first turn.
func setOut(t *testing.T, enemy game.AI, picture string, cast scene.Cast) func() ui.Launch {
	return func() ui.Launch {
		terms := scene.Terms{Adventure: game.Adventure{Title: "Scene", AI: enemy}}
		for ; ; terms.Seed++ {
			s := scene.Scene{Picture: picture, Cast: cast}.Game(t, terms)
			if s.Phase() == game.HeroPhase {
				return ui.Launch{Session: paved(t, s)}
			}
		}
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// stepping opens a session with the enemy waiting for the player before each figure.
func stepping(t *testing.T, session *play.Session) ui.Launch {
	t.Helper()
	settings, err := save.OpenStore().Settings()
	must(t, err)
	settings.Step = true
	must(t, save.OpenStore().SaveSettings(settings))
	return ui.Launch{Session: session}
}

// groupPlan is a paid-for plan under an order, in which at least so many figures walk.
func groupPlan(order game.Order, walkers int) moment {
	return func(_ *game.State, next ai.Plan) bool {
		stays := func(a ai.Activation) bool { return len(a.Path) < 3 }
		walking := slices.DeleteFunc(slices.Clone(next.Activations), stays)
		return next.Order == order && next.Group != nil && len(next.Threats) > 0 && len(walking) >= walkers
	}
}

// heroAbout is a hero's turn in which the bot would walk at least so many steps and take an action.
func heroAbout(action ai.Action, steps int) moment {
	return func(s *game.State, next ai.Plan) bool {
		if s.Phase() != game.HeroPhase || s.Active() != game.Nobody {
			return false
		}
		return next.Activations[0].Action == action && len(next.Activations[0].Path) > steps
	}
}

// paved is the session of a game, on plain flagstones and walls.
func paved(t testing.TB, s *game.State) *play.Session {
	t.Helper()
	const floorTile, wallTile = "1", "13"
	const tmx = `<map orientation="orthogonal" width="%d" height="%d" tilewidth="64" tileheight="64">
		<tileset firstgid="1" source="dungeon.tsx"/>
		<layer name="ground" width="%[1]d" height="%[2]d"><data encoding="csv">%s</data></layer></map>`
	width, height := s.Grid().Size()
	tiles := slices.Repeat([]string{floorTile}, width*height)
	for _, at := range s.Grid().Find(board.Wall) {
		tiles[at.Y*width+at.X] = wallTile
	}
	files := fstest.MapFS{"dungeon.tmx": {Data: fmt.Appendf(nil, tmx, width, height, strings.Join(tiles, ","))}}
	for _, name := range []string{"dungeon.tsx", "dungeon.png"} {
		data, err := fs.ReadFile(assets.Files(), "tileset/"+name)
		must(t, err)
		files[name] = &fstest.MapFile{Data: data}
	}
	scenery, err := maps.OpenFS(files, "dungeon.tmx")
	must(t, err)
	setup := game.Setup{Library: s.Library(), Rules: s.Brief().Rules, Seed: s.Brief().Seed}
	return &play.Session{Dungeon: play.Dungeon{Map: scenery}, Game: play.Begin(s), Setup: setup}
}

// hall is a game in rooms of ten squares that open into each other. The usual four heroes stand in the
// first room, and the enemies are skeletons.
func hall(t testing.TB, side int, mode game.AI, enemies []board.Square) *play.Session {
	t.Helper()
	var rows []string
	for y := range side {
		row := []byte(strings.Repeat(".", side))
		for x := range row {
			doorway := x > 0 && y > 0 && (x%10 == 2 || y%10 == 2)
			if (x%10 == 0 || y%10 == 0) && !doorway {
				row[x] = '#'
			}
		}
		rows = append(rows, string(row))
	}
	grid, err := board.Parse(rows)
	must(t, err)
	setup := game.Setup{Library: assets.Library(), Rules: game.Classic, Seed: 1}
	a := game.Adventure{Title: "Hall", Grid: grid, AI: mode, Overlord: "necromancer", Goal: game.GoalClear, Level: 1}
	for i := range game.MaxParty {
		a.Starts = append(a.Starts, game.Start{At: sq(7-i/2, 6+i%2), Facing: board.East})
	}
	kind, _ := setup.Library.Kind("skeleton")
	for _, at := range enemies {
		a.Enemies = append(a.Enemies, game.Placement{Kind: kind.Name, At: at, Facing: board.West, Stats: kind.Stats})
	}
	s, err := game.New(a, setup)
	must(t, err)
	return paved(t, s)
}
