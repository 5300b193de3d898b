package board

import (
	"maps"
	"math/rand/v2"
	"strings"
	"testing"
)

func mustParse(rows ...string) *Grid {
	g, err := Parse(rows)
	if err != nil {
		panic(err)
	}
	return g
}

// randomGrid is sometimes two or three words wide, and sometimes exactly one.
func randomGrid(rng *rand.Rand) *Grid {
	width := []int{5, 12, 20, 63, 64, 65, 128, 140}[rng.IntN(8)]
	rows, clutter := make([]string, 3+rng.IntN(15)), 3+rng.IntN(30)
	for y := range rows {
		row := []byte(strings.Repeat(".", width))
		for x := range row {
			if rng.IntN(100) < clutter {
				row[x] = "###+o~"[rng.IntN(6)]
			}
		}
		rows[y] = string(row)
	}
	return mustParse(rows...)
}

func randomBase(rng *rand.Rand, g *Grid) (Base, bool) {
	b := Base{Square{rng.IntN(g.width), rng.IntN(g.height)}, []int{1, 1, 1, 2, 2, 3}[rng.IntN(6)]}
	return b, g.walkable(b)
}

// plainWalk is the movement rule, square by square.
type plainWalk struct {
	grid      *Grid
	from      Base
	obstacles []Obstacle
}

func (w plainWalk) meets(test func(Obstacle, Base) bool, s Square) bool {
	for _, o := range w.obstacles {
		if test(o, w.from.On(s)) {
			return true
		}
	}
	return false
}

func (w plainWalk) fits(s Square) bool {
	return w.grid.walkable(w.from.On(s)) &&
		!w.meets(func(o Obstacle, b Base) bool { return o.Hindrance != Passable && o.Base.Overlaps(b) }, s)
}

func (w plainWalk) legal(a, b Square) bool {
	halted := w.meets(func(o Obstacle, b Base) bool { return o.Hindrance == Engaging && o.Base.Fronts(o.Facing, b) }, a)
	shunned := w.meets(func(o Obstacle, b Base) bool { return o.Hindrance == Shunned && o.Base.Adjacent(b) }, b)
	return a.Base().Adjacent(b.Base()) && (a == w.from.At || !halted) && !shunned &&
		w.fits(b) && (w.fits(Square{a.X, b.Y}) || w.fits(Square{b.X, a.Y}))
}

func (w plainWalk) ends(limit int) map[Square]int {
	steps := map[Square]int{w.from.At: 0}
	for queue := []Square{w.from.At}; len(queue) > 0; queue = queue[1:] {
		for to := range queue[0].Base().Ring() {
			if _, met := steps[to]; !met && steps[queue[0]] < limit && w.legal(queue[0], to) {
				steps[to] = steps[queue[0]] + 1
				queue = append(queue, to)
			}
		}
	}
	maps.DeleteFunc(steps, func(s Square, _ int) bool {
		return w.meets(func(o Obstacle, b Base) bool { return o.Base.Overlaps(b) }, s)
	})
	return steps
}

func TestReachMatchesAPlainWalk(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	var reach Reach
	for range 1500 {
		g := randomGrid(rng)
		from, ok := randomBase(rng, g)
		if !ok {
			continue
		}
		walk := plainWalk{grid: g, from: from}
		for range rng.IntN(g.width) {
			if b, ok := randomBase(rng, g); ok && !b.Overlaps(from) {
				walk.obstacles = append(walk.obstacles, Obstacle{b, Facing(rng.IntN(4)), Hindrance(rng.IntN(4))})
			}
		}
		limit := []int{0, 1, 4, 7, 8, 31, 32, 200}[rng.IntN(8)]
		reach.Find(g, from, limit, walk.obstacles)
		want := walk.ends(limit)
		if got := maps.Collect(reach.All()); !maps.Equal(got, want) {
			t.Fatalf("%d steps from %v among %v:\ngot  %v\nwant %v", limit, from, walk.obstacles, got, want)
		}
		for s, steps := range want {
			path := reach.Path(s)
			if len(path) != steps+1 || path[0] != from.At || path[steps] != s {
				t.Fatalf("the path from %v to %v is %v, want %d steps", from, s, path, steps)
			}
			for i := range steps {
				if !walk.legal(path[i], path[i+1]) {
					t.Fatalf("step %d of %v is illegal", i, path)
				}
			}
		}
	}
}

func checkFieldAndConnected(t *testing.T, g *Grid, from Base) {
	t.Helper()
	var field Field
	var area Set
	field.Fill(g, from.Side, from.At)
	g.Connected(&area, from)
	want := plainWalk{grid: g, from: from}.ends(Far)
	for s := range (Base{Square{-1, -1}, max(g.width, g.height) + 2}).Squares() {
		steps, reached := want[s]
		if !reached {
			steps = Far
		}
		if field.Steps(s) != steps || area.Has(s) != reached {
			t.Fatalf("from %v to %v: %d steps, connected %v; want %d", from, s, field.Steps(s), area.Has(s), steps)
		}
	}
}

func TestFieldAndConnectedMatchAPlainWalk(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for range 400 {
		g := randomGrid(rng)
		if from, ok := randomBase(rng, g); ok {
			checkFieldAndConnected(t, g, from)
		}
	}
}

func TestFieldAndConnectedOnTheReferenceMaps(t *testing.T) {
	for _, name := range []string{"arena.map", "den009d.map", "den101d.map", "den312d.map"} {
		g := referenceGrid(t, name)
		floor := g.Find(Floor)
		for i := 0; i < len(floor); i += len(floor) / 5 {
			checkFieldAndConnected(t, g, floor[i].Base())
		}
	}
}
