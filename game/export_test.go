package game

// WithDice is a copy of the game whose coming rolls are those of another seed.
func (s *State) WithDice(seed uint64) *State {
	other := s.Clone()
	other.now.Dice = newDice(seed)
	return other
}
