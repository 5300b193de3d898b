package coach

import (
	"fmt"
	"slices"

	"unseen/board"
	"unseen/game"
)

// A lesson is silent unless the moment suits it. The first of a list that speaks is heard.
type lesson func(m moment) Advice

var (
	overlordLessons = []lesson{explainWounds, explainArcs, explainEngaged, explainControls, firstMove, firstFacing, endTurn, leave, closeIn, firstFight, fightOn, openDoor}
	skirmishLessons = []lesson{explainNoise, endTurn, fightGuard, slipPast, makeNoise, leave, closeIn, fightOn, openDoor, search}
)

func firstMove(m moment) Advice {
	door, found := m.door()
	if m.moved || m.opened || !found {
		return Advice{}
	}
	return Advice{Title: "Move", Squares: []board.Square{m.nearest(door)}, Text: fmt.Sprintf(
		"A turn is a move and then one action. The lit squares are where the %s can go. %s to walk there.", m.hero.Name, m.click("the marked one"))}
}

func firstFacing(m moment) Advice {
	if !m.walked() || m.opened {
		return Advice{}
	}
	how := "Press Turn, or Q and E"
	if m.taps {
		how = "Tap Turn"
	}
	return Advice{Title: "Facing", Reading: true, ShowArcs: true, Text: "The shaded squares are the hero's front arc: ahead and to both sides. " +
		"A blow from the squares behind is harder to stop. " + how + ", and watch the arc follow. Turning is free."}
}

// explainArcs waits for a foe that has a die to lose.
func explainArcs(m moment) Advice {
	const fewestDice = 2
	i := slices.IndexFunc(m.foes, func(f game.Figure) bool { return f.Fight > fewestDice })
	if i < 0 {
		return Advice{}
	}
	foe := m.foes[i]
	return Advice{Title: "Enemies have arcs too", Reading: true, ShowArcs: true, Squares: []board.Square{foe.At}, Text: fmt.Sprintf(
		"Step into an enemy's front arc and your move ends there. Fight the %s from behind instead, and it defends with %d dice, not %d.",
		foe.Name, foe.Fight-1, foe.Fight)}
}

func explainControls(m moment) Advice {
	if m.Round() == 1 {
		return Advice{}
	}
	text := "Drag the board to move it, and turn the wheel to zoom. If you are ever unsure, H shows a good move and the reason for it."
	if m.taps {
		text = "Drag the board to move it, and pinch to zoom. If you are ever unsure, Hint shows a good move and the reason for it."
	}
	return Advice{Title: "Looking round", Reading: true, Text: text}
}

func explainEngaged(m moment) Advice {
	if !m.Engaged(&m.hero) || m.walked() {
		return Advice{}
	}
	return Advice{Title: "Engaged", Reading: true, ShowArcs: true, Text: fmt.Sprintf(
		"The %s stands in an enemy's front arc. It can turn and fight, but cannot shoot, and walking away gives that enemy a free strike.", m.hero.Name)}
}

func explainWounds(m moment) Advice {
	i := slices.IndexFunc(m.Heroes(), func(h game.Figure) bool { return h.Wounds > 0 })
	if i < 0 {
		return Advice{}
	}
	hero := m.Heroes()[i]
	return Advice{Title: "Wounds", Reading: true, Squares: []board.Square{hero.At}, Text: fmt.Sprintf(
		"The %s is wounded. Each hero has its own limit: this one is injured at %d wounds, and then rolls a die fewer. At %d it falls, and the adventure is lost.",
		hero.Name, hero.InjuredAt, hero.Health)}
}

// canAct reports whether the hero has anything to do from where it stands.
func (m moment) canAct() bool {
	door, found := m.door()
	return found && m.Check(game.Interact{Figure: m.hero.ID, At: door}) == nil || len(m.targets()) > 0
}

// targets lists the squares of the foes that the hero could attack without moving.
func (m moment) targets() (squares []board.Square) {
	for _, foe := range m.foes {
		if slices.ContainsFunc([]game.Weapon{game.Fight, game.Shoot, game.Bolt}, func(w game.Weapon) bool {
			return m.Check(game.Attack{Figure: m.hero.ID, Target: foe.ID, Weapon: w}) == nil
		}) {
			squares = append(squares, foe.At)
		}
	}
	return squares
}

func endTurn(m moment) Advice {
	if !m.walked() || m.canAct() {
		return Advice{}
	}
	return Advice{Title: "End the turn", Text: fmt.Sprintf(
		"The %s has moved, and has nothing to act on from here. Press End turn, or Undo to take the move back.", m.hero.Name)}
}

// prey is a foe to mark: one that the hero can attack now, or else the nearest.
func (m moment) prey() []board.Square { return append(m.targets(), m.foes[0].At)[:1] }

func closeIn(m moment) Advice {
	if len(m.foes) == 0 || len(m.targets()) > 0 || m.within(m.foes[0].At) {
		return Advice{}
	}
	return m.approach("an enemy", m.foes[0].At)
}

func firstFight(m moment) Advice {
	if len(m.foes) == 0 || m.attacked {
		return Advice{}
	}
	return Advice{Title: "Attack", Squares: m.prey(), Text: fmt.Sprintf(
		"%s to see both sides' dice and your exact chance to wound. %s, and the %s does the rest.",
		m.point("an enemy"), m.click("it"), m.hero.Name)}
}

func fightOn(m moment) Advice {
	if len(m.foes) == 0 {
		return Advice{}
	}
	tip := "Each round, heroes act in any order: pick one by its portrait."
	switch _, more := m.door(); {
	case !more && m.hero.FeatsLeft > 0:
		tip = fmt.Sprintf("Once in an adventure a hero can use its feat. The %s has %s: %s", m.hero.Name, m.hero.Feat.Title(), m.hero.Feat.About())
	case m.hero.Shoot > 0:
		tip = fmt.Sprintf("The %s can shoot from afar, if no wall or figure is in the way.", m.hero.Name)
	}
	return Advice{Title: "Clear the room", Squares: m.prey(), Text: m.click("an enemy") + " to attack it. " + tip}
}

func openDoor(m moment) Advice {
	door, found := m.door()
	if !found {
		return Advice{}
	}
	if !m.within(door) {
		return m.approach("the next door", door)
	}
	a := Advice{Title: "Open the door", Squares: []board.Square{door},
		Text: m.click("the door") + ". Opening it is the hero's action, and reveals what lies beyond."}
	if m.opened {
		a.Title, a.Text = "The next room", m.click("the next door")+" to walk up and open it. It is best opened by the first hero to act, so that the other can still strike."
	}
	return a
}

func leave(m moment) Advice {
	if _, shut := m.door(); shut || m.Brief().Goal != game.GoalExit {
		return Advice{}
	}
	exit := m.Exits()[0]
	var run board.Reach
	m.Reach(&run, &m.hero, 2*m.hero.Pace())
	if path := run.Path(exit); len(path) == 0 || m.Check(game.Move{Figure: m.hero.ID, Path: path}) != nil {
		return m.approach("the exit", exit)
	}
	return Advice{Title: "Get out", Squares: m.Exits(), Text: m.click("the exit") + " to leave."}
}
