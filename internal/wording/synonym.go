package wording

import "slices"

// synonyms are what people who know other games type for this one's words.
var synonyms = map[string][]string{
	"health":  {"hp", "maxhp", "hitpoints", "life", "lives", "wounds"},
	"armour":  {"armor", "ac", "def", "defence", "defense"},
	"fight":   {"atk", "attack", "damage", "dmg", "strength"},
	"move":    {"speed", "movement"},
	"picture": {"image", "img", "sprite", "icon", "art"},
	"about":   {"description", "desc"},
	"say":     {"text", "message", "dialogue"},
	"wounds":  {"damage", "dmg"},
}

// Meant is the choice that a word is another word for, or else a slip in spelling.
func Meant(word string, choices []string) (choice string, found bool) {
	key := Key(clip(word))
	for _, choice := range choices {
		if slices.Contains(synonyms[choice], key) {
			return choice, true
		}
	}
	return Nearest(word, choices)
}
