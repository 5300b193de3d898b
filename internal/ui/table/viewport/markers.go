package viewport

import (
	"slices"

	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/view"
)

// MarkFoes points from the edge of the board at the foes that are out of view. A click goes there.
func (v *Viewport) MarkFoes(u *kit.UI, pieces []view.Piece) {
	const size = 26
	frame := v.Camera.Frame
	var taken []kit.Rect
	for i := range pieces {
		foe := &pieces[i]
		at := v.Camera.Middle(foe.Base())
		if foe.Side != game.Enemy || !foe.Standing() || frame.Contains(at) {
			continue
		}
		r := kit.Around(at, size, size).Within(frame.Inset(8))
		if !slices.ContainsFunc(taken, func(other kit.Rect) bool { return !other.Intersect(r).Empty() }) {
			taken = append(taken, r)
			v.marker(u, r, foe)
		}
	}
}

func (v *Viewport) marker(u *kit.UI, r kit.Rect, foe *view.Piece) {
	way, radius := v.Camera.Middle(foe.Base()).Sub(r.Centre()).Unit(), r.W/2
	u.Arrowhead(r.Centre().Add(way.Mul(radius+9)), way, 14, u.Palette.Enemy)
	u.Disc(r.Centre(), radius, kit.Slate)
	u.Ring(r.Centre(), radius, 2, u.Palette.Enemy)
	u.Sprite(view.SpriteOf(u, foe.Kind), r.Inset(-3).Move(0, 2))
	if u.Region("Find "+foe.Name, r).Clicked {
		v.Show(foe.Base())
	}
	u.Tip(r, foe.Name+" is this way.")
}
