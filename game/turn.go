package game

import "slices"

// Ready reports whether a figure may begin, or go on with, a turn now.
func (s *State) Ready(id FigureID) bool { return s.mayPlay(s.figure(id)) == nil }

func (s *State) mayPlay(f *Figure) error {
	switch {
	case f == nil || !f.Standing() || f.Hidden && s.now.Phase != EnemyPhase:
		return refusal("that figure is not on the board")
	case f.Side == Hero && s.now.Phase != HeroPhase:
		return refusal("it is not the heroes' turn")
	case f.Side == Enemy && s.now.Phase != EnemyPhase:
		return refusal("it is not the enemy's turn")
	case s.commandable(f):
		return s.mayCommand(f)
	case f.Braced:
		return refusal("it gave up its turn to brace")
	case f.Done:
		return refusal("it has had its turn this round")
	case s.now.Active != Nobody && s.now.Active != f.ID:
		return refusal("another figure's turn is under way")
	}
	return nil
}

// commandable reports whether f takes its turns from the Overlord's cards.
func (s *State) commandable(f *Figure) bool { return f.Side == Enemy && !s.skirmish() }

// actor is the figure with an id, if it may take an action now.
func (s *State) actor(id FigureID) (*Figure, error) {
	f := s.figure(id)
	if s.playingCard() == nil && s.now.Overlord.Play.Step == GatherStep {
		return nil, refusal("a figure that gathers takes no action")
	}
	if f != nil && s.commandable(f) && slices.Contains(s.now.Overlord.Unfinished, id) {
		return f, nil
	}
	if err := s.mayPlay(f); err != nil {
		return nil, err
	}
	if !s.Allowance(f).Acts {
		return nil, refusal("a figure that runs takes no action")
	}
	return f, nil
}

// begin starts a figure's turn, unless it is under way.
func (s *State) begin(id FigureID) *Figure {
	f := s.figure(id)
	if s.commandable(f) {
		s.command(f)
	} else if s.now.Active != id {
		s.now.Active, s.now.Faced, f.Did = id, f.Facing, 0
		f.Charms.Poised, f.Holds = 0, ""
	}
	return f
}

// finish ends a figure's turn with its last deed, and finds who is next.
func (s *State) finish(id FigureID, deed Deeds) {
	f := s.figure(id)
	f.Did |= deed
	if s.commandable(f) {
		o := &s.now.Overlord
		o.Unfinished = without(o.Unfinished, slices.Index(o.Unfinished, id))
		return
	}
	f.Done, s.now.Active = true, Nobody
	s.now.Skirmish.Steps, s.now.Skirmish.Resumes = 0, false
	if s.Leaves(f) {
		s.depart(f, Exited)
	}
	s.search(f)
	if s.skirmish() {
		s.endSkirmishTurn(f)
	}
	s.judge()
	switch {
	case s.now.Phase == GameOver:
	case s.trial != nil: // a forecast ends with the turn
	case s.now.Rehearsal: // and so does a skirmisher's rehearsal
		s.now.Phase = GameOver
	case s.skirmish():
		s.drawToken()
	case s.heroesToAct() > 0:
		s.drawBetweenHeroes()
	default:
		s.beginOverlordsTurn()
	}
}

func (s *State) heroesToAct() int {
	n := 0
	for hero := range s.heroes {
		if !hero.Done {
			n++
		}
	}
	return n
}

func (c EndTurn) check(s *State) error {
	f := s.figure(c.Figure)
	if f != nil && s.commandable(f) {
		return refusal("the Overlord ends turns by proceeding with its card")
	}
	return s.mayPlay(f)
}

func (c EndTurn) apply(s *State) {
	s.begin(c.Figure)
	s.finish(c.Figure, 0)
}

// endRound turns a timer card, or ends the adventure if there is none.
func (s *State) endRound() {
	s.bleed()
	s.unleashPerils()
	s.judge()
	if s.now.Phase == GameOver {
		return
	}
	if !s.now.Brief.Timed {
		s.nextRound()
		return
	}
	if s.now.Timer == 0 {
		s.end(OutOfTime)
		return
	}
	s.now.Timer--
	if s.now.Brief.plays(CommandCards) {
		s.playTimerCard()
		return
	}
	s.emit(TimerTurned{Left: s.now.Timer})
	s.nextRound()
}

func (s *State) nextRound() {
	for i := range s.now.Figures {
		s.now.Figures[i].rest()
	}
	s.marchBand()
	s.now.Round++
	s.now.Phase = HeroPhase
	s.emit(RoundBegan{s.now.Round})
	s.beginRound()
}

func (s *State) beginRound() {
	s.openRound()
	if s.now.Secrets.Verdict != "" {
		s.judge()
		return
	}
	s.announcePerils()
	if s.skirmish() {
		s.forgetOldGrudges()
		s.drawToken()
		return
	}
	s.announceBand()
	s.deal()
}
