package kit

import (
	"slices"
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/internal/ui/kit/typeset"
)

// A Field is the state of a one-line text field.
type Field struct {
	Text string
	// Limit is the most characters it takes. Zero means 200.
	Limit int
	// Focused is whether it takes the keys. A click on it sets that, and one elsewhere clears it.
	Focused bool
	// Ask, if set, gets the text some other way in place of the keys. It is called only once the finger
	// has lifted, since it may stop the window from hearing that.
	Ask func(label, text string) string

	fromEnd int    // the caret, in characters
	fault   string // of the last paste
}

// Field paints a text field and reports whether Enter was pressed in it. While it has the focus it
// uses up every key but Escape, so place it before buttons that have keys.
func (u *UI) Field(r Rect, label string, f *Field) bool {
	response := u.Region(label, r)
	if f.Ask != nil && response.Clicked {
		f.Text = f.Ask(label, f.Text)
	}
	if f.Ask == nil && u.events.pressed && u.listening() {
		f.Focused = r.Contains(u.pointer.origin)
	}
	entered := false
	if f.Focused && u.listening() {
		entered = u.Pressed(ebiten.KeyEnter, ebiten.KeyNumpadEnter)
		u.edit(f)
		u.events.keys = slices.DeleteFunc(u.events.keys, func(key ebiten.Key) bool { return key != ebiten.KeyEscape })
	}

	u.Well(r)
	if f.Focused {
		u.Outline(r, 5, 1.5, Gold)
	}
	inside, text := r.Pad(10, 2), []rune(f.Text)
	caret := u.Width(string(text[:max(0, len(text)-f.fromEnd)]), Body)
	if typeset.RightToLeft(f.Text) {
		caret = u.Width(f.Text, Body) - caret
	}
	u.Clip(inside.Pad(-2, 0), func() {
		x := inside.X - max(0, caret-inside.W)
		if f.Text == "" {
			u.Label(inside, label, Body.In(Fade(Muted, 0.6)))
		}
		u.Label(R(x, inside.Y, u.Width(f.Text, Body)+1, inside.H), f.Text, Body)
		if f.Focused {
			u.Fill(R(x+caret, r.Centre().Y-9, 1.5, 18), Gold)
		}
	})
	if f.Focused && f.fault != "" {
		u.tip = tip{text: f.fault, anchor: r, shown: true}
	}
	return entered
}

func (u *UI) edit(f *Field) {
	text, limit := []rune(f.Text), f.Limit
	if limit == 0 {
		limit = 200
	}
	caret := max(0, len(text)-f.fromEnd)
	if len(u.events.chars) > 0 || u.events.paste != (paste{}) {
		f.fault = u.events.paste.fault
	}
	pasted := strings.Join(strings.Fields(u.events.paste.text), " ") // on one line
	for _, r := range string(u.events.chars) + pasted {
		if unicode.IsPrint(r) && len(text) < limit {
			text = slices.Insert(text, caret, r)
			caret++
		}
	}
	switch {
	case u.Repeated(ebiten.KeyBackspace) && caret > 0:
		caret--
		text = slices.Delete(text, caret, caret+1)
	case u.Repeated(ebiten.KeyDelete) && caret < len(text):
		text = slices.Delete(text, caret, caret+1)
	case u.Repeated(ebiten.KeyLeft):
		caret = max(0, caret-1)
	case u.Repeated(ebiten.KeyRight):
		caret = min(len(text), caret+1)
	case u.Pressed(ebiten.KeyHome):
		caret = 0
	case u.Pressed(ebiten.KeyEnd):
		caret = len(text)
	}
	f.Text, f.fromEnd = string(text), len(text)-caret
}
