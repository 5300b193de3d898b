package panel

import (
	"strings"
	"testing"

	"unseen/internal/ui/kit"
)

func TestALineThatIsCutShortFillsItsRoom(t *testing.T) {
	const line = "Mage is pinned; 5 attacks on Shieldbearer (91%), Berserker (44%), Ranger (30%) and Mage (12%)."
	u := kit.New()
	u.Layout(1280, 800)
	for width := 150.0; width < 700; width += 25 {
		got, style := fitWords(u, line, kit.R(0, 0, width, 20), kit.Body.Sized(14))
		spare := width - u.Width(got, style)
		kept := strings.HasPrefix(line, strings.TrimSuffix(got, "…"))
		if !kept || spare < 0 || got != line && spare > u.Width("; Shieldbearer…", style) {
			t.Errorf("in %v it is %q, with %v to spare", width, got, spare)
		}
	}
	const long = "If Shaman falls: Fire Breath wounds Shieldbearer and Ranger; 4 attacks on Mage (52%)."
	if got, _ := fitWords(u, long, kit.R(0, 0, 280, 20), kit.Body.Sized(14)); got != long {
		t.Errorf("with a second line for its first clause, it is %q", got)
	}
}
