package kit

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// A Keymap gives the key that the player has chosen in place of a usual one. Screens name only usual keys.
type Keymap map[ebiten.Key]ebiten.Key

// Of is the key that does what a usual key did.
func (m Keymap) Of(usual ebiten.Key) ebiten.Key {
	if chosen, moved := m[usual]; moved {
		return chosen
	}
	return usual
}

// Bindable reports whether the player may choose a key. The rest work the menus and the text fields.
func Bindable(key ebiten.Key) bool {
	function := key >= ebiten.KeyF1 && key <= ebiten.KeyF10 && key != RoamKey
	return function || key == ebiten.KeyTab || types(key)
}

// KeyName is what is printed on a key.
func KeyName(key ebiten.Key) string {
	for char, sign := range signs {
		if sign == key && char != ' ' && char != '+' {
			return string(char)
		}
	}
	return cmp.Or(shortKeyNames[key], strings.TrimPrefix(key.String(), "Digit"))
}

var shortKeyNames = map[ebiten.Key]string{ebiten.KeyEscape: "Esc"}

// KeyFor names the key that does what a usual key did.
func (u *UI) KeyFor(usual ebiten.Key) string { return KeyName(u.Keymap.Of(usual)) }

var keyInBraces = regexp.MustCompile(`\{\w+\}`)

// Spell puts the player's keys into the game's own text, which has the usual ones in braces, as in "{Z} undoes".
func (m Keymap) Spell(text string) string {
	return keyInBraces.ReplaceAllStringFunc(text, func(braced string) string {
		var usual ebiten.Key
		if usual.UnmarshalText([]byte(strings.Trim(braced, "{}"))) != nil {
			return braced
		}
		return KeyName(m.Of(usual))
	})
}

// Pressed reports whether one of some usual keys has just gone down, and uses the press up. Call it in
// Frame: keys under a Modal are not heard.
func (u *UI) Pressed(usual ...ebiten.Key) bool {
	if !u.listening() {
		return false
	}
	count := len(u.events.keys)
	u.events.keys = slices.DeleteFunc(u.events.keys, func(key ebiten.Key) bool {
		return slices.ContainsFunc(usual, func(wanted ebiten.Key) bool { return u.Keymap.Of(wanted) == key })
	})
	return len(u.events.keys) < count
}

// Repeated is like Pressed, and is true again and again while the key is held.
func (u *UI) Repeated(usual ebiten.Key) bool {
	return u.Pressed(usual) || u.listening() && slices.Contains(u.events.repeats, u.Keymap.Of(usual))
}

// Shortcut reports whether a key has just gone down with Control or Command.
func (u *UI) Shortcut(key ebiten.Key) bool {
	return u.listening() && slices.Contains(u.events.shortcuts, key)
}

// Captured is a Bindable key that has just gone down, whatever it does now. It uses the press up.
func (u *UI) Captured() (key ebiten.Key, pressed bool) {
	i := slices.IndexFunc(u.events.keys, Bindable)
	if i < 0 || !u.listening() {
		return 0, false
	}
	key = u.events.keys[i]
	u.events.keys = nil
	return key, true
}

// Down reports whether a key is held with no modifier, while the keys are the screen's own.
func (u *UI) Down(key ebiten.Key) bool {
	return ebiten.IsKeyPressed(key) && heldModifiers() == modifiers{} && !u.Covered() && !u.roaming
}
