package intent

import (
	"fmt"

	"unseen/game"
)

// BraceQuestion asks whether the hero under an attack braces, with the odds either way.
func BraceQuestion(s *game.State, attack game.Attack) string {
	attacker, hero := s.Figure(attack.Figure), s.Figure(attack.Target)
	if attacker.Hidden {
		return "Something unseen attacks " + hero.Name + ". Brace? One more defence die this round, but no turn."
	}
	odds := s.OddsOf(&attacker, &hero, attack.Weapon)
	braced := hero.BracedOdds(odds)
	otherwise := "or " + braced.Chance().String() + " if braced"
	if braced.Defence == odds.Defence {
		otherwise = fmt.Sprintf("braced or not, since it rolls %d dice either way", odds.Defence)
	}
	return fmt.Sprintf("%s attacks %s: %v to wound, %s. Bracing lasts the round, but gives up the hero's turn.",
		attacker.Name, hero.Name, odds.Chance(), otherwise)
}
