package explain

import (
	"cmp"
	"slices"

	"unseen/board"
	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/view"
	"unseen/internal/ui/table/words"
)

// Perils marks the floor on which signature moves will fall, and returns the legend.
func (o Overlay) Perils() (keys []Key) {
	wash := view.Wash{Colour: o.UI.Palette.Warning, Shade: 0.5, Fill: 0.2, Edge: 1, Pattern: view.Warned}
	for _, peril := range o.State.Perils() {
		if len(peril.Squares) == 0 {
			continue
		}
		o.Area(peril.Catches, wash)
		o.labelPeril(peril)
		keys = append(keys, Key{Wash: wash, Meaning: words.Peril(peril)})
	}
	return keys
}

// labelPeril names a peril at the foot of its squares.
func (o Overlay) labelPeril(peril game.Peril) {
	var all kit.Rect
	for _, at := range peril.Squares {
		o.Labels.Avoid(o.Rect(at.Base()))
		all = all.Union(o.Rect(at.Base()))
	}
	foot := all.Intersect(o.Frame).At(0.5, 1)
	distance := func(at board.Square) float64 { return o.Middle(at.Base()).Sub(foot).Len() }
	lowest := slices.MinFunc(peril.Squares, func(a, b board.Square) int { return cmp.Compare(distance(a), distance(b)) })
	o.Labels.Add(view.Label{About: lowest.Base(), Text: peril.Title + ", as the round ends", Colour: o.UI.Palette.Warning})
}
