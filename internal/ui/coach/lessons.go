package coach

import (
	"fmt"
	"slices"

	"unseen/board"
	"unseen/game"
	"unseen/internal/ui/table/words"
)

// A lesson is silent unless the moment suits it. The first of a list that speaks is heard.
type lesson func(m moment) Advice

var (
	overlordLessons = []lesson{
		firstMove, firstFacing, explainGhost, warnOfTrap, explainWounds, explainArcs, explainEngaged, explainBand,
		explainControls, helpUp, answerCard, endTurn, leave, fight, openDoor, search,
	}
	skirmishLessons = []lesson{
		explainNoise, explainHalt, explainFields, explainPatrols, stayUnfound, endTurn, fightAlert, leave, openDoor, search,
	}
)

func firstMove(m moment) Advice {
	door, found := m.door()
	if m.moved || m.opened || m.attacked || m.walked() || !found {
		return Advice{}
	}
	return task("Move", "A turn is a move and then one action. The lit squares are where the %s can go. "+
		"%s to walk there.", m.hero.Name, m.click("the marked one")).marking(m.nearest(door))
}

func firstFacing(m moment) Advice {
	if !m.walked() || m.opened {
		return Advice{}
	}
	how := "Press Turn, or {Q} and {E}"
	if m.taps {
		how = "Tap Turn"
	}
	return note("Facing", "The shaded squares are the hero's front arc: ahead and to both sides. "+
		"A blow from the squares behind is more likely to wound. %s, and watch the arc follow. Turning is free.",
		how).withArcs()
}

// explainArcs waits for a foe that is easier to wound from behind.
func explainArcs(m moment) Advice {
	for _, foe := range m.foes {
		hero := m.hero.Placed(foe.At.Plus(board.West.Ahead()), board.East)
		facing, turned := foe.Placed(foe.At, board.West), foe.Placed(foe.At, board.East)
		front, behind := m.OddsOf(&hero, &facing, game.Fight).Chance(), m.OddsOf(&hero, &turned, game.Fight).Chance()
		if behind > front {
			return note("Enemies have arcs too", "Step into an enemy's front arc and your move ends there. "+
				"Fight the %s from behind instead, and the chance to wound it is %v, not %v.",
				foe.Name, behind, front).marking(foe.At).withArcs()
		}
	}
	return Advice{}
}

func explainControls(m moment) Advice {
	if m.Round() == 1 {
		return Advice{}
	}
	zoom, hint := "turn the wheel", "{H}"
	if m.taps {
		zoom, hint = "pinch", "Hint"
	}
	return note("Looking round", "Drag the board to move it, and %s to zoom. "+
		"If you are ever unsure, %s shows a good move and the reason for it.", zoom, hint)
}

func explainEngaged(m moment) Advice {
	if !m.Engaged(&m.hero) || m.walked() {
		return Advice{}
	}
	leaving := "walking away gives that enemy a free strike"
	if len(m.planner.Turns().FreeStrikes()) == 0 {
		leaving = "most enemies get a free strike if it walks away. A feeble one like this strikes only a pinned hero"
	}
	return note("Engaged", "The %s stands in an enemy's front arc. It can turn and fight, but cannot shoot, and %s.",
		m.hero.Name, leaving).withArcs()
}

func explainBand(m moment) Advice {
	band, announced := m.Band()
	if !announced || m.Round() == 1 {
		return Advice{}
	}
	return note("A band is coming", "%d more minions are due at the marked square in %s. "+
		"Bands keep coming, and sooner when a card moves nobody, so press on to your goal.",
		band.Size, words.Count(band.Due, "round")).marking(band.At)
}

func helpUp(m moment) Advice {
	for _, friend := range m.Party() {
		if friend.Fate != game.Downed {
			continue
		}
		if _, covered := m.planner.FigureAt(friend.At); !covered && m.clicking(friend.At).Possible() {
			return task("Help up", "%s to get it back on its feet.", m.click("the "+friend.Name)).marking(friend.At)
		}
	}
	return Advice{}
}

func explainWounds(m moment) Advice {
	i := slices.IndexFunc(m.Heroes(), func(h game.Figure) bool { return h.Wounds > 0 })
	if i < 0 {
		return Advice{}
	}
	hero := m.Heroes()[i]
	end := "it goes down, and a friend must help it up"
	if m.Brief().Rules == game.Classic {
		end = "it falls, and the adventure is lost"
	}
	return note("Wounds", "The %s is wounded. Each hero has its own limit: this one is injured at %d wounds, "+
		"and then rolls a die fewer. At %d %s.", hero.Name, hero.InjuredAt, hero.Health, end).marking(hero.At)
}

