package plan

import (
	"unseen/board"
	"unseen/game"
)

// aids lists the effects of an enemy's non-attack spells, the most wanted first.
var aids = []game.Effect{game.Strengthen, game.Heal, game.Hex, game.Weaken, game.Quicken}

// Aid is a caster's best non-attack spell that has a use, after the shortest move
// that allows it. Friendly spells go to the first of friends that can take them,
// and the others to the first of heroes. Only Heal is for the caster itself.
func Aid(s *game.State, f *game.Figure, reach *board.Reach, friends, heroes []game.Figure) (Activation, bool) {
	for _, effect := range aids {
		for _, name := range f.Spells {
			spell, _ := s.Library().Spell(name)
			if spell.Effect != effect || f.Wait(name) > 0 {
				continue
			}
			targets := heroes
			if effect.Friendly() {
				targets = friends
			}
			for i := range targets {
				t := &targets[i]
				if t.ID == f.ID && effect != game.Heal {
					continue
				}
				if a, ok := Casting(s, f, reach, name, t); ok {
					return a.Because(f, "casts %s on %s", spell.Title, visibleName(t, f)), true
				}
			}
		}
	}
	return Activation{}, false
}

func visibleName(t, caster *game.Figure) string {
	switch {
	case t.ID == caster.ID:
		return "itself"
	case t.Hidden:
		return "something unseen"
	}
	return t.Name
}

// Casting is the shortest move after which f can cast a spell on t.
func Casting(s *game.State, f *game.Figure, reach *board.Reach, spell string, t *game.Figure) (Activation, bool) {
	if f.Base().Span(t.Base()) > f.Pace()+f.Range {
		return Activation{}, false
	}
	placed := *f
	for at := range reach.All() {
		placed.At, placed.Facing = at, f.Base().On(at).Towards(t.Base())
		if t.ID == f.ID {
			placed.Facing = f.Facing
		}
		if placed.Base().Within(f.Range, t.Base()) && s.CanCast(&placed, spell, t.At) == nil {
			a := Walk(f, reach, at, placed.Facing).Aiming(Cast, t.At)
			a.Target, a.Using = t.ID, spell
			return a, true
		}
	}
	return Activation{}, false
}
