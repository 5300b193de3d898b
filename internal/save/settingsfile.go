package save

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"unseen/internal/play"
)

const (
	settingsFormat   = 2
	maxSettingsBytes = 1 << 20
)

type storedSettings struct {
	Format int `json:"format"`
	Settings
}

func encodeSettings(s Settings) ([]byte, error) {
	text, err := json.MarshalIndent(storedSettings{settingsFormat, s}, "", "  ")
	if len(text) >= maxSettingsBytes {
		return nil, fmt.Errorf("the settings have grown past the limit of %d MiB", maxSettingsBytes>>20)
	}
	return append(text, '\n'), err
}

// allowed says what each key may be.
var allowed = map[string]string{
	"speed":           "a number from 0.1 to 1000",
	"step":            "true or false",
	"text_size":       "a number from 0.5 to 3",
	"colour_blind":    "true or false",
	"volume":          "a number from 0 to 1",
	"undo_past_rolls": "true or false",
	"brace":           `"ask", "always" or "never"`,
	"reduced_motion":  "true or false",
	"full_screen":     "true or false",
	"keys":            `commands with their keys, like {"undo": "B"}`,
	"walls":           "the lists that the game wrote there",
}

// A reading is what could be made of a file of settings.
type reading struct {
	Settings
	// slips says what was passed over.
	slips []string
	// sound is a file that needed no allowances, but for keys that mean nothing.
	sound bool
}

// A member is a key of a JSON object, as it was typed.
type member struct {
	key   string
	value json.RawMessage // nil if it cannot be read
	line  int
}

// decodeSettings takes every key that it can. It fails only for a file that is not its to read.
func decodeSettings(file []byte) (reading, error) {
	if len(file) > maxSettingsBytes {
		return reading{}, fmt.Errorf("larger than the limit of %d MiB", maxSettingsBytes>>20)
	}
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), file) // what it cannot read, it replaces
	r := reading{Settings: DefaultSettings(), sound: true}
	syntax, broken := errors.AsType[*json.SyntaxError](json.Unmarshal(text, new(json.RawMessage)))
	if broken {
		r.slip("line %d is not valid JSON (look for a missing or extra comma, or quotes that are not straight)",
			lineAt(text, int(syntax.Offset)-1))
	}
	format := 0
	for _, m := range members(text) {
		if m.key != "format" {
			r.take(m)
		} else if json.Unmarshal(m.value, &format) == nil && format > settingsFormat {
			return reading{}, fmt.Errorf("%w (format %d)", errNewer, format)
		}
	}
	r.sound = r.sound && format > 0
	return r, nil
}

func (r *reading) slip(format string, args ...any) {
	r.slips, r.sound = append(r.slips, fmt.Sprintf(format, args...)), false
}

// take applies one key, if its value is allowed.
func (r *reading) take(m member) {
	want, known := allowed[m.key]
	if !known {
		keys := strings.Join(slices.Sorted(maps.Keys(allowed)), ", ")
		r.slips = append(r.slips, fmt.Sprintf("line %d has %.40q, which is none of %s", m.line, m.key, keys))
		return
	}
	tried := r.Settings
	tried.Walls, tried.Keys = maps.Clone(tried.Walls), maps.Clone(tried.Keys)
	err := json.Unmarshal(fmt.Appendf(nil, "{%q: %s}", m.key, m.value), &tried)
	brace := play.Bracing(strings.ToLower(strings.TrimSpace(string(tried.Brace))))
	r.sound = r.sound && brace == tried.Brace
	tried.Brace = brace
	if err != nil || tried.validate() != nil {
		r.slip("on line %d, %s must be %s, so it has its usual value", m.line, m.key, want)
		return
	}
	r.Settings = tried
}

var keyPattern = regexp.MustCompile(`"([\w -]*)"\s*:`)

// members finds each key with the value after it, whatever is amiss between them.
func members(text []byte) []member {
	var found []member
	for at, line := 0, 1; ; {
		match := keyPattern.FindSubmatchIndex(text[at:])
		if match == nil {
			return found
		}
		line += bytes.Count(text[at:at+match[0]], []byte("\n"))
		m := member{key: strings.ToLower(string(text[at+match[2] : at+match[3]])), line: line}
		start, end := at+match[0], at+match[1]
		decoder := json.NewDecoder(bytes.NewReader(text[end:]))
		if decoder.Decode(&m.value) == nil {
			end += int(decoder.InputOffset())
		}
		// The line goes on after the value only if that was not all of it, as in 0,7 or 50%.
		if runsOn.Match(text[end:]) {
			m.value = nil
		}
		found = append(found, m)
		if len(found) == mostMembers {
			return found
		}
		at, line = end, line+bytes.Count(text[start:end], []byte("\n"))
	}
}

const mostMembers = 64

var runsOn = regexp.MustCompile(`^(,\d|[\w%.])`)

func lineAt(text []byte, offset int) int { return 1 + bytes.Count(text[:max(0, offset)], []byte("\n")) }
