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
	purpose string // completes "heads …"
}

// chooser weighs errands by how far the whole party is from them.
type chooser struct {
	*view
	best plan.Best[errand]
}

// distance is the party's total steps to a base, counting a hero that cannot get
// there as a long way off. It is Far if none can.
func (v *view) distance(to board.Base) int {
	const stranded = 500
	total, reached := 0, false
	for i := range v.heroes {
		steps := v.s.Steps(to, v.heroes[i].Base())
		reached = reached || steps < board.Far
		if steps == board.Far {
			steps = stranded
		}
		total += steps
	}
	if !reached {
		return board.Far
	}
	return total
}

// offer considers an errand, as if it were so many steps farther for each hero.
func (c *chooser) offer(e errand, reluctance int) {
	if d := c.distance(e.goal); d < board.Far {
		c.best.Offer(e, -d-reluctance*len(c.heroes))
	}
}

func (c *chooser) offerWork(at board.Square, purpose string, reluctance int) {
	for beside := range at.Base().Ring() {
		if c.s.Revealed(beside) {
			c.offer(errand{goal: beside.Base(), work: &at, purpose: purpose}, reluctance)
		}
	}
}

// errand is the nearest part of the goal that is in view or, failing that, the
// nearest place not yet looked into.
func (v *view) errand() errand {
	c := &chooser{view: v}
	looks := []func(){c.offerRescue, c.offerFugitive, c.offerLoot, c.offerGoal, c.offerUnknown, c.offerPatrol}
	for _, look := range looks {
		look()
		if c.best.Found {
			return c.best.Value
		}
	}
	return errand{goal: v.heroes[0].Base(), purpose: "nowhere"}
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
	const spareCards = 6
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
		if !chest.Open && c.s.Revealed(chest.At) && slices.ContainsFunc(c.heroes, within) {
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
	default:
		for _, chest := range c.s.Chests() {
			if goal == game.GoalQuest && chest.Quest && !chest.Open && c.s.Revealed(chest.At) {
				c.offerWork(chest.At, "for the quest item", 0)
			}
		}
		for _, exit := range c.s.Exits() {
			if c.leaving() && c.s.Revealed(exit) {
				c.offer(errand{goal: exit.Base(), purpose: "for the exit"}, 0)
			}
		}
	}
}

func (v *view) leaving() bool {
	for i := range v.heroes {
		if v.s.Leaving(v.heroes[i].ID) {
			return true
		}
	}
	return false
}

var reluctanceOfLock = map[game.Lock]int{game.Locked: 3, game.Warded: 5}

func (c *chooser) offerUnknown() {
	for _, door := range c.s.Doors() {
		if !door.Open && c.leadsOn(door) {
			for _, at := range door.Squares {
				reluctance := reluctanceOfLock[door.Lock] + 6*plan.Count(door.Alarm) - c.depth(at)/2
				c.offerWork(at, "for a door that leads on", reluctance)
			}
		}
	}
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
	if !v.s.Revealed(door.Squares[0]) && !v.s.Revealed(door.Squares[len(door.Squares)-1]) {
		return false
	}
	for _, at := range door.Squares {
		for side := range board.Facing(4) {
			beyond := at.Plus(side.Ahead())
			terrain := v.s.Grid().At(beyond)
			unknown := !v.s.Revealed(beyond) && terrain != board.Wall
			if unknown || terrain.Walkable() && v.s.Steps(beyond.Base(), v.heroes[0].Base()) == board.Far {
				return true
			}
		}
	}
	return false
}

// eachSquare visits every square that the first hero could walk to.
func (v *view) eachSquare(visit func(at board.Square, steps int)) {
	way := v.s.Way(&v.heroes[0], v.heroes[0].Base())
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
