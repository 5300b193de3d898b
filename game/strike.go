package game

import "slices"

// Pool is the dice that a figure attacks with as it stands, before anything that
// depends on its target. It is 0 for an attack that the figure lacks.
func (f *Figure) Pool(w Weapon) int {
	if f.Dice(w) == 0 {
		return 0
	}
	return f.attackModifiers().pool(f.Dice(w))
}

// Defence is the dice that a figure defends with as it stands, before anything
// that depends on its attacker.
func (f *Figure) Defence() int { return f.defenceModifiers().pool(f.Fight) }

func (f *Figure) defenceModifiers() Modifiers {
	return injured.when(f.Injured()) | braced.when(f.Braced)
}

func (f *Figure) attackModifiers() Modifiers {
	return injured.when(f.Injured()) |
		hexed.when(f.Charms.Hexed > 0) |
		strengthened.when(f.Charms.Strengthened > 0)
}

func (s *State) odds(b blow) Odds {
	f, t := b.by, b.on
	attack := b.extra | f.attackModifiers()
	attack |= bonusDie.when(f.Side == Enemy && s.now.Overlord.BonusDie)
	defence := t.defenceModifiers()
	if b.weapon == Fight {
		attack |= outnumbered.when(s.pressure(f, t) >= 2)
		defence |= outnumbered.when(s.pressure(t, f) >= 2)
		defence |= fromBehind.when(!t.Fronts(f.Base()))
	} else {
		attack |= aimed.when(s.takesAim(f))
	}
	if b.weapon == Shoot {
		attack |= inCover.when(s.besideCover(t) && s.pressure(t, f) == 0)
	}
	return Odds{
		Attack: attack.pool(f.Dice(b.weapon)), AttackModifiers: attack,
		Defence: defence.pool(t.Fight), DefenceModifiers: defence,
		Armour: t.Protection(), Need: t.Toughness - t.Hits,
	}
}

// takesAim reports whether f is a skirmishing enemy that attacks without having moved.
func (s *State) takesAim(f *Figure) bool {
	if !s.skirmish() || f.Side != Enemy {
		return false
	}
	return f.At == s.figure(f.ID).At && !s.hasMoved(f)
}

// pressure counts the foes that engage f, a larger one twice: 2 is outnumbered.
// The opponent counts as given, wherever the game has it.
func (s *State) pressure(f, opponent *Figure) int {
	weight := func(foe *Figure) int {
		if foe.Width > f.Width {
			return 2
		}
		return 1
	}
	total := 0
	if opponent.Fronts(f.Base()) {
		total = weight(opponent)
	}
	for foe := range s.those(func(o *Figure) bool { return s.engages(o, f) && o.ID != opponent.ID }) {
		total += weight(foe)
	}
	return total
}

func (s *State) strikeAll(blows []blow) {
	for _, b := range blows {
		s.strike(b)
	}
}

// strike rolls one attack and deals its hits.
func (s *State) strike(b blow) {
	if s.now.Rehearsal {
		return
	}
	f, t := b.by, b.on
	s.spot(f)
	if s.skirmish() && f.Side == Hero {
		s.provoke(f, t)
	}
	t.Asleep = false
	attack := b.event(s.odds(b))
	attack.Roll = s.roll(attack.Odds, t.ID)
	if f.Side == Enemy {
		s.now.Overlord.BonusDie = false
	}
	s.emit(attack)
	t.Hits += attack.Roll.Hits()
	if t.Hits >= t.Toughness {
		s.wound(t)
	}
}

// roll throws the dice against a figure, or against Nobody for a lock.
func (s *State) roll(odds Odds, against FigureID) Roll {
	if s.trial != nil {
		return s.trial.roll(odds, against)
	}
	return s.now.Dice.roll(odds)
}

// wound turns a figure's hits into a wound, which may fell it.
func (s *State) wound(t *Figure) {
	bones := t.Skeletal && t.Hits == t.Toughness
	t.Hits = 0
	t.Wounds++
	s.emit(Wounded{Figure: t.ID, At: t.At, Wounds: t.Wounds})
	if t.Wounds < t.Health {
		return
	}
	t.Fate = Fallen
	if bones && !slices.Contains(s.now.Bones, t.At) {
		s.now.Bones = extended(s.now.Bones, t.At)
	}
	s.emit(Departed{Figure: t.ID, Fate: Fallen, Bones: bones})
}
