package panel

import (
	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/view"
)

// unrest says how roused the place is, with the badge that its enemies wear.
func unrest(u *kit.UI, r *kit.Rect, degree game.Unrest, style kit.Style) {
	badge, word, tip, colour := "·", "Calm", "Nobody suspects a thing.", u.Palette.Good
	switch degree {
	case game.Uneasy:
		badge, word, colour = "?", "Uneasy", u.Palette.Warning
		tip = "Someone, seen or unseen, is searching. A search that finds nothing dies down."
	case game.Alarmed:
		badge, word, colour = "!", "Alarmed", u.Palette.Bad
		tip = "You have been found. Fell those who know, or get out of their rings, and they will lose track of you."
	case game.Calm:
	}
	place := r.CutLeft(r.H*1.2 + u.Width(word, style))
	u.Tip(place, "How roused the place is. "+tip)
	view.Medal(u, place.CutLeft(r.H*0.8).Centre(), r.H*0.25, badge, colour)
	u.Label(place, word, style.In(colour))
}
