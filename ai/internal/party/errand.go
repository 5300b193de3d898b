package party

import (
	"slices"

	"unseen/ai/internal/plan"
	"unseen/board"
	"unseen/game"
)

// errand is where the party is heading, and why.
type errand struct {
	goal board.Base // walkable
	// work is the door, chest or objective to be worked on from there, if any.
	work    *board.Square
	foe     bool   // the goal is an enemy
	search  bool   // the party has no way on, and tries every wall and every square
	purpose string // completes "heads …"
}

func (e errand) isWork(at board.Square) bool { return e.work != nil && *e.work == at }

const (
	spareCards    = 6  // on the timer, which leave time for what the goal does not need
	roundsToAHunt = 20 // before the party tries the walls instead
)

// chooser weighs errands by how far the whole party is from them.
type chooser struct {
	*view
	best plan.Best[errand]
	// ways has the steps from each of the company. Choosing asks for too few others to use them up.
	ways []*board.Field
}

// distance is the company's total steps to a base, or Far.
func (c *chooser) distance(to board.Base) int {
	total := 0
	for i, way := range c.ways {
		steps := way.Steps(to.At)
		if hero := &c.company[i]; to.Side > 1 || hero.Width > 1 {
			steps = c.s.Steps(to, hero.Base())
		}
		if steps == board.Far {
			return board.Far
		}
		total += steps
	}
	return total
}

// offer considers an errand, as if it were so many steps farther for each hero.
func (c *chooser) offer(e errand, reluctance int) {
	if d := c.distance(e.goal); d < board.Far {
		c.best.Offer(e, -d-reluctance*len(c.company))
	}
}

func (c *chooser) offerWork(at board.Square, purpose string, reluctance int) {
	grid, nearest, least := c.s.Grid(), at, board.Far
	for beside := range at.Base().Ring() {
		if grid.At(beside) == board.Wall || !c.s.Revealed(beside) || !grid.Touches(beside.Base(), at.Base()) {
			continue
		}
		if d := c.distance(beside.Base()); d < least {
			nearest, least = beside, d
		}
	}
	if key := plan.Key(-least - reluctance*len(c.company)); least < board.Far && c.best.Against(key) > 0 {
		c.best.Set(errand{goal: nearest.Base(), work: new(at), purpose: purpose}, key)
	}
}

// errand is the nearest part of the goal that is in view or, failing that, the
// nearest place not yet looked into.
func (v *view) errand() errand {
	c := &chooser{view: v, ways: make([]*board.Field, len(v.company))}
	for i := range v.company {
		c.ways[i] = v.s.Way(&v.company[i], v.company[i].Base())
	}
	looks := []func(){
		c.offerRescue, c.offerFugitive, c.offerLoot, c.offerCaptives, c.offerGoal, c.offerUnknown,
		c.offerAnything, c.offerSearch, c.offerPatrol,
	}
	for _, look := range looks {
		look()
		if c.best.Found {
			return c.best.Value
		}
	}
	return errand{goal: v.company[0].Base(), purpose: "nowhere"}
}

// fleeing reports whether a foe is a hunted figure on the run, whose escape would lose the game.
func (v *view) fleeing(foe *game.Figure) bool {
	return foe.Hunted && v.s.Brief().AI == game.SkirmishAI && v.s.Mind(foe.ID).Fleeing
}

func (c *chooser) offerRescue() {
	if hero, down := c.downed(); down {
		c.offer(errand{goal: hero.Base(), purpose: "for " + hero.Name + ", who is down"}, 0)
	}
}

func (c *chooser) offerFugitive() {
	for i := range c.foes {
		if foe := &c.foes[i]; c.fleeing(foe) {
			c.offer(errand{goal: foe.Base(), purpose: "after " + foe.Name}, 0)
		}
	}
}

// offerLoot is a chest that someone can open this turn, in a lull with time to spare.
func (c *chooser) offerLoot() {
	brief := c.s.Brief()
	active := func(f game.Figure) bool { return !f.Asleep && f.Guarding == nil }
	if brief.Timed && c.s.Timer() < spareCards || slices.ContainsFunc(c.foes, active) {
		return
	}
	for _, chest := range c.s.Chests() {
		within := func(hero game.Figure) bool {
			beside := slices.Collect(chest.At.Base().Ring())
			return c.s.Ready(hero.ID) && slices.ContainsFunc(beside, func(at board.Square) bool {
				return c.s.Steps(at.Base(), hero.Base()) <= hero.Pace()
			})
		}
		if !chest.Open && c.s.Revealed(chest.At) && slices.ContainsFunc(c.company, within) {
			c.offerWork(chest.At, "for a chest", 0)
		}
	}
}

