// Package wording compares and quotes the words that people type into a map.
package wording

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
)

// Fold is text without its letter case or outer spaces.
func Fold(text string) string { return strings.ToLower(strings.TrimSpace(text)) }

// Key is text without its letter case or anything between its words, so that
// "Skeleton Archer" and "skeleton_archer" are the same.
func Key(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || r == '_' || r == '-' {
			return -1
		}
		return unicode.ToLower(r)
	}, text)
}

// Nearest is the choice spelt most like word, and whether word is near enough
// to pass for a slip of the fingers.
func Nearest(word string, choices []string) (nearest string, near bool) {
	word = Key(clip(word))
	least := -1
	for _, choice := range choices {
		key := Key(clip(choice))
		d := levenshtein.ComputeDistance(word, key)
		if d == 2 && swapped(word, key) {
			d = 1
		}
		if least < 0 || d < least {
			nearest, least = choice, d
			near = d <= min(2, (max(len(word), len(key))+1)/4)
		}
	}
	return nearest, near
}

// swapped reports whether b is a with two neighbouring letters exchanged.
func swapped(a, b string) bool {
	for i := 0; len(a) == len(b) && i+1 < len(a); i++ {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}

// Hint follows the complaint that word is not among choices. It ends the sentence.
func Hint(word string, choices []string) string {
	nearest, near := Meant(word, choices)
	switch {
	case near:
		return "did you mean " + Quote(nearest) + "?"
	case len(choices) == 0:
		return "there are none"
	}
	return "the nearest is " + Quote(nearest) + ", of " + List(choices)
}

// Quote puts text from a map in quotes, short enough and safe to print.
func Quote(text string) string { return strconv.Quote(clip(text)) }

func clip(text string) string { return Cut(text, 80) }

// Cut is the first most letters of text, with an ellipsis for any more.
func Cut(text string, most int) string {
	count := 0
	for i := range text {
		if count++; count > most {
			return text[:i] + "…"
		}
	}
	return text
}

// List joins names with commas, and counts those past the first 30.
func List(names []string) string {
	const most = 30
	list := Line(strings.Join(names[:min(len(names), most)], ", "))
	if len(names) > most {
		list += " and " + strconv.Itoa(len(names)-most) + " more"
	}
	return list
}

// Line is text on one line, without the characters that command a terminal.
func Line(text string) string { return strings.ReplaceAll(Text(text), "\n", " ") }

// Text is like Line, but keeps the line breaks.
func Text(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case r != '\n' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)):
			return -1
		}
		return r
	}, text))
}
