package save

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	stdmaps "maps"
	"path"
	"slices"

	"unseen/internal/play"
	"unseen/maps"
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
	return cmp.Or(within("speed", s.Speed, 0.1, 1000), within("text_size", s.TextSize, 0.5, 3), within("volume", s.Volume, 0, 1))
}

// WallsFor is the answer that the player gave about a map's walls, if any.
func (s Settings) WallsFor(m *maps.Map) []string {
	if len(s.Walls) == 0 {
		return nil
	}
	return s.Walls[wallsKey(m)]
}

// RememberWalls keeps an answer about a map's walls. An empty one forgets it.
func (s *Settings) RememberWalls(m *maps.Map, walls []string) {
	key, known := wallsKey(m), map[string][]string{}
	stdmaps.Copy(known, s.Walls)
	if known[key] = slices.Clone(walls); len(walls) == 0 {
		delete(known, key)
	}
	s.Walls = known
}

// wallsKey knows a map by its name and its tilesets and images, so an answer
// outlasts moving the map or redrawing it.
func wallsKey(m *maps.Map) string {
	files, _ := packMap(m) // without them the name alone serves
	var sums []string
	for _, f := range files[min(1, len(files)):] { // the first is the bundle's manifest
		if path.Base(f.Name) != m.Name() {
			sums = append(sums, f.Sum)
		}
	}
	slices.Sort(sums)
	return m.Name() + " " + checksum(fmt.Append(nil, sums))[:slugHashLength]
}

const (
	settingsFormat   = 1
	maxSettingsBytes = 1 << 20
)

type storedSettings struct {
	Format int `json:"format"`
	Settings
}

func decodeSettings(text []byte) (Settings, error) {
	if len(text) > maxSettingsBytes {
		return Settings{}, fmt.Errorf("it is larger than the limit of %d MiB", maxSettingsBytes>>20)
	}
	stored := storedSettings{Settings: DefaultSettings()}
	err := readVersioned(bytes.TrimPrefix(text, []byte("\uFEFF")), settingsFormat, &stored)
	return stored.Settings, cmp.Or(err, stored.validate())
}

// findSettings steps past the files that it cannot read, to one that is sound or absent.
func (st *Store) findSettings() (name string, s Settings, err error) {
	var skipped error
	for n := 1; ; n++ {
		name = numbered("settings", n, ".json")
		text, err := st.shelf.readText(name)
		if errors.Is(err, fs.ErrNotExist) {
			return name, DefaultSettings(), skipped
		} else if err != nil {
			return name, DefaultSettings(), err
		}
		switch s, err = decodeSettings(text); {
		case err == nil:
			return name, s, nil
		case errors.Is(err, errNewer):
			skipped = fmt.Errorf("%s is %w, so it has been left as it is and the usual settings apply", name, err)
		default:
			skipped = fmt.Errorf("%s is damaged, so it has been left as it is and the usual settings apply: %w", name, err)
		}
	}
}

// Settings is what the player last chose. With an error, it is the defaults.
func (st *Store) Settings() (Settings, error) {
	_, s, err := st.findSettings()
	return s, err
}

// SaveSettings keeps the settings, beside any that could not be read.
func (st *Store) SaveSettings(s Settings) error {
	if err := s.validate(); err != nil {
		return err
	}
	name, _, err := st.findSettings()
	if errors.Is(err, ErrStorage) {
		return err
	}
	text, err := json.MarshalIndent(storedSettings{settingsFormat, s}, "", "  ")
	if err != nil {
		return err
	}
	if len(text) >= maxSettingsBytes {
		return fmt.Errorf("the settings have grown past the limit of %d MiB", maxSettingsBytes>>20)
	}
	return st.shelf.writeText(name, append(text, '\n'))
}
