package explain

import (
	"math"
	"strings"

	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/omen"
	"unseen/internal/ui/table/view"
)

// A Tag is a risk in short: an icon for each snare and for a real chance of going down, and the
// chance of a wound. A lone snare is named instead, where there is room. A trap outshouts them all.
type Tag struct {
	Width float64

	icons []string
	text  string
	style kit.Style
	loud  bool
}

// WordyTag is the least height of a Tag that names a snare.
const WordyTag = 16

// gravely is the least chance of going down that a Tag shows.
const gravely = game.Certain / 10

var shorthand = strings.NewReplacer("over ", ">", "under ", "<")

// TagOf lays a risk out at some height.
func TagOf(u *kit.UI, risk omen.Risk, height float64) Tag {
	tag := Tag{style: kit.Strong.Sized(math.Round(height * 0.7)).In(Spectral).Aligned(kit.Centre)}
	switch snares := risk.Snares(); {
	case risk.Trapped:
		tag.text, tag.loud, tag.style.Colour = "TRAP", true, kit.Black
		if risk.Down >= gravely {
			tag.icons = []string{"icon-down"}
		}
	case risk.Blows > 0 || risk.Peril != "":
		tag.icons, tag.text = riskIcons(risk), shorthand.Replace(risk.Wound.String())
		tag.style.Colour = kit.Mix(u.Palette.Bad, kit.White, 0.3)
	case len(snares) == 1 && height >= WordyTag:
		tag.text = snares[0]
	default:
		tag.icons = riskIcons(risk)
	}
	tag.Width = float64(len(tag.icons)) * height
	if tag.text != "" {
		tag.Width += u.Width(tag.text, tag.style) + 10
	}
	return tag
}

func riskIcons(risk omen.Risk) (icons []string) {
	if risk.Pinned {
		icons = append(icons, "icon-pinned")
	}
	if risk.CutOff {
		icons = append(icons, "icon-cut-off")
	}
	if risk.Down >= gravely {
		icons = append(icons, "icon-down")
	}
	return icons
}

// Paint paints the tag in r, which has its width and height.
func (t Tag) Paint(u *kit.UI, r kit.Rect) {
	fill, edge := kit.Fade(kit.Black, 0.92), Spectral
	if t.loud {
		fill, edge = kit.Mix(u.Palette.Bad, kit.White, 0.15), kit.White
	}
	u.Round(r, r.H/2, fill)
	u.Outline(r, r.H/2, 1.3, edge)
	for _, icon := range t.icons {
		view.Badge(u, icon, r.CutLeft(r.H).Inset(1))
	}
	if t.text != "" {
		u.Label(r, t.text, t.style)
	}
}
