package ai_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"unseen/ai"
	"unseen/assets"
	"unseen/board"
	"unseen/game"
)

// openRoom is 4 heroes and 12 enemies in one room of 40×30 with three ways out.
// The heroes stand within 3 squares of a point, and the enemies within 10.
func openRoom(b *testing.B, seed uint64, order game.Order) *game.State {
	b.Helper()
	const width, height = 40, 30
	rng := rand.New(rand.NewPCG(seed, 11))
	grid, _ := board.Parse(slices.Repeat([]string{strings.Repeat(".", width)}, height))
	grid = grid.With(board.Exit, board.Square{X: width - 1, Y: rng.IntN(height)}).
		With(board.Door, board.Square{X: rng.IntN(width - 1)}, board.Square{Y: 1 + rng.IntN(height-1)})
	p := game.Position{Grid: grid, Card: &game.Card{Number: 1 + int(seed%4), Order: order}}
	centre := board.Square{X: 5 + rng.IntN(width-10), Y: 5 + rng.IntN(height-10)}
	for len(p.Figures) < 16 {
		f, spread := game.Figure{Side: game.Hero, Stats: game.PlainStats(), Facing: board.Facing(rng.IntN(4))}, 3
		if len(p.Figures) >= 4 {
			f.Side, f.Move, f.Width, spread = game.Enemy, 3+rng.IntN(4), 1+rng.IntN(8)/7, 10
		}
		f.Level, f.At = 1+rng.IntN(5), centre.Plus(board.Square{X: rng.IntN(2*spread+1) - spread, Y: rng.IntN(2*spread+1) - spread})
		if grid.Fits(f.Base()) && !slices.ContainsFunc(p.Figures, func(o game.Figure) bool { return o.Base().Overlaps(f.Base()) }) {
			p.Figures = append(p.Figures, f)
		}
	}
	s, err := game.Rehearse(p, game.Setup{Library: assets.Library()})
	if err != nil {
		b.Fatal(err)
	}
	return s
}

// BenchmarkOpenRoom plans one position an iteration, with 1 to 4 commands in turn.
func BenchmarkOpenRoom(b *testing.B) {
	const frame = 16 * time.Millisecond
	for _, order := range []game.Order{game.OrderGangUp, game.OrderPin, game.OrderSurround} {
		b.Run(string(order), func(b *testing.B) {
			var times []time.Duration
			proven, inFrame := 0, 0
			for seed := uint64(0); b.Loop(); seed++ {
				s := openRoom(b, seed, order)
				began := time.Now()
				plan := ai.Next(s)
				times = append(times, time.Since(began))
				if plan.Group.Proven {
					proven++
					inFrame += int(min(1, frame/times[seed]))
				}
			}
			slices.Sort(times)
			b.ReportMetric(100*float64(proven)/float64(len(times)), "%proven")
			b.ReportMetric(100*float64(inFrame)/float64(len(times)), "%proven-in-frame")
			for _, percentile := range []int{50, 99, 100} {
				b.ReportMetric(times[(len(times)-1)*percentile/100].Seconds()*1000, fmt.Sprintf("p%d-ms", percentile))
			}
		})
	}
}
