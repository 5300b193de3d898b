package party

import (
	"slices"

	"unseen/ai/internal/plan"
	"unseen/board"
	"unseen/game"
)

// findCompany lists the heroes that one can walk to, itself too. Each company has its own errand.
func (v *view) findCompany(hero *game.Figure) {
	for i := range v.heroes {
		if other := &v.heroes[i]; v.s.Steps(other.Base(), hero.Base()) < board.Far {
			v.company = append(v.company, *other)
		}
	}
}

func (v *view) leverAt(at board.Square) (game.Lever, bool) {
	for _, lever := range v.s.Levers() {
		if lever.At == at && lever.Ready() {
			return lever, true
		}
	}
	return game.Lever{}, false
}

func (v *view) captiveAt(at board.Square) (game.Captive, bool) {
	for _, captive := range v.s.Captives() {
		if captive.At == at && !captive.Freed {
			return captive, true
		}
	}
	return game.Captive{}, false
}

// offerCaptives offers those that the goal needs or, while there is time, any.
func (c *chooser) offerCaptives() {
	brief := c.s.Brief()
	hurried := brief.Timed && c.s.Timer() < spareCards
	for _, captive := range c.s.Captives() {
		needed := captive.Quest && brief.Goal == game.GoalQuest
		if !captive.Freed && c.s.Revealed(captive.At) && (needed || !hurried) {
			c.offerWork(captive.At, "for "+captive.Name, 0)
		}
	}
}

// offerWaysIn offers the levers in view, and the chests once a door in view wants its key.
func (c *chooser) offerWaysIn() {
	for _, lever := range c.s.Levers() {
		if !lever.Pulled && c.s.Revealed(lever.At) {
			c.offerWork(lever.At, "for a lever", 0)
		}
	}
	wantsKey := func(door game.Door) bool { return !door.Open && door.Key != "" && c.s.Barred(door) && c.leadsOn(door) }
	if slices.ContainsFunc(c.s.Doors(), wantsKey) {
		c.offerChests("for a chest that may hold a key")
	}
}

func (c *chooser) offerChests(purpose string) {
	for _, chest := range c.s.Chests() {
		if !chest.Open && c.s.Revealed(chest.At) {
			c.offerWork(chest.At, purpose, 0)
		}
	}
}

// stuck reports whether the party has to find a way on. In a skirmish, the enemy that it
// hunts may only have slipped by, so it patrols for a good while first.
func (v *view) stuck() bool {
	brief := v.s.Brief()
	hunting := brief.AI == game.SkirmishAI && (brief.Goal == game.GoalClear || brief.Goal == game.GoalBoss)
	barred := func(door game.Door) bool { return !door.Open && v.s.Barred(door) && v.leadsOn(door) }
	return !hunting || v.s.Round() > patience/4 && v.s.Round()/roundsToAHunt%2 == 0 ||
		slices.ContainsFunc(v.s.Doors(), barred)
}

// offerAnything is whatever is left to try, since any of it may set something off.
func (c *chooser) offerAnything() {
	if !c.stuck() {
		return
	}
	const purpose = "for the last things left to try"
	c.offerChests(purpose)
	for _, door := range c.s.Doors() {
		for _, at := range door.Squares {
			if !door.Open && !c.s.Barred(door) && c.s.Revealed(at) {
				c.offerWork(at, purpose, 0)
			}
		}
	}
	for _, objective := range c.s.Objectives() {
		if !objective.Done && c.s.Revealed(objective.At) {
			c.offerWork(objective.At, purpose, 0)
		}
	}
	for _, captive := range c.s.Captives() {
		if !captive.Freed && c.s.Revealed(captive.At) {
			c.offerWork(captive.At, purpose, 0)
		}
	}
	for i := range c.foes {
		if foe := &c.foes[i]; !foe.InBand {
			c.offer(errand{goal: foe.Base(), foe: true, purpose: "for " + foe.Name}, 0)
		}
	}
}

