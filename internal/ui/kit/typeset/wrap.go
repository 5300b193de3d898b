package typeset

import (
	"slices"
	"sort"
	"strings"

	"github.com/go-text/typesetting/segmenter"
)

type wrapping struct {
	text  string
	width float64
}

// Wrap breaks text into lines no wider than a width, where Unicode lets a line end. A word that is too wide
// for any line breaks between its letters.
func (f *Face) Wrap(text string, width float64) []string {
	return slices.Clone(f.wraps.get(wrapping{text, width}, f.wrap))
}

func (f *Face) wrap(w wrapping) (lines []string) {
	for paragraph := range strings.SplitSeq(w.text, "\n") {
		line, used := "", 0.0
		for _, piece := range f.pieces(paragraph, w.width) {
			if line != "" && piece != " " && used+f.Width(trimmed(piece)) > w.width {
				lines = append(lines, trimmed(line))
				line, used = "", 0
			}
			line += piece
			used += f.Width(piece)
		}
		lines = append(lines, trimmed(line))
	}
	return lines
}

func trimmed(text string) string { return strings.TrimRight(text, " ") }

// pieces splits a paragraph wherever a line may end. Each has the spaces that follow it.
func (f *Face) pieces(paragraph string, width float64) (pieces []string) {
	var s segmenter.Segmenter
	s.Init([]rune(paragraph))
	for words := s.LineIterator(); words.Next(); {
		word := string(words.Line().Text)
		if f.Width(trimmed(word)) > width {
			pieces = append(pieces, letters(word)...)
		} else {
			pieces = append(pieces, word)
		}
	}
	return pieces
}

// letters splits text into what a reader takes for one, with its accents.
func letters(text string) (split []string) {
	var s segmenter.Segmenter
	s.Init([]rune(text))
	for each := s.GraphemeIterator(); each.Next(); {
		split = append(split, string(each.Grapheme().Text))
	}
	return split
}

// Shortened is as much of a line as fits a width with an ellipsis after it.
func (f *Face) Shortened(line string, width float64) string {
	all := letters(line)
	first := func(count int) string { return strings.Join(all[:count], "") + "…" }
	return first(sort.Search(len(all), func(count int) bool { return f.Width(first(count+1)) > width }))
}
