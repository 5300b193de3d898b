package ui

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/internal/ui/kit"
)

// A binding is what a key does. Commands that are never offered together share one. The settings store
// its name, so that must not change.
type binding struct {
	name, title string
	usual       ebiten.Key
}

var bindings = []binding{
	{"end_turn", "End the turn", ebiten.KeySpace},
	{"end_round", "End the round", ebiten.KeyPeriod},
	{"next_hero", "Next hero", ebiten.KeyTab},
	{"hero_1", "Hero 1", ebiten.KeyDigit1},
	{"hero_2", "Hero 2", ebiten.KeyDigit2},
	{"hero_3", "Hero 3", ebiten.KeyDigit3},
	{"hero_4", "Hero 4", ebiten.KeyDigit4},
	{"fight", "Fight", ebiten.KeyF},
	{"shoot", "Shoot", ebiten.KeyS},
	{"bolt", "Bolt; brace", ebiten.KeyB},
	{"feat", "Feat", ebiten.KeyG},
	{"open", "Door, chest or objective", ebiten.KeyD},
	{"help", "Help up; skip", ebiten.KeyK},
	{"march", "March; step", ebiten.KeyM},
	{"turn_right", "Turn clockwise", ebiten.KeyE},
	{"turn_left", "Turn anticlockwise", ebiten.KeyQ},
	{"listen", "Listen; ghost", ebiten.KeyW},
	{"stone", "Throw a stone", ebiten.KeyComma},
	{"take_down", "Take down", ebiten.KeySlash},
	{"close", "Close a door", ebiten.KeySemicolon},
	{"spell_1", "Spell 1", ebiten.KeyDigit5},
	{"spell_2", "Spell 2", ebiten.KeyDigit6},
	{"spell_3", "Spell 3", ebiten.KeyDigit7},
	{"spell_4", "Spell 4", ebiten.KeyDigit8},
	{"spell_5", "Spell 5", ebiten.KeyDigit9},
	{"spell_6", "Spell 6", ebiten.KeyDigit0},
	{"spell_7", "Spell 7", ebiten.KeyJ},
	{"item_1", "Item 1", ebiten.KeyI},
	{"item_2", "Item 2", ebiten.KeyO},
	{"item_3", "Item 3", ebiten.KeyP},
	{"item_4", "Item 4", ebiten.KeyU},
	{"ability_1", "Ability 1", ebiten.KeyBracketLeft},
	{"ability_2", "Ability 2", ebiten.KeyBracketRight},
	{"ability_3", "Ability 3", ebiten.KeyQuote},
	{"hint", "Hint", ebiten.KeyH},
	{"undo", "Undo", ebiten.KeyZ},
	{"redo", "Redo", ebiten.KeyY},
	{"about", "About a figure", ebiten.KeyF1},
	{"arcs", "Arcs", ebiten.KeyA},
	{"sight", "Sight", ebiten.KeyV},
	{"reach", "Reach", ebiten.KeyR},
	{"threat", "Threat", ebiten.KeyT},
	{"noise", "Noise; deck", ebiten.KeyN},
	{"more", "More", ebiten.KeyL},
	{"speed", "Speed", ebiten.KeyX},
	{"centre", "Centre on the party", ebiten.KeyC},
	{"zoom_in", "Zoom in", ebiten.KeyEqual},
	{"zoom_out", "Zoom out", ebiten.KeyMinus},
}

// bind gives a binding a key. Whichever had that key takes its old one, so no key does two things.
func (b binding) bind(keymap kit.Keymap, key ebiten.Key) {
	for _, other := range bindings {
		if keymap.Of(other.usual) == key {
			keymap[other.usual] = keymap.Of(b.usual)
			break
		}
	}
	keymap[b.usual] = key
}

// keymapOf reads the keys of the settings. It passes over what it cannot read, and names the first of that.
func keymapOf(chosen map[string]string) (keymap kit.Keymap, fault error) {
	keymap = kit.Keymap{}
	for _, name := range slices.Sorted(maps.Keys(chosen)) {
		i := slices.IndexFunc(bindings, func(b binding) bool { return sameName(b.name, name) })
		key, known := keyCalled(chosen[name])
		switch {
		case i < 0:
			fault = cmp.Or(fault, fmt.Errorf("the settings give a key to %.40q, which is no command", name))
		case !known:
			fault = cmp.Or(fault, fmt.Errorf("the settings give %s the key %.40q, which cannot be chosen",
				bindings[i].name, chosen[name]))
		default:
			bindings[i].bind(keymap, key)
		}
	}
	return keymap, fault
}

func sameName(name, typed string) bool { return strings.EqualFold(name, strings.TrimSpace(typed)) }

func keyCalled(name string) (ebiten.Key, bool) {
	for key := range ebiten.KeyMax + 1 {
		if kit.Bindable(key) && sameName(kit.KeyName(key), name) {
			return key, true
		}
	}
	return 0, false
}

// chosenIn is a keymap as the settings store it.
func chosenIn(keymap kit.Keymap) map[string]string {
	chosen := map[string]string{}
	for _, b := range bindings {
		if key := keymap.Of(b.usual); key != b.usual {
			chosen[b.name] = kit.KeyName(key)
		}
	}
	return chosen
}
