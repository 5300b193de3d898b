package party

import (
	"cmp"
	"math"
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
	// worth is what it is worth from every stop that allows it, or else unsteady.
	worth int
}

const unsteady = math.MaxInt

func (p prospect) beats(other prospect) bool {
	return p.worth > other.worth || p.worth == other.worth && p.place < other.place
}

// findProspects lists the deeds that leave the hero on its stop, the worthiest first. The others are weighed by shifts.
func (t *turn) findProspects() {
	t.prospects = t.spare.prospects[:0]
	deeds := t.moves.Deeds()
	for i := range deeds {
		if worth := t.steadyWorth(&deeds[i]); worth > 0 {
			t.prospects = append(t.prospects, prospect{&deeds[i], i, worth})
		}
	}
	slices.SortStableFunc(t.prospects, func(a, b prospect) int { return cmp.Compare(b.worth, a.worth) })
	t.spare.prospects = t.prospects
}

// steadyWorth is the worth of a prospect, or 0 for a deed that is none.
func (t *turn) steadyWorth(d *turns.Deed) int {
	switch {
	case d.Shifts():
		return 0
	case !t.steady(d):
		return unsteady
	case d.Effect != "" && d.Effect != game.Blast && t.worth(turns.Turn{Deed: d}) <= 0:
		return 0 // which spares looking for a stop that allows it
	}
	for turn := range t.moves.With(d) {
		return t.worth(turn)
	}
	return 0
}

// steady reports whether a deed is worth the same from wherever it is done.
func (t *turn) steady(d *turns.Deed) bool {
	switch {
	case d.Kind == turns.Spell || d.Kind == turns.Item:
		return d.Effect != game.Unward
	case d.Tool == turns.With(game.Shoot), d.Kind == turns.Feat && t.hero.Feat == game.Volley:
		return !t.besideCover(d.Aim)
	}
	return d.Tool == turns.With(game.Bolt)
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
	leader := prospect{place: -1, worth: max(0, floor)}
	for _, p := range t.prospects {
		if !p.beats(leader) {
			break
		}
		if !t.moves.Near(stop.At, p.deed) {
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
