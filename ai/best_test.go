package ai_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"unseen/ai"
	"unseen/assets"
	"unseen/board"
	"unseen/game"
	"unseen/internal/plain"
)

var boards = flag.Int("boards", 250, "random boards for each group order")

// crampedPosition is small and crowded, so that figures are often in each other's way.
func crampedPosition(rng *rand.Rand, order game.Order) game.Position {
	width, height := 4+rng.IntN(5), 2+rng.IntN(5)
	if order == game.OrderSurround {
		width += 2
	}
	queue := rng.IntN(3) == 0 // a corridor, with the heroes at one end and the enemies at the other
	if queue {
		width, height = 9+rng.IntN(3), 1+rng.IntN(2)
	}
	rows, clutter := make([]string, height), rng.IntN(30)
	for y := range rows {
		for range width {
			letter := "."
			if n := rng.IntN(100); n < clutter {
				letter = string("####o~"[rng.IntN(6)])
			} else if n > 95 {
				letter = string(">>+"[rng.IntN(3)])
			}
			rows[y] += letter
		}
	}
	grid, _ := board.Parse(rows)
	if queue {
		grid = grid.With(board.Exit, board.Square{X: 3 + rng.IntN(2), Y: rng.IntN(height)})
	}
	p := game.Position{Grid: grid, Card: &game.Card{Number: 1 + rng.IntN(3), Order: order}}
	heroes := 1 + rng.IntN(3)
	for tries, total := 0, heroes+2+rng.IntN(4); tries < 60 && len(p.Figures) < total; tries++ {
		f := game.Figure{Name: fmt.Sprint("f", len(p.Figures)), Side: game.Enemy, Stats: game.PlainStats(),
			At: board.Square{X: rng.IntN(width), Y: rng.IntN(height)}, Facing: board.Facing(rng.IntN(4))}
		f.Level, f.Move = 1+rng.IntN(4), 1+rng.IntN(3)
		f.Width = []int{1, 1, 1, 1, 1, 1, 2, 2, 3}[rng.IntN(9)]
		if len(p.Figures) < heroes {
			f.Side, f.Width = game.Hero, 1+rng.IntN(12)/11
		}
		if queue && f.Side == game.Hero {
			f.At.X %= 2
		} else if queue {
			f.At.X, f.Move = width-1-f.At.X%4, 1+rng.IntN(2)*rng.IntN(6)
		}
		if grid.Fits(f.Base()) && !slices.ContainsFunc(p.Figures, func(o game.Figure) bool { return o.Base().Overlaps(f.Base()) }) {
			p.Figures = append(p.Figures, f)
		}
	}
	return p
}

func TestGroupPlansMatchTryingEverything(t *testing.T) {
	for _, order := range []game.Order{game.OrderGangUp, game.OrderPin, game.OrderSurround} {
		t.Run(string(order), func(t *testing.T) {
			t.Parallel()
			madeRoom := 0
			for seed := range uint64(*boards) {
				p := crampedPosition(rand.New(rand.NewPCG(seed, 7)), order)
				s, err := game.Rehearse(p, game.Setup{Library: assets.Library()})
				if err != nil || len(s.Enemies()) == 0 || plansToTry(s) > 60_000 {
					continue
				}
				plan := ai.Next(s)
				score, commands := plain.Best(s, plan.Group.Ranking)
				apply(t, s, plan)
				reached := plain.Score(s, order, plan.Group.Ranking)
				if !slices.Equal(plan.Group.Score, score) || !slices.Equal(reached, score) || len(plan.Activations) != commands || !plan.Group.Proven {
					t.Fatalf("seed %d: claimed %v and reached %v in %d commands, want %v in %d\n%s\n%+v", seed,
						plan.Group.Score, reached, len(plan.Activations), score, commands, strings.Join(p.Grid.Rows(), "\n"), plan.Activations)
				}
				madeRoom += strings.Count(fmt.Sprint(plan.Activations), "make room")
				playOut(t, s)
				if after := plain.Score(s, order, plan.Group.Ranking); slices.Compare(after, score) < 0 {
					t.Fatalf("seed %d: spare commands lowered the score from %v to %v", seed, score, after)
				}
			}
			t.Logf("%d moves only made room", madeRoom)
		})
	}
}

// plansToTry estimates the plain search's work, to keep the test quick.
func plansToTry(s *game.State) int {
	var reach board.Reach
	moves, plans := 0, 1
	for _, f := range s.Enemies() {
		s.Reach(&reach, &f, f.Move)
		for range reach.All() {
			moves += 4 * (1 - min(1, len(s.Engagers(&f))))
		}
	}
	for range s.Play().Left {
		plans *= max(1, moves/2)
	}
	return plans
}
