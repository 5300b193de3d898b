package typed

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/BurntSushi/toml"

	"unseen/internal/wording"
)

// MaxBytes is the size of the largest TOML file that is read.
const MaxBytes = 256 << 10

// A Fault is a mistake in a file.
type Fault struct {
	File string
	Line int // 0 if it is the whole file's
	Text string
}

func (f *Fault) Error() string {
	if f.Line == 0 {
		return f.File + ": " + f.Text
	}
	return fmt.Sprintf("%s, line %d: %s", f.File, f.Line, f.Text)
}

// A Value is a table, a list or a single value of a TOML file, which knows where it was typed.
type Value struct {
	// Key is what the value, or the list that it is in, was typed under.
	Key string

	file   string
	line   int
	path   string
	lines  map[string]int
	parsed any
}

// TOML reads a file. Faults call it by its name.
func TOML(name string, data []byte) (Value, error) {
	if len(data) > MaxBytes {
		return Value{}, &Fault{File: name, Text: fmt.Sprintf("it is larger than the limit of %d KiB", MaxBytes>>10)}
	}
	text := Text(data)
	o := newOutline(string(text))
	if o.tooDeep > 0 {
		return Value{}, &Fault{name, o.tooDeep, fmt.Sprintf("it nests past the limit of %d levels", deepest)}
	}
	var table map[string]any
	if err := toml.Unmarshal(text, &table); err != nil {
		return Value{}, syntaxFault(name, text, err)
	}
	return Value{file: name, lines: o.lines, parsed: table}, nil
}

func syntaxFault(name string, text []byte, err error) error {
	parse, ok := errors.AsType[toml.ParseError](err)
	if !ok {
		return &Fault{File: name, Text: wording.Line(err.Error())}
	}
	fault := &Fault{name, parse.Position.Line,
		"this is not valid TOML: " + wording.Cut(wording.Line(parse.Message), 200)}
	if strings.Contains(parse.Message, "escape") {
		fault.Text += `; write a path with / and not \`
	}
	if !utf8.Valid(text) {
		fault.Text = "it is not UTF-8 text; save the file as UTF-8"
		return fault
	}
	for r := range strays {
		named := strings.Contains(parse.Message, strconv.QuoteRune(r)) || strings.Contains(parse.Message, `"`+string(r))
		if named {
			what, _ := Stray(r)
			fault.Text = "it has " + what
		}
	}
	return fault
}

// Faultf is a mistake in the value.
func (v Value) Faultf(format string, args ...any) error {
	return &Fault{v.file, v.line, fmt.Sprintf(format, args...)}
}

func (v Value) child(key, part string, parsed any) Value {
	v.Key, v.path, v.parsed = key, step(v.path, part), parsed
	v.line = cmp.Or(v.lines[v.path], v.line)
	return v
}

// Fields lists a table's values in the order of their lines. Their keys must be among those given, however
// they are spaced or capitalised, and are then spelt as given.
func (v Value) Fields(keys ...string) ([]Value, error) {
	table, ok := v.parsed.(map[string]any)
	if !ok {
		return nil, v.Faultf("%s must be a table, with keys such as %s", v.Key, keys[0])
	}
	var fields []Value
	for _, key := range slices.Sorted(maps.Keys(table)) {
		fields = append(fields, v.child(key, key, table[key]))
	}
	slices.SortStableFunc(fields, func(a, b Value) int { return a.line - b.line })
	for i, field := range fields {
		key, known := Match(field.Key, keys)
		if !known {
			return nil, field.Faultf("the key %s is unknown; %s", wording.Quote(field.Key),
				wording.Hint(field.Key, keys))
		}
		if slices.ContainsFunc(fields[:i], func(earlier Value) bool { return earlier.Key == key }) {
			return nil, field.Faultf("%s is given twice", key)
		}
		fields[i].Key = key
	}
	return fields, nil
}

// Match is the choice that a word is, however it is spaced or capitalised.
func Match(word string, choices []string) (string, bool) {
	key := wording.Key(word)
	i := slices.IndexFunc(choices, func(choice string) bool { return wording.Key(choice) == key })
	if i < 0 {
		return word, false
	}
	return choices[i], true
}

// List is a list's elements. A lone value counts as a list of one.
func (v Value) List() []Value {
	var list []Value
	switch parsed := v.parsed.(type) {
	case []map[string]any:
		for i, table := range parsed {
			list = append(list, v.child(v.Key, strconv.Itoa(i), table))
		}
	case []any:
		for i, element := range parsed {
			list = append(list, v.child(v.Key, strconv.Itoa(i), element))
		}
	default:
		list = []Value{v}
	}
	return list
}

// Text is a text of at most so many characters, with nothing in it that commands a terminal.
func (v Value) Text(longest int) (string, error) {
	text, ok := v.parsed.(string)
	if !ok {
		return "", v.Faultf("%s must be text in quotes", v.Key)
	}
	text = wording.Text(text)
	if utf8.RuneCountInString(text) > longest {
		return "", v.Faultf("%s is longer than the limit of %d characters", v.Key, longest)
	}
	return text, nil
}

// Line is Text on one line.
func (v Value) Line(longest int) (string, error) {
	text, err := v.Text(longest)
	return wording.Line(text), err
}

// Int is a whole number, even one typed in quotes or with a point.
func (v Value) Int() (int, error) {
	n, err := strconv.ParseFloat(strings.TrimSpace(fmt.Sprint(v.parsed)), 64)
	if err != nil || n != math.Trunc(n) || math.Abs(n) > math.MaxInt32 {
		return 0, v.Faultf("%s is %s, but must be a whole number", v.Key, wording.Quote(fmt.Sprint(v.parsed)))
	}
	return int(n), nil
}

// Bool is true or false, even in quotes.
func (v Value) Bool() (bool, error) {
	on, err := strconv.ParseBool(wording.Fold(fmt.Sprint(v.parsed)))
	if err != nil {
		return false, v.Faultf("%s is %s, but must be true or false", v.Key, wording.Quote(fmt.Sprint(v.parsed)))
	}
	return on, nil
}
