package panel

import "unseen/internal/ui/kit"

// writeHint says why the coach would take the turn on show.
func (c previewCard) writeHint(u *kit.UI, r *kit.Rect) {
	u.Flow(r, c.Sketch.Hint.Activations[0].Reason, kit.Body.Sized(13).In(kit.Gold).Aligned(kit.Centre))
}
