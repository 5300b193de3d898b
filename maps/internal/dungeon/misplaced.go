package dungeon

import (
	"fmt"
	"slices"

	"unseen/game"
	"unseen/internal/wording"
)

// misplaced ends the complaint about a value that its property cannot have, if the author has
// written it down elsewhere: as a kind of the other side, or in a file that is not read. Otherwise it is "".
func (r *reader) misplaced(property, value string) string {
	if !r.quest {
		return ""
	}
	_, isEnemy := r.kind(game.Enemy, value)
	_, isHero := r.kind(game.Hero, value)
	switch {
	case property == "kind" && isEnemy:
		return `is an enemy; a hero's [[kind]] in data/ needs the line side = "hero"`
	case property == "kind" && isHero:
		return `is a hero; an enemy's [[kind]] in data/ has no line side = "hero"`
	case r.Stray == nil:
		return ""
	}
	if stray := r.Stray(value); stray != "" {
		return "is unknown, because " + stray
	}
	return ""
}

// keysWanted follows the complaint about a key that fits no door. The items are those that a chest may hold.
func (r *reader) keysWanted(items []string) string {
	plain := findable(r.Library)
	var keys []string
	for _, item := range items {
		if !slices.Contains(plain, item) {
			keys = append(keys, wording.Quote(item))
		}
	}
	if len(keys) == 0 {
		return "no door has a key property"
	}
	return fmt.Sprintf("the doors ask for %s", wording.List(keys))
}
