package words

import (
	"fmt"
	"strings"

	"unseen/game"
)

// A change is so much more, or less, of something.
type change struct {
	by int
	of string
}

// listed has those that change anything, as in "+1 Fight, -2 timer cards".
func listed(changes ...change) string {
	var parts []string
	for _, c := range changes {
		if c.by != 0 {
			parts = append(parts, fmt.Sprintf("%+d %s", c.by, c.of))
		}
	}
	return strings.Join(parts, ", ")
}

// Gains is a sentence on what a boost adds.
func Gains(b game.Boost) string {
	return "It has " + listed(
		change{b.Health, "Health"},
		change{b.Move, "Move"},
		change{b.Fight, "Fight"},
		change{b.Armour, "Armour"},
		change{b.Shoot, "Shoot"},
		change{b.Spell, "Spell"},
		change{b.Range, "Range"},
		change{b.Stealth, "Stealth"},
		change{b.InjuredAt, "to the wounds that injure it"},
		change{b.Feats, "to the uses of its feat"},
	) + "."
}

// Menace is a sentence on how a chapter differs from its adventure played alone, or "".
func Menace(m game.Menace) string {
	if m == (game.Menace{}) {
		return ""
	}
	return "This time: " + listed(
		change{m.Commands, "to the Overlord's commands"},
		change{m.Band, "to the size of each band"},
		change{m.Fight, "Fight for every enemy"},
		change{m.Armour, "Armour for every enemy"},
		change{m.Timer, "to the timer"},
	) + "."
}
