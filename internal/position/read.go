// Package position reads a position from a real table and answers what the
// enemy does in it. docs/solve.md describes both formats.
package position

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"unseen/board"
	"unseen/game"
)

// Limits, far above any table.
const (
	maxBytes   = 4 << 20
	maxSide    = 1024
	maxFigures = 1000
)

type file struct {
	Grid     []string          `json:"grid"`
	Figures  []json.RawMessage `json:"figures"`
	Card     *json.RawMessage  `json:"card"`
	Overlord string            `json:"overlord"`
	Rules    game.RuleSet      `json:"rules"`
}

type figure struct {
	ID     string        `json:"id"`
	Side   game.Side     `json:"side"`
	At     *board.Square `json:"at"`
	Kind   string        `json:"kind"`
	Facing board.Facing  `json:"facing"`
	Wounds int           `json:"wounds"`
	Quest  bool          `json:"quest"`
	Did    []string      `json:"did"`
	game.Stats
}

var deeds = map[string]game.Deeds{"walk": game.Walked, "run": game.Ran, "shoot": game.Acted, "cast": game.Acted,
	"fight": game.Fought, "charge": game.Walked | game.Fought}

// Read reads a position. A figure's id becomes its Name.
func Read(r io.Reader, library *game.Library) (game.Position, error) {
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), maxBytes+1))
	if err != nil {
		return game.Position{}, err
	}
	if len(text) > maxBytes {
		return game.Position{}, fmt.Errorf("the file is larger than the limit of %d MiB", maxBytes>>20)
	}
	text, err = tidy(text)
	if err != nil {
		return game.Position{}, err
	}
	var f file
	if err := decode(text, &f); err != nil {
		return game.Position{}, err
	}
	if len(f.Grid) > maxSide || len(f.Grid) > 0 && len(f.Grid[0]) > maxSide || len(f.Figures) > maxFigures {
		return game.Position{}, fmt.Errorf(
			"a position may have at most %d×%d squares and %d figures",
			maxSide,
			maxSide,
			maxFigures,
		)
	}
	for i, row := range f.Grid {
		f.Grid[i] = strings.TrimSpace(row)
	}
	p := game.Position{Overlord: word(f.Overlord), Rules: word(f.Rules)}
	p.Grid, err = board.Parse(f.Grid)
	if err != nil {
		return p, err
	}
	p.Card, err = readCard(f.Card)
	if err != nil {
		return p, fmt.Errorf("the card: %w", err)
	}
	for i, raw := range f.Figures {
		read, err := readFigure(raw, library)
		if err == nil && slices.ContainsFunc(p.Figures, func(o game.Figure) bool { return o.Name == read.Name }) {
			err = errors.New("an earlier figure has the same id")
		}
		if err != nil {
			return p, fmt.Errorf("figure %d (%q): %w", i+1, read.Name, err)
		}
		p.Figures = append(p.Figures, read)
	}
	return p, nil
}

// word is a name as it is meant, however it was typed: "Gang Up" is "gang-up".
func word[T ~string](typed T) T {
	return T(strings.Join(strings.Fields(strings.ToLower(strings.ReplaceAll(string(typed), "_", " "))), "-"))
}

func readCard(raw *json.RawMessage) (*game.Card, error) {
	if raw == nil {
		return nil, nil
	}
	card := new(game.Card)
	err := decode(*raw, card)
	card.Order = word(card.Order)
	for i, threat := range card.Threats {
		card.Threats[i] = word(threat)
	}
	return card, err
}

func readFigure(raw json.RawMessage, library *game.Library) (game.Figure, error) {
	f := figure{Stats: game.PlainStats()}
	var label struct{ ID string } // to name the figure even if another field stops the decoding
	_ = json.Unmarshal(raw, &label)
	f.ID = label.ID
	err := decode(raw, &f)
	if kind, known := library.Kind(word(f.Kind)); err == nil && known {
		f.Stats, f.Spells = kind.Stats, slices.Clone(kind.Spells)
		err = decode(raw, &f)
	} else if err == nil && f.Kind != "" {
		err = fmt.Errorf(
			"kind is %q, but must be one of %s",
			f.Kind,
			strings.Join(append(library.Names(game.Hero), library.Names(game.Enemy)...), ", "),
		)
	}
	f.Character, f.Role = word(f.Character), word(f.Role)
	read := game.Figure{
		Name:   f.ID,
		Kind:   word(f.Kind),
		Side:   word(f.Side),
		Facing: f.Facing,
		Stats:  f.Stats,
		Wounds: f.Wounds,
		Quest:  f.Quest,
	}
	if err != nil || f.ID == "" || f.Side == "" || f.At == nil {
		return read, cmp.Or(err, errors.New(`a figure needs "id", "side" and "at"`))
	}
	read.At = *f.At
	for _, did := range f.Did {
		if deeds[word(did)] == 0 {
			return read, fmt.Errorf("did has %q, but may hold only walk, run, shoot, cast, fight and charge", did)
		}
		read.Did |= deeds[word(did)]
	}
	return read, nil
}

var expected = map[reflect.Kind]string{
	reflect.Int:    "a whole number",
	reflect.String: "text in quotes",
	reflect.Uint8:  "text in quotes",
	reflect.Bool:   "true or false",
	reflect.Slice:  "a list in [ ]",
	reflect.Struct: "an object in { }",
}

// tidy names the line of a syntax error, and writes a number such as 2.0 as 2.
func tidy(text []byte) ([]byte, error) {
	var value any
	var syntax *json.SyntaxError
	if err := json.Unmarshal(text, &value); errors.As(err, &syntax) {
		return nil, fmt.Errorf(
			"line %d is not valid JSON: %w",
			1+bytes.Count(text[:max(0, syntax.Offset-1)], []byte("\n")),
			err,
		)
	} else if err != nil {
		return nil, err
	}
	return json.Marshal(value)
}

// decode reads one JSON value strictly, and words its faults for a player.
func decode[T any](text []byte, into *T) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	var mistyped *json.UnmarshalTypeError
	switch {
	case errors.As(err, &mistyped):
		field := strings.TrimPrefix(mistyped.Field, "Stats.")
		return fmt.Errorf("%s must be %s, not %s", cmp.Or(field, "it"), expected[mistyped.Type.Kind()], mistyped.Value)
	case err != nil:
		return errors.New(strings.TrimPrefix(err.Error(), "json: "))
	}
	return nil
}
