package party

import (
	"slices"

	"unseen/ai/internal/plan"
	"unseen/ai/internal/skirmish"
	"unseen/board"
	"unseen/game"
	"unseen/internal/turns"
)

// lure is a square on which a stone could land, with those who would go to look.
type lure struct {
	at     board.Square
	points int
	lured  []listener
}

// stones lists the best few throws at enemies that are in the party's way.
func (k *sneak) stones() (deeds []valuedDeed) {
	const kept = 10
	var lures []lure
	for _, at := range k.landings() {
		if l := k.lureAt(at); l.points > 0 {
			lures = append(lures, l)
		}
	}
	slices.SortStableFunc(lures, func(a, b lure) int { return b.points - a.points })
	for _, l := range lures[:min(kept, len(lures))] {
		worth := func(turn turns.Turn) int {
			points, radius := l.points, k.s.RadiusOf(turn.Placed, turn.Placed.Did|game.Acted)
			for i := range l.lured {
				points -= senseCost[k.s.SensesAlong(l.lured[i].prowl, radius, turn.At.Base())]
			}
			return points
		}
		deeds = append(deeds, valuedDeed{k.moves.QuietDeed(turns.Stone, l.at), worth})
	}
	return deeds
}

// landings lists the squares, in sight after some creep, on which a stone would draw a waking enemy that is in the way.
func (k *sneak) landings() (squares []board.Square) {
	var menacing []*listener
	for i := range k.listeners {
		if l := &k.listeners[i]; !l.end().Asleep && l.menace > 0 {
			menacing = append(menacing, l)
		}
	}
	if len(menacing) == 0 {
		return nil
	}
	for at := range around(k.hero.Base(), game.ThrowRange+k.moves.Creep).Squares() {
		draws := func(l *listener) bool { return k.s.Senses(&l.Figure, game.StoneRadius, at.Base()) != game.Unnoticed }
		if slices.ContainsFunc(menacing, draws) && k.s.Grid().At(at).Walkable() && k.mayThrowAt(at) {
			squares = append(squares, at)
		}
	}
	return squares
}

func (k *sneak) mayThrowAt(at board.Square) bool {
	for from, steps := range k.moves.Reach.All() {
		if steps > max(k.moves.Creep, k.moves.Walk/2) {
			break
		}
		if from.Base().Within(game.ThrowRange, at.Base()) && k.s.Sees(from.Base(), at.Base()) {
			return true
		}
	}
	return false
}

// lureAt reckons how much less those who go to look at a square would be in the way.
func (k *sneak) lureAt(at board.Square) lure {
	l := lure{at: at, points: -k.stepWorth}
	for _, before := range k.listeners {
		if k.s.Senses(&before.Figure, game.StoneRadius, at.Base()) == game.Unnoticed {
			continue
		}
		if before.end().Asleep {
			return lure{}
		}
		l.points += before.menace
		l.lured = append(l.lured, before)
	}
	for i := range l.lured {
		after := &l.lured[i]
		after.Lead = &at
		after.prowl = skirmish.Prowl(k.s, &after.Figure)
		l.points -= k.menaceOf(after) + k.nearness(after.end()) + plan.Count(k.passesBody(after))*2*seenCost
	}
	return l
}

// nearness is a few points for each square of the route that an enemy would have in a walker's earshot.
func (k *sneak) nearness(enemy *game.Figure) (points int) {
	for _, at := range k.path {
		if k.notices(enemy, k.walking, at) {
			points += k.stepWorth
		}
	}
	return points
}

func (k *sneak) passesBody(l *listener) bool {
	return slices.ContainsFunc(k.s.Bodies(), func(body board.Square) bool {
		return slices.ContainsFunc(l.prowl, func(place game.Figure) bool { return k.s.Beholds(&place, body.Base()) })
	})
}
