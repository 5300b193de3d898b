package save

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"unseen/internal/play"
)

// Settings is the player's preferences.
type Settings struct {
	Speed         float64      `json:"speed"`     // of animation; 1 is normal
	Step          bool         `json:"step"`      // wait before each enemy acts
	TextSize      float64      `json:"text_size"` // 1 is normal
	ColourBlind   bool         `json:"colour_blind"`
	Volume        float64      `json:"volume"` // from 0 to 1
	UndoPastRolls bool         `json:"undo_past_rolls"`
	Brace         play.Bracing `json:"brace"`
	ReducedMotion bool         `json:"reduced_motion"`
	FullScreen    bool         `json:"full_screen"`
	// Keys names the key that the player has chosen for each command that has not its usual one.
	Keys map[string]string `json:"keys,omitempty"`
	// Walls is kept by RememberWalls.
	Walls map[string][]string `json:"walls,omitempty"`
}

// DefaultSettings is what a new player has.
func DefaultSettings() Settings {
	return Settings{Speed: 1, TextSize: 1, Volume: 0.7, Brace: play.BraceAsk}
}

func (s Settings) validate() error {
	within := func(name string, value, least, most float64) error {
		if value >= least && value <= most {
			return nil
		}
		return fmt.Errorf("%s is %v, but must be from %v to %v", name, value, least, most)
	}
	if !slices.Contains(s.Brace.Values(), s.Brace) {
		return fmt.Errorf("brace is %.40q, but must be ask, always or never", s.Brace)
	}
	return cmp.Or(within("speed", s.Speed, 0.1, 1000), within("text_size", s.TextSize, 0.5, 3),
		within("volume", s.Volume, 0, 1))
}

// with is the settings after the changes that lead from one version of them to another.
func (s Settings) with(from, to Settings) Settings {
	merge(&s.Speed, from.Speed, to.Speed)
	merge(&s.Step, from.Step, to.Step)
	merge(&s.TextSize, from.TextSize, to.TextSize)
	merge(&s.ColourBlind, from.ColourBlind, to.ColourBlind)
	merge(&s.Volume, from.Volume, to.Volume)
	merge(&s.UndoPastRolls, from.UndoPastRolls, to.UndoPastRolls)
	merge(&s.Brace, from.Brace, to.Brace)
	merge(&s.ReducedMotion, from.ReducedMotion, to.ReducedMotion)
	merge(&s.FullScreen, from.FullScreen, to.FullScreen)
	if !maps.Equal(from.Keys, to.Keys) { // as a whole, or two commands might get one key
		s.Keys = to.Keys
	}
	for _, version := range []Settings{from, to} {
		for key := range version.Walls {
			if !slices.Equal(from.Walls[key], to.Walls[key]) {
				s.setWalls(key, to.Walls[key])
			}
		}
	}
	return s
}

func merge[T comparable](value *T, from, to T) {
	if from != to {
		*value = to
	}
}
