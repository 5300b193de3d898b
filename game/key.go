package game

import (
	"slices"
	"strings"
)

// Keys lists the keys that the party has found. Any hero may use one, and none is used up.
func (s *State) Keys() []string { return s.now.Plot.Keys }

// Unlocks reports whether the party has a door's key, which may also be an item that a hero brought along.
// A Picklock serves for any Locked door.
func (s *State) Unlocks(door Door) bool {
	return s.hasKey(door) || door.Lock == Locked && s.some(func(f *Figure) bool { return f.Has(Picklock) })
}

func (s *State) hasKey(door Door) bool {
	carries := func(f *Figure) bool { return f.Side == Hero && slices.Contains(f.Items, door.Key) }
	return door.Key != "" && (slices.Contains(s.now.Plot.Keys, door.Key) || s.some(carries))
}

// Barred reports whether a door is sealed, and the party lacks its key if it has one.
func (s *State) Barred(door Door) bool { return door.Lock == Sealed && !s.Unlocks(door) }

// isKey reports whether a name is the key of some door, found or not.
func (s *State) isKey(name string) bool {
	opens := func(door Door) bool { return door.Key == name }
	return name != "" && (slices.ContainsFunc(s.now.Doors, opens) || slices.ContainsFunc(s.now.Secrets.Doors, opens))
}

func (s *State) keepIfKey(name string) {
	if s.isKey(name) && !slices.Contains(s.now.Plot.Keys, name) {
		s.now.Plot.Keys = extended(s.now.Plot.Keys, name)
	}
}

// ItemTitle is what the player calls an item or a key.
func (s *State) ItemTitle(name string) string {
	if item, known := s.now.Library.Item(name); known {
		return item.Title
	}
	words := strings.FieldsFunc(name, func(r rune) bool { return r == ' ' || r == '-' || r == '_' })
	for i, word := range words {
		words[i] = capitalised(word)
	}
	return strings.Join(words, " ")
}

// mayOpen is why a hero cannot even try a door, or nil.
func (s *State) mayOpen(door Door) error {
	switch {
	case !s.Barred(door):
		return nil
	case door.Key != "":
		return refusal("the door is sealed, and needs its key: " + s.ItemTitle(door.Key))
	}
	return refusal("the door is sealed, and something elsewhere must open it")
}
