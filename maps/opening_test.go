package maps_test

import (
	"slices"
	"strings"
	"testing"

	"unseen/game"
	"unseen/maps"
)

func TestAnOpeningIsReadAsPeopleTypeIt(t *testing.T) {
	want := []game.Order{game.OrderSurround, game.OrderGangUp}
	for _, typed := range []string{"surround,gang-up", " Surround ; Gang Up, ", "SURROUND&#10;gang_up"} {
		a, _ := room(props("opening="+typed), point("enemy", 3, 3, "kind=orc")).adventure(t)
		if !slices.Equal(a.Opening, want) {
			t.Errorf("%q is read as %v", typed, a.Opening)
		}
	}
}

func TestABadOpeningIsNamed(t *testing.T) {
	for typed, fault := range map[string]string{"pin, suround": "surround", strings.Repeat("pin,", 13): "more than 12"} {
		_, _, err := room(props("opening="+typed), point("enemy", 3, 3, "kind=orc")).open(t).Adventure(maps.Options{})
		mentions(t, err, "opening", fault)
	}
}
