package explain

import (
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/view"
)

// A Key is one line of a legend: a marked square, a line or a badge, and what it means.
type Key struct {
	Wash    view.Wash
	Line    view.Stroke
	Badge   string
	Meaning string
}

const legendRow = 19

var legendStyle = kit.Body.Sized(12)

// LegendRect is where a legend goes: in the top left corner of an area. Folded, it is only a tab.
func LegendRect(u *kit.UI, area kit.Rect, keys []Key, folded bool) kit.Rect {
	if len(keys) == 0 {
		return kit.Rect{}
	}
	if folded {
		return kit.R(area.X, area.Y, 64, 28)
	}
	width := 0.0
	for _, key := range keys {
		width = max(width, u.Width(key.Meaning, legendStyle))
	}
	return kit.R(area.X, area.Y, min(area.W, width+44), float64(len(keys))*legendRow+10)
}

// Legend paints keys in their LegendRect.
func Legend(u *kit.UI, r kit.Rect, keys []Key, folded bool) {
	u.Round(r, 6, kit.Fade(kit.Black, 0.85))
	u.Outline(r, 6, 1, kit.Fade(kit.Bronze, 0.7))
	if folded {
		u.Label(r, "Legend", legendStyle.Aligned(kit.Centre))
		return
	}
	r = r.Pad(8, 5)
	for _, key := range keys {
		line := r.CutTop(legendRow)
		sample := line.CutLeft(20).Centred(15, 15)
		switch {
		case key.Badge != "":
			view.Medal(u, sample.Centre(), 7, key.Badge, kit.Muted)
		case key.Line.Dashed:
			u.Dashes(2, 4, key.Line.Colour, sample.At(0, 0.5), sample.At(1.1, 0.5))
		case key.Line.Colour.A > 0:
			u.Line(2.5, key.Line.Colour, sample.At(0, 0.5), sample.At(1.1, 0.5))
		default:
			u.Fill(sample, kit.Slate)
			view.Swatch(u, sample, key.Wash)
			u.Outline(sample, 1, 1, kit.Fade(key.Wash.Colour, key.Wash.Edge))
		}
		u.Label(line.Move(7, 0), key.Meaning, legendStyle)
	}
}
