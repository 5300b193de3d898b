package typed

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// deepest is how far tables, lists and dotted keys may nest. The parser's cost grows with the square of it.
const deepest = 8

var tokenPattern = regexp.MustCompile(`(?s)"""(?:\\.|[^\\])*?"{3,5}|'''.*?'{3,5}|"(?:\\.|[^"\\\n])*"|'[^'\n]*'` +
	`|#[^\n]*|[^\s\[\]{}=,.#"']+|\S`)

type token struct {
	text string
	line int
}

// An outline is the line of each key, table and element of a TOML text, which the parser does not tell.
// A path is like /kind/2/armour. On a text that is not TOML it comes to an end, and means nothing.
type outline struct {
	lines map[string]int
	// tooDeep is the first line that nests past the limit, or 0.
	tooDeep int

	tokens []token
	tables map[string]int // how many of each [[table]] have been met
}

func newOutline(text string) *outline {
	o := &outline{lines: map[string]int{}, tables: map[string]int{}}
	line, counted := 1, 0
	for _, span := range tokenPattern.FindAllStringIndex(text, -1) {
		line += strings.Count(text[counted:span[0]], "\n")
		counted = span[0]
		if text[span[0]] != '#' {
			o.tokens = append(o.tokens, token{text[span[0]:span[1]], line})
		}
	}
	table := ""
	for o.more() {
		if o.take("[") {
			table = o.header()
		} else {
			o.pair(table)
		}
	}
	return o
}

func (o *outline) more() bool { return len(o.tokens) > 0 && o.tooDeep == 0 }

func (o *outline) next() token {
	if len(o.tokens) == 0 {
		return token{}
	}
	first := o.tokens[0]
	o.tokens = o.tokens[1:]
	return first
}

func (o *outline) take(text string) bool {
	found := o.more() && o.tokens[0].text == text
	if found {
		o.next()
	}
	return found
}

// note is the path of a part, whose line it keeps.
func (o *outline) note(parent, part string, line int) string {
	const longestPart = 64
	path := step(parent, part[:min(len(part), longestPart)])
	if o.lines[path] == 0 {
		o.lines[path] = line
	}
	if strings.Count(path, "/") > deepest {
		o.tooDeep = max(line, 1)
	}
	return path
}

func step(path, part string) string { return path + "/" + strings.ReplaceAll(part, "/", " ") }

func (o *outline) name(parent string) (path string, line int) {
	word := o.next()
	return o.note(parent, strings.Trim(word.text, `"'`), word.line), word.line
}

func (o *outline) header() string {
	listed := o.take("[")
	path := ""
	for dotted := true; dotted; {
		var line int
		path, line = o.name(path)
		dotted = o.take(".")
		if listed && !dotted {
			o.tables[path]++
		}
		if met := o.tables[path]; met > 0 {
			path = o.note(path, strconv.Itoa(met-1), line)
		}
	}
	o.take("]")
	o.take("]")
	return path
}

func (o *outline) pair(table string) {
	path, _ := o.name(table)
	for o.take(".") {
		path, _ = o.name(path)
	}
	if o.take("=") {
		o.value(path)
	}
}

// closers end a value.
var closers = []string{",", "]", "}"}

func (o *outline) value(path string) {
	switch {
	case o.take("["):
		for i := 0; o.more() && !o.take("]"); i++ {
			o.value(o.note(path, strconv.Itoa(i), o.tokens[0].line))
			o.take(",")
		}
	case o.take("{"):
		for o.more() && !o.take("}") {
			o.pair(path)
			o.take(",")
		}
	default:
		line := o.next().line
		for o.more() && o.tokens[0].line == line && !slices.Contains(closers, o.tokens[0].text) {
			o.next()
		}
	}
}
