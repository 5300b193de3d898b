package overlord

import (
	"testing"

	"unseen/assets"
)

func TestEveryOrderInTheDecksHasAFileThatPlaysIt(t *testing.T) {
	for _, order := range assets.Library().Orders() {
		if orders[order].play == nil {
			t.Errorf("nothing plays %q", order)
		}
	}
}
