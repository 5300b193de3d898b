package game

import (
	"slices"

	"unseen/board"
)

// FigureID is a figure's place in its game, from 0. It is never reused.
type FigureID int

// Nobody stands where there is no figure.
const Nobody FigureID = -1

// Fate is how a figure left the board. One that still stands has none.
type Fate string

// The fates.
const (
	Fallen  Fate = "fallen"
	Downed  Fate = "downed"  // a hero that a friend can still help up
	Exited  Fate = "exited"  // a hero that left by an exit
	Routed  Fate = "routed"  // a minion that lost its nerve
	Escaped Fate = "escaped" // a hunted figure that reached an exit
)

// Figure is a copy of a hero or an enemy. Its slices are shared with the game
// and must not be changed; the rest may be, to ask what if.
type Figure struct {
	ID     FigureID     `json:"id"`
	Name   string       `json:"name"`
	Kind   string       `json:"kind"`
	Side   Side         `json:"side"`
	At     board.Square `json:"at"`
	Facing board.Facing `json:"facing"`
	Stats
	Fate   Fate `json:"fate,omitempty"`
	Wounds int  `json:"wounds,omitempty"`
	Hits   int  `json:"hits,omitempty"` // towards its next wound, until the round ends
	Quest  bool `json:"quest,omitempty"`
	Hunted bool `json:"hunted,omitempty"`
	// Hidden is an enemy that the player has not been shown.
	Hidden    bool     `json:"hidden,omitempty"`
	Items     []string `json:"items,omitempty"`
	FeatsLeft int      `json:"feats_left,omitempty"`
	Charms    Charms   `json:"charms,omitzero"`
	Abilities []Learnt `json:"abilities,omitempty"`
	Perks     []Perk   `json:"perks,omitempty"`
	// Holds is the attack that a hero has ready while it is Poised.
	Holds Weapon `json:"holds,omitempty"`
	// Recharging has, for each of Spells, the round ends until it is ready. It may be shorter.
	Recharging []int `json:"recharging,omitempty"`
	// Done is a figure that has had its turn: in this round or, under the Overlord, this interrupt.
	Done bool  `json:"done,omitempty"`
	Did  Deeds `json:"did,omitempty"` // in its latest turn

	// Pinned and CutOff are what a Pin and a Surround leave a hero, until it gets free.
	Pinned bool `json:"pinned,omitempty"`
	CutOff bool `json:"cut_off,omitempty"`
	// Trapped is a hero that the face-up card has caught standing wrongly in this round, for a wound.
	Trapped bool `json:"trapped,omitempty"`
	// Bleeding is the round ends until a Downed hero is lost.
	Bleeding int `json:"bleeding,omitempty"`

	// Enraged is an enemy in its SecondPhase.
	Enraged bool `json:"enraged,omitempty"`
	// InBand is an enemy that arrived in a band.
	InBand    bool        `json:"in_band,omitempty"`
	Asleep    bool        `json:"asleep,omitempty"`
	Guarding  *Post       `json:"guarding,omitempty"`
	Behaviour Behaviour   `json:"behaviour,omitempty"` // its zone's, in place of its character
	Watches   []Condition `json:"watches,omitempty"`   // its zone's card, in place of later cards

	Braced bool `json:"braced,omitempty"`
	Noise  int  `json:"noise,omitempty"`
	// Lead is where an enemy last noticed someone, until it has looked there.
	Lead *board.Square `json:"lead,omitempty"`
	// Retreats counts the turns running in which an enemy has moved away.
	Retreats int `json:"retreats,omitempty"`
	// Alert is an enemy that has found a hero, in a Stealthy game. It Calls its friends when the round ends.
	Alert bool `json:"alert,omitempty"`
	Calls bool `json:"calls,omitempty"`
	// Left has the squares that it left in its last two turns, if it moved in them, the latest last.
	Left []board.Square `json:"left,omitempty"`
	// Routine is what it does while it has neither a hero nor a Lead to follow.
	Routine *Routine `json:"routine,omitempty"`
}

