package game

import (
	"slices"

	"unseen/board"
)

// Weapon is the way an attack is made.
type Weapon string

// The three attacks. Bolt is the plain spell attack of any figure with Spell dice.
const (
	Fight Weapon = "fight"
	Shoot Weapon = "shoot"
	Bolt  Weapon = "cast"
)

// Dice is the printed dice of a figure for a weapon. Every figure can fight.
func (f *Figure) Dice(w Weapon) int {
	switch w {
	case Fight:
		return max(1, f.Fight)
	case Shoot:
		return f.Shoot
	case Bolt:
		return f.Spell
	}
	return 0
}

// Assess is the odds of an attack, or why it cannot be made. It ignores whose
// turn it is, and the attacker may be a Placed copy.
func (s *State) Assess(attacker *Figure, target FigureID, w Weapon) (Odds, error) {
	t := s.figure(target)
	if err := s.mayStrike(attacker, t, w); err != nil {
		return Odds{}, err
	}
	return s.odds(attacker, t, w, blow{}), nil
}

func (s *State) mayStrike(f, t *Figure, w Weapon) error {
	switch {
	case t == nil || t.Side == f.Side || !s.knows(f, t):
		return refusal("there is no such foe")
	case f.Dice(w) == 0:
		return refusal("it has no such attack")
	case w == Fight && !f.Base().Adjacent(t.Base()):
		return refusal("the foe is not adjacent")
	case w == Fight && !f.Fronts(t.Base()):
		return refusal("the foe is not in its front arc")
	case w == Fight:
		return nil
	}
	if err := s.mayAim(f, t.Base(), t); err != nil {
		return err
	}
	if w == Shoot && s.Engaged(f) {
		return refusal("it cannot shoot while engaged")
	}
	return nil
}

// mayAim checks a shot or a spell at a base, on which t stands unless it is nil.
func (s *State) mayAim(f *Figure, at board.Base, t *Figure) error {
	switch {
	case !f.Base().Within(f.Range, at):
		return refusal("the target is out of range")
	case f.Base().Behind(f.Facing, at):
		return refusal("the target is behind it")
	case !s.Sees(f.Base(), at):
		return refusal("the target is out of sight")
	case t != nil && t.alertTo(f):
		return refusal("a guard is alert: nothing from beyond distance 2 can hit it")
	}
	var room [16]board.Base
	blockers, span := room[:0], f.Base().Span(at)
	for o := range s.those(func(o *Figure) bool { return f.Base().Span(o.Base()) <= span+board.MaxSide && o != t && s.knows(f, o) }) {
		blockers = append(blockers, o.Base())
	}
	if !s.now.Grid.Sees(f.Base(), at, blockers) {
		return refusal("another figure blocks the line of fire")
	}
	return nil
}

// Sees reports whether two bases see each other, within the adventure's limit of sight.
func (s *State) Sees(a, b board.Base) bool {
	limit := s.now.Brief.Sight
	return (limit == 0 || a.Within(limit, b)) && s.now.Grid.Sees(a, b, nil)
}

// blow is what is special about one attack.
type blow struct {
	free  bool
	extra Modifiers
}

func (f *Figure) attackModifiers() Modifiers {
	return injured.when(f.Injured()) | hexed.when(f.Charms.Hexed > 0) | strengthened.when(f.Charms.Strengthened > 0)
}

func (s *State) odds(f, t *Figure, w Weapon, b blow) Odds {
	attack := b.extra | f.attackModifiers() | bonusDie.when(f.Side == Enemy && s.now.Overlord.BonusDie)
	defence := injured.when(t.Injured()) | braced.when(t.Braced)
	if w == Fight {
		attack |= outnumbered.when(s.pressure(f, t) >= 2)
		defence |= outnumbered.when(s.pressure(t, f) >= 2) | fromBehind.when(!t.Fronts(f.Base()))
	} else if s.skirmish() && f.Side == Enemy {
		attack |= aimed.when(f.At == s.figure(f.ID).At && (s.now.Active != f.ID || !f.moved()))
	}
	if w == Shoot {
		attack |= inCover.when(s.besideCover(t) && s.pressure(t, f) == 0)
	}
	return Odds{Attack: attack.pool(f.Dice(w)), Defence: defence.pool(t.Fight), Armour: t.Protection(),
		Need: t.Toughness - t.Hits, AttackModifiers: attack, DefenceModifiers: defence}
}

