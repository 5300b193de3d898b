package game

// Plight is what a figure's place does to the dice of attacks on it. A field is 0 unless it applies.
type Plight struct {
	// Pinned and CutOff are the dice that any attacker gains, and Outnumbered those that a fighter does.
	Pinned, CutOff, Outnumbered int
	// Shielded is the dice that the figure gains in defence.
	Shielded int
}

// Plight is that of a figure, which may be a Placed copy. Nobody has one under the Classic rules.
func (s *State) Plight(f *Figure) Plight {
	if !f.Standing() {
		return Plight{}
	}
	plight := Plight{
		Pinned:   pinning.when(f.Pinned).sum(),
		CutOff:   cuttingOff.when(f.CutOff).sum(),
		Shielded: shielded.when(s.shielded(f)).sum(),
	}
	if foes := s.Engagers(f); len(foes) > 0 {
		attack, _ := s.footing(s.figure(foes[0]), f)
		plight.Outnumbered = (attack & (outnumbering | mobbing)).sum()
	}
	return plight
}