func endTurn(m moment) Advice {
	if !m.walked() {
		return Advice{}
	}
	door, found := m.door()
	if _, attacks := m.prey(); attacks || found && m.clicking(door).Possible() {
		return Advice{}
	}
	otherwise := ""
	if m.canUndo {
		otherwise = ", or Undo to take the move back"
	}
	return task("End the turn", "The %s has moved, and has no foe or door to act on from here. Press End turn%s.",
		m.hero.Name, otherwise)
}

func fight(m moment) Advice {
	door, shut := m.door()
	pressOn := shut && m.onlyBands() && !m.Engaged(&m.hero) && (!m.walked() || m.clicking(door).Possible())
	if len(m.foes) == 0 || pressOn {
		return Advice{}
	}
	foe, found := m.prey()
	switch {
	case !found:
		return m.approach("an enemy", m.foes[0].At)
	case !m.attacked:
		return task("Attack", "%s to see both sides' dice and your exact chance to wound. "+
			"%s, and the %s does the rest.", m.point("an enemy"), m.click("it"), m.hero.Name).marking(foe.At)
	}
	if foe.Boss && m.Brief().Goal == game.GoalBoss {
		return task("Fell the boss", "%s to attack it. %s", m.click(foe.Name), fightingTip(m)).marking(foe.At)
	}
	return task("Clear the room", "%s to attack it. %s", m.click("an enemy"), fightingTip(m)).marking(foe.At)
}

func fightingTip(m moment) string {
	hero := &m.hero
	_, moreRooms := m.door()
	switch {
	case !moreRooms && hero.FeatsLeft > 0:
		return fmt.Sprintf("The %s has a feat, %s, with %s: %s",
			hero.Name, hero.Feat.Title(), words.FeatUses(hero), hero.Feat.About())
	case hero.Shoot > 0:
		return fmt.Sprintf("The %s can shoot from afar, if no wall or figure is in the way.", hero.Name)
	}
	return "Each round, heroes act in any order: pick one by its portrait."
}

func openDoor(m moment) Advice {
	door, found := m.door()
	switch {
	case !found:
		return Advice{}
	case !m.clicking(door).Possible():
		return m.approach("the next door", door)
	case m.clicking(door).Marches:
		return task("March", "With no enemy in view, the whole party moves at once. %s to march up to it.",
			m.click("the door")).marking(door)
	case !m.opened || len(m.Heroes()) == 1:
		return task("Open the door", "%s. Opening it is the hero's action, and reveals what lies beyond.",
			m.click("the door")).marking(door)
	case len(m.othersToAct()) == 0:
		return waitByDoor(m, door)
	}
	return task("The next room", "%s to walk up and open it. It is best opened early in a round, like now, "+
		"while the %s can still strike.", m.click("the next door"), m.othersToAct()[0].Name).marking(door)
}

// waitByDoor keeps the last hero to act from opening a door.
func waitByDoor(m moment, door board.Square) Advice {
	const title = "Wait by the door"
	const why = "The %s is the last to act, so whatever is behind the next door would strike first. "
	to := m.nearest(door)
	if to == m.hero.At {
		return task(title, why+"Press End turn, and open it in the next round.", m.hero.Name)
	}
	return task(title, why+"%s, and open it in the next round.", m.hero.Name, m.click("the marked square")).marking(to)
}

func leave(m moment) Advice {
	exits := m.exits()
	if _, shut := m.door(); shut || len(exits) == 0 || !m.Leaving(m.hero.ID) {
		return Advice{}
	}
	inReach := slices.DeleteFunc(slices.Clone(exits), func(at board.Square) bool {
		stop, reached := m.planner.Turns().StopAt(at)
		return !reached || !stop.Leaves
	})
	if len(inReach) == 0 {
		return m.approach("the exit", exits[0])
	}
	return task("Get out", "%s to leave.", m.click("the exit")).marking(inReach...)
}

func search(moment) Advice {
	return task("Look further", "Nothing is left to do in view, but the adventure is not yet won. "+
		"Look round the rooms.")
}
