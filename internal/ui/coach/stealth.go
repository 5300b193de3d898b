package coach

import (
	"slices"

	"unseen/board"
	"unseen/game"
)

var bracing = Advice{Title: "Bracing", Reading: true, Text: "You are attacked before your turn in this round, so you may brace: " +
	"one more defence die, but you give the turn up. Take the blow instead, and you can still strike back."}

func explainNoise(m moment) Advice {
	return Advice{Title: "They listen", Reading: true, Text: "Every turn makes noise. An enemy notices you inside the outer ring if it can see you, and inside the inner ring through walls. " +
		m.point("a near square and then a far one") + ": a run is louder than a walk."}
}

// gatekeeper is an unwary foe that stands by the exit.
func (m moment) gatekeeper() (game.Figure, bool) {
	const near = 3
	for _, foe := range m.foes {
		if m.Mind(foe.ID).Target == game.Nobody && slices.ContainsFunc(m.Exits(), func(at board.Square) bool { return foe.Base().Within(near, at.Base()) }) {
			return foe, true
		}
	}
	return game.Figure{}, false
}

// lure is the farthest square from a guard to which a run would be noticed by that guard alone.
func (m moment) lure(guard game.Figure) (best board.Square, found bool) {
	var reach board.Reach
	m.Reach(&reach, &m.hero, 2*m.hero.Pace())
	farthest := 0
	for at := range reach.All() {
		path, runner := reach.Path(at), m.hero
		runner.At = at
		distance := at.Base().DistanceSquared(guard.Base())
		if distance <= farthest || len(path)-1 <= m.hero.Pace() || m.Check(game.Move{Figure: m.hero.ID, Path: path}) != nil {
			continue
		}
		radius := m.NoiseOf(&runner, game.Ran).Radius
		if !slices.ContainsFunc(m.foes, func(f game.Figure) bool { return m.Carries(radius, at.Base(), f.Base()) != (f.ID == guard.ID) }) {
			best, farthest, found = at, distance, true
		}
	}
	return best, found
}

func slipPast(m moment) Advice {
	if m.Round() > 1 || m.walked() || len(m.foes) == 0 || len(m.Exits()) == 0 {
		return Advice{}
	}
	return Advice{Title: "Slip past", Squares: []board.Square{m.nearest(m.Exits()[0])},
		Text: m.click("the marked square") + " to walk there. The guard across the pool can see you, but takes no notice while it is outside your rings."}
}

func makeNoise(m moment) Advice {
	guard, found := m.gatekeeper()
	if !found || m.walked() {
		return Advice{}
	}
	at, found := m.lure(guard)
	if !found {
		return m.approach("the way out", guard.At)
	}
	return Advice{Title: "Make a noise", Squares: []board.Square{at}, Also: []board.Square{guard.At},
		Text: "A guard blocks the way out, so lure it from its post. " + m.click("the marked square") + " to run there, with only that guard inside your ring."}
}

// fightGuard is for a foe that is at hand, and has noticed the hero or is in its way.
func fightGuard(m moment) Advice {
	gatekeeper, posted := m.gatekeeper()
	for _, foe := range m.foes {
		wary := m.Mind(foe.ID).Target != game.Nobody || posted && foe.ID == gatekeeper.ID
		if foe.Base().Adjacent(m.hero.Base()) || wary && m.within(foe.At) {
			return Advice{Title: "Deal with it", Squares: []board.Square{foe.At},
				Text: m.click("the guard") + " to fight it. Nothing is louder than a fight, so it is best had far from the others."}
		}
	}
	return Advice{}
}

func search(moment) Advice {
	return Advice{Title: "Someone is left", Text: "An enemy is still hiding. Look round the rooms, or make some noise and let it come to you."}
}
