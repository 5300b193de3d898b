package viewport

import (
	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/view"
)

const markerSide = 26.0

// MarkFoes points from the edge of the board at the foes that are out of view. A click goes there.
// No marker stands on a part of the window that is taken. It returns where they stand.
func (v *Viewport) MarkFoes(u *kit.UI, pieces []view.Piece, taken []kit.Rect) (markers []kit.Rect) {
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
			v.marker(u, r, foe)
		}
	}
	return markers
}

func (v *Viewport) marker(u *kit.UI, target kit.Rect, foe *view.Piece) {
	r := target.Centred(markerSide, markerSide)
	u.Cover(r)
	way, radius := v.Camera.Middle(foe.Base()).Sub(r.Centre()).Unit(), r.W/2
	u.Arrowhead(r.Centre().Add(way.Mul(radius+9)), way, 14, u.Palette.Enemy)
	u.Disc(r.Centre(), radius, kit.Slate)
	u.Ring(r.Centre(), radius, 2, u.Palette.Enemy)
	u.Sprite(view.SpriteOf(u, foe.Kind), r.Inset(-3).Move(0, 2))
	if u.Region("Find "+foe.Name, target).Clicked {
		v.Show(foe.Base())
	}
	u.Tip(r, foe.Name+" is this way.")
}
