package typeset

import (
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/bidi"
	"github.com/hajimehoshi/ebiten/v2"
)

// A Face is a typeface at one size, with the other fonts behind it.
type Face struct {
	setter *Setter
	own    font
	size   float64
	lines  memo[string, []run]
	wraps  memo[wrapping, []string]
}

// A memo remembers answers, and forgets them all when it has many.
type memo[K comparable, V any] map[K]V

func (m *memo[K, V]) get(key K, work func(K) V) V {
	const most = 2000
	answer, known := (*m)[key]
	if !known {
		answer = work(key)
		if *m == nil || len(*m) >= most {
			*m = memo[K, V]{}
		}
		(*m)[key] = answer
	}
	return answer
}

// Width measures one line.
func (f *Face) Width(line string) (width float64) {
	for _, r := range f.lines.get(line, f.set) {
		width += r.width
	}
	return width
}

// Draw writes one line from the left end of its baseline.
func (f *Face) Draw(dst *ebiten.Image, line string, x, baseline float64, colour ebiten.ColorScale) {
	for _, r := range f.lines.get(line, f.set) {
		r.draw(dst, x, baseline, colour)
		x += r.width
	}
}

// RightToLeft reports whether most of a text's letters are read that way. The first letter would not tell:
// an English sentence may begin with an Arabic name.
func RightToLeft(text string) bool {
	lead := 0
	for _, r := range text {
		switch {
		case !unicode.IsLetter(r):
		case r > unicode.MaxLatin1 && unicode.In(r, unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana):
			lead++
		default:
			lead--
		}
	}
	return lead > 0
}

// set gives a line's runs, from left to right.
func (f *Face) set(line string) (runs []run) {
	for _, s := range leftToRight(f.spans(line)) {
		shaped, sound := s.font.set(string(s.text), f.size, s.level%2 == 1)
		if !sound && s.font != f.own {
			return f.set(line)
		}
		runs = append(runs, shaped)
	}
	return runs
}

// A span is text of one font and one direction. That is right to left at an odd level.
type span struct {
	text  []rune
	font  font
	level bidi.Level
}

// spans splits a line, in the order in which it is read. text.MultiFace would not do: it sets its pieces from
// left to right, and so puts Arabic words in the wrong order.
func (f *Face) spans(line string) (spans []span) {
	letters, direction := []rune(strings.Map(printable, line)), bidi.LeftToRight
	if RightToLeft(line) {
		direction = bidi.RightToLeft
	}
	ways := new(bidi.Paragraph).Segment(letters, direction)
	for i := range ways.NumRuns() {
		way := ways.Run(i)
		var before font
		for _, r := range letters[way.Start:way.End] {
			chosen := f.fontFor(r, before)
			if chosen != before {
				spans = append(spans, span{font: chosen, level: way.Level})
			}
			last := &spans[len(spans)-1]
			last.text, before = append(last.text, r), chosen
		}
	}
	return spans
}

// printable makes a space of whatever would end a line or has no shape.
func printable(r rune) rune {
	if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) {
		return ' '
	}
	return r
}

// leftToRight reorders spans as Unicode's rule L2 does: from the deepest level up, each stretch at that level
// or deeper turns round.
func leftToRight(spans []span) []span {
	var deepest bidi.Level
	for _, s := range spans {
		deepest = max(deepest, s.level)
	}
	for level := deepest; level > 0; level-- {
		start := 0
		for end := range len(spans) + 1 {
			if end == len(spans) || spans[end].level < level {
				slices.Reverse(spans[start:end])
				start = end + 1
			}
		}
	}
	return spans
}
