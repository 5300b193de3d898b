// Package omen works out what the face-up card would do, and puts that into words. It draws nothing.
package omen

import (
	"slices"

	"unseen/ai"
	"unseen/game"
)

// An Omen is what the face-up card would do to one board.
type Omen struct {
	ai.Ghost
	Card game.Card
	// Turns are those of all the plans, in order.
	Turns []ai.Activation
	// Blows are the attacks on heroes, in order. A blast has one for each hero that it catches.
	Blows []game.Attacked
	// Risks has one for each hero that the card would meet standing.
	Risks []Risk
	// Line says it all in a sentence.
	Line string
}

// Read is the omen after a hero's turn or, with no commands, of the board as it stands.
func Read(s *game.State, hero game.FigureID, commands ...game.Command) (*Omen, error) {
	ghost, err := ai.Foresee(s, hero, commands...)
	if err != nil {
		return nil, err
	}
	o := &Omen{Ghost: ghost}
	o.Card, _ = s.FaceUp()
	for _, plan := range ghost.Plans {
		o.Turns = append(o.Turns, plan.Activations...)
	}
	beforeTraps := 0 // they spring when the card's own order has been played
	for _, turn := range o.Turns {
		o.Blows = append(o.Blows, o.blowsOf(turn)...)
		if turn.Why == ai.Brutal || turn.Why == ai.Ordered {
			beforeTraps = len(o.Blows)
		}
	}
	for _, hero := range ghost.After.Heroes() {
		risk := riskTo(&hero, o.Blows[:beforeTraps], o.Blows[beforeTraps:], ghost.After.Perils()...)
		before := ghost.Before.Figure(hero.ID)
		risk.Pinned, risk.CutOff = hero.Pinned && !before.Pinned, hero.CutOff && !before.CutOff
		o.Risks = append(o.Risks, risk)
	}
	o.Line = o.sentence(s)
	return o, nil
}

// blowsOf lists the attacks of an enemy's turn.
func (o *Omen) blowsOf(turn ai.Activation) []game.Attacked {
	switch {
	case turn.Odds == nil:
		return nil
	case turn.Using == "":
		weapon := game.Weapon(turn.Action)
		return []game.Attacked{{Figure: turn.Figure, Target: turn.Target, Weapon: weapon, Odds: *turn.Odds}}
	}
	caster := new(o.Before.Figure(turn.Figure)).Placed(turn.End(), turn.Facing)
	blast := game.Cast{Figure: caster.ID, Spell: turn.Using, At: *turn.At}
	blows, _ := o.After.Weigh(nil, &caster, blast) // the rules have just allowed it
	return slices.DeleteFunc(blows, func(b game.Attacked) bool { return o.After.Figure(b.Target).Side != game.Hero })
}

// Risk is what the card has in store for a hero. It is the zero Risk for one that does not stand.
func (o *Omen) Risk(hero game.FigureID) Risk {
	i := slices.IndexFunc(o.Risks, func(r Risk) bool { return r.Hero == hero })
	if i < 0 {
		return Risk{}
	}
	return o.Risks[i]
}

// Traps reports whether the card would trap any hero.
func (o *Omen) Traps() bool {
	return slices.ContainsFunc(o.Risks, func(r Risk) bool { return r.Trapped })
}

// Cordon is the outcome of the card's last search for a Surround, or nil.
func (o *Omen) Cordon() *ai.Group {
	for _, plan := range slices.Backward(o.Plans) {
		if plan.Order == game.OrderSurround && plan.Group != nil {
			return plan.Group
		}
	}
	return nil
}
