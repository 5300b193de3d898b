package play

import (
	"slices"
	"testing"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/scene"
)

func TestAGroupsPlanAndItsSnaresAreToldOnce(t *testing.T) {
	s := scene.Vault(t, game.OverlordAI, 1)
	heroes := s.Heroes()
	pinned := func(i int, freed bool) game.Event {
		return game.Snared{Figure: heroes[i].ID, By: game.OrderPin, Freed: freed}
	}
	var told teller
	turns := []ai.Activation{{Reason: "It pins."}}
	told.expect(&ai.Plan{Summary: "Pin: all held.", Group: &ai.Group{}, Activations: turns})
	told.tell(s, game.Nobody, []game.Event{pinned(0, false), pinned(1, false), pinned(2, true)})
	told.tell(s, game.Nobody, []game.Event{pinned(2, false), pinned(3, false)})
	want := []Line{
		{"Pin: all held.", Reason},
		{heroes[0].Name + " is pinned. So are " + heroes[1].Name + " and " + heroes[3].Name + ".", Harm},
	}
	if got := told.finish(s); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
