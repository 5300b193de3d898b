package panel

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/internal/ui/kit"
)

// Tales is a quest's story that waits to be read, the earliest first. The zero Tales has none.
type Tales struct {
	unread []string
	scroll kit.Scroll
}

// Add puts a text after those that wait.
func (t *Tales) Add(text string) { t.unread = append(t.unread, text) }

// Waiting reports whether there is something to read.
func (t *Tales) Waiting() bool { return len(t.unread) > 0 }

// Next puts the earliest text away.
func (t *Tales) Next() { t.unread, t.scroll = t.unread[1:], kit.Scroll{} }

// Show lays the earliest text on a parchment in the bar's place, so that the scene stays in view.
func (t *Tales) Show(u *kit.UI, l Layout) {
	const widest, margin, scrollBar, aboveButton = 560, 16, 10, 12
	button := u.Finger()
	u.Modal()
	style := storyStyle.Sized(17)
	width := min(widest, l.bar.W)
	text := u.Height(t.unread[0], width-2*margin-scrollBar, style)
	page := l.inBar(width, math.Ceil(text)+aboveButton+button+2*margin)
	l.Stand(page)
	u.Paper(page)
	page = page.Inset(margin)
	keys := append(Keys(ebiten.KeySpace), Enter...)
	place := page.CutBottom(button).Centred(180, button)
	page.CutBottom(aboveButton)
	u.Scroll(page.Move(scrollBar/2, 0), &t.scroll, func(r kit.Rect) float64 {
		top := r.Y
		u.Flow(&r, t.unread[0], style)
		return r.Y - top
	})
	if u.Button(place, kit.Button{Label: "Go on", Primary: true, Keys: keys}) {
		t.Next()
	}
}
