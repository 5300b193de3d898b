package coach

import (
	"fmt"
	"slices"

	"unseen/game"
	"unseen/internal/ui/table/words"
)

// dice is such as "one more die".
func dice(more int) string {
	if more == 1 {
		return "one more die"
	}
	return fmt.Sprintf("%d more dice", more)
}

func explainSnare(s *game.State, e game.Snared) Advice {
	hero := s.Figure(e.Figure)
	switch plight := s.Plight(&hero); {
	case e.By == game.OrderPin && hero.Pinned:
		return note("Pinned", "The %s is pinned: every attack on it rolls %s, and even a feeble foe strikes "+
			"if it walks off. It is free once no enemy's arc holds it.", hero.Name, dice(plight.Pinned)).marking(hero.At)
	case e.By == game.OrderSurround && hero.CutOff:
		return note("Cut off", "Enemy arcs cross every way from the %s to where the party is going, so every attack "+
			"on it rolls %s. Fell one of those enemies to open a way.", hero.Name, dice(plight.CutOff)).marking(hero.At)
	}
	return Advice{}
}

// flanks are the terms of an attack that it owes to where the two sides stand.
var flanks = []string{"from behind", "target outnumbered", "three on one"}

func explainFlanking(s *game.State, e game.Attacked) Advice {
	for _, term := range e.Odds.AttackModifiers.Terms() {
		if slices.Contains(flanks, term.Name) {
			return note("Flanking", "%s rolled %s for its place: %s. Both sides gain dice by fighting from behind, "+
				"and by putting two or three on one.", s.Figure(e.Figure).Name, dice(term.Value), term.Name)
		}
	}
	return Advice{}
}

func explainDown(hero game.Figure) Advice {
	if hero.Fate != game.Downed {
		return Advice{}
	}
	return note("Down, not lost", "The %s is down. A friend beside it can Help up as an action, but after %s "+
		"it is lost, and the adventure with it.", hero.Name, words.Count(hero.Bleeding, "round end")).marking(hero.At)
}
