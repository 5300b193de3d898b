package canvas

import (
	"testing"

	"unseen/ai"
	"unseen/internal/ui/table/stage"
)

func TestACardThatMovesNobodyHasNoAction(t *testing.T) {
	subject := Subject{Stage: &stage.Stage{Plan: new(ai.Plan), Acting: -1}}
	if action := subject.Action(); len(action) > 0 {
		t.Errorf("got %v", action)
	}
}
