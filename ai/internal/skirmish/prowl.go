package skirmish

import (
	"slices"

	"unseen/ai/internal/plan"
	"unseen/board"
	"unseen/game"
)

// Prowl is an unaware enemy after each step of the walk that it would take now, if it saw
// nobody on the way. There is always one place, the last. The enemy may be a changed copy.
func Prowl(s *game.State, enemy *game.Figure) []game.Figure {
	if _, busy := enemy.Errand(); !busy {
		return []game.Figure{*enemy}
	}
	enemy = new(*enemy)
	enemy.Asleep = false
	t := &turn{s: s, f: enemy}
	t.walk = t.within(s.Allowance(enemy).Walk * plan.Count(!s.Engaged(enemy)))
	a := t.withoutPacing(t.prowl)
	return enemy.Along(a.Path, a.Facing)
}

// prowl is the turn of an unaware enemy: a walk towards its errand.
func (t *turn) prowl() plan.Draft {
	goal, busy := t.f.Errand()
	a := plan.Stay(t.f)
	if busy {
		a, _ = t.approach(t.s.Way(t.f, goal.Base()), goal.Base(), t.walk, false)
		a.Facing = t.outlook(a, goal)
	}
	a.Reaction = game.ReactHold
	return a.Saying(t.f, "%s", t.whyProwl(a))
}

// outlook is the way that an enemy faces after a walk towards a goal.
func (t *turn) outlook(a plan.Draft, goal board.Square) board.Facing {
	end := t.f.Base().On(a.End())
	engagers := t.s.Engagers(t.f)
	switch {
	case len(engagers) > 0:
		return end.Towards(new(t.s.Figure(engagers[0])).Base())
	case t.f.Lead == nil && len(t.f.Routine.Patrol) == 0 && a.End() == goal:
		return t.f.Routine.Facing
	case a.At != nil:
		return end.Towards(a.At.Base())
	case len(a.Path) > 1:
		return t.f.Base().On(a.Path[max(0, len(a.Path)-3)]).Towards(end)
	case end.Overlaps(goal.Base()):
		return t.f.Facing
	}
	return end.Towards(goal.Base())
}

func (t *turn) whyProwl(a plan.Draft) string {
	stays := len(a.Path) == 1 && a.Action == plan.None
	switch routine := t.f.Routine; {
	case t.f.Lead != nil && stays:
		return "looks about it"
	case t.f.Lead != nil:
		return "goes to look where it last noticed something"
	case routine == nil:
		return "notices nobody, and holds"
	case len(routine.Patrol) > 0:
		return "walks its patrol"
	case routine.Sleeps:
		return "goes back to bed"
	}
	return "goes back to its post"
}

// untilSighting ends a walk on the first square from which the enemy would see a hero or, if it is
// hidden, on which a hero would see it. So the rest of its walk is shown before it is taken.
func (t *turn) untilSighting(a plan.Draft) plan.Draft {
	heroes := t.s.Heroes()
	for step, place := range t.f.Along(a.Path, a.Facing) {
		seen := func(hero game.Figure) bool {
			appears := t.f.Hidden && t.s.Sees(hero.Base(), place.Base())
			return appears || t.s.Senses(&place, hero.Radius(), hero.Base()) == game.Seen
		}
		if slices.ContainsFunc(heroes, seen) {
			a.Path, a.Facing = a.Path[:min(len(a.Path), step+2)], place.Facing
			a.Action, a.At = plan.None, nil
			break
		}
	}
	return a
}
