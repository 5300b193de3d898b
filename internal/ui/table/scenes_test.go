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
	"unseen/internal/ui"
	"unseen/maps"
)

// A moment is a test of a game and of the decision that comes next.
type moment func(s *game.State, next ai.Plan) bool

// reach lets the bots play an adventure, seed after seed, until a moment comes.
func reach(t *testing.T, adventure string, seed uint64, wanted moment, party ...game.Member) *play.Session {
	t.Helper()
	for last := seed + 400; seed < last; seed++ {
		setup := game.Setup{Library: assets.Library(), Seed: seed, Party: party}
		dungeon, err := play.Resolve(adventure, setup)
		must(t, err)
		session, err := dungeon.Begin(setup)
		must(t, err)
		for g := session.Game; g.State().Phase() != game.GameOver; {
			next := ai.Next(g.State())
			if wanted(g.State(), next) {
				return session
			}
			_, err := g.Play(next)
			must(t, err)
		}
	}
	t.Fatalf("no game of %s came to that moment", adventure)
	return nil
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
		walking := slices.DeleteFunc(slices.Clone(next.Activations), func(a ai.Activation) bool { return len(a.Path) < 3 })
		return next.Order == order && next.Group != nil && len(next.Threats) > 0 && len(walking) >= walkers
	}
}

// heroAbout is a hero's turn in which the bot would walk at least so many steps and take an action.
func heroAbout(action ai.Action, steps int) moment {
	return func(s *game.State, next ai.Plan) bool {
		return s.Phase() == game.HeroPhase && s.Active() == game.Nobody && next.Activations[0].Action == action && len(next.Activations[0].Path) > steps
	}
}

// hall is a game on plain flagstones, in rooms of ten squares that open into each other. Four heroes
// stand in the first room.
func hall(t testing.TB, side int, mode game.AI, enemies []board.Square) *play.Session {
	t.Helper()
	const floorTile, wallTile = "1", "13"
	var rows, tiles []string
	for y := range side {
		row := []byte(strings.Repeat(".", side))
		for x := range row {
			doorway := x > 0 && y > 0 && (x%10 == 2 || y%10 == 2)
			tiles = append(tiles, floorTile)
			if (x%10 == 0 || y%10 == 0) && !doorway {
				row[x], tiles[len(tiles)-1] = '#', wallTile
			}
		}
		rows = append(rows, string(row))
	}
	files := fstest.MapFS{"dungeon.tmx": {Data: fmt.Appendf(nil,
		`<map orientation="orthogonal" width="%d" height="%[1]d" tilewidth="64" tileheight="64"><tileset firstgid="1" source="dungeon.tsx"/>`+
			`<layer name="ground" width="%[1]d" height="%[1]d"><data encoding="csv">%s</data></layer></map>`, side, strings.Join(tiles, ","))}}
	for _, name := range []string{"dungeon.tsx", "dungeon.png"} {
		data, err := fs.ReadFile(assets.Files(), "tileset/"+name)
		must(t, err)
		files[name] = &fstest.MapFile{Data: data}
	}
	scenery, err := maps.OpenFS(files, "dungeon.tmx")
	must(t, err)

	grid, err := board.Parse(rows)
	must(t, err)
	setup := game.Setup{Library: assets.Library(), Seed: 1}
	adventure := game.Adventure{Title: "Hall", Grid: grid, AI: mode, Overlord: "necromancer", Goal: game.GoalClear, Level: 1}
	for i := range game.MaxParty {
		adventure.Starts = append(adventure.Starts, game.Start{At: board.Square{X: 7 - i/2, Y: 6 + i%2}, Facing: board.East})
	}
	skeleton, _ := setup.Library.Kind("skeleton")
	for _, at := range enemies {
		adventure.Enemies = append(adventure.Enemies, game.Placement{Kind: skeleton.Name, At: at, Facing: board.West, Stats: skeleton.Stats})
	}
	s, err := game.New(adventure, setup)
	must(t, err)
	return &play.Session{Dungeon: play.Dungeon{Map: scenery}, Game: play.Begin(s), Setup: setup}
}