// pressure counts the foes that engage f, a larger one twice: 2 is outnumbered.
// The opponent counts as given, wherever the game has it.
func (s *State) pressure(f, opponent *Figure) int {
	weight := func(foe *Figure) int { return 1 + min(1, max(0, foe.Width-f.Width)) }
	total := 0
	if opponent.Fronts(f.Base()) {
		total = weight(opponent)
	}
	for foe := range s.those(func(o *Figure) bool { return s.engages(o, f) && o.ID != opponent.ID }) {
		total += weight(foe)
	}
	return total
}

// facingFor is f as it would act on a base: a hero turns if the base is behind it.
func facingFor(f *Figure, b board.Base) *Figure {
	if f.Side != Hero || !f.Base().Behind(f.Facing, b) {
		return f
	}
	turned := f.Placed(f.At, f.Base().Towards(b))
	return &turned
}

func (s *State) turnFor(f *Figure, b board.Base) {
	if turned := facingFor(f, b); turned != f {
		f.Facing = turned.Facing
		s.emit(Moved{Figure: f.ID, Path: []board.Square{f.At}, Facing: f.Facing})
	}
}

// mayTarget is mayStrike for an action, in which a hero turns if it must.
func (s *State) mayTarget(f *Figure, target FigureID, w Weapon) error {
	t := s.figure(target)
	if t != nil {
		f = facingFor(f, t.Base())
	}
	return s.mayStrike(f, t, w)
}

func (c Attack) check(s *State) error {
	f, err := s.actor(c.Figure)
	if err != nil {
		return err
	}
	return s.mayTarget(f, c.Target, c.Weapon)
}

func (c Attack) apply(s *State) {
	f, t := s.begin(c.Figure), s.figure(c.Target)
	if t.Side == Hero && s.mayBrace(t) {
		s.now.Skirmish.Pending, s.now.Phase = &c, BracePhase
		return
	}
	s.turnFor(f, t.Base())
	c.land(s)
}

func (c Attack) land(s *State) {
	s.strike(s.figure(c.Figure), s.figure(c.Target), c.Weapon, blow{})
	if c.Weapon == Fight {
		s.finish(c.Figure, Fought)
	} else {
		s.finish(c.Figure, Acted)
	}
}

// strike rolls one attack and deals its hits.
func (s *State) strike(f, t *Figure, w Weapon, b blow) {
	if s.now.Rehearsal {
		return
	}
	s.spot(f)
	if s.skirmish() && f.Side == Hero {
		s.provoke(f, t)
	}
	t.Asleep = false
	odds := s.odds(f, t, w, b)
	roll := s.now.Dice.roll(odds)
	if f.Side == Enemy {
		s.now.Overlord.BonusDie = false
	}
	s.emit(Attacked{Figure: f.ID, Target: t.ID, Weapon: w, FreeStrike: b.free, Odds: odds, Roll: roll})
	if t.Hits += roll.Hits(); t.Hits < t.Toughness {
		return
	}
	exact := t.Hits == t.Toughness
	t.Hits = 0
	t.Wounds++
	s.emit(Wounded{Figure: t.ID, At: t.At, Wounds: t.Wounds})
	if t.Wounds < t.Health {
		return
	}
	t.Fate = Fallen
	bones := t.Skeletal && exact
	if bones && !slices.Contains(s.now.Bones, t.At) {
		s.now.Bones = extended(s.now.Bones, t.At)
	}
	s.emit(Departed{Figure: t.ID, Fate: Fallen, Bones: bones})
}
