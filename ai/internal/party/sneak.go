package party

import (
	"slices"

	"unseen/ai/internal/plan"
	"unseen/ai/internal/skirmish"
	"unseen/board"
	"unseen/game"
	"unseen/internal/turns"
)

// sneak reckons what a hero's noise would cost, among enemies that have not found the party.
type sneak struct {
	*turn
	listeners []listener
	route     *route
	// path is the next squares of the route.
	path []board.Square
	// creeping and walking are how far those carry in the open.
	creeping, walking carry
	// heed is the percentage of each cost that counts.
	heed int
	// unknown has the squares near by on which an enemy could be hidden.
	unknown board.Set
	deeds   []valuedDeed
	// waitsAtDoor has something to do before the errand's door is opened.
	waitsAtDoor bool
}

// listener is an unaware enemy or a mark, with the walk that it will take when the round ends.
type listener struct {
	game.Figure
	prowl []game.Figure
	// menace is the points by which that walk stands in the party's way.
	menace int
}

func (l *listener) end() *game.Figure { return &l.prowl[len(l.prowl)-1] }

// carry is the radius of a noise, and what it is if the hero is seen.
type carry struct{ unseen, seen int }

const (
	lookAhead = 12 // squares of the route
	// earshot is beyond the radius of any noise that the bot makes.
	earshot = 14
)

func (t *turn) newSneak() *sneak {
	k := &sneak{turn: t, heed: t.caution}
	t.way = t.s.Clone().Way(t.hero, t.errand.goal) // which the enemies' walks will not use up
	if len(t.near) > 0 {
		k.heed = k.heed * fightShare / 100
	}
	if t.stalled() {
		k.heed /= stalledShare
	}
	k.creeping, k.walking = k.carryOf(game.Crept), k.carryOf(game.Walked)
	if t.Lacks == Creeping {
		k.creeping = k.walking
	}
	var standing []game.Figure
	for _, enemy := range turns.Listeners(t.s) {
		if enemy.Base().Span(t.hero.Base()) > routeSpan || !t.evades(&enemy) {
			continue
		}
		l := listener{Figure: enemy, prowl: skirmish.Prowl(t.s, &enemy)}
		k.listeners = append(k.listeners, l)
		if !l.Patrols() {
			standing = append(standing, *l.end())
		}
	}
	k.route = k.newRoute(standing)
	k.path = k.route.ahead(t.hero.At, lookAhead)
	for i := range k.listeners {
		k.listeners[i].menace = k.menaceOf(&k.listeners[i])
	}
	k.findUnknown()
	k.waitsAtDoor = k.listensFirst() || k.pensFirst()
	k.deeds = append(k.plainDeeds(), k.quietDeeds()...)
	return k
}

// stalled reports whether every hero let its last turn pass, so that there may be no quiet way on.
func (v *view) stalled() bool {
	return v.s.Round() > 1 && !slices.ContainsFunc(v.heroes, func(hero game.Figure) bool { return hero.Did != 0 })
}

func (k *sneak) carryOf(did game.Deeds) carry {
	hero := k.hero.Placed(turns.Nowhere, board.North)
	unseen := k.s.RadiusOf(&hero, did)
	hero.Stealth-- // being seen adds as much
	return carry{unseen, k.s.RadiusOf(&hero, did)}
}

// notices reports whether an enemy would make out a noise on a square.
func (k *sneak) notices(enemy *game.Figure, noise carry, at board.Square) bool {
	return k.s.Senses(enemy, noise.seen, at.Base()) == game.Seen ||
		k.s.Senses(enemy, noise.unseen, at.Base()) == game.Heard
}

func (k *sneak) findUnknown() {
	grid := k.s.Grid()
	k.unknown.Reset(grid)
	for at := range around(k.hero.Base(), k.moves.Run+earshot/2).Squares() {
		if grid.Contains(at) && !k.s.Explored(at) && (grid.At(at).Walkable() || !k.s.Revealed(at)) {
			k.unknown.Add(at)
		}
	}
}

