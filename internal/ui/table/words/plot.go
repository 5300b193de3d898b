package words

import (
	"cmp"
	"fmt"

	"unseen/game"
)

// Keys names those that the party holds, or is "".
func Keys(s *game.State) string {
	var titles []string
	for _, key := range s.Keys() {
		titles = append(titles, s.ItemTitle(key))
	}
	if len(titles) == 0 {
		return ""
	}
	return "The party holds: " + List(titles) + ". Any hero can use a key."
}

// Door says what opens a closed door that is sealed, secret or has a key. For any other it is "".
func Door(s *game.State, door game.Door) string {
	switch {
	case door.Open:
		return ""
	case s.Unlocks(door):
		return "You have this door's key: " + s.ItemTitle(door.Key) + "."
	case door.Lock == game.Sealed && door.Key != "":
		return "A sealed door. It cannot be forced, and needs its key: " + s.ItemTitle(door.Key) + "."
	case door.Lock == game.Sealed:
		return "A sealed door. It cannot be forced; something elsewhere must open it."
	case door.Key != "":
		return "This door can be forced, or opened with its key: " + s.ItemTitle(door.Key) + "."
	case door.Secret:
		return "A secret door."
	}
	return ""
}

// Lever says what a lever is, and never what it does.
func Lever(lever game.Lever) string {
	name := Capital(cmp.Or(lever.Label, "a lever"))
	if !lever.Ready() {
		return name + ", already pulled."
	}
	return name + ". An action from beside it pulls it."
}

// Trap says what a known trap would do.
func Trap(trap game.Trap) string {
	name := "A trap"
	if trap.Label != "" {
		name += " (" + trap.Label + ")"
	}
	if trap.Spent {
		return name + ", now harmless."
	}
	return name + ". Heroes go round it; an action from beside it disarms it."
}

// Captive says who waits in a cage.
func Captive(library *game.Library, captive game.Captive) string {
	kind, _ := library.Kind(captive.Kind)
	return fmt.Sprintf("%s, a level %d %s. An action from beside the cage frees a hero, "+
		"who joins the party and must not fall.", captive.Name, captive.Level, kind.Title)
}
