package panel

import (
	"github.com/hajimehoshi/ebiten/v2"

	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/hand"
)

// A Choice is a plain button with what it does.
type Choice = hand.Choice

// A Control is a button with what it does.
type Control struct {
	kit.Button
	// Do runs even if the button is disabled, so that it can say why.
	Do func()
}

func (c Control) show(u *kit.UI, r kit.Rect) {
	if len(c.Keys) > 0 && c.Tip != "" && !u.Touch() {
		c.Tip += " (" + u.KeyFor(c.Keys[0]) + ")"
	}
	if u.ButtonResponse(r, c.Button).Clicked {
		c.Do()
	}
}

// Keys lists the keys of a button.
func Keys(keys ...ebiten.Key) []ebiten.Key { return keys }

// Enter is both keys of that name.
var Enter = Keys(ebiten.KeyEnter, ebiten.KeyNumpadEnter)
