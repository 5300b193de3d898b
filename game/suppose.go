package game

// Suppose is the game as the player knows it, with the face-up card in play as in
// Rehearse: every attack misses, and it is over when that card is. Before that, a
// hero has made its turn, if there are commands, with each roll giving its median
// result; the other heroes have stood still, and no card has interrupted.
//
// It shares scratch memory with s, so the two are for one goroutine.
func (s *State) Suppose(hero FigureID, commands ...Command) (*State, error) {
	if _, dealt := s.FaceUp(); !dealt || s.now.Phase != HeroPhase {
		return nil, refusal("no card lies face up")
	}
	supposed := s.Clone()
	supposed.forget()
	supposed.ways = s.cache()
	if len(commands) > 0 {
		if err := supposed.takeMiddlingTurn(hero, commands); err != nil {
			return nil, err
		}
	}
	supposed.now.Active = Nobody
	supposed.now.Rehearsal = true
	supposed.now.Serial++
	if !supposed.some(func(f *Figure) bool { return f.Side == Hero && f.Standing() }) {
		supposed.now.Phase = GameOver
		return supposed, nil
	}
	supposed.beginOverlordsTurn()
	supposed.events = nil
	return supposed, nil
}

// takeMiddlingTurn plays a hero's turn with median rolls. It may leave the board on the way.
func (s *State) takeMiddlingTurn(hero FigureID, commands []Command) error {
	s.trial = medianTrial()
	defer func() { s.trial = nil }()
	for _, command := range commands {
		if _, err := s.Apply(command); err != nil && s.figure(hero) != nil && s.figure(hero).Standing() {
			return err
		}
	}
	_, _ = s.Apply(EndTurn{hero}) // refused if the commands have ended it
	return nil
}
