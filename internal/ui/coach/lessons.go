package coach

import (
	"fmt"
	"slices"
	"strings"

	"unseen/board"
	"unseen/game"
	"unseen/internal/play"
)

// A lesson is silent unless the moment suits it. The first of a list that speaks is heard.
type lesson func(m moment) Advice

var (
	overlordLessons = []lesson{explainRoll, explainWounds, explainArcs, explainEngaged, firstMove, firstFacing, endTurn, leave, closeIn, firstFight, fightOn, openDoor}
	skirmishLessons = []lesson{explainNoise, explainOwnNoise, explainMuffling, explainEngaged, endTurn, sneak, leave, closeIn, fightOn, search}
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

func explainArcs(m moment) Advice {
	if len(m.foes) == 0 {
		return Advice{}
	}
	return Advice{Title: "Enemies have arcs too", Reading: true, ShowArcs: true, Squares: []board.Square{m.foes[0].At},
		Text: "Step into an enemy's front arc and your move ends there. Walk round to its back instead, and it defends with a die fewer, though never fewer than two."}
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
		"The %s is wounded. At %d it is injured and rolls a die fewer. At %d it falls, and the adventure is lost. A chest may hold a potion.",
		hero.Name, hero.InjuredAt, hero.Health)}
}

func explainRoll(m moment) Advice {
	if m.blow == nil {
		return Advice{}
	}
	roll := m.blow.Roll
	return Advice{Title: "Reading the dice", Reading: true, Text: fmt.Sprintf(
		"The %s's last attack rolled %s against %s. A die must beat the Armour, here %d, and then the defence die it is paired with, highest to highest. That made %s, and a wound needed %d.",
		m.Figure(m.blow.Figure).Name, dice(roll.Attack), dice(roll.Defence), roll.Armour, counted(roll.Hits(), "hit"), m.blow.Odds.Need)}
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
	tip := "Heroes act in any order: pick another by its portrait."
	switch _, more := m.door(); {
	case !more && m.hero.FeatsLeft > 0:
		tip = fmt.Sprintf("Once in an adventure a hero can use its feat. The %s has %s: %s", m.hero.Name, m.hero.Feat.Title(), m.hero.Feat.About())
	case !more:
		tip = "If you are unsure, Hint shows a good move and the reason for it."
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

func explainNoise(m moment) Advice {
	return Advice{Title: "They listen", Reading: true, Text: "In a skirmish every turn makes noise, drawn as two rings. An enemy that can see you notices inside the outer ring. " +
		m.point("a near square and then a far one") + ", and watch the rings grow when a walk becomes a run."}
}

func explainOwnNoise(m moment) Advice {
	if m.noise == nil {
		return Advice{}
	}
	var terms []string
	for _, term := range m.noise.Noise.Terms {
		terms = append(terms, fmt.Sprintf("%s %+d", term.Name, term.Value))
	}
	outcome := "Nobody in sight noticed."
	if len(m.alerted()) > 0 {
		outcome = "The marked enemy has noticed."
	}
	return Advice{Title: "Your noise", Reading: true, Squares: m.alerted(), Text: fmt.Sprintf(
		"That turn made noise %d (%s), which carries %d squares until the end of your next. %s", m.noise.Noise.Level, strings.Join(terms, ", "), m.noise.Noise.Radius, outcome)}
}

func explainMuffling(m moment) Advice {
	if len(m.foes) == 0 || m.Round() == 1 || slices.ContainsFunc(m.foes, func(f game.Figure) bool { return m.Sees(f.Base(), m.hero.Base()) }) {
		return Advice{}
	}
	return Advice{Title: "Walls muffle", Reading: true, Text: "No enemy can see you now, so only the inner ring counts: half the distance. " +
		"The shading shows where you would really be noticed, and how the wall cuts it short. Here you can afford to run."}
}

// alerted lists the squares of the visible enemies that notice someone.
func (m moment) alerted() (squares []board.Square) {
	for _, foe := range m.foes {
		if m.Mind(foe.ID).Target != game.Nobody {
			squares = append(squares, foe.At)
		}
	}
	return squares
}

func sneak(m moment) Advice {
	if door, found := m.door(); found {
		a := Advice{Title: "Slip past", Squares: []board.Square{m.nearest(door)}, Text: m.click("the marked square") + " to walk on. Keep the guards outside your rings: a run is faster, but louder."}
		switch {
		case m.Check(game.Interact{Figure: m.hero.ID, At: door}) == nil:
			return Advice{Title: "Open the door", Squares: []board.Square{door}, Text: m.click("the door") + ". Like any action but a fight, it adds 1 to your noise."}
		case m.walked():
			return Advice{Title: "End the turn", Text: "You could attack from here, but that would give you away. Press End turn."}
		case len(m.alerted()) > 0:
			a.Title, a.Text = "You were heard", "A guard is coming for the place where it last noticed you. Keep moving, and out of its sight it will lose you."
		}
		return a
	}
	return Advice{}
}

func search(moment) Advice {
	return Advice{Title: "Someone is left", Text: "An enemy is still hiding. Look round the rooms, or make some noise and let it come to you."}
}

func leave(m moment) Advice {
	if _, shut := m.door(); shut || m.Brief().Goal != game.GoalExit {
		return Advice{}
	}
	return Advice{Title: "Get out", Squares: m.Exits(), Text: m.click("the exit") + " to leave."}
}

const readingACard = "Reading a card"

var orders = map[game.Order]string{
	game.OrderAttack:   "make the attacks that roll most dice",
	game.OrderSupport:  "help each other and come closer",
	game.OrderGangUp:   "crowd round one hero",
	game.OrderPin:      "hold every hero in a front arc",
	game.OrderSurround: "block your ways out with their arcs",
}

// explainPlan is what to say about an enemy's plan: first the card, and then threat.
func explainPlan(step play.Step, knowsCards bool) Advice {
	s := step.Before
	if step.Plan == nil || len(step.Plan.Activations) == 0 || s.Phase() != game.EnemyPhase {
		return Advice{}
	}
	first := step.Plan.Activations[0]
	enemy := s.Figure(first.Figure)
	switch {
	case enemy.Hidden || !enemy.Standing():
		return Advice{}
	case s.Brief().AI == game.SkirmishAI:
		return Advice{Title: "It has noticed", Reading: true, Squares: []board.Square{enemy.At},
			Text: "An enemy that notices a hero acts when its token is drawn, and always says why. " + first.Reason}
	case !knowsCards:
		return Advice{Title: readingACard, Reading: true, Text: explainCard(s.Play())}
	}
	var sums []string
	for _, hero := range s.Heroes() {
		threat := s.Threat(s.Play().Card, &enemy, &hero)
		sum := fmt.Sprintf("%s %d", hero.Name, threat.Total)
		if len(threat.Terms) > 0 || threat.Doubled {
			sum += ", from " + threat.String()
		}
		sums = append(sums, sum)
	}
	return Advice{Title: "Threat", Reading: true, Text: fmt.Sprintf(
		"Given a choice, enemies go for the hero of highest threat: its level, plus 3 for each threat on the card that fits, doubled when adjacent. %s reads: %s.",
		enemy.Name, strings.Join(sums, "; "))}
}

func explainCard(p game.Play) string {
	when := "After your heroes, the Overlord plays two cards. This one"
	if p.Occasion == game.Interrupting {
		when = "The Overlord plays two cards after your heroes, and now and then interrupts between them. This interrupt"
	}
	return fmt.Sprintf("%s says %s: %s. It has %s, and each moves one enemy. The plan is always drawn on the board before it is played.",
		when, p.Card.Order.Title(), orders[p.Card.Order], counted(p.Commands, "command"))
}

func dice(pips []int) string { return strings.Trim(fmt.Sprint(pips), "[]") }

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
