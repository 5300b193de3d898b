package table

import (
	"slices"

	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/explain"
	"unseen/internal/ui/table/view"
)

// legend is the key to the marks on the board.
type legend struct {
	keys []explain.Key // of the last picture
	// chosen is set once the player has folded or unfolded it.
	chosen, folded bool
}

// legendRect puts the legend under the party if it fits there, and otherwise in the board's corner.
// There it folds itself on a small screen, or when it would hide a figure.
func (t *Table) legendRect(u *kit.UI) (r kit.Rect, folded bool) {
	l, nook, board := t.legend, t.layout.nook, t.layout.board
	if len(l.keys) == 0 {
		return kit.Rect{}, false
	}
	height := explain.LegendHeight(u, l.keys)
	if height <= nook.H {
		return nook.CutBottom(height), false
	}
	r = kit.R(board.X, board.Y, explain.LegendWidth, height)
	hides := func(p view.Piece) bool { return p.Standing() && !t.camera.Rect(p.Base()).Intersect(r).Empty() }
	if l.chosen && l.folded || !l.chosen && (t.layout.compact || slices.ContainsFunc(t.front().Pieces, hides)) {
		return kit.R(board.X, board.Y, 62, 28), true
	}
	return r, false
}

func (t *Table) showLegend(u *kit.UI) {
	r, folded := t.legendRect(u)
	if r.Empty() {
		return
	}
	explain.Legend(u, r, t.legend.keys, folded)
	if u.Region("Legend", r).Clicked && r.X == t.layout.board.X {
		t.legend.chosen, t.legend.folded = true, !folded
	}
}
