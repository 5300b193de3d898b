//go:build !js

package kit

import (
	"slices"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"
)

// nextTouch is the fingers in this tick.
func nextTouch() (t touch) {
	ids := ebiten.AppendTouchIDs(nil)
	slices.Sort(ids)
	for _, id := range ids {
		t.fingers = append(t.fingers, Pt(ebiten.TouchPositionF(id)))
	}
	return t
}

// cursorPosition is where the mouse is, in the screen's pixels.
func cursorPosition() Point { return Pt(ebiten.CursorPositionF()) }

// wheelNotches is how far the wheel has turned up in this tick.
func wheelNotches() float64 {
	_, notches := ebiten.Wheel()
	return notches
}

// askToPaste reads the clipboard in the background, since on Linux that runs a program.
func askToPaste() {
	go func() {
		text, _ := clipboard.ReadAll() // an empty clipboard is an error too
		if clipboard.Unsupported {
			offerPaste(paste{fault: "To paste, install xclip, xsel or wl-clipboard."})
		} else {
			offerPaste(paste{text: text})
		}
	}()
}