func (c *chooser) offerGoal() {
	switch goal := c.s.Brief().Goal; goal {
	case game.GoalBoss, game.GoalClear:
		for i := range c.foes {
			if foe := &c.foes[i]; goal == game.GoalClear && !foe.InBand || !foe.Minion() {
				c.offer(errand{goal: foe.Base(), foe: true, purpose: "for " + foe.Name}, -20*plan.Count(foe.Hunted))
			}
		}
	case game.GoalObjectives:
		for _, o := range c.s.Objectives() {
			if !o.Done && c.s.Revealed(o.At) {
				c.offerWork(o.At, "for an objective", 0)
			}
		}
	case game.GoalEvent:
	default:
		for _, chest := range c.s.Chests() {
			if goal == game.GoalQuest && chest.Quest && !chest.Open && c.s.Revealed(chest.At) {
				c.offerWork(chest.At, "for the quest item", 0)
			}
		}
		stranded := slices.ContainsFunc(c.heroes, func(hero game.Figure) bool { return c.stranded(&hero) })
		for _, exit := range c.s.Exits() {
			if c.leaving() && !stranded && c.s.Revealed(exit) {
				c.offer(errand{goal: exit.Base(), purpose: "for the exit"}, 0)
			}
		}
	}
}

func (v *view) leaving() bool {
	for i := range v.company {
		if v.s.Leaving(v.company[i].ID) {
			return true
		}
	}
	return false
}

var reluctanceOfLock = map[game.Lock]int{game.Locked: 3, game.Warded: 5}

// dread is the steps that the party would go to avoid a door's alarm, the din of its lock, and the
// enemies that it has heard behind it.
func (v *view) dread(door game.Door) int {
	const ofAlarm, ofAlarmWhenSneaking, ofSmashing, ofMark, behind = 6, 40, 12, 8, 4
	if !v.sneaks() {
		return ofAlarm * plan.Count(door.Alarm)
	}
	steps := ofAlarmWhenSneaking*plan.Count(door.Alarm) + ofSmashing*plan.Count(v.resists(door))
	for _, mark := range v.s.Marks() {
		steps += ofMark * plan.Count(mark.Base().Within(behind, door.Squares[0].Base()))
	}
	return steps
}

func (c *chooser) offerUnknown() {
	for _, door := range c.s.Doors() {
		if !door.Open && !c.s.Barred(door) && c.leadsOn(door) {
			for _, at := range door.Squares {
				reluctance := reluctanceOfLock[door.Lock] + c.dread(door) - c.depth(at)/2
				c.offerWork(at, "for a door that leads on", reluctance)
			}
		}
	}
	c.offerWaysIn()
	brief := c.s.Brief()
	hunting := brief.Goal == game.GoalClear || brief.Goal == game.GoalBoss && !c.best.Found
	if brief.AI != game.SkirmishAI || !hunting {
		return
	}
	var nearest plan.Best[board.Square]
	c.eachSquare(func(at board.Square, steps int) {
		if !c.s.Explored(at) {
			nearest.Offer(at, -steps)
		}
	})
	if nearest.Found {
		c.offer(errand{goal: nearest.Value.Base(), purpose: "for a corner that nobody has seen"}, 4)
	}
}

// depth is how far a square lies from where the party came in. What it seeks is seldom
// near there, which matters when bands leave no time to look everywhere.
func (v *view) depth(at board.Square) int {
	if _, pressed := v.s.Band(); !pressed {
		return 0
	}
	return at.Base().Span(v.s.Starts()[0].Base())
}

// leadsOn reports whether a door in view has something behind it that the party cannot yet walk to.
func (v *view) leadsOn(door game.Door) bool {
	if last := len(door.Squares) - 1; !v.s.Revealed(door.Squares[0]) && (last == 0 || !v.s.Revealed(door.Squares[last])) {
		return false
	}
	for _, at := range door.Squares {
		for side := range board.Facing(4) {
			beyond := at.Plus(side.Ahead())
			terrain := v.s.Grid().At(beyond)
			unknown := !v.s.Revealed(beyond) && terrain != board.Wall
			if unknown || terrain.Walkable() && v.s.Steps(beyond.Base(), v.company[0].Base()) == board.Far {
				return true
			}
		}
	}
	return false
}

// eachSquare visits every square that the company could walk to.
func (v *view) eachSquare(visit func(at board.Square, steps int)) {
	first := max(0, slices.IndexFunc(v.company, func(hero game.Figure) bool { return v.s.Ready(hero.ID) }))
	way := v.s.Way(&v.company[first], v.company[first].Base())
	width, height := v.s.Grid().Size()
	for i := range width * height {
		if at := (board.Square{X: i % width, Y: i / width}); way.Steps(at) < board.Far {
			visit(at, way.Steps(at))
		}
	}
}

// offerPatrol sends the party somewhere new every few rounds, when what it seeks
// is out of reach or has slipped behind it.
func (c *chooser) offerPatrol() {
	const roundsToALeg, stride = 5, 7919
	var squares []board.Square
	c.eachSquare(func(at board.Square, _ int) { squares = append(squares, at) })
	at := squares[c.s.Round()/roundsToALeg*(stride+len(squares)*5/13)%len(squares)]
	c.offer(errand{goal: at.Base(), purpose: "off to search"}, 0)
}
