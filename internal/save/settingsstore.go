package save

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
)

const settingsStem = "settings"

// settingsFile is where the settings are, or will be.
type settingsFile struct {
	name  string
	text  []byte
	stamp stamp
	reading
	// passed is why an earlier file was left as it is.
	passed error
}

// findSettings goes through settings.json, settings-2.json and so on, for the first that is sound.
// Failing that it takes the last that it can read at all, or else the first that is absent.
func (st *Store) findSettings() (settingsFile, error) {
	var best settingsFile
	for n := 1; ; n++ {
		f := settingsFile{name: numbered(settingsStem, n, ".json"), passed: best.passed}
		var err error
		f.text, f.stamp, err = st.shelf.readText(f.name)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return settingsFile{}, err
		}
		if f.stamp == absent && best.stamp == absent {
			f.Settings = DefaultSettings()
			return f, nil
		}
		if f.stamp == absent {
			return best, nil
		}
		f.reading, err = decodeSettings(f.text)
		if err != nil {
			best.passed = fmt.Errorf("%s is %w, so it has been left as it is and the usual settings apply", f.name, err)
			continue
		}
		if f.sound {
			return f, nil
		}
		best = f
	}
}

// Settings is what the player last chose, in any window. An error says what could not be read, and
// the usual value stands for that alone.
func (st *Store) Settings() (Settings, error) {
	const mostSlips = 5
	f, err := st.findSettings()
	if err != nil {
		return st.settings, err
	}
	st.settings = f.Settings
	switch {
	case f.stamp == absent:
		err = f.passed
	case len(f.slips) > 0:
		slips := strings.Join(f.slips[:min(len(f.slips), mostSlips)], "; ")
		err = fmt.Errorf("in %s, %s. The other settings apply", f.name, slips)
	}
	return f.Settings, err
}

// SaveSettings keeps the keys that differ from what this store last read or wrote. The others stay
// as any window has left them.
func (st *Store) SaveSettings(s Settings) error {
	if err := s.validate(); err != nil {
		return err
	}
	err := errChanged
	for errors.Is(err, errChanged) {
		err = st.mergeSettings(s)
	}
	if err == nil {
		st.settings = s
	}
	return err
}

func (st *Store) mergeSettings(s Settings) error {
	f, err := st.findSettings()
	if err != nil {
		return err
	}
	text, err := encodeSettings(f.with(st.settings, s))
	if err != nil {
		return err
	}
	if len(f.slips) > 0 {
		if err := st.keepAsTyped(f.text); err != nil {
			return err
		}
	}
	return st.shelf.writeText(f.name, f.stamp, text)
}

// keepAsTyped puts aside a file of settings, before what could not be read in it is written over.
func (st *Store) keepAsTyped(text []byte) error {
	for n := 1; ; n++ {
		err := st.shelf.writeText(numbered("typed-"+settingsStem, n, ".json"), absent, text)
		if !errors.Is(err, errChanged) {
			return err
		}
	}
}
