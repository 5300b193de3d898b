package dungeon

import (
	"cmp"
	"fmt"
	"slices"

	"unseen/board"
	"unseen/game"
)

// usualBands is the rounds between bands on a map that does not say.
const usualBands = 3

// placeLair makes a lair of the kind that it names, or else of the Overlord's own bands.
func (r *reader) placeLair(p piece) {
	overlord, _ := r.Library.Overlord(cmp.Or(r.a.Overlord, defaultOverlord))
	kind, _ := r.Library.Kind(cmp.Or(p.form["kind"], overlord.Band, overlord.Minion))
	lair := game.Lair{Kind: kind.Name, Stats: r.override(kind.Stats, p)}
	lair.Boss = false
	open := slices.IndexFunc(p.squares, func(at board.Square) bool { return r.plan.at(at).Walkable() })
	if open < 0 {
		r.complain(r.ours, fmt.Sprintf("%s: the lair on %s is not on floor", p.Label(), name(p.squares[0])), "it is left out")
		return
	}
	lair.At = p.squares[open]
	r.a.Lairs = append(r.a.Lairs, lair)
}

// settleBands gives bands to a map with a lair, or with enemies and a timer, unless it says otherwise.
func (r *reader) settleBands() {
	pressed := (r.a.Timer > 0 || r.a.Uncharted) && len(r.a.Enemies) > 0
	asked := r.a.Bands > 0 || len(r.a.Lairs) > 0
	if !r.banded && (pressed || asked) {
		r.a.Bands = usualBands
	}
	switch skirmish := r.a.AI == game.SkirmishAI; {
	case skirmish && asked:
		r.note("a skirmish has no bands, so its lairs and bands count only with --ai overlord")
	case !skirmish && !asked && r.a.Bands > 0:
		r.note("the map does not set bands, so a band of minions joins its enemies every %d rounds, "+
			"which often decides who wins; set bands to 0 for none, or higher for fewer", usualBands)
	}
}
