package sim

import (
	"testing"

	"unseen/game"
)

func BenchmarkZ(b *testing.B) {
	for _, n := range []string{"barrow", "seals", "feast"} {
		bt := batch(&testing.T{}, n, 20, game.Setup{})
		bt.Jobs = 1
		bt.Run()
	}
}
