package maps_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"unseen/board"
)

func TestAPatrolFollowsItsLine(t *testing.T) {
	at := func(x, y int) board.Square { return board.Square{X: x, Y: y} }
	line := func(shape, points string) string {
		return fmt.Sprintf(`<object id="9" name="Beat" x="36" y="4"><%s points="%s"/></object>`, shape, points)
	}
	corners := []board.Square{at(4, 0), at(6, 0), at(6, 1)}
	for _, r := range []struct {
		rule, value, object string
		want                []board.Square
		warning             string
	}{
		{"a polygon is a loop", "9", line("polygon", "0,0 16,0 16,8"), corners, ""},
		{"a polyline is walked back", "9", line("polyline", "0,0 16,0 16,8"), append(corners, at(6, 0)), ""},
		{"unless it ends where it began", "9", line("polyline", "0,0 16,0 16,8 0,0"), corners, ""},
		{"it may go by its name", "beat", line("polygon", "0,0 16,0 16,8"), corners, ""},
		{"a corner on the map's edge", "9", line("polygon", "0,0 20,0 20,8"), corners, ""},
		{"Tiled's blank", "0", "", nil, ""},
		{"another game's words", "north", "", nil, "must name one polyline or polygon"},
		{"a corner far off the floor", "9", line("polyline", "0,0 320,0"), nil, "not on floor"},
	} {
		a, report := cells(point("door", 3, 1), point("enemy", 4, 0, "kind=orc", "asleep=true", "patrol="+r.value), r.object).adventure(t)
		if enemy := a.Enemies[0]; !slices.Equal(enemy.Patrol, r.want) || !enemy.Asleep {
			t.Errorf("%s: got %+v", r.rule, enemy)
		}
		if warnings := strings.Join(report.Warnings, "; "); !strings.Contains(warnings, r.warning) || r.warning == "" && warnings != "" {
			t.Errorf("%s: the warnings are %q", r.rule, warnings)
		}
	}
}
