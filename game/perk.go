package game

import "slices"

// Perk is a rule that an item changes for its carrier. Each is read in one place.
type Perk string

// The perks.
const (
	Slippery   Perk = "slippery"    // meets no free strike when it breaks away
	Unpinnable Perk = "unpinnable"  // is never pinned
	Wayfinder  Perk = "wayfinder"   // is never cut off
	Wary       Perk = "wary"        // gives no die to a foe that strikes from behind
	PointBlank Perk = "point-blank" // may shoot while engaged
	Cleaving   Perk = "cleaving"    // fights once more when a plain fight fells its foe
	Picklock   Perk = "picklock"    // opens the party every locked door, as a key would
	LastStand  Perk = "last-stand"  // ignores its last wound, once in an adventure
	SoftTread  Perk = "soft-tread"  // walks as quietly as it creeps
	Provoking  Perk = "provoking"   // is 6 more of a threat
	Sheltering Perk = "sheltering"  // shields the friends beside it, whatever their Armour
)

// Values lists every perk.
func (Perk) Values() []Perk {
	return []Perk{Slippery, Unpinnable, Wayfinder, Wary, PointBlank, Cleaving, Picklock, LastStand, SoftTread,
		Provoking, Sheltering}
}

// Has reports whether an item gives the figure a perk.
func (f *Figure) Has(p Perk) bool { return slices.Contains(f.Perks, p) }

// spare uses up a figure's LastStand if its next wound would be its last, and reports whether it did.
func (s *State) spare(f *Figure) bool {
	i := slices.Index(f.Perks, LastStand)
	if i < 0 || f.Wounds+1 < f.Health {
		return false
	}
	f.Perks = without(f.Perks, i)
	s.emit(Spared{f.ID})
	return true
}

// cleave follows a plain fight.
func (s *State) cleave(f, victim *Figure) {
	if victim.Standing() || !f.Has(Cleaving) {
		return
	}
	if next := s.nearestTarget(f, Fight); next != nil {
		s.strike(blow{by: f, on: next, weapon: Fight})
	}
}
