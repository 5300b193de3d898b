// Package scene sets out games from pictures, so that a test of a rule shows its board.
//
// A picture is rows of terrain letters with figures on the floor. A capital is a
// hero and a small letter (but o) an enemy; a square block of one letter is a
// large base. $ is a chest and * an objective. Figures are listed heroes first,
// each side by its letters, and have plain stats but for what the cast says.
package scene

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"
	"unicode"

	"unseen/assets"
	"unseen/board"
	"unseen/game"
)

// Cast gives a figure's fields by their JSON names, as in "facing=W move=3
// spells=heal,hex boss". The key * is for every figure.
type Cast map[rune]string

// Scene is a picture with its cast.
type Scene struct {
	Picture string
	Cast    Cast
}

// Position is the scene on a table, with no card.
func (sc Scene) Position(t testing.TB) game.Position {
	t.Helper()
	var p game.Position
	rows, squares := strings.Fields(sc.Picture), map[rune][]board.Square{}
	for y, row := range rows {
		letters := []rune(row)
		for x, letter := range letters {
			switch at := (board.Square{X: x, Y: y}); {
			case letter == '$':
				p.Chests, letters[x] = append(p.Chests, game.Chest{At: at}), rune(board.Cover)
			case letter == '*':
				p.Objectives, letters[x] = append(p.Objectives, game.Objective{At: at}), rune(board.Floor)
			case unicode.IsLetter(letter) && letter != rune(board.Cover):
				squares[letter], letters[x] = append(squares[letter], at), rune(board.Floor)
			}
		}
		rows[y] = string(letters)
	}
	var err error
	p.Grid, err = board.Parse(rows)
	must(t, err)
	for _, letter := range slices.Sorted(maps.Keys(squares)) {
		block := squares[letter]
		f := game.Figure{
			Name:  string(letter),
			Kind:  string(letter),
			Side:  game.Enemy,
			At:    block[0],
			Stats: game.PlainStats(),
		}
		f.Width += block[len(block)-1].X - f.At.X
		if unicode.IsUpper(letter) {
			f.Side = game.Hero
		}
		must(t, json.Unmarshal(sc.fields(letter), &f))
		p.Figures = append(p.Figures, f)
	}
	return p
}

// fields is a figure's cast as a JSON object.
func (sc Scene) fields(letter rune) []byte {
	var members []string
	for _, field := range strings.Fields(sc.Cast['*'] + " " + sc.Cast[letter]) {
		name, value, hasValue := strings.Cut(field, "=")
		switch {
		case !hasValue:
			value = "true"
		case name == "spells" || name == "items" || name == "watches" || name == "perks":
			value = `["` + strings.ReplaceAll(value, ",", `","`) + `"]`
		case name == "abilities":
			value = `[{"name":"` + strings.ReplaceAll(value, ",", `"},{"name":"`) + `"}]`
		case !json.Valid([]byte(value)):
			value = `"` + value + `"`
		}
		members = append(members, `"`+name+`":`+value)
	}
	return []byte("{" + strings.Join(members, ",") + "}")
}

// Terms is what a live game needs besides its scene. The zero Terms is an
// untimed game against a necromancer, with a goal that cannot be met.
type Terms struct {
	Adventure game.Adventure // without its grid and pieces, but for any Doors and Chests
	Deck      []game.Card    // nil for the usual one
	Timer     []game.TimerEffect
	Variants  []game.Variant
	Seed      uint64
	Patrols   map[rune][]board.Square
	Rules     game.RuleSet // "" for Classic
}

// Game begins a game with real dice in the scene.
func (sc Scene) Game(t testing.TB, terms Terms) *game.State {
	t.Helper()
	p, a, library := sc.Position(t), terms.Adventure, *assets.Library()
	library.Kinds, library.Overlords = slices.Clone(library.Kinds), slices.Clone(library.Overlords)
	if terms.Deck != nil {
		library.Cards = terms.Deck
		for i := range library.Overlords {
			library.Overlords[i].Cards = nil
		}
	}
	if terms.Timer != nil {
		library.Timer = terms.Timer
	}
	a.Grid, a.Objectives = p.Grid, p.Objectives
	if a.Chests == nil {
		a.Chests = p.Chests
	}
	if a.Goal == "" {
		a.Goal, a.Objectives = game.GoalObjectives, append(a.Objectives, game.Objective{At: board.Square{X: -9, Y: -9}})
	}
	for _, f := range p.Figures {
		if f.Side == game.Enemy {
			a.Enemies = append(
				a.Enemies,
				game.Placement{
					Kind:   f.Kind,
					Name:   f.Name,
					At:     f.At,
					Facing: f.Facing,
					Hunted: f.Hunted,
					Asleep: f.Asleep,
					Patrol: terms.Patrols[rune(f.Name[0])],
					Stats:  f.Stats,
				},
			)
			continue
		}
		library.Kinds = append(library.Kinds, game.Kind{Name: f.Kind, Title: f.Name, Side: game.Hero, Stats: f.Stats})
		a.Starts = append(a.Starts, game.Start{At: f.At, Facing: f.Facing, Kind: f.Kind, Level: f.Level})
	}
	rules := cmp.Or(terms.Rules, game.Classic)
	s, err := game.New(a, game.Setup{Library: &library, Rules: rules, Seed: terms.Seed, Variants: terms.Variants})
	must(t, err)
	sc.dress(t, s)
	return s
}

// dress gives figures what no adventure starts with, such as wounds, by way of a save.
func (sc Scene) dress(t testing.TB, s *game.State) {
	t.Helper()
	saved := fieldsOf(t, s)
	var figures []game.Figure
	must(t, json.Unmarshal(saved.raw["figures"], &figures))
	for i, f := range figures {
		if len(f.Name) == 1 {
			must(t, json.Unmarshal(sc.fields(rune(f.Name[0])), &figures[i]))
		}
	}
	saved.set("figures", figures)
	saved.decode(s)
}

// Find is the figure with a letter, on the board or not.
func Find(s *game.State, letter rune) game.Figure {
	id := game.FigureID(0)
	for s.Figure(id).ID != game.Nobody && s.Figure(id).Name != string(letter) {
		id++
	}
	return s.Figure(id)
}

// Apply sends commands that must not be refused, and returns their events.
func Apply(t testing.TB, s *game.State, commands ...game.Command) (events []game.Event) {
	t.Helper()
	for _, command := range commands {
		more, err := s.Apply(command)
		if err != nil {
			t.Fatalf("%T%+v was refused: %v", command, command, err)
		}
		events = append(events, more...)
	}
	return events
}

// Only picks the events of one type.
func Only[E game.Event](events []game.Event) (picked []E) {
	for _, event := range events {
		if e, ok := event.(E); ok {
			picked = append(picked, e)
		}
	}
	return picked
}

// Walk is a figure's move by compass points, such as "E E NE", keeping its facing.
func Walk(f game.Figure, points string) game.Move {
	move := game.Move{Figure: f.ID, Path: []board.Square{f.At}, Facing: f.Facing}
	for _, point := range strings.Fields(points) {
		for _, letter := range point {
			f.At = f.At.Plus(board.Facing(strings.IndexRune("NESW", letter)).Ahead())
		}
		move.Path = append(move.Path, f.At)
	}
	return move
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
