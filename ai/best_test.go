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
	"unseen/internal/scene"
)

var (
	boards    = flag.Int("boards", 150, "random boards for each group order and rule set")
	mostPlans = flag.Int("plans", 15_000, "the most plans that the plain search may have to try on a board")
)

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

// withSeams walls in a corner of each figure's square where there is room.
func withSeams(rng *rand.Rand, p game.Position) game.Position {
	taken := func(at board.Square) bool {
		there := func(f game.Figure) bool { return f.Base().Overlaps(at.Base()) }
		return p.Grid.At(at) != board.Floor || slices.ContainsFunc(p.Figures, there)
	}
	for _, f := range p.Figures {
		beside := f.At.Plus(board.Square{X: 2*rng.IntN(2) - 1})
		above := f.At.Plus(board.Square{Y: 2*rng.IntN(2) - 1})
		if !taken(beside) && !taken(above) {
			p.Grid = p.Grid.With(board.Wall, beside, above)
		}
	}
	p.Rules = game.Standard
	return p
}

func TestGroupPlansMatchTryingEverything(t *testing.T) {
	for _, rules := range game.Standard.Values() {
		for _, order := range []game.Order{game.OrderGangUp, game.OrderPin, game.OrderSurround} {
			t.Run(fmt.Sprint(rules, "/", order), func(t *testing.T) {
				compared := 0
				for seed := range uint64(*boards) {
					rng := rand.New(rand.NewPCG(seed, 7))
					p := crampedPosition(rng, order)
					if rules == game.Standard {
						p = withSeams(rng, p)
					}
					s, err := game.Rehearse(p, game.Setup{Library: assets.Library()})
					if err != nil || len(s.Enemies()) == 0 || plansToTry(s) > *mostPlans {
						continue
					}
					compared++
					if err := matchPlain(t, s); err != nil {
						t.Fatalf("seed %d: %v\n%s\n%+v", seed, err, strings.Join(p.Grid.Rows(), "\n"), p.Figures)
					}
				}
				if compared < *boards/2 {
					t.Errorf("only %d boards were compared", compared)
				}
			})
		}
	}
}

// matchPlain plays a group card, and holds its plan and its snares to the plain search.
func matchPlain(t *testing.T, s *game.State) error {
	t.Helper()
	order, plan := s.Play().Card.Order, ai.Next(s)
	group := plan.Group
	score, commands := plain.Best(s, group.Ranking)
	apply(t, s, ai.Plan{Commands: plan.Commands[:len(plan.Commands)-1]})
	reached := plain.Score(s, order, group.Ranking)
	best := slices.Equal(group.Score, score) && slices.Equal(reached, score)
	if !best || len(plan.Activations) != commands || !group.Proven {
		return fmt.Errorf("claimed %v and reached %v with %+v, want %v in %d commands",
			group.Score, reached, plan.Activations, score, commands)
	}
	standard := s.Brief().Rules == game.Standard
	for i, id := range group.Ranking {
		cutOff := standard && order == game.OrderSurround && score[1+i] == ai.CutOff
		pinned := standard && order == game.OrderPin && score[len(group.Ranking)+i] > 0
		if hero := s.Figure(id); hero.CutOff != cutOff || hero.Pinned != pinned {
			return fmt.Errorf("with the score %v, %s is cut off %v and pinned %v",
				score, hero.Name, hero.CutOff, hero.Pinned)
		}
	}
	scene.Apply(t, s, game.Proceed{})
	playOut(t, s)
	if after := plain.Score(s, order, group.Ranking); slices.Compare(after, score) < 0 {
		return fmt.Errorf("spare commands lowered the score from %v to %v", score, after)
	}
	return nil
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
