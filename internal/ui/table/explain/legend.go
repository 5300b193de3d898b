package explain

import (
	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/view"
)

// A Key is one line of a legend: a marked square, a line, a badge, footprints or an ear, and what it means.
type Key struct {
	Wash       view.Wash
	Line       view.Stroke
	Badge      string
	Footprints bool
	Ear        *game.Ear
	Meaning    string
}

// LegendWidth is the width of a legend.
const LegendWidth = 212

var legendStyle = kit.Body.Sized(11.5)

func (k Key) height(u *kit.UI) float64 { return u.Height(k.Meaning, LegendWidth-36, legendStyle) + 4 }

// LegendHeight measures a legend.
func LegendHeight(u *kit.UI, keys []Key) float64 {
	height := 10.0
	for _, key := range keys {
		height += key.height(u)
	}
	return height
}

// Legend paints keys in r. Folded, it is only a tab.
func Legend(u *kit.UI, r kit.Rect, keys []Key, folded bool) {
	u.Round(r, 6, kit.Fade(kit.Black, 0.88))
	u.Outline(r, 6, 1, kit.Fade(kit.Bronze, 0.7))
	if folded {
		u.Label(r, "Legend", legendStyle.Aligned(kit.Centre))
		return
	}
	r = r.Pad(6, 5)
	for _, key := range keys {
		line := r.CutTop(key.height(u)).Move(0, 2)
		sample := kit.R(line.X+1, line.Y, 15, 15)
		line.CutLeft(24)
		switch {
		case key.Badge != "":
			view.Medal(u, sample.Centre(), 7, key.Badge, kit.Muted)
		case key.Ear != nil:
			paintEar(u, sample.Centre(), 8, *key.Ear)
		case key.Footprints:
			view.Footprints(u, sample.Inset(-4), kit.Pt(1, 0))
		case key.Line.Dashed:
			u.Dashes(2, 4, key.Line.Colour, sample.At(0, 0.5), sample.At(1.1, 0.5))
		case key.Line.Colour.A > 0:
			u.Line(2.5, key.Line.Colour, sample.At(0, 0.5), sample.At(1.1, 0.5))
		default:
			u.Fill(sample, kit.Slate)
			view.Swatch(u, sample, key.Wash)
			if edge := kit.Fade(key.Wash.Colour, key.Wash.Edge); key.Wash.Broken {
				u.Dashes(1.4, 3, edge, sample.At(0, 0), sample.At(1, 0), sample.At(1, 1), sample.At(0, 1), sample.At(0, 0))
			} else {
				u.Outline(sample, 1, 1, edge)
			}
		}
		u.Text(line, key.Meaning, legendStyle)
	}
}
