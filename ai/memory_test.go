package ai_test

import (
	"runtime"
	"testing"
	"weak"

	"unseen/ai"
	"unseen/game"
)

// A log keeps every plan, so a plan that pointed into its game would keep every game.
func TestAPlanDoesNotKeepItsGameAlive(t *testing.T) {
	hunted := alarmed(t, `+A...e`, nil)
	for hunted.Phase() != game.EnemyPhase {
		apply(t, hunted, ai.Next(hunted))
	}
	states := []*game.State{hunted, skirmish(t, `A.e`, nil, game.Adventure{})}
	for _, order := range []game.Order{game.OrderAttack, game.OrderSupport, game.OrderPin, game.OrderSurround} {
		states = append(states, ruling{grid: `A..e..>.....f`, card: card(1, order)}.rehearse(t, 0))
	}
	for i, s := range states {
		clone := s.Clone()
		plan, watched := ai.Next(clone), weak.Make(clone)
		if runtime.GC(); watched.Value() != nil {
			t.Errorf("plan %d keeps its game alive", i)
		}
		runtime.KeepAlive(plan)
	}
}
