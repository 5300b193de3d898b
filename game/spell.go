package game

import (
	"slices"

	"unseen/board"
)

const (
	quickening  = 3 // the Move that Quicken adds
	charmRounds = 2 // round ends that a charm lasts: this round's and the next
)

// CanCast is why a caster could not cast a spell on a square, or nil. A spell
// that would have no use is refused. It ignores whose turn it is, and the
// caster may be a Placed copy.
//
// Deprecated: use Weigh with a Cast, which also turns a hero to face its target.
func (s *State) CanCast(caster *Figure, name string, at board.Square) error {
	spell, known := s.now.Library.Spell(name)
	switch {
	case !known || !slices.Contains(caster.Spells, name):
		return refusal("it does not know that spell")
	case caster.Wait(name) > 0:
		return refusal("the spell is still recharging")
	case spell.Effect == Unward:
		if i := s.DoorAt(at); i < 0 || s.now.Doors[i].Lock != Warded || !s.Revealed(at) {
			return refusal("there is no warded door there")
		}
		return s.mayAim(caster, at.Base(), nil)
	case spell.Effect.Friendly() && caster.Base().Overlaps(at.Base()):
		return useful(spell.Effect, caster)
	}
	t := s.occupant(at.Base(), caster.ID)
	switch {
	case t == nil || !s.knows(caster, t):
		return refusal("nobody stands there")
	case spell.Effect.Friendly() && t.Side != caster.Side:
		return refusal("that spell is for a friend")
	case !spell.Effect.Friendly() && t.Side == caster.Side:
		return refusal("that spell is for a foe")
	}
	if err := useful(spell.Effect, t); err != nil {
		return err
	}
	return s.mayAim(caster, t.Base(), t)
}

func (c *Charms) of(e Effect) *int {
	switch e {
	case Weaken:
		return &c.Weakened
	case Quicken:
		return &c.Quickened
	case Strengthen:
		return &c.Strengthened
	case Hex:
		return &c.Hexed
	}
	return nil
}

func useful(e Effect, t *Figure) error {
	switch charm := t.Charms.of(e); {
	case e == Heal && t.Wounds == 0:
		return refusal("the target has no wound")
	case e == Weaken && t.Armour == 1:
		return refusal("the target's Armour is already 1")
	case charm != nil && *charm > 0:
		return refusal("the target is already under that effect")
	}
	return nil
}

// aim is the base that the spell is cast on, as far as the caster knows.
func (c Cast) aim(s *State, caster *Figure) board.Base {
	if t := s.occupant(c.At.Base(), caster.ID); t != nil && s.knows(caster, t) {
		return t.Base()
	}
	return c.At.Base()
}

func (c Cast) check(s *State) error {
	if c.forestalled(s) {
		return nil
	}
	return s.checkAction(c.Figure, c)
}

func (c Cast) forestalled(s *State) bool {
	return s.forestalled(c.Figure, s.downedAt(c.At)) && s.occupant(c.At.Base(), Nobody) == nil
}

func (c Cast) possible(s *State, f *Figure) error {
	return s.CanCast(facingFor(f, c.aim(s, f)), c.Spell, c.At)
}

// blows is a blast's attacks: on the foe that it is aimed at and each foe next to that one.
func (c Cast) blows(dst []blow, s *State, f *Figure) []blow {
	if spell, _ := s.now.Library.Spell(c.Spell); spell.Effect != Blast {
		return dst
	}
	centre := c.aim(s, f)
	for _, o := range s.standingIn(round(centre, 1), new(few)) {
		if o.Side != f.Side && s.atHand(o.Base(), centre) && s.knows(f, o) && !o.alertTo(f) {
			dst = append(dst, blow{by: f, on: o, weapon: Bolt})
		}
	}
	return dst
}

func (c Cast) apply(s *State) {
	f := s.begin(c.Figure)
	if c.forestalled(s) {
		s.finish(c.Figure, 0)
		return
	}
	if t := s.occupant(c.At.Base(), f.ID); t != nil && len(c.blows(nil, s, f)) > 0 && s.mayAskToBrace(t) {
		s.askToBrace(Attack{Figure: f.ID, Target: t.ID, Weapon: Bolt}, c.Spell)
		return
	}
	s.turnFor(f, c.aim(s, f))
	c.land(s)
}

func (c Cast) land(s *State) {
	f := s.figure(c.Figure)
	spell, _ := s.now.Library.Spell(c.Spell)
	if spell.Effect == Blast && !s.forestall(f) {
		s.finish(c.Figure, 0)
		return
	}
	if spell.Recharge > 0 {
		waits := make([]int, len(f.Spells))
		copy(waits, f.Recharging)
		waits[slices.Index(f.Spells, c.Spell)] = spell.Recharge + 1
		f.Recharging = waits
	}
	if spell.Effect == Unward {
		s.emit(Affected{Figure: f.ID, Target: Nobody, At: c.At, Source: spell.Title, Effect: Unward})
		s.openDoor(f.ID, s.DoorAt(c.At))
	} else {
		s.affect(f, s.occupant(c.At.Base(), Nobody), spell.Effect, spell.Title)
		s.strikeOrRedirect(c.blows(nil, s, f))
	}
	s.finish(c.Figure, Acted)
}

func (s *State) affect(f, t *Figure, e Effect, source string) {
	s.emit(Affected{Figure: f.ID, Target: t.ID, At: t.At, Source: source, Effect: e})
	if e == Heal {
		t.Wounds--
	}
	if charm := t.Charms.of(e); charm != nil {
		*charm = charmRounds
	}
}
