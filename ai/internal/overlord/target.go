package overlord

import (
	"cmp"
	"fmt"
	"slices"

	"unseen/ai/internal/plan"
	"unseen/board"
	"unseen/game"
)

// Target is the hero that an enemy goes for under a card unless an order says
// otherwise, and why. It is Nobody for an enemy that can get at none.
func Target(s *game.State, enemy game.FigureID, card game.Card) (game.FigureID, string) {
	f := s.Figure(enemy)
	if f.Side != game.Enemy || !f.Standing() {
		return game.Nobody, ""
	}
	t := newTurn(s)
	defer t.release()
	t.play = game.Play{Card: card}
	hero, why := t.target(&f)
	if hero == nil {
		return game.Nobody, ""
	}
	return hero.ID, why
}

// readings ranks the heroes as f sees them: by threat, then the nearest, then a die.
func (t *turn) readings(f *game.Figure) []plan.Reading {
	readings := make([]plan.Reading, len(t.heroes))
	for i, shuffled := range t.dice.Perm(len(t.heroes)) {
		hero := t.heroes[shuffled]
		readings[i] = plan.Reading{Enemy: f.ID, Hero: hero.ID, Threat: t.s.Threat(t.play.Card, f, hero)}
	}
	slices.SortStableFunc(readings, func(a, b plan.Reading) int {
		if a.Threat.Total != b.Threat.Total {
			return b.Threat.Total - a.Threat.Total
		}
		return cmp.Compare(t.steps(f, t.hero(a.Hero)), t.steps(f, t.hero(b.Hero)))
	})
	return readings
}

// target is the hero of highest threat that f has a path to or, if it is brutal, its prey.
func (t *turn) target(f *game.Figure) (hero *game.Figure, why string) {
	readings := t.readings(f)
	if f.Is(game.Brutal) {
		if prey := t.prey(f); len(prey) > 0 {
			return prey[0], "the nearest hero that it can get at"
		}
		return nil, ""
	}
	for i, reading := range readings {
		hero, threat := t.hero(reading.Hero), reading.Threat.Total
		switch {
		case !t.hasPath(f, hero):
		case t.terse:
			return hero, ""
		case i+1 < len(readings) && readings[i+1].Threat.Total == threat:
			return hero, fmt.Sprintf("the nearest of its highest threats (%d)", threat)
		default:
			return hero, fmt.Sprintf("its highest threat (%d)", threat)
		}
	}
	return nil, ""
}

func (t *turn) hasPath(f, hero *game.Figure) bool {
	return t.s.Way(f, hero.Base()).Steps(f.At) < board.Far
}

// prey is the heroes that a brutal figure goes for: the nearest of those that it
// can attack now or, unless it is engaged, has a path to.
func (t *turn) prey(f *game.Figure) []*game.Figure {
	var nearest []*game.Figure
	least, free := board.Far, !t.s.Engaged(f)
	for _, hero := range t.heroes {
		steps := t.steps(f, hero)
		if steps > least {
			continue
		}
		if getsAt := free && t.hasPath(f, hero) || t.canAttack(f, hero); !getsAt {
			continue
		}
		if steps < least {
			nearest, least = nil, steps
		}
		nearest = append(nearest, hero)
	}
	return nearest
}

func (t *turn) canAttack(f, hero *game.Figure) bool {
	moves := t.findMoves(f)
	deeds := moves.Attacks(hero)
	for i := range deeds {
		if moves.Allows(&deeds[i]) {
			return true
		}
	}
	return false
}
