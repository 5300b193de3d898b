package panel

import (
	"math"

	"unseen/internal/ui/kit"
)

// A floater is a card that stands wherever it hides least.
type floater struct {
	width float64 // that it would like
	// height is how high it is at a width.
	height func(width float64) float64
	// spared is what it must not hide, and shunned what it had better not.
	spared, shunned []kit.Rect
	// stretches lets it take the place of the log, or of the whole side.
	stretches bool
}

// place finds the floater room on the board's edge or, if the action leaves none there, over a panel.
// It also reports whether that hides neither what is spared nor the bar.
func (f floater) place(u *kit.UI, l Layout) (best kit.Rect, clean bool) {
	const narrow = 260
	for i, r := range f.spared {
		f.spared[i] = r.Intersect(l.Clear)
	}
	least := math.Inf(1)
	try := func(room kit.Rect, width float64, anchors ...kit.Point) {
		width = min(width, room.W)
		if least == 0 || room.Empty() {
			return
		}
		height := f.height(width)
		for _, at := range anchors {
			r := kit.R(room.X+(room.W-width)*at.X, room.Y+(room.H-height)*at.Y, width, height).Within(u.Bounds())
			spills := r.W*r.H - r.Shared(room)
			cost := 1000*r.Shared(f.spared...) + 4*(r.Shared(*l.standing...)+math.Round(spills)) + r.Shared(f.shunned...)
			if cost < least {
				best, least = r, cost
			}
		}
	}
	top, bottom := kit.Pt(0.5, 0), kit.Pt(0.5, 1)
	corners := []kit.Point{{X: 1, Y: 1}, {X: 0, Y: 1}, {X: 1, Y: 0}, {X: 0, Y: 0}}
	if l.sideways {
		try(l.bar, l.bar.W, top)
	}
	try(l.Clear, f.width, append([]kit.Point{bottom, top}, corners...)...)
	try(l.Clear, min(f.width, narrow), corners...)
	if f.stretches && !l.side.Empty() && best.Shared(f.spared...)+best.Shared(f.shunned...) > 0 {
		return l.aside(f.height(l.side.W)), true
	}
	try(l.bar, f.width, bottom)
	clean = best.Shared(f.spared...)+best.Shared(*l.standing...) == 0
	if clean && best.Shared(l.top) == 0 {
		return best, true
	}
	if f.stretches && !l.side.Empty() {
		return l.side, true
	}
	if room, found := f.squeezed(u, l); found {
		return room, true
	}
	return best, clean
}

// squeezed is a free place that the floater fits if it shrinks a little.
func (f floater) squeezed(u *kit.UI, l Layout) (best kit.Rect, found bool) {
	share, beside := 0.7/max(1, u.TextSize), l.Clear // the least of its size to which it shrinks
	for _, r := range f.spared {
		beside = beside.Beside(r)
	}
	for _, room := range []kit.Rect{l.spareColumn(), beside} {
		if room.Empty() {
			continue
		}
		width := min(room.W, f.width)
		height := f.height(width)
		if room.H/height > share {
			share, best = room.H/height, room.Centred(width, min(room.H, height))
		}
	}
	return best, !best.Empty()
}

// spareColumn is what the panels leave at the top of the Column.
func (l Layout) spareColumn() kit.Rect {
	room := l.Column()
	for _, r := range *l.standing {
		if r.Shared(room) > 0 {
			room.H = max(0, r.Y-room.Y-2)
		}
	}
	return room
}
