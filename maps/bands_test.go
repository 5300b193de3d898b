package maps_test

import (
	"cmp"
	"testing"

	"unseen/assets"
	"unseen/board"
	"unseen/maps"
)

func TestWhichMapsHaveBands(t *testing.T) {
	orc, lair := point("enemy", 3, 3, "kind=orc"), point("lair", 4, 1)
	for _, r := range []struct {
		rule string
		room files
		want int
	}{
		{"not an untimed one", room(props("timer=0"), orc), 0},
		{"one with enemies and a timer", room(props("timer=9"), orc), 3},
		{"an Uncharted one", room(props("uncharted=true"), orc), 3},
		{"not one with a timer alone", room(props("timer=9"), point("exit", 3, 3)), 0},
		{"one with a lair", room(props("timer=0"), orc, lair), 3},
		{"one that says how often", room(props("bands=5"), orc, lair), 5},
		{"not one that says never", room(props("bands=0", "timer=9"), orc, lair), 0},
	} {
		if a, _ := r.room.adventure(t); a.Bands != r.want {
			t.Errorf("%s: bands come every %d rounds, want %d", r.rule, a.Bands, r.want)
		}
	}
}

func TestALairHasItsOwnKindOrTheOverlords(t *testing.T) {
	for _, overlord := range assets.Library().Overlords {
		a, _ := room(props("overlord="+overlord.Name), point("enemy", 3, 3, "kind=orc"),
			point("lair", 4, 1), point("lair", 4, 2, "kind=zombie", "move=7")).adventure(t)
		if len(a.Lairs) != 2 {
			t.Fatalf("got the lairs %+v", a.Lairs)
		}
		usual, own := a.Lairs[0], a.Lairs[1]
		if usual.Kind != cmp.Or(overlord.Band, overlord.Minion) || usual.At != (board.Square{X: 4, Y: 1}) ||
			own.Kind != "zombie" || own.Move != 7 {
			t.Errorf("%s: got the lairs %+v", overlord.Name, a.Lairs)
		}
	}
}

func TestALairInAWallIsNamed(t *testing.T) {
	_, _, err := room("", point("enemy", 3, 3, "kind=orc"), point("lair", 5, 3)).open(t).Adventure(maps.Options{})
	mentions(t, err, "lair", "not on floor")
}

func TestALairOfABossKindSendsMinions(t *testing.T) {
	for _, kind := range assets.Library().Kinds {
		if !kind.Boss {
			continue
		}
		a, _ := room("", point("enemy", 3, 3, "kind=orc"), point("lair", 2, 0, "kind="+kind.Name)).adventure(t)
		if a.Lairs[0].Boss {
			t.Errorf("the lair of %s sends bosses", kind.Name)
		}
	}
}
