package party

import (
	"slices"

	"unseen/ai/internal/plan"
	"unseen/board"
	"unseen/game"
	"unseen/internal/turns"
)

// turn weighs one hero's choices.
type turn struct {
	*view
	hero   *game.Figure
	errand errand
	near   []*game.Figure // the foes that could matter this turn
	moves  *turns.Turns
	risks  []int // of each near foe, were it to come at the hero
	way    *board.Field
	// stepWorth is the points for a step of progress, and caution the percentage of danger heeded.
	stepWorth, caution int
	// leash is the steps from the errand below which the hero would leave the others too far behind.
	leash   int
	hurried bool
	// hangsBack is a frail hero that leaves doors, and closing with a foe, to a sturdier one.
	hangsBack bool
	// sneak is nil unless the bot has noise to mind.
	sneak *sneak
	// prospects are the deeds that are worth trying from each stop, unless it sneaks.
	prospects []prospect
}

const (
	patience   = 80 // rounds, by which the bot has stopped avoiding danger
	leashSteps = 7
	backRank   = 3 // steps
)

func (v *view) newTurn(hero *game.Figure, e errand) *turn {
	t := &turn{view: v, hero: hero, errand: e, stepWorth: usualStep, caution: max(0, 100-100*v.s.Round()/patience)}
	for i := range v.foes {
		foe := &v.foes[i]
		within := hero.Base().Span(foe.Base()) <= hero.Pace()+max(hero.Range, foe.Pace()+foe.Range)
		if within && !v.evades(foe) {
			t.near = append(t.near, foe)
		}
	}
	if _, pressed := v.s.Band(); pressed {
		t.stepWorth = pressedStep
	}
	t.moves, t.risks = v.turnsOf(hero), t.distantRisks()
	t.way = v.s.Way(hero, e.goal)
	farthest := 0
	for i := range v.heroes {
		if steps := t.way.Steps(v.heroes[i].At); steps < board.Far {
			farthest = max(farthest, steps)
		}
	}
	if t.caution > 0 && !e.search {
		t.leash = farthest - leashSteps
	}
	brief := v.s.Brief()
	_, rescuing := v.downed()
	late := brief.Timed && v.s.Timer() <= farthest/4+3-2*plan.Count(brief.Uncharted)
	if late || rescuing || v.quarryRuns() {
		t.stepWorth, t.caution, t.leash, t.hurried = t.stepWorth+hurriedStep, t.caution/2, 0, true
	}
	sturdy := func(h game.Figure) bool { return !frail(&h) }
	t.hangsBack = !t.hurried && t.caution > 0 && frail(hero) && slices.ContainsFunc(v.company, sturdy)
	if v.sneaks() {
		t.sneak = t.newSneak()
	} else {
		t.findProspects()
	}
	return t
}

// sneaks reports whether the bot minds the enemies' fields and ears.
func (v *view) sneaks() bool { return v.s.Stealthy() && !v.Loud }

// evades reports whether the bot hopes to stay unknown to a foe. Once the party has been
// found, one that is searching is as good as in the fight.
func (v *view) evades(foe *game.Figure) bool {
	return v.sneaks() && v.s.Unaware(foe) && (foe.Lead == nil || !v.found)
}

func (v *view) turnsOf(hero *game.Figure) *turns.Turns {
	if v.sneaks() {
		return turns.Quietly(v.s, hero, v.Lacks != Creeping)
	}
	v.spare.moves.Find(v.s, hero, board.Far)
	return &v.spare.moves
}

func (v *view) quarryRuns() bool {
	for i := range v.foes {
		if v.fleeing(&v.foes[i]) {
			return true
		}
	}
	return false
}

// choice is a whole turn, with what it gains and what it risks, in points.
type choice struct {
	stop          turns.Stop
	deed          *turns.Deed // nil for none
	worth, danger int
}

// hopeless is fewer points than any turn nets.
const hopeless = -1 << 29

func (c choice) net() int { return c.worth - c.danger }

func (t *turn) best() plan.Draft {
	toll := t.freeStrikes()
	var chosen choice
	card, reads := t.cardToAnswer()
	if reads && t.toAct() <= lastToAct {
		chosen = t.againstCard(t.choices(toll))
	} else {
		chosen = t.favourite(toll)
	}
	if t.Terse {
		return t.draft(chosen)
	}
	a := t.describe(chosen)
	if toll > 0 && len(a.Path) > 1 {
		a.Reason += " Breaking away costs a free strike, but staying looks worse."
	}
	if reads {
		a.Reason += t.whyHere(card, chosen)
	}
	return a
}

// cardToAnswer is the face-up card, if the bot reads it and a foe is near enough to obey it.
func (t *turn) cardToAnswer() (game.Card, bool) {
	card, dealt := t.s.FaceUp()
	return card, dealt && t.ReadsCard && len(t.near) > 0
}

