package panel

import (
	"cmp"
	"slices"

	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/explain"
)

// A Legend is the key to the marks on the board. The zero Legend is empty.
type Legend struct {
	keys []explain.Key // of the last picture
	r    kit.Rect
	// chosen is set once the player has folded or unfolded it.
	chosen, folded bool
	inNook, busy   bool
}

// Place takes the keys of a picture, and returns what the legend will cover. It goes under the party
// if it fits there, and otherwise in a corner of the board. There it folds itself on a small screen, or
// when it would hide a figure.
func (lg *Legend) Place(u *kit.UI, l Layout, keys []explain.Key, hidesAFigure func(kit.Rect) bool) kit.Rect {
	height, room := explain.LegendHeight(u, keys), cmp.Or(l.Clear, l.Board)
	lg.keys, lg.inNook = keys, height <= l.nook.H
	lg.r = kit.R(room.X, room.Y, explain.LegendWidth, height).Within(u.Bounds())
	if !lg.chosen {
		lg.folded = l.compact || hidesAFigure(lg.r)
	}
	switch {
	case len(keys) == 0:
		lg.r = kit.Rect{}
	case lg.inNook:
		lg.r = l.nook.CutBottom(height)
	case lg.folded:
		lg.r = legendTab(u, room, hidesAFigure)
	}
	return lg.r
}

// GiveWay folds a legend that the player has opened, as the board becomes busy with a preview or a step.
func (lg *Legend) GiveWay(busy bool) {
	if busy && !lg.busy && !lg.folded {
		lg.chosen = false
	}
	lg.busy = busy
}

// legendTab is the place of a folded legend: the first corner with no figure in it, if there is one.
func legendTab(u *kit.UI, room kit.Rect, hidesAFigure func(kit.Rect) bool) kit.Rect {
	corner := func(x, y float64) kit.Rect { return kit.Around(room.At(x, y), 52, u.Finger()).Within(room) }
	corners := []kit.Rect{corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1)}
	free := slices.IndexFunc(corners, func(r kit.Rect) bool { return !hidesAFigure(r) })
	return corners[max(0, free)]
}

// Rect is what the legend covers.
func (lg *Legend) Rect() kit.Rect { return lg.r }

// Show draws the legend where it was placed. In the board's corner, a click folds or unfolds it.
func (lg *Legend) Show(u *kit.UI) {
	if lg.r.Empty() {
		return
	}
	u.Cover(lg.r)
	explain.Legend(u, lg.r, lg.keys, lg.folded && !lg.inNook)
	if u.Region("Legend", lg.r).Clicked && !lg.inNook {
		lg.chosen, lg.folded = true, !lg.folded
	}
}
