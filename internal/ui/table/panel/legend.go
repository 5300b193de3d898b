package panel

import (
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/explain"
)

// A Legend is the key to the marks on the board. The zero Legend is empty.
type Legend struct {
	keys []explain.Key // of the last picture
	r    kit.Rect
	// chosen is set once the player has folded or unfolded it.
	chosen, folded bool
	inNook         bool
}

// Place takes the keys of a picture, and returns what the legend will cover. It goes under the party
// if it fits there, and otherwise in the board's corner. There it folds itself on a small screen, or
// when it would hide a figure.
func (lg *Legend) Place(u *kit.UI, l Layout, keys []explain.Key, hidesAFigure func(kit.Rect) bool) kit.Rect {
	height := explain.LegendHeight(u, keys)
	lg.keys, lg.inNook = keys, height <= l.nook.H
	lg.r = kit.R(l.Board.X, l.Board.Y, explain.LegendWidth, height)
	if !lg.chosen {
		lg.folded = l.compact || hidesAFigure(lg.r)
	}
	switch {
	case len(keys) == 0:
		lg.r = kit.Rect{}
	case lg.inNook:
		lg.r = l.nook.CutBottom(height)
	case lg.folded:
		lg.r.W, lg.r.H = 62, 28
	}
	return lg.r
}

// Show draws the legend where it was placed. In the board's corner, a click folds or unfolds it.
func (lg *Legend) Show(u *kit.UI) {
	if lg.r.Empty() {
		return
	}
	explain.Legend(u, lg.r, lg.keys, lg.folded && !lg.inNook)
	if u.Region("Legend", lg.r).Clicked && !lg.inNook {
		lg.chosen, lg.folded = true, !lg.folded
	}
}
