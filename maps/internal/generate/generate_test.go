package generate

import (
	"image"
	"maps"
	"slices"
	"strings"
	"testing"

	"unseen/assets"
	"unseen/board"
	"unseen/maps/internal/paint"
)

func mustPlan(t testing.TB, seed uint64, level int) paint.Plan {
	t.Helper()
	plan, err := Plan(assets.Library(), seed, level)
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

// grid is a plan's terrain with its chests, and with the doors that are shut.
func grid(t *testing.T, plan paint.Plan, shut func(door int) bool) *board.Grid {
	t.Helper()
	var rows []string
	for _, row := range plan.Rows {
		rows = append(rows, strings.Map(func(r rune) rune { return rune(paint.Terrain(byte(r))) }, row))
	}
	g, err := board.Parse(rows)
	if err != nil {
		t.Fatal(err)
	}
	for i, piece := range plan.Pieces {
		if piece.Sprite == "chest" || isDoor(piece) && shut(i) {
			for at := range paint.Squares(piece.Area) {
				g = g.With(board.Cover, board.Square(at))
			}
		}
	}
	return g
}

func isDoor(p paint.Piece) bool { return strings.HasPrefix(p.Sprite, "door") }

func having(plan paint.Plan, sprite string) []paint.Piece {
	return slices.DeleteFunc(slices.Clone(plan.Pieces), func(p paint.Piece) bool { return p.Sprite != sprite })
}

// strands reports whether any floor is out of the heroes' reach.
func strands(plan paint.Plan, g *board.Grid) bool {
	var reached board.Set
	g.Connected(&reached, board.Square(having(plan, "start")[0].Area.Min).Base())
	return reached.Len() != len(g.Find(board.Floor))
}

func TestEveryDungeonHasItsParts(t *testing.T) {
	library, kindsMet := assets.Library(), map[string]bool{}
	for seed := range uint64(200) {
		plan := mustPlan(t, seed, int(seed%MaxLevel)+1)
		open := grid(t, plan, func(int) bool { return false })
		var loop, lock, master bool
		taken := map[image.Point]bool{}
		for i, piece := range plan.Pieces {
			if isDoor(piece) {
				loop = loop || !strands(plan, grid(t, plan, func(door int) bool { return door == i }))
				lock = lock || piece.Sprite != "door"
			}
			if kind, ok := library.Kind(piece.Sprite); ok {
				kindsMet[kind.Name], master = true, master || kind.Boss
			}
			for at := range paint.Squares(piece.Area) {
				if taken[at] || !paint.Terrain(plan.Rows[at.Y][at.X]).Walkable() {
					t.Errorf("seed %d: the %s on %v is not on free floor", seed, piece.Sprite, at)
				}
				taken[at] = true
			}
		}
		for part, present := range map[string]bool{
			"a loop": loop, "a lock": lock, "a master": master, "a way to all its floor": !strands(plan, open),
			"four start squares": len(having(plan, "start")) == 4, "a chest": len(having(plan, "chest")) > 0,
			"furniture": len(open.Find(board.Cover)) > len(having(plan, "chest")) || strings.ContainsAny(strings.Join(plan.Rows, ""), "BMOPSTV"),
		} {
			if !present {
				t.Errorf("seed %d lacks %s:\n%s", seed, part, strings.Join(plan.Rows, "\n"))
			}
		}
	}
	if got, want := slices.Sorted(maps.Keys(kindsMet)), slices.Sorted(slices.Values(library.Names("enemy"))); !slices.Equal(got, want) {
		t.Errorf("the dungeons hold %v, want every one of %v", got, want)
	}
}

func TestTheLevelChangesOnlyTheEnemies(t *testing.T) {
	for seed := range uint64(20) {
		low, high := mustPlan(t, seed, 1), mustPlan(t, seed, MaxLevel)
		if !slices.Equal(low.Rows, high.Rows) {
			t.Errorf("seed %d has other rooms at level %d", seed, MaxLevel)
		}
		for _, piece := range high.Pieces {
			raised := slices.ContainsFunc(piece.Properties, func(p paint.Property) bool { return p.Name == "level" })
			if _, enemy := assets.Library().Kind(piece.Sprite); enemy != raised {
				t.Errorf("seed %d: a %s has the properties %v", seed, piece.Sprite, piece.Properties)
			}
		}
	}
}

func TestALevelOutOfRangeIsRefused(t *testing.T) {
	for _, level := range []int{-1, 0, MaxLevel + 1} {
		if _, err := Plan(assets.Library(), 1, level); err == nil || !strings.Contains(err.Error(), "from 1 to 10") {
			t.Errorf("level %d: got %v, want the range", level, err)
		}
	}
}

func BenchmarkPlan(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		mustPlan(b, seed, 1)
	}
}