// choices is the best turn from each stop, the nearest first, and then the best leap or swap.
func (t *turn) choices(toll int) []choice {
	danger := t.dangers()
	all := t.idleTurns(toll, danger)
	for i, idle := range all {
		all[i] = t.withBestDeed(idle, hopeless)
	}
	return append(all, t.shifts(all[0].stop, firstBest(all).stop, toll, danger)...)
}

func firstBest(choices []choice) choice {
	best := &choices[0]
	for i := range choices {
		if choices[i].net() > best.net() {
			best = &choices[i]
		}
	}
	return *best
}

// dangers gives the points that standing somewhere is likely to cost.
func (t *turn) dangers() func(*game.Figure) int {
	if _, dealt := t.s.FaceUp(); dealt && len(t.near) > 0 {
		return t.withPerils(t.newExposure().at)
	}
	return t.withPerils(t.danger)
}

// idleTurns has, for each stop, the turn that only moves there.
func (t *turn) idleTurns(toll int, danger func(*game.Figure) int) []choice {
	all := t.walks(toll)
	for i := range all {
		t.addDanger(&all[i], danger)
	}
	return all
}

// walks is idleTurns without their danger.
func (t *turn) walks(toll int) []choice {
	t.spare.stops, t.spare.placed = t.moves.AppendStops(t.spare.stops[:0]), *t.hero
	all := slices.Grow(t.spare.choices[:0], len(t.spare.stops))[:len(t.spare.stops)]
	placed, leaving := &t.spare.placed, t.leavingWorth()
	for i := range all {
		c, stop := &all[i], &t.spare.stops[i]
		placed.At = stop.At
		c.stop, c.deed, c.danger = *stop, nil, 0
		c.worth = t.progress(placed) + t.discovery(stop.At) - t.straying(placed) - toll*min(1, stop.Steps)
		if stop.Leaves {
			c.worth += leaving
		} else if stop.Runs && !t.s.Stealthy() && !t.Loud {
			c.worth -= runningCost
		}
	}
	t.spare.choices = all
	return all
}

func (t *turn) addDanger(walk *choice, danger func(*game.Figure) int) {
	if walk.stop.Leaves {
		return
	}
	placed := &t.spare.placed
	placed.At = walk.stop.At
	if len(t.near) > 0 {
		placed.Facing = t.facing(placed, nil)
	}
	walk.danger = danger(placed)
}

// withBestDeed adds its best action to an idle turn. If none would make it net more than some points, it may add less.
func (t *turn) withBestDeed(idle choice, toBeat int) choice {
	var worth int
	if t.sneak != nil {
		idle.deed, worth = t.sneak.bestDeed(idle.stop, toBeat-idle.net())
	} else {
		idle.deed, worth = t.bestDeed(idle.stop, toBeat-idle.net())
	}
	idle.worth += worth
	return idle
}

// straying is the points that ending a turn far from the friends who have had theirs is reckoned to cost.
func (t *turn) straying(placed *game.Figure) int {
	const together = 2
	if _, dealt := t.s.FaceUp(); !dealt || t.errand.search && len(t.near) == 0 {
		return 0
	}
	nearest := board.Far
	for i := range t.company {
		if friend := &t.company[i]; friend.Done {
			nearest = min(nearest, placed.Base().Span(friend.Base()))
		}
	}
	if nearest == board.Far {
		return 0
	}
	return strayCost * max(0, nearest-together) * t.caution / 100
}

// leavingWorth keeps a hero in the dungeon while a friend who must also leave is down, or far behind.
func (t *turn) leavingWorth() int {
	_, someoneDown := t.downed()
	_, pressed := t.s.Band()
	pressed = pressed || t.sneak != nil // it may be needed to draw off or take down a guard
	behind := func(friend game.Figure) bool {
		return friend.ID != t.hero.ID && t.s.Leaving(friend.ID) && t.s.WayOut(&friend).Steps(friend.At) > friend.Pace()
	}
	if t.friendStranded() {
		return -rescueWorth
	}
	wins := t.s.Brief().Goal == game.GoalQuest
	if !wins && (someoneDown || pressed && t.s.Timer() > 1 && slices.ContainsFunc(t.heroes, behind)) {
		return -woundWorth
	}
	return 3 * woundWorth
}

func (t *turn) progress(placed *game.Figure) int {
	now, then := t.way.Steps(t.hero.At), t.way.Steps(placed.At)
	if now == board.Far {
		return 0
	}
	nearEnough := t.leash
	if work := t.errand.work; t.hangsBack && (t.errand.foe || work != nil && t.s.DoorAt(*work) >= 0) {
		nearEnough = max(nearEnough, backRank)
	}
	worth := t.stepWorth * (max(now, nearEnough) - max(then, nearEnough))
	if t.sneak != nil {
		worth += t.stepWorth * (t.sneak.route.detour(t.hero.At) - t.sneak.route.detour(placed.At)) / plainToll
	}
	if t.s.Grid().At(placed.At) == board.Exit && !t.s.Leaving(placed.ID) {
		worth -= 4 * t.stepWorth // it would stand in a friend's way
	}
	return worth
}
