package stage

import (
	"testing"

	"unseen/internal/ui/kit"
)

func TestFloatingWordsStayOnTheirFigure(t *testing.T) {
	const halfALetter = 7
	for _, side := range []float64{30, 50, 128, 256} {
		figure := kit.R(100, 100, side, side)
		for share := 0.0; share <= 1; share += 0.125 {
			if at := floatCentre(figure, share); !figure.Pad(0, halfALetter).Contains(at) {
				t.Errorf("at %v of their rise the words are at %v, off %v", share, at, figure)
			}
		}
	}
}
