package game

const (
	veiling = 2 // the noise that a Veil takes off
	// dazeRounds is the round ends that a daze lasts: only this round's.
	dazeRounds = 1
)

// stance is the rule of Poise, Protect and Veil, which are aimed at nothing.
type stance Ability

func (a stance) possible(_ *State, f *Figure) error {
	if a.Effect == Poise && f.Dice(a.Weapon) == 0 {
		return refusal("it has no such attack")
	}
	return nil
}

func (a stance) blows(dst []blow, s *State, f *Figure) []blow {
	if a.Effect == Poise { // whose attack is held back
		return dst
	}
	return Ability(a).followUp(dst, s, f)
}

func (a stance) do(s *State, f *Figure) {
	s.charm(f, Ability(a), s.Charmed(f, Ability(a), f))
	if a.Effect != Poise {
		Ability(a).strikeNearest(s, f)
	}
}

// Charmed lists the figures on which a hero's ability would leave a lasting effect. The centre is the foe
// that it is aimed at, or else the hero. The hero may be a Placed copy.
func (s *State) Charmed(hero *Figure, a Ability, centre *Figure) (charmed []FigureID) {
	near := func(f *Figure) bool {
		return f.Base().Span(centre.Base()) <= a.Power && s.knows(hero, f) && s.Sees(centre.Base(), f.Base())
	}
	var takes func(*Figure) bool
	switch a.Effect {
	case Daze:
		takes = func(f *Figure) bool { return f.Minion() && near(f) }
	case Protect, Veil:
		takes = func(f *Figure) bool { return f.ID == hero.ID || f.Side == hero.Side && near(f) }
	case Poise:
		return []FigureID{hero.ID}
	default:
		return nil
	}
	for f := range s.those(takes) {
		charmed = append(charmed, f.ID)
	}
	return charmed
}

func (s *State) charm(hero *Figure, a Ability, charmed []FigureID) {
	for _, id := range charmed {
		f := s.figure(id)
		switch a.Effect {
		case Daze:
			f.Charms.Dazed, f.Done, f.Calls = dazeRounds, true, false
		case Protect:
			f.Charms.Guarded = charmRounds
		case Veil:
			f.Charms.Veiled = charmRounds
		default:
			f.Charms.Poised, f.Holds = a.Power, a.Weapon
		}
		s.emit(Charmed{Figure: hero.ID, Target: id, By: a.Effect})
	}
}

// forestall has each hero that holds an attack ready strike first at an enemy that is about to attack.
// It reports whether the enemy still stands.
func (s *State) forestall(attacker *Figure) bool {
	for hero := range s.heroes {
		if hero.Charms.Poised > 0 && attacker.Side == Enemy && s.mayForestall(hero, attacker) {
			hero.Charms.Poised--
			s.strike(blow{by: hero, on: attacker, weapon: hero.Holds, free: true, extra: aimed})
		}
	}
	return attacker.Standing()
}

// mayForestall lets a held shot be loosed even by a hero that has since been engaged.
func (s *State) mayForestall(hero, attacker *Figure) bool {
	if hero.Holds == Shoot {
		return s.knows(hero, attacker) && s.mayAim(hero, attacker.Base(), attacker) == nil
	}
	return s.mayStrike(hero, attacker, hero.Holds) == nil
}
