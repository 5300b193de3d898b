package game

type skirmishState struct {
	// Pending is the attack that waits for its target to say whether it braces.
	Pending *Attack `json:"pending,omitempty"`
	// PendingSpell names the blast that Pending stands for, if it is one.
	PendingSpell string   `json:"pending_spell,omitempty"`
	Retreating   bool     `json:"retreating,omitempty"` // the active enemy has moved away
	Grudges      []grudge `json:"grudges,omitempty"`
	AlarmUntil   int      `json:"alarm_until,omitempty"` // a round; 0 if none has rung
	// Explored has a bit for each square that a hero has seen, row by row.
	Explored []byte `json:"explored,omitempty"`
}

const retreatsToRout = 3

// drawToken draws from the bag until someone has a turn to take. The bag holds
// a token for each figure that has not acted, and those of idle enemies pass.
func (s *State) drawToken() {
	var waiting []*Figure
	for enemy := range s.enemies {
		if !enemy.Done {
			waiting = append(waiting, enemy)
		}
	}
	for heroes := s.heroesToAct(); heroes+len(waiting) > 0; waiting = waiting[1:] {
		if s.now.Dice.below(heroes+len(waiting)) < heroes {
			s.now.Phase = HeroPhase
			s.emit(TokenDrawn{Nobody})
			return
		}
		if enemy := waiting[0]; s.stirred(enemy) {
			s.now.Phase = EnemyPhase
			s.begin(enemy.ID)
			s.emit(TokenDrawn{enemy.ID})
			return
		}
		waiting[0].Done, waiting[0].Retreats = true, 0
	}
	s.endRound()
}

// stirred reports whether an enemy has anything to react to, and updates its lead.
func (s *State) stirred(enemy *Figure) bool {
	s.updateLead(enemy)
	return enemy.Lead != nil || s.fleeing(enemy)
}

func (s *State) updateLead(enemy *Figure) {
	if target := s.loudest(enemy); target != nil {
		at := target.At
		enemy.Lead = &at
	}
}

func (s *State) endSkirmishTurn(f *Figure) {
	retreated := s.now.Skirmish.Retreating
	s.now.Skirmish.Retreating = false
	switch {
	case !f.Standing():
	case f.Side == Hero:
		s.explore(f)
		noise := s.NoiseOf(f, f.Did)
		f.Noise = noise.Level
		s.emit(NoiseMade{f.ID, noise})
		for enemy := range s.enemies {
			s.updateLead(enemy)
		}
	case s.fleeing(f) && s.onExit(f):
		s.depart(f, Escaped)
	case retreated:
		f.Retreats++
		if f.Retreats >= retreatsToRout && f.Minion() {
			s.depart(f, Routed)
		}
	default:
		f.Retreats = 0
		if f.Lead != nil && (f.Did == 0 || f.Base().Overlaps(f.Lead.Base())) {
			f.Lead = nil
		}
		s.updateLead(f)
	}
}
