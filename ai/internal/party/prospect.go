package party

import (
	"cmp"
	"slices"

	"unseen/board"
	"unseen/game"
	"unseen/internal/turns"
)

// prospect is a deed that may be worth something from some stop.
type prospect struct {
	deed *turns.Deed
	// place is its place among the hero's deeds. Of two that are worth the same, the earlier is chosen.
	place int
	// worth is the most that it could be worth.
	worth int
}

// unbounded is more points than any deed is worth.
const unbounded = 1 << 28

func (p prospect) beats(other prospect) bool {
	return p.worth > other.worth || p.worth == other.worth && p.place < other.place
}

// findProspects lists the deeds that leave the hero on its stop, the worthiest first. The others are weighed by shifts.
func (t *turn) findProspects() {
	t.prospects = t.spare.prospects[:0]
	deeds := t.moves.Deeds()
	for i := range deeds {
		if worth := t.ceiling(&deeds[i]); worth > 0 {
			t.prospects = append(t.prospects, prospect{&deeds[i], i, worth})
		}
	}
	slices.SortStableFunc(t.prospects, func(a, b prospect) int { return cmp.Compare(b.worth, a.worth) })
	t.spare.prospects = t.prospects
}

// ceiling is no less than a deed is worth from any stop, and as near to that as is quickly told.
func (t *turn) ceiling(d *turns.Deed) int {
	const volleyShots = 3
	blows, target := t.spare.blows[:0], t.figure(d.Target)
	strike := func(foe *game.Figure, w game.Weapon) {
		blows = append(blows, game.Attacked{Target: foe.ID, Odds: t.bestOdds(foe, w)})
	}
	strikeAll := func(span int, from board.Base, w game.Weapon) {
		for i := range t.foes {
			if from.Near(span, t.foes[i].Base()) {
				strike(&t.foes[i], w)
			}
		}
	}
	switch feat := t.hero.Feat; {
	case d.Shifts():
		return 0
	case d.Kind == turns.Attack:
		strike(target, game.Weapon(d.Name))
	case d.Effect == game.Blast:
		strikeAll(1, d.Aim, game.Bolt)
	case d.Effect != "" || d.Kind == turns.Interact:
	case d.Kind == turns.Feat && feat == game.Shove:
		strikeAll(t.moves.Walk+feat.Span(), t.hero.Base(), game.Fight)
		return len(blows)*t.shoving(t.hero) - t.featReserve()
	case d.Kind != turns.Feat || feat.Weapon() == "":
		return unbounded
	case feat == game.Volley:
		strike(target, game.Shoot)
		for len(blows) < volleyShots {
			blows = append(blows, blows[0])
		}
	case target != nil:
		return unbounded // it has dice of its own
	default:
		strikeAll(t.moves.Walk+feat.Span(), t.hero.Base(), feat.Weapon())
	}
	t.spare.blows = blows
	afar := turns.Stop{At: turns.Nowhere} // from where any work lies ahead
	return t.worth(turns.Turn{Stop: afar, Deed: d, Placed: t.hero, Blows: blows})
}

// bestOdds is no worse than the hero's odds against a foe from any stop.
func (t *turn) bestOdds(foe *game.Figure, w game.Weapon) game.Odds {
	if w == game.Shoot && t.besideCover(foe.Base()) || w == game.Fight && t.s.Brief().Rules != game.Classic {
		return game.Odds{Attack: game.MaxDice, Armour: 1}
	}
	odds := t.s.OddsOf(t.hero, foe, w)
	if w == game.Fight { // position then only takes dice from either side
		const leastDefence = 1
		odds.Attack, odds.Defence = t.hero.Pool(w), max(leastDefence, foe.Defence()-2)
	}
	return odds
}

func (v *view) besideCover(b board.Base) bool {
	for at := range b.Ring() {
		if v.s.Grid().At(at) == board.Cover {
			return true
		}
	}
	return false
}

// bestDeed is the action from a stop that is worth the most, if any is worth anything and more than a floor.
func (t *turn) bestDeed(stop turns.Stop, floor int) (best *turns.Deed, worth int) {
	var unseen board.Base // which most tries would fail on
	leader := prospect{place: -1, worth: max(0, floor)}
	for _, p := range t.prospects {
		if !p.beats(leader) {
			break
		}
		if !t.moves.Near(stop.At, p.deed) || p.deed.Ranged && p.deed.Aim == unseen {
			continue
		}
		if p.deed.Ranged && !t.s.Sees(t.hero.Base().On(stop.At), p.deed.Aim) {
			unseen = p.deed.Aim
			continue
		}
		if turn, legal := t.moves.Try(stop, p.deed); legal {
			if p.worth = t.worth(turn); p.beats(leader) {
				leader = p
			}
		}
	}
	if leader.deed == nil {
		return nil, 0
	}
	return leader.deed, leader.worth
}
