package game

// mayBrace reports whether f has a turn to give up. In a Stealthy game a hunted figure keeps its for running.
func (s *State) mayBrace(f *Figure) bool {
	return s.skirmish() && !f.Done && s.now.Active != f.ID && !s.now.Rehearsal && (!f.Hunted || !s.Stealthy())
}

// mayAskToBrace reports whether an attack on f waits for the player's answer.
func (s *State) mayAskToBrace(f *Figure) bool { return f.Side == Hero && s.mayBrace(f) }

func (s *State) askToBrace(attack Attack, spell string) {
	s.now.Skirmish.Pending = &attack
	s.now.Skirmish.PendingSpell = spell
	s.now.Phase = BracePhase
}

func (s *State) brace(f *Figure) {
	f.Braced, f.Done, f.Retreats = true, true, 0
	s.emit(Braced{f.ID})
}

// Pending is the attack that waits on the answer in the BracePhase. For a blast
// it is the spell attack on the hero at its centre.
func (s *State) Pending() (Attack, bool) {
	if pending := s.now.Skirmish.Pending; pending != nil {
		return *pending, true
	}
	return Attack{}, false
}

// BracedOdds is what the odds of an attack on f become if it braces.
func (f *Figure) BracedOdds(o Odds) Odds {
	o.DefenceModifiers |= braced
	o.Defence = f.pool(f.Fight, o.DefenceModifiers)
	return o
}

func (Brace) check(s *State) error {
	if s.now.Phase != BracePhase {
		return refusal("no hero is under attack")
	}
	return nil
}

func (c Brace) apply(s *State) {
	attack, spell := *s.now.Skirmish.Pending, s.now.Skirmish.PendingSpell
	s.now.Skirmish.Pending = nil
	s.now.Skirmish.PendingSpell = ""
	s.now.Phase = EnemyPhase
	target := s.figure(attack.Target)
	if c.Yes {
		s.brace(target)
	}
	if spell == "" {
		attack.land(s)
	} else {
		Cast{Figure: attack.Figure, Spell: spell, At: target.At}.land(s)
	}
}
