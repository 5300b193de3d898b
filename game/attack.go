package game

import "unseen/board"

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
	return s.OddsOf(attacker, t, w), nil
}

// OddsOf is the odds that an attack would have, whether or not it can be made.
// Either figure may be a Placed copy.
func (s *State) OddsOf(attacker, defender *Figure, w Weapon) Odds {
	return s.odds(blow{by: attacker, on: defender, weapon: w})
}

// Covers reports whether f could attack a foe that stood on a base. The figure
// may be a Placed copy.
func (s *State) Covers(f *Figure, at board.Base, w Weapon) bool {
	return s.mayStrikeAt(f, at, nil, w) == nil
}

func (s *State) mayStrike(f, t *Figure, w Weapon) error {
	if t == nil || t.Side == f.Side || !s.knows(f, t) {
		return refusal("there is no such foe")
	}
	return s.mayStrikeAt(f, t.Base(), t, w)
}

// mayStrikeAt checks an attack on a base, on which t stands unless it is nil.
func (s *State) mayStrikeAt(f *Figure, at board.Base, t *Figure, w Weapon) error {
	switch {
	case f.Dice(w) == 0:
		return refusal("it has no such attack")
	case w == Fight && !f.Base().Adjacent(at):
		return refusal("the foe is not adjacent")
	case w == Fight && !s.now.Grid.Touches(f.Base(), at):
		return errSeam
	case w == Fight && !s.fronts(f, at):
		return refusal("the foe is not in its front arc")
	case w == Fight:
		return nil
	}
	if err := s.mayAim(f, at, t); err != nil {
		return err
	}
	if w == Shoot && !f.Has(PointBlank) && s.Engaged(f) {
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
	blockers, from := room[:0], f.Base()
	for _, o := range s.standingIn(spanning(from, at), new(few)) {
		if nearLine(from, at, o.Base()) && o != t && s.knows(f, o) {
			blockers = append(blockers, o.Base())
		}
	}
	switch {
	case s.now.Grid.Shoots(f.Base(), at, blockers):
		return nil
	case s.now.Grid.Shoots(f.Base(), at, nil):
		return refusal("another figure blocks the line of fire")
	}
	return errSeam
}

// nearLine is false for a base that no line from a to b comes near.
func nearLine(a, b, o board.Base) bool {
	dx, dy := b.At.X-a.At.X, b.At.Y-a.At.Y
	aside := (o.At.X-a.At.X)*dy - (o.At.Y-a.At.Y)*dx
	return max(aside, -aside) <= board.MaxSide*(max(dx, -dx)+max(dy, -dy))
}

const errSeam = refusal("nothing passes between two walls that touch at a corner")

// Sees reports whether two bases see each other, within the adventure's limit of sight.
func (s *State) Sees(a, b board.Base) bool {
	limit := s.now.Brief.Sight
	return (limit == 0 || a.Within(limit, b)) && s.now.Grid.Sees(a, b, nil)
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
	if s.forestalled(c.Figure, s.figure(c.Target)) {
		return nil
	}
	return s.checkAction(c.Figure, c)
}

func (c Attack) possible(s *State, f *Figure) error { return s.mayTarget(f, c.Target, c.Weapon) }

func (c Attack) blows(dst []blow, s *State, f *Figure) []blow {
	t := s.figure(c.Target)
	return append(dst, blow{by: facingFor(f, t.Base()), on: t, weapon: c.Weapon})
}

func (c Attack) apply(s *State) {
	f, t := s.begin(c.Figure), s.figure(c.Target)
	if s.mayAskToBrace(t) {
		s.askToBrace(c, "")
		return
	}
	s.turnFor(f, t.Base())
	c.land(s)
}

func (c Attack) land(s *State) {
	f, t := s.figure(c.Figure), s.figure(c.Target)
	if !s.forestall(f) {
		s.finish(c.Figure, 0)
		return
	}
	s.strikeOrRedirect(c.blows(nil, s, f))
	if c.Weapon == Fight {
		s.cleave(f, t)
		s.finish(c.Figure, Fought)
	} else {
		s.finish(c.Figure, Acted)
	}
}
