package kit

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// keyboard reads keys by what is printed on them. In the kit, ebiten.KeyZ is the key that types a Z,
// wherever the layout puts it.
type keyboard struct {
	// meant is what each place on the keyboard stood for when it was last pressed.
	meant map[ebiten.Key]ebiten.Key
}

// modifiers are those that are held.
type modifiers struct{ shift, control, alt, meta bool }

// command reports whether they make a shortcut. Control with Alt is AltGr, which types.
func (m modifiers) command() bool { return m.meta || m.control && !m.alt }

// strokes are the keys of one tick, by their places, and what they typed.
type strokes struct {
	modifiers
	pressed, repeating []ebiten.Key
	typed              []rune
	// printed is the character on a key, or "".
	printed func(ebiten.Key) string
}

func heldModifiers() modifiers {
	held := ebiten.IsKeyPressed
	return modifiers{held(ebiten.KeyShift), held(ebiten.KeyControl), held(ebiten.KeyAlt), held(ebiten.KeyMeta)}
}

func pollStrokes() strokes {
	s := strokes{modifiers: heldModifiers(), printed: ebiten.KeyName}
	s.pressed, s.typed = inpututil.AppendJustPressedKeys(nil), ebiten.AppendInputChars(nil)
	for _, key := range inpututil.AppendPressedKeys(nil) {
		if ticks := inpututil.KeyPressDuration(key); ticks > 24 && ticks%3 == 0 && key < ebiten.KeyAlt {
			s.repeating = append(s.repeating, key)
		}
	}
	return s
}

// read adds some strokes to a tick's events. With Control, Alt or Command, a key is not itself.
func (k *keyboard) read(e *events, s strokes) {
	if k.meant == nil {
		k.meant = map[ebiten.Key]ebiten.Key{}
	}
	typing := slices.DeleteFunc(slices.Clone(s.pressed), func(place ebiten.Key) bool { return !types(place) })
	for _, place := range s.pressed {
		k.meant[place] = place
	}
	for i, place := range typing {
		if len(s.typed) == len(typing) {
			k.meant[place] = meaning(place, s.typed[i], s.shift)
		} else {
			char, _ := utf8.DecodeRuneInString(s.printed(place))
			k.meant[place] = meaning(place, char, false)
		}
	}
	meant := func(places []ebiten.Key) (keys []ebiten.Key) {
		for _, place := range places {
			keys = append(keys, k.meant[place])
		}
		return keys
	}
	switch {
	case s.command():
		e.shortcuts = meant(s.pressed)
	case s.alt:
		e.chars = s.typed
	default:
		e.keys, e.repeats, e.chars = meant(s.pressed), meant(s.repeating), s.typed
	}
}

// signs are the keys of the characters other than letters and digits.
var signs = map[rune]ebiten.Key{
	',': ebiten.KeyComma, '.': ebiten.KeyPeriod, '/': ebiten.KeySlash, ';': ebiten.KeySemicolon,
	'\'': ebiten.KeyQuote, '[': ebiten.KeyBracketLeft, ']': ebiten.KeyBracketRight, '\\': ebiten.KeyBackslash,
	'`': ebiten.KeyBackquote, '-': ebiten.KeyMinus, '=': ebiten.KeyEqual, '+': ebiten.KeyEqual, ' ': ebiten.KeySpace,
}

func isLetter(key ebiten.Key) bool { return key >= ebiten.KeyA && key <= ebiten.KeyZ }

func isDigit(key ebiten.Key) bool { return key >= ebiten.KeyDigit0 && key <= ebiten.KeyDigit9 }

// types reports whether the key at a place is one of those that layouts differ in.
func types(place ebiten.Key) bool {
	for _, sign := range signs {
		if sign == place {
			return true
		}
	}
	return isLetter(place) || isDigit(place) || place == ebiten.KeyIntlBackslash
}

// meaning is the key of a character that was typed at a place. One that has no key, as in Cyrillic, goes by
// its place. So does the row of digits without Shift, where a French keyboard has accents.
func meaning(place ebiten.Key, char rune, shifted bool) ebiten.Key {
	sign, isSign := signs[char]
	switch letter := unicode.ToLower(char); {
	case isDigit(place) && !shifted:
		return place
	case letter >= 'a' && letter <= 'z':
		return ebiten.KeyA + ebiten.Key(letter-'a')
	case isSign:
		return sign
	}
	return place
}
