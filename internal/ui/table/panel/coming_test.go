package panel

import (
	"slices"
	"testing"

	"unseen/internal/ui/kit"
)

func TestALongLineLosesOnlyWholeClauses(t *testing.T) {
	const (
		trap    = "If Shaman falls: Berserker is TRAPPED (a wound)"
		pin     = "; Shieldbearer, Ranger and Mage are pinned"
		attacks = "; 5 attacks on Shieldbearer (91%), Berserker (44%), Ranger (30%) and Mage (12%)."
	)
	u := kit.New()
	u.Layout(1280, 800)
	var got []string
	for width := 100.0; width < 900; width += 25 {
		line, _ := fitWords(u, trap+pin+attacks, kit.R(0, 0, width, 20), kit.Body.Sized(14))
		got = append(got, line)
	}
	want := []string{trap + "; and more.", trap + pin + "; and more.", trap + pin + attacks}
	if got = slices.Compact(got); !slices.Equal(got, want) {
		t.Errorf("as its room widens, it is %q", got)
	}
}
