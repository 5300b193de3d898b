package game

import (
	"cmp"
	"fmt"
	"slices"

	"unseen/board"
)

// Ability is an action that a hero picks in a campaign's camp, or has from an item.
type Ability struct {
	Name   string    `json:"name"`
	Title  string    `json:"title"`
	About  string    `json:"about"`
	Effect Manoeuvre `json:"effect"`
	// Weapon is the attack that goes with it, if any.
	Weapon Weapon `json:"weapon,omitempty"`
	// Power is the distance, or the number, that its Effect speaks of.
	Power int `json:"power,omitempty"`
	// Recharge is the rounds that it sits out.
	Recharge int `json:"recharge,omitempty"`
	// Silent adds nothing to the noise of the turn.
	Silent bool `json:"silent,omitempty"`
}

// Manoeuvre is what an ability does.
type Manoeuvre string

// The manoeuvres.
const (
	Push    Manoeuvre = "push"    // attacks a foe, and drives it back Power squares, into any behind it
	Daze    Manoeuvre = "daze"    // attacks a foe, and dazes the minions within Power steps of it
	Leap    Manoeuvre = "leap"    // jumps to a square within Power, and attacks the nearest foe
	Swap    Manoeuvre = "swap"    // changes places with a friend within Power, and attacks the nearest foe
	Poise   Manoeuvre = "ready"   // strikes first at the next Power foes that attack
	Protect Manoeuvre = "protect" // guards the heroes within Power steps, and attacks the nearest foe
	Veil    Manoeuvre = "veil"    // hides the heroes within Power steps, and attacks the nearest foe
)

// Values lists every manoeuvre.
func (Manoeuvre) Values() []Manoeuvre {
	return []Manoeuvre{Push, Daze, Leap, Swap, Poise, Protect, Veil}
}

// AtFoe reports whether the manoeuvre is aimed at a foe.
func (m Manoeuvre) AtFoe() bool { return m == Push || m == Daze }

// Shifts reports whether it takes the hero to the square that it is aimed at.
func (m Manoeuvre) Shifts() bool { return m == Leap || m == Swap }

// Aimed reports whether it needs a square to be chosen.
func (m Manoeuvre) Aimed() bool { return m.AtFoe() || m.Shifts() }

// Learnt is an ability that a hero has.
type Learnt struct {
	Name string `json:"name"`
	// Wait is the round ends until it is ready.
	Wait int `json:"wait,omitempty"`
}

func (f *Figure) learnt(ability string) int {
	return slices.IndexFunc(f.Abilities, func(l Learnt) bool { return l.Name == ability })
}

func (f *Figure) learn(ability string) {
	if ability != "" && f.learnt(ability) < 0 {
		f.Abilities = extended(f.Abilities, Learnt{Name: ability})
	}
}

// A manoeuvreRule is the part of an ability that depends on its Effect. Its figure may be a Placed copy,
// but for do.
type manoeuvreRule interface {
	possible(s *State, f *Figure) error
	blows(dst []blow, s *State, f *Figure) []blow
	do(s *State, f *Figure)
}

// aiming is an ability, with the square that it is aimed at.
type aiming struct {
	Ability
	at board.Square
}

func (c UseAbility) rule(s *State) manoeuvreRule {
	ability, _ := s.now.Library.Ability(c.Ability)
	switch aim := (aiming{ability, c.At}); {
	case ability.Effect.AtFoe():
		return assault(aim)
	case ability.Effect.Shifts():
		return shift(aim)
	}
	return stance(ability)
}

func (c UseAbility) check(s *State) error { return s.checkAction(c.Figure, c) }

func (c UseAbility) possible(s *State, f *Figure) error {
	i := f.learnt(c.Ability)
	switch {
	case i < 0 || f.Side != Hero:
		return refusal("it does not have that ability")
	case f.Abilities[i].Wait > 0:
		return refusal("the ability is still recharging")
	}
	return c.rule(s).possible(s, f)
}

func (c UseAbility) blows(dst []blow, s *State, f *Figure) []blow { return c.rule(s).blows(dst, s, f) }

func (c UseAbility) apply(s *State) {
	f := s.begin(c.Figure)
	ability, _ := s.now.Library.Ability(c.Ability)
	deed := ability.Deed(len(c.blows(nil, s, f)) > 0)
	f.Abilities = replaced(f.Abilities, f.learnt(c.Ability), func(l *Learnt) { l.Wait = ability.Recharge + 1 })
	s.emit(AbilityUsed{Figure: f.ID, Ability: c.Ability})
	c.rule(s).do(s, f)
	s.finish(c.Figure, deed)
}

// followUp is the attack, if the ability has one, on the nearest foe that the hero can strike. It spares the unaware.
func (a Ability) followUp(dst []blow, s *State, f *Figure) []blow {
	if a.Weapon == "" {
		return dst
	}
	nearest, least := Nobody, board.Far
	for foe := range s.enemies {
		distance := f.Base().DistanceSquared(foe.Base())
		if distance < least && !s.Unaware(foe) && s.mayTarget(f, foe.ID, a.Weapon) == nil {
			nearest, least = foe.ID, distance
		}
	}
	if nearest == Nobody {
		return dst
	}
	dst = Attack{Target: nearest, Weapon: a.Weapon}.blows(dst, s, f)
	if a.Effect == Leap {
		dst[len(dst)-1].extra |= aimed
	}
	return dst
}

func (a Ability) strikeNearest(s *State, f *Figure) {
	for _, b := range a.followUp(nil, s, f) {
		s.turnFor(f, b.on.Base())
		s.strike(b)
	}
}

// Deed is what the ability adds to a turn's noise, if it makes its attack and if not.
func (a Ability) Deed(attacks bool) Deeds {
	switch {
	case a.Silent:
		return 0
	case attacks && a.Weapon == Fight:
		return Fought
	}
	return Acted
}

const maxPower = 8

func (a Ability) validate() error {
	leastPower := 1
	if a.Effect == Daze {
		leastPower = 0
	}
	var weapon error
	if a.Weapon != "" {
		weapon = oneOf("weapon", a.Weapon, []Weapon{Fight, Shoot, Bolt})
	}
	needsWeapon := a.Effect.AtFoe() || a.Effect == Poise
	return cmp.Or(
		oneOf("effect", a.Effect, a.Effect.Values()), weapon,
		unless(a.Weapon != "" || !needsWeapon, "it attacks, so it needs a weapon: fight, shoot or cast"),
		between("power", a.Power, leastPower, maxPower), between("recharge", a.Recharge, 0, 99))
}

func (l *Library) knowsAbilities(names ...string) error {
	for _, name := range names {
		if _, ok := l.Ability(name); !ok {
			return fmt.Errorf("there is no ability called %q", name)
		}
	}
	return nil
}

// validateGifts checks a figure's abilities and perks.
func (f *Figure) validateGifts(l *Library) error {
	var err error
	for _, learnt := range f.Abilities {
		err = cmp.Or(err, l.knowsAbilities(learnt.Name))
	}
	for _, perk := range f.Perks {
		err = cmp.Or(err, oneOf("perk", perk, perk.Values()))
	}
	return err
}
