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

func (c Cast) aim(s *State) board.Base {
	if t := s.occupant(c.At.Base(), Nobody); t != nil && !t.Hidden {
		return t.Base()
	}
	return c.At.Base()
}

func (c Cast) check(s *State) error {
	f, err := s.actor(c.Figure)
	if err != nil {
		return err
	}
	return s.CanCast(facingFor(f, c.aim(s)), c.Spell, c.At)
}

func (c Cast) apply(s *State) {
	f := s.begin(c.Figure)
	spell, _ := s.now.Library.Spell(c.Spell)
	s.turnFor(f, c.aim(s))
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
	}
	s.finish(c.Figure, Acted)
}

func (s *State) affect(f, t *Figure, e Effect, source string) {
	s.emit(Affected{Figure: f.ID, Target: t.ID, At: t.At, Source: source, Effect: e})
	switch e {
	case Heal:
		t.Wounds--
	case Blast:
		for foe := range s.caughtInBlast(f, t) {
			s.strike(f, foe, Bolt, blow{})
		}
	default:
		*t.Charms.of(e) = charmRounds
	}
}

func (s *State) caughtInBlast(caster, t *Figure) func(yield func(*Figure) bool) {
	return s.those(func(o *Figure) bool {
		return o.Side == t.Side && o.Base().Span(t.Base()) <= 1 && s.knows(caster, o) && !o.alertTo(caster)
	})
}

func (c UseItem) check(s *State) error {
	f, err := s.actor(c.Figure)
	if err != nil {
		return err
	}
	item, _ := s.now.Library.Item(c.Item)
	switch t := s.figure(c.Target); {
	case !slices.Contains(f.Items, c.Item):
		return refusal("it does not carry that item")
	case item.Effect == "":
		return refusal("that item is always at work")
	case t == nil || !t.Standing() || t.Side != f.Side || f.Base().Span(t.Base()) > 1:
		return refusal("an item is for its carrier or an adjacent hero")
	default:
		return useful(item.Effect, t)
	}
}

func (c UseItem) apply(s *State) {
	f := s.begin(c.Figure)
	item, _ := s.now.Library.Item(c.Item)
	f.Items = without(f.Items, slices.Index(f.Items, c.Item))
	s.affect(f, s.figure(c.Target), item.Effect, item.Title)
	s.finish(c.Figure, Acted)
}

// carry gives a hero an item. A second of the same gear adds nothing.
func (f *Figure) carry(item Item) {
	if !slices.Contains(f.Items, item.Name) {
		item.Boost.addTo(f)
	} else if item.Effect == "" {
		return
	}
	f.Items = extended(f.Items, item.Name)
}
