package game

import "cmp"

// Menace makes an adventure harder, for a party that brings more than it was written for.
// Commands, Band and Timer may be negative, to make it easier. The classic rules ignore it.
type Menace struct {
	// Commands is added to the Overlord's, Band to the figures in each band, and Timer to the cards of a fixed timer.
	Commands int `json:"commands,omitempty"`
	Band     int `json:"band,omitempty"`
	Timer    int `json:"timer,omitempty"`
	// Fight and Armour are added to those of each enemy.
	Fight  int `json:"fight,omitempty"`
	Armour int `json:"armour,omitempty"`
}

// Validate reports a number that is out of range.
func (m Menace) Validate() error {
	const most, mostCards = 4, 99
	return cmp.Or(
		between("commands", m.Commands, -most, most),
		between("band", m.Band, -most, most),
		between("timer", m.Timer, -mostCards, mostCards),
		between("fight", m.Fight, 0, most),
		between("armour", m.Armour, 0, most))
}

func (m Menace) harden(enemy Stats) Stats {
	f := Figure{Stats: enemy}
	Boost{Fight: m.Fight, Armour: m.Armour}.addTo(&f)
	return f.Stats
}
