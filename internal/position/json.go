package position

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"unicode/utf8"

	"unseen/internal/typed"
	"unseen/internal/wording"
)

// tidy names the place of a syntax error, and writes a number such as 2.0 as 2.
func tidy(text []byte) ([]byte, error) {
	var value any
	err := json.Unmarshal(text, &value)
	if syntax, broken := errors.AsType[*json.SyntaxError](err); broken {
		return nil, syntaxFault(text, syntax)
	}
	if err != nil {
		return nil, err
	}
	return json.Marshal(value)
}

func syntaxFault(text []byte, syntax *json.SyntaxError) error {
	at := max(0, int(syntax.Offset)-1)
	for at > 0 && !utf8.RuneStart(text[at]) {
		at--
	}
	// A curly quote that was meant to end a text is taken into it, and the fault shows later.
	lineStart := bytes.LastIndexByte(text[:at], '\n') + 1
	if curly := bytes.IndexAny(text[lineStart:at], "“”"); curly >= 0 {
		at = lineStart + curly
	}
	line, column := typed.Place(text, at)
	r, size := utf8.DecodeRune(text[at:])
	if what, stray := typed.Stray(r); stray && size > 0 {
		return fmt.Errorf("line %d, column %d has %s", line, column, what)
	}
	return fmt.Errorf("line %d is not valid JSON, at column %d: %w", line, column, syntax)
}

var expected = map[reflect.Kind]string{
	reflect.Int:    "a whole number",
	reflect.String: "text in quotes",
	reflect.Uint8:  "text in quotes",
	reflect.Bool:   "true or false",
	reflect.Slice:  "a list in [ ]",
	reflect.Struct: "an object in { }",
}

// decode reads one JSON value strictly, and words its faults for a player.
func decode[T any](text []byte, into *T) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	if err == nil {
		return nil
	}
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := strings.TrimPrefix(mistyped.Field, "Stats.")
		return fmt.Errorf("%s must be %s, not %s", cmp.Or(field, "it"), expected[mistyped.Type.Kind()], mistyped.Value)
	}
	said := strings.TrimPrefix(err.Error(), "json: ")
	quoted, unknown := strings.CutPrefix(said, "unknown field ")
	if !unknown {
		return errors.New(said)
	}
	name, _ := strconv.Unquote(quoted)
	var names []string
	for known := range fieldsOf(reflect.TypeFor[T]()) {
		names = append(names, known)
	}
	return fmt.Errorf("unknown field %s; %s", wording.Quote(name), wording.Hint(name, names))
}
