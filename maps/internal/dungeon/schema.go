package dungeon

import (
	"reflect"
	"slices"
	"sort"
	"strings"

	"unseen/game"
	"unseen/internal/wording"
)

// A Type is what a property holds.
type Type uint8

// The types.
const (
	Words Type = iota
	Number
	Switch
	Choice
	Reference // to an object
)

// A Field is a property that the game reads. The Tiled project that authors
// start from is generated from the same fields.
type Field struct {
	Name        string
	Type        Type
	Default     string // what its absence means, if that is a value
	Least, Most int
	Enum        string // the name of the Choices
	Choices     []string
	Also        []string // other spellings that are read
	Open        bool     // any other value is allowed too

	key  string
	plot bool  // only a map made for this game has it
	stat []int // its place in game.Stats, if it is a stat
}

// A Schema lists the fields of each class, and those of the map under MapClass.
type Schema map[string][]Field

// MapClass is the class of a map's own properties.
const MapClass = "dungeon"

func names[T ~string](values []T) []string {
	out := make([]string, len(values))
	for i, v := range values {
		out[i] = string(v)
	}
	return out
}

// NewSchema is the schema for the kinds, items and Overlords of a library.
func NewSchema(l *game.Library) Schema {
	var overlords []string
	for _, o := range l.Overlords {
		overlords = append(overlords, o.Name)
	}
	choice := func(name, otherwise string, choices []string) Field {
		return Field{Name: name, Type: Choice, Enum: name, Default: otherwise, Choices: choices}
	}
	number := func(name string, least, most int) Field {
		return Field{Name: name, Type: Number, Least: least, Most: most}
	}
	flag := func(name string) Field { return Field{Name: name, Type: Switch} }
	facing := choice("facing", "N", []string{"N", "E", "S", "W"})
	facing.Also = []string{"north", "east", "south", "west"}
	s := Schema{
		Hero: {{Name: "kind", Type: Choice, Enum: "hero kind", Choices: l.Names(game.Hero)}, facing, number("level", 1, 10), flag("quest")},
		Enemy: append([]Field{{Name: "kind", Type: Choice, Enum: "enemy kind", Choices: l.Names(game.Enemy), Open: true},
			facing, flag("hunted")}, statFields(l)...),
		Lair:      append([]Field{{Name: "kind", Type: Choice, Enum: "enemy kind", Choices: l.Names(game.Enemy)}}, lairFields(l)...),
		Door:      {choice("lock", string(game.Unlocked), names(game.Unlocked.Values())), flag("alarm")},
		Chest:     {choice("item", "", findable(l)), flag("quest")},
		Objective: {{Name: "label"}, flag("primary")},
		MapClass: {
			{Name: "title"}, {Name: "intro"},
			choice("ai", string(game.OverlordAI), names(game.OverlordAI.Values())), choice("overlord", defaultOverlord, overlords),
			choice("goal", "", names(game.GoalClear.Values())),
			number("commands", 1, mostCommands), number("level", 1, 10), number("timer", 0, mostTimer),
			number("sight", 0, 9999), number("bands", 0, 99), flag("uncharted"), {Name: "opening"},
		},
	}
	s.addPlot()
	for _, fields := range s {
		for i := range fields {
			fields[i].key = wording.Key(fields[i].Name)
		}
	}
	return s
}

// findable lists the items that a chest may hold.
func findable(l *game.Library) (items []string) {
	for _, item := range l.Items {
		if !item.Training {
			items = append(items, item.Name)
		}
	}
	return items
}

const (
	mostCommands = 99
	mostTimer    = 9999

	defaultOverlord = "necromancer"
)

// statFields are those of game.Stats that an enemy uses, with the ranges that
// the rules accept.
func statFields(l *game.Library) []Field {
	var fields []Field
	for _, sf := range reflect.VisibleFields(reflect.TypeFor[game.Stats]()) {
		name, _, _ := strings.Cut(sf.Tag.Get("json"), ",")
		f := Field{Name: name, stat: sf.Index}
		switch zero := reflect.Zero(sf.Type).Interface().(type) {
		case game.Feat:
			continue
		case int:
			f.Type = Number
			f.Least, f.Most = statRange(l, sf.Index)
		case bool:
			f.Type = Switch
		case game.Character:
			f.Type, f.Enum, f.Choices = Choice, name, names(zero.Values())
		case game.Role:
			f.Type, f.Enum, f.Choices = Choice, name, names(zero.Values())
		}
		fields = append(fields, f)
	}
	return slices.DeleteFunc(fields, func(f Field) bool { return f.Name == "stealth" })
}

// lairFields are the stats that a band of minions can have.
func lairFields(l *game.Library) []Field {
	return slices.DeleteFunc(statFields(l), func(f Field) bool { return f.Name == "boss" })
}

// statRange asks the rules which values of a stat they accept.
func statRange(l *game.Library, index []int) (least, most int) {
	valid := func(n int) bool {
		s := game.PlainStats()
		reflect.ValueOf(&s).Elem().FieldByIndex(index).SetInt(int64(n))
		return s.Validate(l) == nil
	}
	if !valid(0) {
		least = 1
	}
	return least, least + sort.Search(1<<16, func(i int) bool { return !valid(least + i + 1) })
}
