package panel

import (
	"testing"

	"unseen/internal/ui/kit"
)

func TestAFingerFitsEachOfSixHeroesOnTheLowestPhone(t *testing.T) {
	const heroes = 6 // four, and two captives
	for _, text := range []float64{0.88, 1, 1.15, kit.LargestText} {
		u, l := kit.New(), Layout{compact: true, between: 3}
		u.TextSize = text
		u.Layout(667, 320)
		l.onItsSide(u.Bounds(), u.Finger(), heroes)
		for i := range heroes {
			card := l.heroCard(i, heroes)
			if side := min(card.W, card.H) * u.Scale(); side < 44 || card.Bottom() > u.Bounds().H+0.01 {
				t.Errorf("with text of %v, card %d is %.1f pixels at %.0f", text, i, side, card)
			}
		}
	}
}