// bestDeed is the action from a stop that is worth the most, after the cost of the turn's noise.
// If none is worth more than a floor, it may give less than the best.
func (k *sneak) bestDeed(stop turns.Stop, floor int) (best *turns.Deed, most int) {
	var steps []game.Sense
	if floor < 0 { // or else no noise need be reckoned until a deed is worth it
		steps = k.footfalls(stop)
		most = -k.cost(stop, steps, 0, nil)
	}
	for i := range k.deeds {
		d := &k.deeds[i]
		if !k.moves.Near(stop.At, &d.Deed) {
			continue
		}
		turn, legal := k.moves.Try(stop, &d.Deed)
		if !legal {
			continue
		}
		worth := d.worth(turn)
		if worth <= max(0, most, floor) {
			continue
		}
		if steps == nil {
			steps = k.footfalls(stop)
		}
		if worth -= k.cost(stop, steps, k.deedsOf(turn), turn.Blows); worth > most {
			best, most = turn.Deed, worth
		}
	}
	return best, most
}

// plainDeeds lists the usual actions that are worth trying. Feats and spells are for a fight, and an
// unaware foe is attacked only if it is wanted or in the way.
func (k *sneak) plainDeeds() (deeds []valuedDeed) {
	fighting := len(k.near) > 0 || k.errand.foe
	for _, d := range k.moves.Deeds() {
		target := k.figure(d.Target)
		spared := target != nil && k.evades(target) && !k.wants(target)
		switch {
		case d.Shifts():
		case d.Kind == turns.Ability && d.Ability.Effect == game.Veil:
			deeds = append(deeds, valuedDeed{d, k.veiling})
		case spared && (d.Kind != turns.Attack || k.riddance(target) == 0):
		case fighting || d.Kind == turns.Attack || d.Kind == turns.Interact:
			deeds = append(deeds, valuedDeed{d, k.worth})
		case d.Effect == game.Unward || d.Effect == game.Heal && target.Wounds > 0:
			deeds = append(deeds, valuedDeed{d, k.worth})
		}
	}
	return deeds
}

// deedsOf is what an action adds to a turn's noise, if it goes well.
func (k *sneak) deedsOf(turn turns.Turn) game.Deeds {
	switch door := k.s.DoorAt(turn.Aim.At); {
	case turn.Kind == turns.Interact && door >= 0 && k.resists(k.s.Doors()[door]):
		return game.Smashed
	case turn.Kind == turns.Ability:
		return turn.Ability.Deed(len(turn.Blows) > 0)
	case turn.Tool == turns.Listen:
		return 0
	case turn.Tool != turns.TakeDown && len(turn.Blows) > 0 && turn.Blows[0].Weapon == game.Fight:
		return game.Fought
	}
	return game.Acted
}

func (v *view) resists(door game.Door) bool { return door.Lock != game.Unlocked && !v.s.Unlocks(door) }

// footfalls has what each listener would make of the steps to a stop, or nothing if none would notice.
func (k *sneak) footfalls(stop turns.Stop) []game.Sense {
	if stop.Noticed == game.Unnoticed {
		return nil
	}
	senses, placed := make([]game.Sense, len(k.listeners)), *k.hero
	for _, placed.At = range k.moves.Path(stop.At)[1:] {
		radius := k.s.RadiusOf(&placed, stop.Gait())
		for i := range k.listeners {
			senses[i] = max(senses[i], k.s.Senses(&k.listeners[i].Figure, radius, placed.Base()))
		}
	}
	return senses
}

