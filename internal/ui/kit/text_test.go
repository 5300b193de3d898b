package kit

import (
	"strings"
	"testing"
)

func TestWrappedLinesFitAndLoseNothing(t *testing.T) {
	u, squeezed := New(), strings.NewReplacer(" ", "", "\n", "")
	for _, text := range []string{"The Overlord plays Gang Up: 3 commands.", "Onewordthatisfartoolongforanyline", "two\n\nlines  é × 骨 %s"} {
		for width := 30.0; width < 300; width += 17 {
			lines := u.Wrap(text, width, Body)
			for _, line := range lines {
				if u.Width(line, Body) > width+0.1 {
					t.Errorf("%q is wider than %v", line, width)
				}
			}
			if got := strings.Join(lines, ""); squeezed.Replace(got) != squeezed.Replace(text) {
				t.Errorf("at width %v, %q became %q", width, text, lines)
			}
		}
	}
}
