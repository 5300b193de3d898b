package content

import (
	"cmp"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"unseen/game"
	"unseen/internal/typed"
	"unseen/internal/wording"
)

// A File is a data file that has been parsed.
type File struct {
	entries []entry
	// Fonts are the paths of those that it names.
	Fonts []typed.Value
}

// An entry is one kind, spell, ability, item, Overlord or card, as a change to a draft.
type entry struct {
	named
	apply func(*draft) error
}

// ours matches what only this game's data files have. It serves for one that is not valid TOML too.
var ours = regexp.MustCompile(`(?im)^\s*\[+\s*(kinds?|overlords?)\s*\]` +
	`|\b(boost|perk|second_phase|threats|fight|injured_at|more_cards|more_timer|story_fonts)\s*=` +
	`|\b(effect|order)\s*=\s*\W(blast|unward|weaken|quicken|strengthen|hex|daze|veil|surround|gang-up|pin)\b` +
	`|^\s*about\s*=[^\[]*^\s*effect\s*=|extra-command|bonus-die`)

// Ours reports whether a file was surely written for this game.
func Ours(data []byte) bool { return ours.Match(typed.Text(data)) }

// Empty reports whether the file would change nothing.
func (f File) Empty() bool { return len(f.entries)+len(f.Fonts) == 0 }

// Parse reads a data file. Faults call it by its name.
func Parse(name string, data []byte) (File, error) {
	top, err := typed.TOML(name, data)
	if err != nil {
		return File{}, err
	}
	sections, err := top.Fields("kind", "spell", "ability", "item", "overlord",
		"cards", "more_cards", "timer", "more_timer", "story_fonts")
	var f File
	for _, section := range sections {
		err = cmp.Or(err, f.readSection(section))
	}
	return f, err
}

func (f *File) readSection(section typed.Value) error {
	list := section.List()
	if len(list) > MaxEntries {
		return tooMany(list[MaxEntries])
	}
	if section.Key == "story_fonts" {
		f.Fonts = list
		return nil
	}
	if section.Key == "cards" || section.Key == "timer" {
		f.add(named{at: section}, func(d *draft) error {
			d.discard(section.Key)
			return nil
		})
	}
	for _, v := range list {
		if err := f.readEntry(v); err != nil {
			return err
		}
	}
	return nil
}

func (f *File) add(n named, apply func(*draft) error) { f.entries = append(f.entries, entry{n, apply}) }

func (f *File) readEntry(v typed.Value) error {
	switch v.Key {
	case "kind":
		return f.readKind(v)
	case "spell":
		n, err := readNamed[game.Spell](v)
		f.add(n, func(d *draft) error { return put(d, &d.Spells, n, game.Spell{Title: n.title()}) })
		return err
	case "ability":
		n, err := readNamed[game.Ability](v)
		f.add(n, func(d *draft) error { return put(d, &d.Abilities, n, game.Ability{Title: n.title()}) })
		return err
	case "item":
		n, err := readNamed[game.Item](v)
		f.add(n, func(d *draft) error { return put(d, &d.Items, n, game.Item{Title: n.title()}) })
		return err
	case "overlord":
		return f.readOverlord(v)
	case "cards", "more_cards":
		return f.readCard(v, func(d *draft) *[]game.Card { return &d.moreCards })
	}
	effect, err := decode[game.TimerEffect](v)
	f.add(named{at: v}, func(d *draft) error {
		d.moreTimer = append(d.moreTimer, effect)
		return nil
	})
	return err
}

func (f *File) readKind(v typed.Value) error {
	n, err := readNamed[game.Kind](v, "picture", "portrait")
	f.add(n, func(d *draft) error {
		return put(d, &d.Kinds, n, game.Kind{Title: n.title(), Side: game.Enemy, Stats: game.PlainStats()})
	})
	return err
}

// readOverlord makes an entry of each of its cards too, so that a fault in one has that card's line.
func (f *File) readOverlord(v typed.Value) error {
	n, err := readNamed[game.Overlord](v)
	if err != nil {
		return err
	}
	cards, hasCards := field(n.fields, "cards")
	n.fields = slices.DeleteFunc(n.fields, func(v typed.Value) bool { return v.Key == "cards" })
	deck := func(d *draft) *[]game.Card { return &d.Overlords[indexOf(d.Overlords, n.name)].Cards }
	f.add(n, func(d *draft) error {
		err := put(d, &d.Overlords, n, game.Overlord{})
		if err == nil && hasCards {
			*deck(d) = nil
		}
		return err
	})
	if hasCards {
		for _, card := range cards.List() {
			err = cmp.Or(err, f.readCard(card, deck))
		}
	}
	return err
}

func (f *File) readCard(v typed.Value, deck func(*draft) *[]game.Card) error {
	card, err := decode[game.Card](v)
	f.add(named{at: v}, func(d *draft) error {
		*deck(d) = append(slices.Clip(*deck(d)), card)
		return nil
	})
	return err
}

// named is an entry as it was typed. A card has only its place.
type named struct {
	at     typed.Value
	name   string
	spelt  string        // the name with its own capitals
	fields []typed.Value // all but the name
}

func readNamed[T any](v typed.Value, extra ...string) (named, error) {
	keys, _ := keysOf(reflect.TypeFor[T]())
	fields, err := v.Fields(append(keys, extra...)...)
	if err != nil {
		return named{}, err
	}
	n := named{at: v}
	if name, ok := field(fields, "name"); ok {
		n.name, err = textOf(name)
		n.spelt, _ = name.Line(longestName) // textOf has its fault
	}
	if err == nil && wording.Key(n.name) == "" {
		err = v.Faultf("this %s has no name", v.Key)
	}
	n.fields = slices.DeleteFunc(fields, func(v typed.Value) bool { return v.Key == "name" })
	return n, err
}

// title is what the entry is called if it does not say.
func (n named) title() string {
	words := strings.Fields(strings.NewReplacer("-", " ", "_", " ").Replace(n.spelt))
	letters := []rune(strings.Join(words, " "))
	return strings.ToUpper(string(letters[:1])) + string(letters[1:])
}

func field(fields []typed.Value, key string) (typed.Value, bool) {
	i := slices.IndexFunc(fields, func(v typed.Value) bool { return v.Key == key })
	if i < 0 {
		return typed.Value{}, false
	}
	return fields[i], true
}

// A Picture is a kind's own picture or portrait, as a data file names it.
type Picture struct {
	Kind string
	// At is the value that names it. Its Key is "picture" or "portrait".
	At typed.Value
}

// Pictures lists those that the file names.
func (f File) Pictures() []Picture {
	var pictures []Picture
	for _, e := range f.entries {
		for _, v := range e.fields {
			if v.Key == "picture" || v.Key == "portrait" {
				pictures = append(pictures, Picture{e.name, v})
			}
		}
	}
	return pictures
}