// Charms holds, for each lasting effect, the round ends that it has left.
type Charms struct {
	Weakened     int `json:"weakened,omitempty"`
	Quickened    int `json:"quickened,omitempty"`
	Strengthened int `json:"strengthened,omitempty"`
	Hexed        int `json:"hexed,omitempty"`
	// Guarded has one more defence die, and no card traps it.
	Guarded int `json:"guarded,omitempty"`
	// Veiled is in cover against every attack, and makes less noise.
	Veiled int `json:"veiled,omitempty"`
	// Dazed has no turn and no free strike.
	Dazed int `json:"dazed,omitempty"`
	// Poised counts not rounds but the attacks that a hero holds ready, until its next turn.
	Poised int `json:"poised,omitempty"`
}

// Deeds is the set of things that a figure did in a turn.
type Deeds uint8

// The deeds.
const (
	Walked Deeds = 1 << iota
	Ran
	Fought
	Smashed // at a door
	Acted   // shot, cast, or took any other action
	Crept
)

const moved = Crept | Walked | Ran

// Base is the squares that the figure covers.
func (f *Figure) Base() board.Base { return board.Base{At: f.At, Side: f.Width} }

// Placed is a copy of the figure somewhere else.
func (f *Figure) Placed(at board.Square, facing board.Facing) Figure {
	placed := *f
	placed.At, placed.Facing = at, facing
	return placed
}

// Standing reports whether the figure is on the board.
func (f *Figure) Standing() bool { return f.Fate == "" }

// Injured reports whether its wounds have reached its threshold.
func (f *Figure) Injured() bool { return f.InjuredAt > 0 && f.Wounds >= f.InjuredAt }

// Minion reports whether it is an enemy that is neither a boss nor hunted.
func (f *Figure) Minion() bool { return f.Side == Enemy && !f.Boss && !f.Hunted }

// Pace is its Move as it stands.
func (f *Figure) Pace() int { return f.Move + quickening*min(1, f.Charms.Quickened) }

// Protection is its Armour as it stands.
func (f *Figure) Protection() int { return max(1, f.Armour-min(1, f.Charms.Weakened)) }

// Is reports whether the figure acts with a character, its own or its zone's.
func (f *Figure) Is(c Character) bool {
	if f.Behaviour != "" {
		return string(f.Behaviour) == string(c)
	}
	return f.Character == c
}

// Wait is how many round ends remain before it can cast one of its spells again.
func (f *Figure) Wait(spell string) int {
	if i := slices.Index(f.Spells, spell); i >= 0 && i < len(f.Recharging) {
		return f.Recharging[i]
	}
	return 0
}

// Fronts reports whether it has any square of b in its front arc, whatever the walls.
// The Fronts of a game's Grid minds those.
func (f *Figure) Fronts(b board.Base) bool { return f.Base().Fronts(f.Facing, b) }

func (f *Figure) casts() bool { return f.Spell > 0 || len(f.Spells) > 0 }

// weight is level × size, the measure of both nerve and opposition.
func (f *Figure) weight() int { return f.Level * f.Base().Size() }

// rest passes the end of a round.
func (f *Figure) rest() {
	f.Hits, f.Braced, f.Done, f.Trapped = 0, false, false, false
	c := &f.Charms
	for _, left := range []*int{&c.Weakened, &c.Quickened, &c.Strengthened, &c.Hexed, &c.Guarded, &c.Veiled, &c.Dazed} {
		*left = max(0, *left-1)
	}
	f.Recharging = slices.Clone(f.Recharging)
	for i, left := range f.Recharging {
		f.Recharging[i] = max(0, left-1)
	}
	f.Abilities = slices.Clone(f.Abilities)
	for i, learnt := range f.Abilities {
		f.Abilities[i].Wait = max(0, learnt.Wait-1)
	}
}
