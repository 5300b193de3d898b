package sim

import (
	"fmt"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"unseen/ai"
	"unseen/assets"
	"unseen/board"
	"unseen/game"
	"unseen/internal/scene"
	"unseen/maps"
)

func batch(t *testing.T, name string, games int, setup game.Setup) Batch {
	t.Helper()
	m, err := maps.Builtin(name)
	if err != nil {
		t.Fatal(err)
	}
	a, _, err := m.Adventure(maps.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return Batch{Games: games, Seed: 1, Bot: ai.BlindBot, Begin: func(seed uint64) (*game.State, error) {
		own := setup
		own.Library, own.Seed = assets.Library(), seed
		return game.New(a, own)
	}}
}

func run(t *testing.T, b Batch) *Totals {
	t.Helper()
	totals, err := b.Run()
	if err != nil {
		t.Fatal(err)
	}
	if totals.Games != b.Games || totals.Outcomes[""] > 0 {
		t.Fatalf("%d of %d games were played, with the outcomes %v", totals.Games, b.Games, totals.Outcomes)
	}
	return totals
}

func TestTheDigestFollowsTheSeedAndNotTheJobs(t *testing.T) {
	b := batch(t, "barrow", 5, game.Setup{})
	var digests []string
	for _, b.Jobs = range []int{1, 2, 5} {
		digests = append(digests, run(t, b).Digest())
	}
	if b.Seed++; len(slices.Compact(digests)) != 1 || run(t, b).Digest() == digests[0] {
		t.Errorf("got the digests %v", digests)
	}
}

func TestTheOverlordPlaysEveryOrderAndProvesItsPlans(t *testing.T) {
	games, wins := 0, 0
	for _, variants := range [][]game.Variant{nil, {game.CommandCards, game.Guards, game.ZoneDie}, {game.ZoneCard}} {
		totals := run(t, batch(t, "barrow", 8, game.Setup{Variants: variants}))
		games, wins = games+totals.Games, wins+totals.Outcomes[game.Victory]
		if len(totals.Orders) != 5 || 100*totals.Proven < 99*totals.Plans {
			t.Errorf("with %v: orders %v, %d of %d plans proven", variants, totals.Orders, totals.Proven, totals.Plans)
		}
	}
	if wins == 0 || wins == games {
		t.Errorf("the heroes won %d of %d games", wins, games)
	}
}

func TestTheHuntHasEveryReactionAndBothEndings(t *testing.T) {
	totals := run(t, batch(t, "hunt", 30, game.Setup{Rules: game.Classic}))
	if len(totals.Reactions) != 6 || totals.Outcomes[game.QuarryEscaped] == 0 || totals.Outcomes[game.Victory] == 0 {
		t.Errorf("got the reactions %v and the outcomes %v", totals.Reactions, totals.Outcomes)
	}
}

func TestTheWinRateHasAWilsonInterval(t *testing.T) {
	_, low, high := (&Totals{Games: 100, Outcomes: map[game.Outcome]int{game.Victory: 50}}).WinRate()
	if math.Abs(low-0.4038) > 1e-4 || math.Abs(high-0.5962) > 1e-4 {
		t.Errorf("got %v to %v", low, high)
	}
}

func TestTheHeatmapIsBrightestWhereMostWoundsFell(t *testing.T) {
	grid, _ := board.Parse([]string{"..."})
	picture := (&Totals{Wounds: map[board.Square]int{{X: 1}: 1, {X: 2}: 9}}).Heatmap(grid)
	side := picture.Bounds().Dy()
	brightness := func(x int) uint8 { return color.GrayModel.Convert(picture.At(x*side+side/2, side/2)).(color.Gray).Y }
	if brightness(0) >= brightness(1) || brightness(1) >= brightness(2) {
		t.Errorf("got %d, %d and %d", brightness(0), brightness(1), brightness(2))
	}
}

// warren is rooms of 15×15 joined by wide gaps, with the party in the middle and an
// enemy in about every second room. It has no door, so all of it is in play.
func warren(size, enemies int) game.Adventure {
	rows := make([]string, size)
	for y := range rows {
		var row strings.Builder
		for x := range size {
			if x%16 == 0 && y%16/3 != 2 || y%16 == 0 && x%16/3 != 2 {
				row.WriteByte('#')
			} else {
				row.WriteByte('.')
			}
		}
		rows[y] = row.String()
	}
	grid, _ := board.Parse(rows)
	middle, rng := size/32*16+6, rand.New(rand.NewPCG(1, 2))
	a := game.Adventure{Grid: grid.With(board.Exit, board.Square{X: 1, Y: 1}), Goal: game.GoalExit, Commands: 3}
	for i := range game.MaxParty {
		a.Starts = append(a.Starts, game.Start{At: board.Square{X: middle + i, Y: middle}})
	}
	taken := map[board.Square]bool{}
	for len(a.Enemies) < enemies {
		at := board.Square{X: rng.IntN(size), Y: rng.IntN(size)}
		if len(a.Enemies) < 6 {
			at = board.Square{X: middle - 4 + rng.IntN(12), Y: middle + 3 + rng.IntN(5)}
		}
		kind, _ := assets.Library().Kind([]string{"skeleton", "orc", "goblin-archer"}[len(a.Enemies)%3])
		if grid.Fits(at.Base()) && at.Y != middle && !taken[at] {
			taken[at], a.Enemies = true, append(a.Enemies, game.Placement{Kind: kind.Name, At: at, Stats: kind.Stats})
		}
	}
	return a
}

// BenchmarkScale has two maps, one with ten times the squares and enemies of the
// other. A round is every enemy decision while each hero takes one step.
func BenchmarkScale(b *testing.B) {
	for _, mode := range game.OverlordAI.Values() {
		for _, size := range [][2]int{{162, 50}, {512, 500}} {
			a := warren(size[0], size[1])
			b.Run(fmt.Sprintf("round/%s/%d", mode, size[0]), func(b *testing.B) {
				for seed := uint64(0); b.Loop(); seed++ {
					b.StopTimer()
					s, err := game.New(a, game.Setup{Library: assets.Library(), AI: mode, Seed: seed})
					b.StartTimer()
					for err == nil && s.Round() == 1 && s.Phase() != game.GameOver {
						err = stepOrPlay(s)
					}
					if err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

func stepOrPlay(s *game.State) (err error) {
	var commands []game.Command
	if s.Phase() == game.HeroPhase {
		heroes := s.Heroes()
		ready := slices.IndexFunc(heroes, func(hero game.Figure) bool { return s.Ready(hero.ID) })
		commands = []game.Command{scene.Walk(heroes[ready], "N"), game.EndTurn{Figure: heroes[ready].ID}}
		_, _ = s.Apply(commands[0]) // the way may be blocked
		if !s.Ready(heroes[ready].ID) {
			return nil // a free strike has downed it
		}
		commands = commands[1:]
	} else {
		commands = ai.Next(s).Commands
	}
	for i := 0; i < len(commands) && err == nil && s.Phase() != game.GameOver; i++ {
		_, err = s.Apply(commands[i])
	}
	return err
}
