package position

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"unseen/assets"
	"unseen/board"
	"unseen/game"
)

// openField is an open board with one exit, and figures of which the first few are heroes.
func openField(size, heroes int, squares []board.Square, enemy game.Stats, card game.Card) Position {
	grid, _ := board.Parse(slices.Repeat([]string{strings.Repeat(".", size)}, size))
	var p Position
	p.Grid, p.Card = grid.With(board.Exit, board.Square{X: size - 1}), &card
	for i, at := range squares {
		f := game.Figure{Name: fmt.Sprint("f", i), Side: game.Enemy, At: at, Stats: enemy}
		if i < heroes {
			f.Side, f.Stats = game.Hero, game.PlainStats()
		}
		p.Figures = append(p.Figures, f)
	}
	return p
}

func benchmarkSolving(b *testing.B, name string, p Position) {
	b.Helper()
	b.Run(name, func(b *testing.B) {
		for b.Loop() {
			if _, err := SolveWithoutBoards(p, game.Setup{Library: assets.Library()}); err != nil {
				b.Fatal(err)
			}
		}
	})
}

// BenchmarkTiedUndead has a ring of archers round a hero. All are tied, so all act, and each shot is chosen among the rest.
func BenchmarkTiedUndead(b *testing.B) {
	for _, radius := range []int{31, 124} {
		archer, hero := game.PlainStats(), board.Square{X: radius, Y: radius}
		archer.Character, archer.Shoot, archer.Range = game.Undead, 2, radius
		ring := board.Base{At: board.Square{X: 1, Y: 1}, Side: 2*radius - 1}.Ring()
		squares := slices.AppendSeq([]board.Square{hero}, ring)
		card := game.Card{Number: 1, Order: game.OrderAttack}
		benchmarkSolving(b, fmt.Sprint(len(squares)-1), openField(2*radius+1, 1, squares, archer, card))
	}
}

// BenchmarkFastCrowd has 200 enemies of Move 200, and 99 commands.
func BenchmarkFastCrowd(b *testing.B) {
	const size, heroes, enemies = 256, 4, 200
	var squares []board.Square
	for _, i := range rand.New(rand.NewPCG(1, 1)).Perm(size * size)[:heroes+enemies] {
		squares = append(squares, board.Square{X: i % size, Y: i / size})
	}
	runner := game.PlainStats()
	runner.Move = 200
	for _, order := range assets.Library().Orders() {
		benchmarkSolving(b, string(order), openField(size, heroes, squares, runner, game.Card{Number: 99, Order: order}))
	}
}
