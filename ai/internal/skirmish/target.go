package skirmish

import "unseen/game"

// Target is the hero that an enemy would attack or close on if its token were
// drawn now, and why. It is Nobody if it would do neither.
func Target(s *game.State, enemy game.FigureID) (game.FigureID, string) {
	t := newTurn(s, new(s.Figure(enemy)))
	if len(t.noticed) == 0 || s.Unaware(t.f) {
		return game.Nobody, ""
	}
	a := t.withoutPacing(t.react)
	switch hero := s.Figure(a.Target); {
	case hero.Side != game.Hero:
		return game.Nobody, ""
	case a.Reaction == game.ReactTowards:
		return hero.ID, "the weakest hero it notices"
	case hero.ID == t.mind.Target:
		return hero.ID, "the noisiest hero it notices"
	}
	return a.Target, "the nearest hero that it can get at"
}