// cost is the points that being noticed would cost a turn, on its way, where it ends, and when the round does.
func (k *sneak) cost(stop turns.Stop, footfalls []game.Sense, deeds game.Deeds, blows []game.Attacked) int {
	placed := k.hero.Placed(stop.At, k.hero.Facing)
	radius := k.s.RadiusOf(&placed, k.moves.Did(stop)|deeds)
	total := unknownCost * k.unknownWithin(radius/game.Muffling, stop.At)
	if stop.Steps > k.moves.Creep {
		halfway := board.Square{X: (stop.At.X + k.hero.At.X) / 2, Y: (stop.At.Y + k.hero.At.Y) / 2}
		total += unknownCost * k.unknownWithin(radius/game.Muffling, halfway)
	}
	for i := range k.listeners {
		l, sense := &k.listeners[i], game.Unnoticed
		if footfalls != nil {
			sense = footfalls[i]
		}
		switch {
		case k.errand.foe && l.Base() == k.errand.goal: // it has to be met
		case stop.Leaves && k.leavingWins():
		case stop.Leaves:
			total += 2 * senseCost[sense] // a friend would pay for it
		default:
			total += k.costOf(l, sense, radius, stop.At, blows)
		}
	}
	return total * k.heed / 100
}

var senseCost = [...]int{game.Heard: heardCost, game.Seen: seenCost}

// costOf is what one listener would cost a hero that ends its turn on a square, after some blows, having made
// so much of its steps.
func (k *sneak) costOf(l *listener, sense game.Sense, radius int, at board.Square, blows []game.Attacked) int {
	for _, blow := range blows {
		if blow.Target == l.ID {
			return 2 * seenCost * (1000 - fallChance(&l.Figure, blow.Odds)) / 1000
		}
	}
	for _, blow := range blows {
		if k.s.Beholds(&l.Figure, k.figure(blow.Target).Base()) {
			return seenCost
		}
	}
	if l.Base().Span(at.Base()) <= radius+len(l.prowl) {
		sense = max(sense, k.s.Senses(&l.Figure, radius, at.Base()), k.s.SensesAlong(l.prowl, radius, at.Base()))
	}
	return senseCost[sense]
}

// fallChance is the thousandths that a blow fells a foe.
func fallChance(foe *game.Figure, odds game.Odds) int {
	return plan.Count(foe.Wounds+1 == foe.Health) * odds.Chance().PerMille()
}

// unknownWithin counts the squares within a distance that could hide an enemy, and would still.
func (k *sneak) unknownWithin(distance int, from board.Square) (n int) {
	for at := range around(from.Base(), distance).Squares() {
		if k.unknown.Has(at) && from.Base().Within(distance, at.Base()) && !k.s.Sees(from.Base(), at.Base()) {
			n++
		}
	}
	return n
}

func (k *sneak) menaceOf(l *listener) int {
	points := 0
	for _, at := range k.path {
		if !l.end().Asleep && k.notices(l.end(), k.creeping, at) || l.Base().Overlaps(at.Base()) {
			points += barredWorth
		}
	}
	points = min(points, seenCost)
	for i := range k.heroes {
		if hero := &k.heroes[i]; hero.Done {
			points = max(points, senseCost[k.s.SensesAlong(l.prowl, hero.Radius(), hero.At.Base())])
		}
	}
	return points
}

// listenerOf is the listener that a foe is, or nil.
func (k *sneak) listenerOf(id game.FigureID) *listener {
	for i := range k.listeners {
		if k.listeners[i].ID == id {
			return &k.listeners[i]
		}
	}
	return nil
}

// riddance is the points for felling an unaware foe that the goal does not ask for.
func (k *sneak) riddance(foe *game.Figure) int {
	l := k.listenerOf(foe.ID)
	if l == nil {
		return 0
	}
	return l.menace + plan.Count(!l.end().Asleep)*woundWorth/2
}

func (k *sneak) leavingWins() bool {
	mustLeave := func(friend game.Figure) bool { return friend.ID != k.hero.ID && k.s.Leaving(friend.ID) }
	return !slices.ContainsFunc(k.heroes, mustLeave)
}
