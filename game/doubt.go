package game

import (
	"slices"

	"unseen/board"
)

// listen adds to a skirmish forecast its noise, who hears it, and what hidden
// things could change. It finds that out by supposing them, and playing the turn again.
func (t foreseen) listen(f *Forecast, endings []ending) {
	for _, supposed := range t.withEachFind(endings[0]) {
		endings = append(endings, supposed.endings()...)
	}
	f.Quietest, f.Loudest = radii(endings)

	f.Lured, f.Overheard = endings[0].lured(), t.overheard(endings[0], f.Loudest)

	spots := t.known.blindSpots()
	f.Surprise = t.mayBeSurprised(spots, endings[0])
	if t.known.Stealthy() { // an enemy on any of these would halt the move, and the forecast with it
		for _, at := range endings[0].walked(t.hero) {
			spots.watchFrom(at.Base())
		}
	}
	for _, watcher := range t.watchers(spots, endings) {
		endings = append(endings, t.withEnemyAt(watcher).extremes()...)
	}
	if _, loudest := radii(endings); loudest > f.Loudest {
		f.IfSeen = loudest
	}
	f.Ears = t.ears(endings)
	for _, friend := range t.friends(spots, f.Tolls) {
		f.widenTolls(tolls(t.withEnemyAt(friend).endings()))
	}
}

// withEachFind is the turn with each item that could change its noise in the chest that it opens.
func (t foreseen) withEachFind(e ending) []foreseen {
	var turns []foreseen
	for _, event := range e.events {
		opened, ok := event.(ChestOpened)
		for _, item := range t.known.now.Library.Items {
			if ok && (item.Boost != (Boost{}) || item.Perk == SoftTread) {
				supposed := t
				supposed.known = t.known.Clone()
				supposed.known.now.Chests = replaced(
					t.known.now.Chests,
					opened.Chest,
					func(c *Chest) { c.Item = item.Name },
				)
				turns = append(turns, supposed)
			}
		}
	}
	return turns
}

// withEnemyAt is the turn with a hidden enemy on a square.
func (t foreseen) withEnemyAt(at board.Square) foreseen {
	t.known = t.known.Clone()
	now := &t.known.now
	now.Figures = append(now.Figures, Figure{
		ID: FigureID(len(now.Figures)), Side: Enemy, At: at, Stats: PlainStats(), Hidden: true, Done: true,
		Alert: true,
	})
	return t
}

// extremes is the turn's endings if every roll misses, and if every roll wounds.
func (t foreseen) extremes() []ending {
	missed, _ := t.play(newTrial(0, t.struckOnce))
	wounded, _ := t.play(newTrial(Certain-1, t.struckOnce))
	return []ending{missed, wounded}
}

// watchers is a square from which a hidden enemy would see the hero at the end,
// for the ending with the fewest doors open and for the one with the most.
func (t foreseen) watchers(spots *blindSpots, endings []ending) []board.Square {
	var found []board.Square
	for _, e := range []ending{endings[0], endings[len(endings)-1]} {
		if seen := spots.seenFrom(e.after, e.hero.Base()); len(seen) > 0 {
			found = append(found, seen[len(seen)-1])
		}
	}
	return slices.Compact(found)
}

// friends is the nearest and the farthest square from which a hidden friend
// could sway the nerve of each victim that might brace.
func (t foreseen) friends(spots *blindSpots, tolls []Toll) []board.Square {
	var found []board.Square
	for _, toll := range tolls {
		victim := t.known.figure(toll.Figure)
		if victim.Side != Enemy || !t.known.mayBrace(victim) {
			continue
		}
		seen := spots.seenFrom(t.known, victim.Base())
		if len(seen) == 0 {
			continue
		}
		for _, at := range []board.Square{seen[0], seen[len(seen)-1]} {
			if !slices.Contains(found, at) && t.swayedBy(at) {
				found = append(found, at)
			}
		}
	}
	return found
}

// swayedBy reports whether a hidden enemy on a square would change the odds of a blow.
func (t foreseen) swayedBy(at board.Square) bool {
	sameOdds := func(a, b Attacked) bool { return a.Odds == b.Odds }
	sameBlows := func(a, b ending) bool { return slices.EqualFunc(a.blows(), b.blows(), sameOdds) }
	return !slices.EqualFunc(t.extremes(), t.withEnemyAt(at).extremes(), sameBlows)
}

func (f *Forecast) widenTolls(others []Toll) {
	for i := range f.Tolls {
		toll := &f.Tolls[i]
		for _, other := range others {
			if other.Figure == toll.Figure {
				toll.Least = min(toll.Least, other.Wound)
				toll.Most = max(toll.Most, other.Wound)
			}
		}
	}
}

// radii bounds the noise of the endings after which the hero still stands.
func radii(endings []ending) (least, most int) {
	var all []int
	for _, e := range endings {
		if e.hero.Standing() {
			all = append(all, e.noise.Radius)
		}
	}
	if len(all) == 0 {
		return 0, 0
	}
	return slices.Min(all), slices.Max(all)
}

// mayBeSurprised reports whether a hidden enemy could stand by the hero's path or
// that of a foe it shoves, or could come into view where it would touch the action.
func (t foreseen) mayBeSurprised(spots *blindSpots, e ending) bool {
	for _, event := range e.events {
		moved, ok := event.(Moved)
		if !ok {
			continue
		}
		base := t.known.figure(moved.Figure).Base()
		for _, at := range moved.Path[1:] {
			if slices.ContainsFunc(slices.Collect(base.On(at).Ring()), spots.has) || spots.has(at) {
				return true
			}
		}
	}
	scope := t.scope(e)
	for _, at := range e.walked(t.hero) {
		seen := spots.seenFrom(t.known, at.Base())
		if slices.ContainsFunc(seen, func(spot board.Square) bool { return e.hero.Base().Span(spot.Base()) <= scope }) {
			return true
		}
	}
	return false
}

// scope is how far from the hero a newly seen enemy could halt it, or block, join or draw its action.
func (t foreseen) scope(e ending) int {
	if t.known.Stealthy() {
		return board.Far
	}
	scope := 0
	reach := func(b board.Base) { scope = max(scope, e.hero.Base().Span(b)+b.Side) }
	for _, event := range e.events {
		switch event := event.(type) {
		case Attacked:
			reach(t.known.figure(event.Target).Base())
		case Affected:
			reach(board.Base{At: event.At, Side: max(1, t.known.Figure(event.Target).Width)})
		case AbilityUsed:
			scope = max(scope, maxPower+e.hero.Range)
		case FeatUsed:
			scope = max(scope, featRadius, e.hero.Range)
		}
	}
	return scope
}
