package game

import (
	"slices"

	"unseen/board"
)

// Pool is the dice that a figure attacks with as it stands, before anything that
// depends on its target. It is 0 for an attack that the figure lacks.
func (f *Figure) Pool(w Weapon) int {
	if f.Dice(w) == 0 {
		return 0
	}
	return f.pool(f.Dice(w), f.attackModifiers())
}

// Defence is the dice that a figure defends with as it stands, before anything
// that depends on its attacker.
func (f *Figure) Defence() int { return f.pool(f.Fight, f.defenceModifiers()) }

func (f *Figure) defenceModifiers() Modifiers {
	return injured.when(f.Injured()) | braced.when(f.Braced || f.Charms.Guarded > 0)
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
	attack |= pinning.when(t.Pinned) | cuttingOff.when(t.CutOff) | inCover.when(t.Charms.Veiled > 0)
	defence := t.defenceModifiers() | shielded.when(s.shielded(t))
	if b.weapon == Fight {
		forAttack, forDefence := s.footing(f, t)
		attack, defence = attack|forAttack, defence|forDefence
	} else {
		attack |= aimed.when(s.takesAim(f))
	}
	if b.weapon == Shoot {
		attack |= inCover.when(s.besideCover(t) && s.pressure(t, f) == 0)
	}
	return Odds{
		Attack: f.pool(f.Dice(b.weapon), attack), AttackModifiers: attack,
		Defence: t.pool(t.Fight, defence), DefenceModifiers: defence,
		Armour: f.armourMet(t), Need: t.Toughness - t.Hits,
	}
}

// armourMet is the Armour that f's dice must exceed against a target.
func (f *Figure) armourMet(t *Figure) int {
	const feebleArmour = 4
	if f.Feeble {
		return max(feebleArmour, t.Protection())
	}
	return t.Protection()
}

// footing is what position does to the two pools of a fight.
func (s *State) footing(f, t *Figure) (attack, defence Modifiers) {
	behind, foes := !s.fronts(t, f.Base()) && !t.Has(Wary), s.pressure(t, f)
	if s.now.Rules.Flanking {
		return flanking.when(behind) | outnumbering.when(foes >= 2) | mobbing.when(foes >= 3), 0
	}
	return outnumbered.when(s.pressure(f, t) >= 2), outnumbered.when(foes >= 2) | fromBehind.when(behind)
}

// shielded reports whether t is a hero beside a friend in better Armour, or a Sheltering one.
func (s *State) shielded(t *Figure) bool {
	if !s.now.Rules.Shielding || t.Side != Hero {
		return false
	}
	for friend := range s.heroes {
		shelters := friend.Protection() > t.Protection() || friend.ID != t.ID && friend.Has(Sheltering)
		if shelters && s.now.Grid.Touches(friend.Base(), t.Base()) {
			return true
		}
	}
	return false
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
	if s.fronts(opponent, f.Base()) {
		total = weight(opponent)
	}
	for _, foe := range s.standingIn(round(f.Base(), 1), new(few)) {
		if foe.ID != opponent.ID && s.engages(foe, f) {
			total += weight(foe)
		}
	}
	return total
}

// strikeOrRedirect makes some attacks. One whose target has left the board goes to the nearest foe, if it can.
func (s *State) strikeOrRedirect(blows []blow) {
	for _, b := range blows {
		if !b.on.Standing() {
			b.on = s.nearestTarget(b.by, b.weapon)
		}
		if b.on != nil {
			s.strike(b)
		}
	}
}

// nearestTarget is the nearest foe that f could attack, or nil.
func (s *State) nearestTarget(f *Figure, w Weapon) *Figure {
	var nearest *Figure
	least := board.Far
	for foe := range s.those(func(o *Figure) bool { return s.mayStrike(f, o, w) == nil }) {
		if distance := f.Base().DistanceSquared(foe.Base()); distance < least {
			nearest, least = foe, distance
		}
	}
	return nearest
}

// strike rolls one attack and deals its hits.
func (s *State) strike(b blow) {
	f, t := b.by, b.on
	if s.harmless() {
		s.now.Overlord.BonusDie = false
		return
	}
	s.spot(f)
	if s.skirmish() && f.Side == Hero && !b.quiet {
		s.provoke(f, t)
	}
	attack := b.event(s.odds(b))
	t.Asleep = false
	attack.Roll = s.rollFor(attack)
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
	if s.spare(t) {
		return
	}
	t.Wounds++
	s.emit(Wounded{Figure: t.ID, At: t.At, Wounds: t.Wounds})
	if t.Wounds < t.Health {
		s.enrage(t)
		return
	}
	if s.mayGoDown(t) {
		s.goDown(t)
		return
	}
	t.Fate = Fallen
	s.leaveBody(t)
	if bones && !slices.Contains(s.now.Bones, t.At) {
		s.now.Bones = extended(s.now.Bones, t.At)
	}
	s.emit(Departed{Figure: t.ID, Fate: Fallen, Bones: bones})
}
