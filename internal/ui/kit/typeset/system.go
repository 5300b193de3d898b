//go:build !js

package typeset

import (
	"io"
	"log"
	"os"
	"slices"

	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
)

// system is the fonts that are installed. It searches them in the background, and only once a character needs it:
// the first search on a computer reads them all.
type system struct {
	fonts   []font
	asked   map[rune]bool
	waiting []rune
	// answer is not nil while a search runs, and only that search may use the finder.
	answer chan []font
	finder finder
}

func (s *system) fontFor(r rune) (font, bool) {
	if i := slices.IndexFunc(s.fonts, func(f font) bool { return f.has(r) }); i >= 0 {
		return s.fonts[i], true
	}
	if s.asked == nil {
		s.asked = map[rune]bool{}
	}
	if !s.asked[r] {
		s.asked[r] = true
		s.waiting = append(s.waiting, r)
	}
	return nil, false
}

// collect takes up the fonts of a search that has ended, and reports whether there were any. It starts the next.
func (s *system) collect() bool {
	var found []font
	select {
	case found = <-s.answer:
		s.fonts, s.answer = append(s.fonts, found...), nil
	default:
	}
	if s.answer == nil && len(s.waiting) > 0 {
		wanted, answer := s.waiting, make(chan []font, 1)
		s.waiting, s.answer = nil, answer
		go func() { answer <- s.finder.find(wanted) }()
	}
	return len(found) > 0
}

// A finder gives each of the system's fonts at most once.
type finder struct {
	index *fontscan.FontMap
	given map[fontscan.Location]bool
}

func (f *finder) find(wanted []rune) (found []font) {
	if f.index == nil {
		f.index, f.given = fontscan.NewFontMap(log.New(io.Discard, "", 0)), map[fontscan.Location]bool{}
		_ = f.index.UseSystemFonts("") // with none, nothing is found
		f.index.SetQuery(fontscan.Query{Families: []string{fontscan.SansSerif}})
	}
	for _, r := range wanted {
		f.index.SetScript(language.LookupScript(r))
		face := f.index.ResolveFace(r)
		if face == nil {
			continue
		}
		place := f.index.FontLocation(face.Font)
		if _, has := face.NominalGlyph(r); !has || f.given[place] {
			continue
		}
		f.given[place] = true
		file, _ := os.ReadFile(place.File) // no bytes are no font
		if read, ok := readFont(file, int(place.Index)); ok {
			found = append(found, read)
		}
	}
	return found
}