// offerSearch is the nearest wall that nobody has searched or, after the last, the nearest floor that
// nobody has trodden.
func (c *chooser) offerSearch() {
	if !c.stuck() {
		return
	}
	var nearest plan.Best[board.Square]
	c.eachSquare(func(at board.Square, steps int) {
		walls := c.unsearchedWalls(at)
		trodden, _ := c.s.Tried(at)
		wouldLeave := c.s.Grid().At(at) == board.Exit && c.leaving()
		if (walls > 0 || !trodden) && !wouldLeave {
			nearest.Offer(at, plan.Count(c.darkBeyond(at)), -steps)
		}
	})
	if nearest.Found {
		c.offer(errand{goal: nearest.Value.Base(), search: true, purpose: "off to search for a hidden way on"}, 0)
	}
}

// unsearched yields the walls that a hero would search for the first time from a square.
func (v *view) unsearched(from board.Square) func(func(board.Square) bool) {
	return func(yield func(board.Square) bool) {
		grid := v.s.Grid()
		for at := range from.Base().Ring() {
			_, searched := v.s.Tried(at)
			fresh := !searched && grid.At(at) == board.Wall && grid.Touches(from.Base(), at.Base())
			if fresh && !yield(at) {
				return
			}
		}
	}
}

func (v *view) unsearchedWalls(from board.Square) (n int) {
	for range v.unsearched(from) {
		n++
	}
	return n
}

// darkBeyond reports whether an unsearched wall, straight ahead from a square, has room on the map behind it.
func (v *view) darkBeyond(from board.Square) bool {
	for wall := range v.unsearched(from) {
		beyond := board.Square{X: 2*wall.X - from.X, Y: 2*wall.Y - from.Y}
		if (wall.X == from.X || wall.Y == from.Y) && v.s.Grid().Contains(beyond) && !v.s.Revealed(beyond) {
			return true
		}
	}
	return false
}

// discovery is the points for the walls that a turn would search and the floor that it would tread.
// Any is worth more than a whole move's progress, so that a search always gets on.
func (t *turn) discovery(at board.Square) int {
	if !t.errand.search {
		return 0
	}
	news := 2*t.unsearchedWalls(at) + 4*plan.Count(t.darkBeyond(at))
	for _, step := range t.moves.Path(at) {
		if trodden, _ := t.s.Tried(step); !trodden {
			news++
		}
	}
	if news == 0 {
		return 0
	}
	return t.stepWorth * (2*t.moves.Run + runningCost + 2*news)
}

// friendStranded reports whether a hero who must leave has no way out yet, and may need this one's help.
func (t *turn) friendStranded() bool {
	return slices.ContainsFunc(t.heroes, func(friend game.Figure) bool { return t.stranded(&friend) })
}

// stranded reports whether a hero must leave, and cannot yet walk to an exit.
func (v *view) stranded(hero *game.Figure) bool {
	return v.s.Leaving(hero.ID) && v.s.WayOut(hero).Steps(hero.At) == board.Far
}

// plotWorth is the points for work on a captive, a trap or a lever. It is not ok if there is none.
func (t *turn) plotWorth(from, at board.Square) (worth int, ok bool) {
	if _, caged := t.captiveAt(at); caged {
		return 2 * woundWorth, true
	}
	if t.s.TrapAt(at) >= 0 {
		inTheWay := t.errand.search || t.way.Steps(at) < t.way.Steps(from)
		return 1 + plan.Count(inTheWay)*3*t.stepWorth, true
	}
	if lever, found := t.leverAt(at); found {
		return plan.Count(!lever.Pulled && t.errand.isWork(at)) * t.doorWorth(), true
	}
	return 0, false
}

// aloneReaches reports whether the hero stands on the one square from which a door can be worked on.
func (t *turn) aloneReaches(door board.Square) bool {
	for at := range door.Base().Ring() {
		if at != t.hero.At && t.s.Steps(at.Base(), t.hero.Base()) < board.Far {
			return false
		}
	}
	return true
}
