// Package typed reads the files that people type by hand, and tells of a mistake in one with its place.
package typed

import (
	"bytes"
	"fmt"
	"regexp"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var lineEnd = regexp.MustCompile(`\r\n?`)

// Text is a file as UTF-8, without its byte order mark, and with every line ended by a line feed.
func Text(data []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // it replaces what it cannot read
	return lineEnd.ReplaceAll(text, []byte("\n"))
}

// Place is the line and the column, both from 1, of a byte of a text.
func Place(text []byte, offset int) (line, column int) {
	before := text[:max(0, min(offset, len(text)))]
	start := bytes.LastIndexByte(before, '\n') + 1
	return 1 + bytes.Count(before, []byte("\n")), 1 + utf8.RuneCount(before[start:])
}

type stray struct{ name, cure string }

const (
	straighten = `type a straight one (") in its place`
	respace    = "type a plain space in its place"
	hyphenate  = "type a hyphen (-) in its place"
)

// strays are what word processors and phones put in place of what was typed.
var strays = map[rune]stray{
	'“': {"a curly quote", straighten}, '”': {"a curly quote", straighten}, '„': {"a curly quote", straighten},
	'‘': {"a curly quote", straighten}, '’': {"a curly quote", straighten}, '″': {"a double prime", straighten},
	'«': {"an angle quote", straighten}, '»': {"an angle quote", straighten}, '＂': {"a wide quote", straighten},
	'\u00a0': {"a no-break space", respace}, '\u202f': {"a narrow no-break space", respace},
	'\u2009': {"a thin space", respace}, '\u3000': {"a wide space", respace},
	'\u200b': {"a zero-width space", "delete it"}, '\ufeff': {"a byte order mark", "delete it"},
	'\u2028': {"a line separator", "type a plain line break in its place"},
	'–':      {"an en dash", hyphenate}, '—': {"an em dash", hyphenate}, '−': {"a minus sign", hyphenate},
	'…': {"an ellipsis", "type three full stops in its place"},
	'，': {"a wide comma", "type a plain comma in its place"}, '：': {"a wide colon", "type a plain colon in its place"},
}

// Stray names a character that has no place in a file's syntax, and says what to do about it.
// It reports false for ASCII, which is what its author meant to type.
func Stray(r rune) (string, bool) {
	if r < utf8.RuneSelf {
		return "", false
	}
	if r == utf8.RuneError {
		return "a byte that is not UTF-8; save the file as UTF-8", true
	}
	known, ok := strays[r]
	if !ok {
		known = stray{"a character that does not belong there", "delete or retype it"}
	}
	return fmt.Sprintf("%s (%#U); %s", known.name, r, known.cure), true
}
