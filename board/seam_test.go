package board

import (
	"strings"
	"testing"
)

func TestOnlyASealedSeamPartsTwoBases(t *testing.T) {
	for _, r := range []struct {
		rule, grid string
		a, b       Base
		parted     bool
	}{
		{"two walls", `.# #.`, Square{0, 0}.Base(), Square{1, 1}.Base(), true},
		{"the other diagonal", `#. .#`, Square{1, 0}.Base(), Square{0, 1}.Base(), true},
		{"a wall and a closed door", `.+ #.`, Square{0, 0}.Base(), Square{1, 1}.Base(), true},
		{"one wall", `.# ..`, Square{0, 0}.Base(), Square{1, 1}.Base(), false},
		{"the other wall", `.. #.`, Square{0, 0}.Base(), Square{1, 1}.Base(), false},
		{"a wall and a pit", `.# ~.`, Square{0, 0}.Base(), Square{1, 1}.Base(), false},
		{"a large base's corner", `..# ..# ##.`, Base{Square{0, 0}, 2}, Square{2, 2}.Base(), true},
		{"a large base's side", `..## ..## #..#`, Base{Square{0, 0}, 2}, Square{1, 2}.Base(), false},
	} {
		open, err := Parse(strings.Fields(r.grid))
		if err != nil {
			t.Fatal(err)
		}
		sealed := open.Sealed().With(Floor) // a changed grid stays sealed
		for g, want := range map[*Grid]bool{open: true, sealed: !r.parted} {
			got := [...]bool{g.Touches(r.a, r.b), g.Touches(r.b, r.a), g.Fronts(r.a, South, r.b),
				g.Shoots(r.a, r.b, nil), g.Shoots(r.b, r.a, nil)}
			if got != [...]bool{want, want, want, want, want} || !g.Sees(r.a, r.b, nil) {
				t.Errorf("%s, sealed %v: touch, arc and shot are %v, want %v and sight", r.rule, g.sealed, got, want)
			}
		}
	}
}

func TestASeamStopsAShotAnywhereOnItsLine(t *testing.T) {
	from, to := Square{0, 0}.Base(), Square{3, 3}.Base()
	for _, rows := range []string{`.#.. #... .... ....`, `.... ..#. .#.. ....`, `.... .... ...# ..#.`} {
		g, err := Parse(strings.Fields(rows))
		if err != nil {
			t.Fatal(err)
		}
		if !g.Shoots(from, to, nil) || g.Sealed().Shoots(from, to, nil) {
			t.Errorf("%s: only the sealed grid should stop the shot", rows)
		}
	}
}
