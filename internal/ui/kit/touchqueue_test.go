package kit

import (
	"slices"
	"testing"
)

func TestEveryTapIsSeenHoweverSlowTheTicks(t *testing.T) {
	first, second, lift := touch{fingers: []Point{{10, 10}}}, touch{fingers: []Point{{200, 90}}}, touch{}
	type event struct {
		touch
		landed bool
	}
	for name, c := range map[string]struct {
		events []event
		taps   []Point
	}{
		"two taps within a tick": {[]event{{first, true}, {lift, false}, {second, true}, {lift, false}},
			[]Point{{10, 10}, {200, 90}}},
		"a lift that a dialog swallowed": {[]event{{first, true}, {second, true}, {lift, false}}, []Point{{200, 90}}},
		"a cancelled touch": {[]event{{first, true}, {touch{cancelled: true}, false}, {second, true}, {lift, false}},
			[]Point{{200, 90}}},
		"a drag": {[]event{{first, true}, {first, false}, {second, false}, {lift, false}}, nil},
	} {
		var queue touchQueue
		for _, e := range c.events {
			queue.add(e.touch, e.landed)
		}
		var p pointer
		var taps []Point
		for range 10 {
			var happened events
			p.follow(&happened, queue.next(), 1)
			if happened.clicked {
				taps = append(taps, p.at)
			}
		}
		if !slices.Equal(taps, c.taps) || p.down {
			t.Errorf("%s: the taps are at %v, want %v; still down: %v", name, taps, c.taps, p.down)
		}
	}
}
