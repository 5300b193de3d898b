package position

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"

	"unseen/board"
	"unseen/game"
)

// file is the form of a position, with its parts as they are read or written.
type file[Figure, Card any] struct {
	Grid     []string     `json:"grid"`
	Figures  []Figure     `json:"figures"`
	Card     *Card        `json:"card,omitempty"`
	FaceUp   bool         `json:"face_up,omitempty"`
	Turn     string       `json:"turn,omitempty"`
	Overlord string       `json:"overlord,omitempty"`
	Rules    game.RuleSet `json:"rules,omitempty"`
	Commands int          `json:"commands,omitempty"`
	Timer    int          `json:"timer,omitempty"`
	Progress Progress     `json:"progress,omitzero"`
}

type figure struct {
	ID     string        `json:"id"`
	Side   game.Side     `json:"side"`
	Kind   string        `json:"kind"`
	At     *board.Square `json:"at"`
	Facing board.Facing  `json:"facing"`
	game.Stats
	Wounds int      `json:"wounds"`
	Quest  bool     `json:"quest"`
	Hunted bool     `json:"hunted"`
	Did    []string `json:"did"`
	Acted  bool     `json:"acted"`
	Asleep bool     `json:"asleep"`

	// The rest is what play leaves behind.
	Hits       int           `json:"hits"`
	Braced     bool          `json:"braced"`
	Pinned     bool          `json:"pinned"`
	CutOff     bool          `json:"cut_off"`
	Charms     game.Charms   `json:"charms"`
	Recharging []int         `json:"recharging"`
	Lead       *board.Square `json:"lead"`
	Retreats   int           `json:"retreats"`
	Alert      bool          `json:"alert"`
}

// A Deed is a word of a figure's "did".
type Deed struct {
	Word string
	Did  game.Deeds
}

// Deeds lists them all. Of two that mean the same, the first is written.
var Deeds = []Deed{
	{"charge", game.Walked | game.Fought}, {"walk", game.Walked}, {"run", game.Ran}, {"shoot", game.Acted},
	{"cast", game.Acted}, {"fight", game.Fought}, {"smash", game.Smashed}, {"creep", game.Crept},
}

func wordsOf(did game.Deeds) (words []string) {
	for _, deed := range Deeds {
		if did&deed.Did == deed.Did {
			words = append(words, deed.Word)
			did &^= deed.Did
		}
	}
	return words
}

func formOf(f game.Figure) figure {
	return figure{ID: f.Name, Side: f.Side, Kind: f.Kind, At: &f.At, Facing: f.Facing, Stats: f.Stats,
		Wounds: f.Wounds, Quest: f.Quest, Hunted: f.Hunted, Did: wordsOf(f.Did), Acted: f.Done,
		Asleep: f.Asleep, Alert: f.Alert,
		Hits: f.Hits, Braced: f.Braced, Pinned: f.Pinned, CutOff: f.CutOff, Charms: f.Charms,
		Recharging: f.Recharging, Lead: f.Lead, Retreats: f.Retreats}
}

func (f figure) figure(did game.Deeds) game.Figure {
	read := game.Figure{Name: f.ID, Side: f.Side, Kind: f.Kind, At: *f.At, Facing: f.Facing, Stats: f.Stats,
		Wounds: f.Wounds, Quest: f.Quest, Hunted: f.Hunted, Did: did, Done: f.Acted,
		Asleep: f.Asleep, Alert: f.Alert,
		Hits: f.Hits, Braced: f.Braced, Pinned: f.Pinned, CutOff: f.CutOff, Charms: f.Charms,
		Recharging: f.Recharging, Lead: f.Lead, Retreats: f.Retreats}
	if len(read.Spells) == 0 {
		read.Spells = nil
	}
	if len(read.Recharging) == 0 {
		read.Recharging = nil
	}
	return read
}

// Portable is a figure of a game with only what a position can say of it, in the words of a library.
func Portable(f game.Figure, library *game.Library) game.Figure {
	if _, known := library.Kind(f.Kind); !known {
		f.Kind = ""
	}
	var spells []string
	var recharging []int
	for _, name := range f.Spells {
		if _, known := library.Spell(name); known {
			spells, recharging = append(spells, name), append(recharging, f.Wait(name))
		}
	}
	for len(recharging) > 0 && recharging[len(recharging)-1] == 0 {
		recharging = recharging[:len(recharging)-1]
	}
	f.Spells, f.Recharging = spells, recharging
	if f.Side == game.Enemy {
		f.Did = 0
	}
	return formOf(f).figure(f.Did)
}

// unsaid is a figure of a kind of which nothing else is said.
func unsaid(kind string, library *game.Library) figure {
	if k, known := library.Kind(kind); known {
		return figure{Stats: k.Stats}
	}
	return figure{Stats: game.PlainStats()}
}

// fieldsOf yields the JSON names of a struct's fields, with their indexes.
func fieldsOf(t reflect.Type) func(func(string, []int) bool) {
	return func(yield func(string, []int) bool) {
		for _, field := range reflect.VisibleFields(t) {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if name != "" && !yield(name, field.Index) {
				return
			}
		}
	}
}

// Brief is a figure as JSON, with only the fields in which it differs from its kind.
func Brief(f game.Figure, library *game.Library) json.RawMessage {
	said, usual := reflect.ValueOf(formOf(f)), reflect.ValueOf(unsaid(f.Kind, library))
	var fields []string
	for name, index := range fieldsOf(said.Type()) {
		value := said.FieldByIndex(index)
		if reflect.DeepEqual(value.Interface(), usual.FieldByIndex(index).Interface()) {
			continue
		}
		text, _ := json.Marshal(value.Interface()) // they are all plain values
		if value.Kind() == reflect.Slice && value.Len() == 0 {
			text = []byte("[]")
		}
		fields = append(fields, fmt.Sprintf("%q:%s", name, text))
	}
	return []byte("{" + strings.Join(fields, ",") + "}")
}

// JSON is the position on one line, in the form that Read takes.
func (p Position) JSON(library *game.Library) json.RawMessage {
	f := file[json.RawMessage, game.Card]{Grid: p.Grid.Rows(), Figures: []json.RawMessage{}, Card: p.Card,
		FaceUp: p.FaceUp, Turn: p.Turn, Overlord: p.Overlord, Rules: p.Rules, Commands: p.Commands, Timer: p.Timer,
		Progress: p.Progress}
	for _, each := range p.Figures {
		f.Figures = append(f.Figures, Brief(each, library))
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false) // an exit is >
	_ = encoder.Encode(f)        // they are all plain values
	return bytes.TrimSpace(text.Bytes())
}

// File is JSON as a person would lay it out, with a line for each row and each figure.
func (p Position) File(library *game.Library) []byte {
	text := string(p.JSON(library))
	grid, rest, _ := strings.Cut(text, `],"figures":[`)
	grid = strings.ReplaceAll(grid, `","`, "\",\n         \"")
	for _, f := range p.Figures {
		brief := string(Brief(f, library))
		rest = strings.Replace(rest, brief, "\n  "+brief, 1)
	}
	return []byte(grid + "],\n \"figures\":[" + rest + "\n")
}
