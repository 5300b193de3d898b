package plan

import (
	"unseen/game"
	"unseen/internal/turns"
)

// aids lists the effects of an enemy's non-attack spells, the most wanted first.
var aids = []game.Effect{game.Strengthen, game.Heal, game.Hex, game.Weaken, game.Quicken}

// Aid is a caster's best non-attack spell that has a use, after the shortest move
// that allows it. Friendly spells go to the first of friends that can take them,
// and the others to the first of heroes. Only Heal is for the caster itself.
func Aid(library *game.Library, caster *turns.Turns, friends, heroes []*game.Figure) (Draft, bool) {
	for _, effect := range aids {
		targets := heroes
		if effect.Friendly() {
			targets = friends
		}
		for _, name := range caster.Figure.Spells {
			spell, _ := library.Spell(name)
			if spell.Effect != effect {
				continue
			}
			if d, ok := castOnFirst(caster, spell, targets); ok {
				return d, true
			}
		}
	}
	return Draft{}, false
}

func castOnFirst(caster *turns.Turns, spell game.Spell, targets []*game.Figure) (Draft, bool) {
	f := caster.Figure
	for _, target := range targets {
		if target.ID == f.ID && spell.Effect != game.Heal {
			continue
		}
		deed := caster.On(turns.Tool{Kind: turns.Spell, Name: spell.Name}, target)
		for turn := range caster.With(&deed) {
			return Take(caster, turn).Saying(f, "casts %s on %s", spell.Title, visibleName(target, f)), true
		}
	}
	return Draft{}, false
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
