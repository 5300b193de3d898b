package words

import (
	"fmt"

	"unseen/game"
)

// Deadline says when a downed hero must be helped up, such as "this round" or "within 2 rounds".
func Deadline(hero *game.Figure) string {
	if hero.Bleeding <= 1 {
		return "this round"
	}
	return "within " + Count(hero.Bleeding, "round")
}

// MoreDice is such as "1 more die" or "2 more dice".
func MoreDice(n int) string {
	if n == 1 {
		return "1 more die"
	}
	return fmt.Sprintf("%d more dice", n)
}

// Loss says what a hero's last wound means.
func Loss(s *game.State) string {
	if s.Brief().Rules == game.Classic {
		return "If a hero falls, the adventure is lost."
	}
	return "Its last wound downs it, and a friend must then help it up in time."
}

// Dying warns a hero that a downed friend's time is up.
func Dying(hero, friend *game.Figure) string {
	return fmt.Sprintf("%s is lost as this round ends, and the adventure too. %s can still help %[1]s up.",
		friend.Name, hero.Name)
}
