package panel

import (
	"unseen/game"
	"unseen/internal/ui/kit"
)

// A Dock fills the bar, with a hero's actions or a caption, and places the preview. In a small window
// a preview that waits to be confirmed takes the bar's place, so that no button comes up on the board.
type Dock struct {
	// About opens all that is known of a figure.
	About func(game.FigureID)

	// page is the one on show of a hero's actions, if they need several.
	page int
	hero game.FigureID
	// scroll is that of the writing with this heading.
	scroll  kit.Scroll
	heading string
}

// read shows some writing of a height, which scrolls if r is lower.
func (d *Dock) read(u *kit.UI, r kit.Rect, heading string, height float64, write func(kit.Rect) float64) {
	if height <= r.H+0.5 {
		write(r.Centred(r.W, height))
		return
	}
	if heading != d.heading {
		d.heading, d.scroll = heading, kit.Scroll{}
	}
	r.W += 6 // the bar goes in the margin
	u.Scroll(r, &d.scroll, write)
}
