package board_test

import (
	"testing"

	"unseen/board"
)

func TestNearAndOverlapsAgreeWithSpan(t *testing.T) {
	for sides := range board.MaxSide * board.MaxSide {
		a := board.Base{At: board.Square{X: 8, Y: 8}, Side: 1 + sides%board.MaxSide}
		for at := range (board.Base{Side: 18}).Squares() {
			b := board.Base{At: at, Side: 1 + sides/board.MaxSide}
			for span := range 5 {
				if a.Near(span, b) != (a.Span(b) <= span) || a.Overlaps(b) != (a.Span(b) == 0) {
					t.Fatalf("%v and %v are %d apart, but not by Near(%d) or Overlaps", a, b, a.Span(b), span)
				}
			}
		}
	}
}
