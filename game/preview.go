package game

// Known is the game as far as the player can tell: a copy without its hidden
// enemies. It is for asking questions, not for playing on.
func (s *State) Known() *State {
	known := s.Clone()
	for f := range known.those(func(f *Figure) bool { return f.Hidden && f.Standing() }) {
		f.Fate = Routed
	}
	return known
}

// Forecast is what a hero's commands would lead to if nothing surprised it.
type Forecast struct {
	// Hero is the hero as it would then stand.
	Hero Figure
	// Blows lists the attacks, free strikes first, with no Roll. One on a lock has Nobody as its Target.
	Blows []Attacked
	// Noise is what the hero would have made if its turn ended there.
	Noise Noise
}

// Foresee checks a hero's move, its action or both, as Check would in turn, and
// says what would come of them. It rolls no die and gives away no hidden enemy.
func (s *State) Foresee(hero FigureID, commands ...Command) (Forecast, error) {
	s = s.Known()
	if err := s.mayPlay(s.figure(hero)); err != nil {
		return Forecast{}, err
	}
	f := s.begin(hero)
	var blows []Attacked
	for _, command := range commands {
		if err := s.Check(command); err != nil {
			return Forecast{}, err
		}
		blows = append(blows, s.suppose(f, command)...)
	}
	return Forecast{Hero: *f, Blows: blows, Noise: s.NoiseOf(f, f.Did)}, nil
}

// suppose places f and notes its deeds as a command would, and lists the attacks.
func (s *State) suppose(f *Figure, command Command) (blows []Attacked) {
	strike := func(f, t *Figure, w Weapon, b blow) {
		blows = append(blows, Attacked{Figure: f.ID, Target: t.ID, Weapon: w, FreeStrike: b.free, Odds: s.odds(f, t, w, b)})
	}
	deed := Acted
	switch c := command.(type) {
	case EndTurn:
		deed = 0
	case Move:
		steps := len(c.Path) - 1
		if deed = 0; steps > 0 {
			f.Facing, deed = s.now.Faced, Walked
			for _, id := range s.Engagers(f) {
				strike(s.figure(id), f, Fight, blow{free: true})
			}
		}
		if steps > f.Pace() {
			deed = Ran
		}
		f.At, f.Facing = c.Path[steps], c.Facing
	case Attack:
		s.turnFor(f, s.figure(c.Target).Base())
		strike(f, s.figure(c.Target), c.Weapon, blow{})
		if c.Weapon == Fight {
			deed = Fought
		}
	case Cast:
		s.turnFor(f, c.aim(s))
		if spell, _ := s.now.Library.Spell(c.Spell); spell.Effect == Blast {
			for foe := range s.caughtInBlast(f, s.occupant(c.At.Base(), Nobody)) {
				strike(f, foe, Bolt, blow{})
			}
		}
	case UseFeat:
		rule, targets := feats[f.Feat], s.FeatTouches(f)
		if deed = rule.deed; f.Feat.Targeted() {
			targets = []FigureID{c.Target}
			s.turnFor(f, s.figure(c.Target).Base())
		}
		for _, id := range targets {
			if weapon := f.Feat.Weapon(); weapon != "" {
				strike(f, s.figure(id), weapon, blow{extra: ambushing.when(f.Feat == Ambush)})
			} else {
				rule.do(s, f, s.figure(id))
			}
		}
	case Interact:
		s.turnFor(f, c.At.Base())
		if door := s.DoorAt(c.At); door >= 0 && s.now.Doors[door].Lock != Unlocked {
			deed = Smashed
			blows = append(blows, Attacked{Figure: f.ID, Target: Nobody, Weapon: Fight, Odds: f.SmashOdds(s.now.Doors[door].Lock)})
		}
	}
	f.Did |= deed
	return blows
}

// Stride is how many steps an enemy could take before it fights. The Overlord's
// guards and engaged figures take none.
func (s *State) Stride(enemy *Figure) int {
	if s.commandable(enemy) && (enemy.Guarding != nil || s.Engaged(enemy)) {
		return 0
	}
	return enemy.Pace()
}
