package game

import "unseen/board"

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

	// The active hero has taken so many Steps, and Resumes a halted move. Story halts one under either AI.
	Steps   int  `json:"steps,omitempty"`
	Resumes bool `json:"resumes,omitempty"`

	// The rest is for a Stealthy game.
	Marks    []board.Square `json:"marks,omitempty"`
	Bodies   []board.Square `json:"bodies,omitempty"`
	CalledIn int            `json:"called_in,omitempty"` // the latest round whose calls have been made
	Unrest   Unrest         `json:"unrest,omitempty"`
}

const retreatsToRout = 3

// drawToken finds who has the next turn, or ends the round.
func (s *State) drawToken() {
	next, found := s.drawFromBag()
	if !found {
		next = s.prowler()
		found = next != nil
	}
	s.gaugeUnrest()
	switch {
	case !found:
		s.endRound()
	case next == nil:
		s.now.Phase = HeroPhase
		s.emit(TokenDrawn{Nobody})
	default:
		s.now.Phase = EnemyPhase
		s.begin(next.ID)
		s.emit(TokenDrawn{next.ID})
	}
}

// drawFromBag draws until someone has a turn to take: an enemy or, with nil, a hero. The bag holds
// a token for each figure that has not acted and is not Unaware, and those of idle enemies pass.
func (s *State) drawFromBag() (enemy *Figure, found bool) {
	var waiting []*Figure
	for enemy := range s.enemies {
		if !enemy.Done && !s.Unaware(enemy) {
			waiting = append(waiting, enemy)
		}
	}
	for heroes := s.heroesToAct(); heroes+len(waiting) > 0; waiting = waiting[1:] {
		if s.now.Dice.below(heroes+len(waiting)) < heroes {
			return nil, true
		}
		if s.stirred(waiting[0]) {
			return waiting[0], true
		}
		s.pass(waiting[0])
	}
	return nil, false
}

// stirred reports whether an enemy has anything to react to, and updates its lead.
// In a Stealthy game a lead alone waits for the end of the round.
func (s *State) stirred(enemy *Figure) bool {
	noticing := s.updateLead(enemy)
	return noticing || s.fleeing(enemy) || enemy.Lead != nil && !s.Stealthy()
}

func (s *State) pass(enemy *Figure) {
	enemy.Retreats = 0
	if enemy.Alert {
		s.loseTrack(enemy)
	} else {
		enemy.Done = true
	}
}

// updateLead reports whether an enemy that is not Unaware notices a hero, and notes where.
func (s *State) updateLead(enemy *Figure) bool {
	if s.Unaware(enemy) {
		return false
	}
	target := s.loudest(enemy)
	if target != nil {
		enemy.Lead = new(target.At)
	}
	return target != nil
}

func (s *State) endSkirmishTurn(f *Figure) {
	skirmish := &s.now.Skirmish
	retreated := skirmish.Retreating
	skirmish.Retreating = false
	if f.Did&moved == 0 {
		f.Left = nil
	}
	switch {
	case !f.Standing():
	case f.Side == Hero:
		s.makeNoise(f)
	case s.Unaware(f):
		s.endProwl(f)
	case s.fleeing(f) && s.onExit(f):
		s.depart(f, Escaped)
	case retreated:
		f.Retreats++
		if f.Retreats >= retreatsToRout && f.Minion() {
			s.depart(f, Routed)
		}
	default:
		f.Retreats = 0
		if f.Lead != nil && !f.Alert && (f.Did == 0 || f.Base().Overlaps(f.Lead.Base())) {
			f.Lead = nil
		}
		s.updateLead(f)
	}
	s.takeNotice(f.ID)
}

func (s *State) makeNoise(hero *Figure) {
	s.explore(hero)
	noise := s.NoiseOf(hero, hero.Did)
	hero.Noise = noise.Level
	s.emit(NoiseMade{hero.ID, noise})
	for enemy := range s.enemies {
		s.updateLead(enemy)
	}
}
