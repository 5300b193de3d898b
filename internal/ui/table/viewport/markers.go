package viewport

import (
	"slices"

	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/view"
)

const markerSide = 26.0

// MarkFoes points from the edge of the board at the foes that are out of view. A click goes there.
// One that would notice the hero is marked so. No marker stands on a part of the window that is taken. It returns where they stand.
func (v *Viewport) MarkFoes(u *kit.UI, pieces []view.Piece, ears []game.Ear, taken []kit.Rect) (markers []kit.Rect) {
	size := markerSide
	if u.Touch() {
		size = u.Finger()
	}
	frame := v.Camera.Frame
	for i := range pieces {
		foe := &pieces[i]
		at := v.Camera.Middle(foe.Base())
		if foe.Side != game.Enemy || !foe.Standing() || frame.Contains(at) {
			continue
		}
		r := kit.Around(at, size, size).Within(frame.Inset(max(0, 8-(size-markerSide)/2)))
		if r.Shared(taken...) == 0 {
			taken, markers = append(taken, r), append(markers, r)
			v.marker(u, r, foe, slices.ContainsFunc(ears, func(ear game.Ear) bool { return ear.Enemy == foe.ID }))
		}
	}
	return markers
}

// marker is a pale, square tab with an arrow, so that it passes for no figure.
func (v *Viewport) marker(u *kit.UI, target kit.Rect, foe *view.Piece, notices bool) {
	r := target.Centred(markerSide, markerSide)
	u.Cover(r)
	way, radius := v.Camera.Middle(foe.Base()).Sub(r.Centre()).Unit(), r.W/2
	tip := r.Centre().Add(way.Mul(radius + 12))
	u.Arrowhead(tip.Add(way.Mul(2)), way, 19, kit.Black)
	u.Arrowhead(tip, way, 15, kit.Parchment)
	u.Round(r, 4, kit.Parchment)
	u.Outline(r, 4, 1.5, kit.Black)
	u.Round(r.Inset(3), 2, kit.Night)
	u.Sprite(view.SpriteOf(u, foe.Kind), r.Inset(1))
	if notices {
		view.Medal(u, r.At(0, 0), 8, "", u.Palette.Noise)
		u.Sprite("icon-ear", kit.Around(r.At(0, 0), 14, 14))
	}
	if u.Region("Find "+foe.Name, target).Clicked {
		v.Show(foe.Base())
	}
	u.Tip(r, foe.Name+" is this way.")
}
