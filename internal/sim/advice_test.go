package sim

import (
	"fmt"
	"testing"

	"unseen/ai"
	"unseen/assets"
	"unseen/game"
)

// BenchmarkAdvice is a hint on the two maps of BenchmarkScale, where the budget of nodes ends the search.
func BenchmarkAdvice(b *testing.B) {
	for _, enemy := range game.OverlordAI.Values() {
		for _, size := range [][2]int{{162, 50}, {512, 500}} {
			b.Run(fmt.Sprintf("%s/%d", enemy, size[0]), func(b *testing.B) {
				s, err := game.New(warren(size[0], size[1]), game.Setup{Library: assets.Library(), AI: enemy})
				for err == nil && s.Phase() != game.HeroPhase {
					err = stepOrPlay(s)
				}
				for err == nil && b.Loop() {
					_, err = ai.Advise(b.Context(), s)
				}
				if err != nil {
					b.Fatal(err)
				}
			})
		}
	}
}
