package omen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/ui/table/words"
)

// sentence is such as "If Orc 2 falls: Mage is cut off; 2 attacks on Mage, 61% to wound."
func (o *Omen) sentence(now *game.State) string {
	if len(o.Risks) == 0 {
		return "No hero would be left for it to meet."
	}
	clauses := slices.Concat(
		o.snared("pinned", func(r Risk) bool { return r.Pinned && !r.Trapped }),
		o.snared("cut off", func(r Risk) bool { return r.CutOff && !r.Trapped }),
		o.attacks(), o.support())
	if len(clauses) == 0 && !o.Traps() {
		clauses = []string{o.quiet()}
	}
	traps := o.snared("TRAPPED (a wound)", func(r Risk) bool { return r.Trapped })
	clauses = slices.Concat(traps, o.perils(), clauses, o.freed(now))
	line := words.Capital(o.supposing(now)+strings.Join(clauses, "; ")) + "."
	if o.reveals(now) {
		line += " What is behind the door may change that."
	}
	return line
}

// reveals reports whether the turn opens a door on squares that the player has not seen.
func (o *Omen) reveals(now *game.State) bool {
	for i, door := range now.Doors() {
		if door.Open || !o.Before.Doors()[i].Open {
			continue
		}
		for at := range door.Squares[0].Base().Ring() {
			if now.Grid().At(at).Walkable() && !now.Revealed(at) {
				return true
			}
		}
	}
	return false
}

// supposing names the falls that the omen counts on, each being likelier than not.
func (o *Omen) supposing(now *game.State) string {
	var fallen []string
	for _, f := range now.Shown() {
		if fate := o.Before.Figure(f.ID).Fate; fate == game.Fallen || fate == game.Downed {
			fallen = append(fallen, f.Name)
		}
	}
	if len(fallen) == 0 {
		return ""
	}
	return "if " + agree(fallen, "falls", "fall") + ": "
}

// perils says whom each signature move would catch.
func (o *Omen) perils() (clauses []string) {
	for _, peril := range o.After.Perils() {
		var caught []string
		for _, hero := range o.After.Heroes() {
			if peril.Catches(hero.At) {
				caught = append(caught, hero.Name)
			}
		}
		if len(caught) > 0 {
			clauses = append(clauses, peril.Title+" wounds "+words.List(caught))
		}
	}
	return clauses
}

// freed names the heroes that the turn gets out of a snare, and the card does not put back.
func (o *Omen) freed(now *game.State) []string {
	loses := func(snared func(game.Figure) bool) func(Risk) bool {
		return func(r Risk) bool { return snared(now.Figure(r.Hero)) && !snared(o.After.Figure(r.Hero)) }
	}
	return slices.Concat(
		o.snared("no longer pinned", loses(func(f game.Figure) bool { return f.Pinned })),
		o.snared("no longer cut off", loses(func(f game.Figure) bool { return f.CutOff })))
}

// agree is some names with the form of a verb that suits them.
func agree(names []string, one, several string) string {
	if len(names) == 1 {
		return names[0] + " " + one
	}
	return words.List(names) + " " + several
}

func (o *Omen) snared(word string, applies func(Risk) bool) []string {
	var names []string
	for _, risk := range o.Risks {
		if applies(risk) {
			names = append(names, o.Before.Figure(risk.Hero).Name)
		}
	}
	switch {
	case len(names) == 0:
		return nil
	case len(names) > 2 && len(names) == len(o.Risks):
		return []string{"the whole party is " + word}
	}
	return []string{agree(names, "is", "are") + " " + word}
}

// attacks says who is struck, the likeliest to be wounded first.
func (o *Omen) attacks() []string {
	struck := slices.DeleteFunc(slices.Clone(o.Risks), func(r Risk) bool { return r.Blows == 0 })
	slices.SortStableFunc(struck, func(a, b Risk) int { return cmp.Compare(b.Wound, a.Wound) })
	if len(struck) == 0 {
		return nil
	}
	var victims []string
	for _, risk := range struck {
		victim := o.Before.Figure(risk.Hero).Name
		if !risk.Trapped { // a trap's sure wound is no news of the attacks
			victim += fmt.Sprintf(" (%v)", risk.Wound)
		}
		victims = append(victims, victim)
	}
	return []string{words.Count(len(o.Blows), "attack") + " on " + words.List(victims)}
}

// support lists the spells and the raisings.
func (o *Omen) support() (clauses []string) {
	for _, turn := range o.Turns {
		spell, named := o.Before.Library().Spell(turn.Using)
		switch {
		case turn.Action == ai.Raise:
			clauses = append(clauses, "the dead rise")
		case named && turn.Odds == nil:
			clauses = append(clauses, spell.Title+" on "+o.After.Figure(turn.Target).Name)
		}
	}
	return slices.Compact(clauses)
}

// quiet words a card that harms nobody.
func (o *Omen) quiet() string {
	band, announced := o.Before.Band()
	switch movers := len(o.Turns); {
	case movers == 1:
		return "1 enemy moves, and nobody is struck"
	case movers > 1:
		return fmt.Sprintf("%d enemies move, and nobody is struck", movers)
	case announced && band.Due > 1:
		return "it moves nobody, so the band will come sooner"
	}
	return "it moves nobody"
}
