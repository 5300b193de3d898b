package coach

import (
	"slices"

	"unseen/ai"
	"unseen/game"
)

var bracing = note("Bracing", "You are attacked before your turn in this round, so you may brace: "+
	"one more defence die, but you give the turn up. Take the blow instead, and you can still strike back.")

func explainNoise(m moment) Advice {
	return note("They listen", "Every move makes noise. An enemy hears you inside the dashed ring, even through "+
		"walls, and notices you inside the solid one if it can see you. %s: the farther you go, the louder.",
		m.point("a near square and then a far one"))
}

func explainFields(m moment) Advice {
	i := slices.IndexFunc(m.foes, func(foe game.Figure) bool { return m.Unaware(&foe) && !foe.Asleep })
	if i < 0 {
		return Advice{}
	}
	return note("They look ahead", "The %s has not found you, so it sees only its yellow field, and even there "+
		"only while it is inside your solid ring. A cross marks each square that you could not reach unnoticed.", m.foes[i].Name).marking(m.foes[i].At)
}

func explainHalt(m moment) Advice {
	if !m.planner.Begun() || m.hero.Did == 0 || m.walked() {
		return Advice{}
	}
	return note("Stopped short", "A move stops whenever an enemy comes into view, so that you can think again. "+
		"You keep the rest of it.")
}

func explainPatrols(m moment) Advice {
	for _, prowl := range m.planner.Prowls() {
		if prowl.Enemy.Lead == nil {
			return note("Patrols", "The %s walks when the round ends. The dashed arrow shows where, "+
				"and the small rings what it will see from there.", prowl.Enemy.Name).marking(prowl.Enemy.At)
		}
	}
	return Advice{}
}

func (m moment) found() bool {
	return slices.ContainsFunc(m.foes, func(foe game.Figure) bool { return !m.Unaware(&foe) })
}

// stayUnfound is the next step of the party bot's turn, with why it works, for as long as the hero is unfound.
func stayUnfound(m moment) Advice {
	if !m.Stealthy() || m.found() {
		return Advice{}
	}
	turn := ai.Next(m.State).Activations[0]
	if turn.Figure != m.hero.ID {
		return Advice{}
	}
	if turn.Action == ai.TakeDown {
		foe := m.Figure(turn.Target)
		return task("Take it down", "The %s is in the way, with its back to you. %s to take it down: three more "+
			"dice, and little noise if it falls.", foe.Name, m.click("it")).marking(foe.At)
	}
	if len(turn.Path) > 1 {
		return m.stepTo(turn)
	}
	return m.actQuietly(turn)
}

func (m moment) stepTo(turn ai.Activation) Advice {
	stop, _ := m.planner.Turns().StopAt(turn.End())
	click := m.click("the marked square")
	switch {
	case stop.Leaves:
		return task("Get out", "%s to leave.", m.click("the exit")).marking(stop.At)
	case stop.Creeps:
		return task("Creep", "Half a move is a creep, which makes no sound. %s to creep there.", click).marking(stop.At)
	}
	return task("Press on", "Nobody is near enough to hear a longer move. %s.", click).marking(stop.At)
}

func (m moment) actQuietly(turn ai.Activation) Advice {
	switch turn.Action {
	case ai.Listen:
		return task("Listen", "Listening marks the enemies near by that you cannot see, and makes no noise. "+
			"Press Listen. %s.", m.click("the "+m.hero.Name)).pressing("Listen").marking(m.hero.At)
	case ai.Throw:
		return task("Throw a stone", "A guard is watching your way on. It will go to look at a noise. "+
			"Press Stone. %s.", m.click("the marked square")).pressing("Stone").marking(*turn.At)
	case ai.Shut:
		return task("Close the door", "Beasts cannot open doors, so shut them in before you risk a noise. "+
			"Press Close. %s.", m.click("the door")).pressing("Close").marking(*turn.At)
	case ai.Interact:
		return task("Open the door", "%s to open it. Any action adds a little to your noise.",
			m.click("the door")).marking(*turn.At)
	case ai.None:
		return task("End the turn", "There is nothing more to do quietly in this turn. Press End turn.")
	}
	return Advice{}
}

// fightAlert is fight, once a foe has found the hero or is in its way.
func fightAlert(m moment) Advice {
	if _, attacks := m.prey(); !attacks {
		return Advice{}
	}
	return fight(m)
}
