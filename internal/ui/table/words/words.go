// Package words has the phrases that the table and the coach share, and the wording of the goal.
package words

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"unseen/game"
)

// Capital is text with its first letter in upper case.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Sentence is a refusal as the player reads it.
func Sentence(err error) string { return Capital(err.Error()) + "." }

// Count is a number with its noun, such as "3 squares".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Dice is a number of dice, such as "1 die".
func Dice(n int) string {
	if n == 1 {
		return "1 die"
	}
	return fmt.Sprintf("%d dice", n)
}

// Terms writes a sum's parts, such as "walked +2, in cover −1".
func Terms(terms []game.Term) string {
	var parts []string
	for _, term := range terms {
		if term.Value < 0 {
			parts = append(parts, fmt.Sprintf("%s −%d", term.Name, -term.Value))
		} else {
			parts = append(parts, fmt.Sprintf("%s +%d", term.Name, term.Value))
		}
	}
	return strings.Join(parts, ", ")
}

// FeatUses says how often a hero can still use its feat, such as "2 uses left in this adventure".
func FeatUses(hero *game.Figure) string {
	if hero.FeatsLeft == 0 {
		return "no use left in this adventure"
	}
	return Count(hero.FeatsLeft, "use") + " left in this adventure"
}

// List joins names, such as "Orc 2, Orc 3 and Wolf". Of a long list it gives the first few.
func List(names []string) string {
	const most = 4
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most-1], ", "), len(names)-most+1)
	}
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " and " + names[last]
}
