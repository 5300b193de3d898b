package walls

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"unseen/board"
)

func speckled(dice *rand.Rand, size image.Point, percent int) sheet[bool] {
	s := newSheet[bool](size)
	for i := range s.cells {
		s.cells[i] = dice.IntN(100) < percent
	}
	return s
}

func TestDivideAgreesWithAFlood(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		size := image.Pt(1+dice.IntN(12), 1+dice.IntN(12))
		members, tall := speckled(dice, size, 70), speckled(dice, size, 20)
		joined := func(a, b board.Square) bool { return tall.at(a) == tall.at(b) }
		want := parts{newSheet[int32](size), []part{{}}}
		var flood func(at board.Square, p *part)
		flood = func(at board.Square, p *part) {
			want.set(int32(len(want.list)), at)
			p.size++
			p.border += count(want.onBorder(at))
			for _, side := range sides {
				if next := at.Plus(side); members.at(next) && want.at(next) == 0 && joined(at, next) {
					flood(next, p)
				}
			}
		}
		for at := range want.squares() {
			if members.at(at) && want.at(at) == 0 {
				p := part{first: at}
				flood(at, &p)
				want.list = append(want.list, p)
			}
		}
		got := divideBy(size, members.at, joined)
		if !slices.Equal(got.cells, want.cells) || !slices.Equal(got.list, want.list) {
			t.Fatalf("got %v, want %v", got, want)
		}
	}
}

func TestSmearAgreesWithStamping(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 4))
	for range 200 {
		got := speckled(dice, image.Pt(1+dice.IntN(9), 1+dice.IntN(9)), 15)
		want, step, length := got.clone(), sides[dice.IntN(len(sides))], 1+dice.IntN(4)
		for at := range got.squares() {
			for far := range length * count(got.at(at)) {
				want.set(true, at.Plus(board.Square{X: far * step.X, Y: far * step.Y}))
			}
		}
		smear(got, step, length)
		if !slices.Equal(got.cells, want.cells) {
			t.Fatalf("by %v for %d, got %v, want %v", step, length, got, want)
		}
	}
}
