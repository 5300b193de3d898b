// Package typeset measures, wraps and draws text in any script, with Ebitengine's text/v2. A letter that the
// game's own fonts lack comes from a quest's, or else from the system's. All lengths are in pixels.
package typeset

import (
	"slices"
	"sync"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/gofont/gosmallcaps"
)

// A Typeface is one of the game's own.
type Typeface int

// The typefaces. Caps is small capitals.
const (
	Regular Typeface = iota
	Bold
	Caps
)

var typefaces = sync.OnceValue(func() (fonts [3]font) {
	for i, file := range [][]byte{goregular.TTF, gobold.TTF, gosmallcaps.TTF} {
		fonts[i], _ = readFont(file, 0) // They are part of the program.
	}
	return fonts
})

// A font is a source of letters.
type font interface {
	has(r rune) bool
	// set shapes text that runs one way. It fails if the font proves to be damaged, and from then on has nothing.
	set(text string, size float64, rightToLeft bool) (run, bool)
}

// A run is shaped text.
type run struct {
	width float64
	// draw starts from the left end of the baseline.
	draw func(dst *ebiten.Image, x, y float64, colour ebiten.ColorScale)
}

// A Setter holds the fonts of one window. The zero Setter is ready, and is for one goroutine.
type Setter struct {
	faces  map[faceKey]*Face
	quest  []font
	system system
}

type faceKey struct {
	typeface Typeface
	size     int
}

// Face is a typeface at a size, which is whole because the shaper spaces letters for no other.
func (s *Setter) Face(typeface Typeface, size int) *Face {
	key := faceKey{typeface, max(1, size)}
	if s.faces == nil {
		s.faces = map[faceKey]*Face{}
	}
	if s.faces[key] == nil {
		s.faces[key] = &Face{setter: s, own: typefaces()[typeface], size: float64(key.size)}
	}
	return s.faces[key]
}

// UseFonts takes a quest's font files in place of the last one's. It passes over one that it cannot read.
func (s *Setter) UseFonts(files [][]byte) {
	if len(files)+len(s.quest) == 0 {
		return
	}
	s.quest, s.faces = nil, nil
	for _, file := range files {
		if f, ok := readFont(file, 0); ok {
			s.quest = append(s.quest, f)
		}
	}
}

// Refresh takes up the system's fonts that have been found in the background, and reports whether there were any.
func (s *Setter) Refresh() bool {
	found := s.system.collect()
	if found {
		s.faces = nil
	}
	return found
}

// fontFor picks the font of a character. Whatever is neither a letter nor a digit stays with the font before it,
// if that has it. A character that no font has is the game's own box.
func (f *Face) fontFor(r rune, before font) font {
	joins := unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf)
	between := !unicode.IsLetter(r) && !unicode.IsDigit(r)
	has := func(candidate font) bool { return candidate.has(r) }
	switch {
	case before != nil && (joins || between && before.has(r)):
		return before
	case joins || f.own.has(r):
		return f.own
	}
	if i := slices.IndexFunc(f.setter.quest, has); i >= 0 {
		return f.setter.quest[i]
	}
	if found, ok := f.setter.system.fontFor(r); ok {
		return found
	}
	return f.own
}
