package dungeon

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"unseen/board"
	"unseen/internal/wording"
	"unseen/maps/internal/tmx"
)

// A form is the properties of a piece or of the map, read by their schema.
// Each value that it gives has been checked; one that fails counts as absent.
type form map[string]string

// fill reads the fields of a class from sets of properties, of which later ones override.
func (r *reader) fill(where, class string, sets ...tmx.Properties) form {
	f, fields := form{}, r.schema[class]
	for _, set := range sets {
		if r.spend(16*len(set)) != nil {
			r.complain(true, where+": the pieces have too many properties", "")
			break
		}
		for _, name := range slices.Sorted(maps.Keys(set)) {
			key, value := fieldKey(name), set[name]
			if key != "intro" && key != "say" {
				value = wording.Cut(value, 200)
			}
			if key == "base" && wording.Key(name) == "size" { // the rules count a base's squares
				value = cmp.Or(map[string]string{"4": "2", "9": "3"}[value], value)
			}
			if i := slices.IndexFunc(fields, func(field Field) bool { return field.key == key }); i >= 0 {
				f[fields[i].Name] = value
			} else if value != "" {
				r.ignoreProperty(where, class, name)
			}
		}
	}
	r.dropBlanks(where, fields, f)
	for _, field := range fields {
		if value := f[field.Name]; value != "" {
			f[field.Name] = r.check(where, field, value)
		}
	}
	return f
}

// fieldKey is the key of the field that a property's name stands for.
func fieldKey(name string) string {
	key := wording.Key(name)
	return cmp.Or(otherNames[key], key)
}

var otherNames = map[string]string{"armor": "armour", "size": "base"}

// check gives the one spelling of a value, or complains and gives "".
func (r *reader) check(where string, field Field, value string) string {
	bad := func(want string) string {
		r.complain(r.ours, fmt.Sprintf("%s: %s is %s, but must be %s", where, field.Name, wording.Quote(value), want), "it is ignored")
		return ""
	}
	switch field.Type {
	case Number:
		n, err := strconv.ParseFloat(value, 64)
		if err != nil || n != math.Trunc(n) || n < float64(field.Least) || n > float64(field.Most) {
			return bad(fmt.Sprintf("a whole number from %d to %d", field.Least, field.Most))
		}
		return strconv.Itoa(int(n))
	case Switch:
		on, ok := truth(value)
		if !ok {
			return bad("true or false")
		}
		return strconv.FormatBool(on)
	case Choice:
		choices := slices.Concat(field.Choices, field.Also)
		key := wording.Key(value)
		if i := slices.IndexFunc(choices, func(c string) bool { return wording.Key(c) == key }); i >= 0 {
			return choices[i]
		}
		if field.Enum == "item" && r.quest && strings.Contains(key, "key") && suggestion(value, choices) == "" {
			return bad("an item, or the key of one of the doors; " + r.keysWanted(choices))
		}
		if !field.Open {
			r.unknown(where, field.Name, value, choices)
			return ""
		}
	}
	return wording.Text(value)
}

func (f form) number(name string) int {
	n, _ := strconv.Atoi(f[name])
	return n
}

func (f form) on(name string) bool { return f[name] == "true" }

func (f form) facing() board.Facing {
	var facing board.Facing
	if facing.UnmarshalText([]byte(f["facing"])) != nil {
		return board.North
	}
	return facing
}
