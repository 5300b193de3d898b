package party

import (
	"slices"

	"unseen/ai/internal/plan"
	"unseen/internal/turns"
)

// hope is the most that a stop's turn could net, above its place among the stops. Of equals, the earlier is higher.
type hope int64

func newHope(net, place int) hope { return hope(net)<<32 | hope(^uint32(place)) }

func (h hope) place() int { return int(^uint32(h)) }

// favourite is the first best of the choices. It weighs no stop or deed that could not be that.
func (t *turn) favourite(toll int) choice {
	danger := t.dangers()
	walks, safest := t.walks(toll), t.leastDanger()
	best, place := choice{worth: hopeless}, 0
	try := func(i int) {
		toBeat := best.net() - plan.Count(i < place) // an earlier stop need only be as good
		t.addDanger(&walks[i], danger)
		if c := t.withBestDeed(walks[i], toBeat); c.net() > toBeat {
			best, place = c, i
		}
	}
	farthest := 0
	for i := range walks {
		if walks[i].worth > walks[farthest].worth {
			farthest = i
		}
	}
	try(farthest)
	hopes := t.spare.hopes[:0]
	for i := range walks {
		if most := walks[i].worth + t.mostFrom(&walks[i].stop) - safest; most >= best.net() && i != farthest {
			hopes = append(hopes, newHope(most, i))
		}
	}
	slices.Sort(hopes)
	for _, h := range slices.Backward(hopes) {
		if h <= newHope(best.net(), place) {
			break
		}
		try(h.place())
	}
	t.spare.hopes = hopes
	for _, c := range t.shifts(walks[0].stop, best.stop, toll, danger) {
		if c.net() > best.net() {
			best = c
		}
	}
	return best
}

// mostFrom is the most that a deed from a stop could be worth.
func (t *turn) mostFrom(stop *turns.Stop) int {
	if t.sneak != nil {
		return unbounded
	}
	for i := range t.prospects {
		if p := &t.prospects[i]; stop.Acts() && t.moves.Near(stop.At, p.deed) {
			return p.worth
		}
	}
	return 0
}
