package coach

import (
	"slices"

	"unseen/board"
	"unseen/game"
)

var bracing = note("Bracing", "You are attacked before your turn in this round, so you may brace: "+
	"one more defence die, but you give the turn up. Take the blow instead, and you can still strike back.")

func explainNoise(m moment) Advice {
	return note("They listen", "Every turn makes noise. An enemy notices you inside the outer ring if it can see you, "+
		"and inside the inner ring through walls. %s: a run is louder than a walk.",
		m.point("a near square and then a far one"))
}

func (m moment) wary(foe game.Figure) bool { return m.Mind(foe.ID).Target != game.Nobody }

// gatekeeper is an unwary foe that stands by the exit.
func (m moment) gatekeeper() (game.Figure, bool) {
	const near = 3
	for _, foe := range m.foes {
		guarded := func(exit board.Square) bool { return foe.Base().Within(near, exit.Base()) }
		if !m.wary(foe) && slices.ContainsFunc(m.exits(), guarded) {
			return foe, true
		}
	}
	return game.Figure{}, false
}

// lure is the farthest square from a guard to which a run is sure to be noticed by that guard, and by no other.
func (m moment) lure(guard game.Figure) (board.Square, bool) {
	runs := slices.Collect(m.planner.Runs.All())
	distance := func(at board.Square) int { return at.Base().DistanceSquared(guard.Base()) }
	slices.SortStableFunc(runs, func(a, b board.Square) int { return distance(b) - distance(a) })
	for _, at := range runs {
		ears := m.clicking(at).Ears
		sure := slices.DeleteFunc(slices.Clone(ears), func(ear game.Ear) bool { return !ear.Sure })
		if len(ears) == 1 && len(sure) == 1 && sure[0].Enemy == guard.ID {
			return at, true
		}
	}
	return board.Square{}, false
}

func slipPast(m moment) Advice {
	if m.Round() > 1 || m.walked() || len(m.exits()) == 0 {
		return Advice{}
	}
	to := m.nearest(m.exits()[0])
	walk := m.clicking(to)
	for _, foe := range m.foes {
		hears := slices.ContainsFunc(walk.Ears, func(ear game.Ear) bool { return ear.Enemy == foe.ID })
		if walk.OnlyMoves() && !hears && m.Sees(foe.Base(), m.hero.Base()) {
			return task("Slip past", "%s to walk there. The %s can see you, but takes no notice while it is outside "+
				"your rings, unless it sees you attack.", m.click("the marked square"), foe.Name).marking(to)
		}
	}
	return Advice{}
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
	a := task("Make a noise", "A guard blocks the way out, so lure it from its post. "+
		"%s to run there, with only that guard inside your ring.", m.click("the marked square")).marking(at)
	a.Also = []board.Square{guard.At}
	return a
}

// fightGuard is for a foe that is at hand, and has noticed the hero or is in its way.
func fightGuard(m moment) Advice {
	gatekeeper, posted := m.gatekeeper()
	for _, foe := range m.foes {
		inTheWay := m.wary(foe) || posted && foe.ID == gatekeeper.ID
		blow := m.clicking(foe.At)
		if !blow.Possible() || !blow.Hero.Base().Adjacent(foe.Base()) || blow.Path != nil && !inTheWay {
			continue
		}
		return task("Deal with it", "%s to attack it. A fight is loud, and whoever sees a friend attacked "+
			"notices you, however far off. %s", m.click("the guard"), blow.Account.Ears).marking(foe.At)
	}
	return Advice{}
}
