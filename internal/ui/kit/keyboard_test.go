package kit

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestAKeyIsWhatItsLayoutPrintsOnIt(t *testing.T) {
	for _, c := range []struct {
		layout string
		place  ebiten.Key
		typed  string
		held   modifiers
		want   []ebiten.Key
	}{
		{"German Z", ebiten.KeyY, "z", modifiers{}, []ebiten.Key{ebiten.KeyZ}},
		{"German slash", ebiten.KeyDigit7, "/", modifiers{shift: true}, []ebiten.Key{ebiten.KeySlash}},
		{"French M", ebiten.KeySemicolon, "m", modifiers{}, []ebiten.Key{ebiten.KeyM}},
		{"French 6", ebiten.KeyDigit6, "-", modifiers{}, []ebiten.Key{ebiten.KeyDigit6}},
		{"Russian", ebiten.KeyF, "а", modifiers{}, []ebiten.Key{ebiten.KeyF}},
		{"Caps Lock", ebiten.KeyF, "F", modifiers{}, []ebiten.Key{ebiten.KeyF}},
		{"Control", ebiten.KeyE, "e", modifiers{control: true}, nil},
		{"Command", ebiten.KeyS, "s", modifiers{meta: true}, nil},
		{"Alt", ebiten.KeyTab, "", modifiers{alt: true}, nil},
	} {
		var e events
		new(keyboard).read(&e, strokes{modifiers: c.held, pressed: []ebiten.Key{c.place}, typed: []rune(c.typed)})
		if !slices.Equal(e.keys, c.want) || c.held.command() && len(e.chars) > 0 {
			t.Errorf("%s gives %v and types %q, want %v", c.layout, e.keys, string(e.chars), c.want)
		}
	}
}

func TestAShortcutGoesByTheLayoutThoughItTypesNothing(t *testing.T) {
	var e events
	german := func(ebiten.Key) string { return "z" }
	s := strokes{modifiers: modifiers{control: true}, pressed: []ebiten.Key{ebiten.KeyY}, printed: german}
	new(keyboard).read(&e, s)
	if !slices.Equal(e.shortcuts, []ebiten.Key{ebiten.KeyZ}) {
		t.Errorf("got %v", e.shortcuts)
	}
}

func TestAPasteIsOneLineWithinTheLimit(t *testing.T) {
	u, f := New(), Field{Text: "a", Limit: 6}
	u.events.paste.text = " 12\r\n345678\n"
	u.edit(&f)
	if f.Text != "a12 34" {
		t.Errorf("got %q", f.Text)
	}
}

func TestEachTextSizeIsLargerThanTheLastOnAPhone(t *testing.T) {
	for _, window := range []Point{{320, 568}, {360, 700}, {390, 844}, {844, 340}, {667, 320}} {
		last := 0.0
		for _, size := range []float64{0.88, 1, 1.15, LargestText} {
			got := enlargement(window.X, window.Y, size)
			if got < last+0.02 {
				t.Errorf("in %v, size %v is %v after %v", window, size, got, last)
			}
			last = got
		}
	}
}
