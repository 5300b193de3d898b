package words

import (
	"strings"

	"unseen/game"
)

var abilitySpans = map[game.Manoeuvre]string{
	game.Protect: "That lasts until the next round ends.",
	game.Veil:    "That lasts until the next round ends.",
	game.Poise:   "That lasts until your next turn.",
}

// Ability says what an ability does, for how long, and how soon it is ready again.
func Ability(a game.Ability) string {
	text := strings.TrimSpace(a.About + " " + abilitySpans[a.Effect])
	if a.Recharge > 0 {
		text += " It then recharges for " + Count(a.Recharge, "round") + "."
	}
	return text
}
