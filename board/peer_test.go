package board

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/paths"
	"codeberg.org/anaseto/gruid/rl"
)

// roomsAndCorridors has a room in each block of 16×16, joined to its neighbours.
func roomsAndCorridors(size int) *Grid {
	const block = 16
	rng := rand.New(rand.NewPCG(uint64(size), 4))
	var floor, centres []Square
	dig := func(a, b Square) {
		for y := min(a.Y, b.Y); y <= max(a.Y, b.Y); y++ {
			for x := min(a.X, b.X); x <= max(a.X, b.X); x++ {
				floor = append(floor, Square{x, y})
			}
		}
	}
	across := size / block
	for i := range across * across {
		w, h := 6+rng.IntN(8), 6+rng.IntN(8)
		corner := Square{i%across*block + 1 + rng.IntN(block-1-w), i/across*block + 1 + rng.IntN(block-1-h)}
		dig(corner, corner.Plus(Square{w - 1, h - 1}))
		centres = append(centres, corner.Plus(Square{w / 2, h / 2}))
		for _, other := range []int{i - 1, i - across} {
			if other >= 0 && (other != i-1 || i%across > 0) {
				bend := Square{centres[i].X, centres[other].Y}
				dig(centres[i], bend)
				dig(bend, centres[other])
			}
		}
	}
	return mustParse(strings.Fields(strings.Repeat(strings.Repeat("#", size)+" ", size))...).With(Floor, floor...)
}

// peer is gruid at its best: our movement rule as precomputed masks.
type peer struct {
	size       int
	links      []uint8
	seeThrough []bool
	neighbours [8]gruid.Point
	whole      *paths.PathRange
	window     *paths.PathRange
	fov        *rl.FOV
	corner     gruid.Point // of the window
}

const reachSteps = 6

func newPeer(g *Grid) *peer {
	all := gruid.NewRange(0, 0, g.width, g.height)
	p := &peer{size: g.width, links: g.linking(1), whole: paths.NewPathRange(all), fov: rl.NewFOV(all),
		window: paths.NewPathRange(gruid.NewRange(0, 0, 2*reachSteps+1, 2*reachSteps+1))}
	for _, cell := range g.cells {
		p.seeThrough = append(p.seeThrough, !cell.opaque())
	}
	return p
}

func (p *peer) Neighbors(at gruid.Point) []gruid.Point {
	n, links := 0, p.links[(at.Y+p.corner.Y)*p.size+at.X+p.corner.X]
	for i, d := range &directions {
		if links>>i&1 != 0 {
			p.neighbours[n] = gruid.Point{X: at.X + d.X, Y: at.Y + d.Y}
			n++
		}
	}
	return p.neighbours[:n]
}

func (p *peer) passable(at gruid.Point) bool { return p.seeThrough[at.Y*p.size+at.X] }

// contest is one task done by both sides. An answer gives a square's steps, or 0
// for a member of a set, and Far for any other.
type contest struct {
	name                   string
	ours, theirs           func(from Square)
	ourAnswer, theirAnswer func(Square) int
}

func contests(g *Grid) []contest {
	var (
		field  Field
		reach  Reach
		set    Set
		p      = newPeer(g)
		source = make([]gruid.Point, 1)
		sees   = p.passable
	)
	member := func(is bool) int { return map[bool]int{false: Far}[is] }
	within := func(steps, most int) int { return max(steps, member(steps <= most)) }
	inSet := func(s Square) int { return member(set.Has(s)) }
	return []contest{
		{"field", func(from Square) { field.Fill(g, 1, from) }, func(from Square) {
			p.corner, source[0] = gruid.Point{}, gruid.Point(from)
			p.whole.BreadthFirstMap(p, source, len(g.cells))
		}, field.Steps, func(s Square) int { return within(p.whole.BreadthFirstMapAt(gruid.Point(s)), len(g.cells)) }},
		{"reach", func(from Square) { reach.Find(g, from.Base(), reachSteps, nil) }, func(from Square) {
			p.corner, source[0] = gruid.Point(from).Shift(-reachSteps, -reachSteps), gruid.Point{X: reachSteps, Y: reachSteps}
			p.window.BreadthFirstMap(p, source, reachSteps)
		}, reach.Steps, func(s Square) int {
			return within(p.window.BreadthFirstMapAt(gruid.Point(s).Sub(p.corner)), reachSteps)
		}},
		{"connected", func(from Square) { g.Connected(&set, from.Base()) }, func(from Square) {
			p.corner = gruid.Point{}
			p.whole.CCMap(p, gruid.Point(from))
		}, inSet, func(s Square) int { return member(p.whole.CCMapAt(gruid.Point(s)) >= 0) }},
		{"sight", func(from Square) { g.Sight(&set, from.Base(), 0) }, func(from Square) {
			p.fov.SSCVisionMap(gruid.Point(from), p.size, sees, true)
		}, inSet, func(s Square) int { return member(p.fov.Visible(gruid.Point(s))) }},
	}
}

func origins(g *Grid) []Square {
	floor, rng := g.Find(Floor), rand.New(rand.NewPCG(5, 5))
	rng.Shuffle(len(floor), func(i, j int) { floor[i], floor[j] = floor[j], floor[i] })
	return floor[:1024]
}

func (c contest) check(t testing.TB, g *Grid) {
	t.Helper()
	for _, from := range origins(g)[:8] {
		c.ours(from)
		c.theirs(from)
		for s := range (Base{Side: g.width}).Squares() {
			if ours, theirs := c.ourAnswer(s), c.theirAnswer(s); ours != theirs {
				t.Fatalf("%s from %v at %v: ours is %d, gruid's %d", c.name, from, s, ours, theirs)
			}
		}
	}
}

func TestGeometryAgreesWithGruidAndAllocatesNothing(t *testing.T) {
	g := roomsAndCorridors(128)
	from := origins(g)[0]
	for _, c := range contests(g) {
		c.check(t, g)
		if allocations := testing.AllocsPerRun(10, func() { c.ours(from) }); allocations > 0 {
			t.Errorf("%s allocates %v times", c.name, allocations)
		}
	}
}

func BenchmarkPeer(b *testing.B) {
	for task := range 4 {
		for _, size := range []int{64, 256} {
			g := roomsAndCorridors(size)
			c, from := contests(g)[task], origins(g)
			c.check(b, g)
			for i, work := range []func(Square){c.ours, c.theirs} {
				b.Run(fmt.Sprintf("%s/%d/%s", c.name, size, []string{"ours", "gruid"}[i]), func(b *testing.B) {
					b.ReportAllocs()
					for n := 0; b.Loop(); n++ {
						work(from[n%len(from)])
					}
				})
			}
		}
	}
}
