package save

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"unseen/game"
)

const (
	recordsName   = "records.json"
	recordsFormat = 1
)

// Record is a victory in a built-in adventure.
type Record struct {
	Medals     []string        `json:"medals"` // their titles
	Rounds     int             `json:"rounds"`
	Difficulty game.Difficulty `json:"difficulty"`
}

// beats ranks by medals, then difficulty, and then the fewest rounds.
func (r Record) beats(other Record) bool {
	rank := func(d game.Difficulty) int { return slices.Index(d.Values(), d) }
	return cmp.Or(len(r.Medals)-len(other.Medals), rank(r.Difficulty)-rank(other.Difficulty), other.Rounds-r.Rounds) > 0
}

type recordsFile struct {
	Format int               `json:"format"`
	Best   map[string]Record `json:"best"`
}

func (st *Store) readRecords() (recordsFile, stamp, error) {
	f := recordsFile{Format: recordsFormat}
	text, found, err := st.shelf.readText(recordsName)
	if errors.Is(err, fs.ErrNotExist) {
		return f, absent, nil
	}
	if err != nil {
		return f, found, err
	}
	if err := json.Unmarshal(text, &f); err != nil {
		return recordsFile{}, found, fmt.Errorf("%s is damaged, and has been left as it is: %w", recordsName, err)
	}
	if f.Format > recordsFormat {
		return recordsFile{}, found, fmt.Errorf("%s is from a newer version of Unseen", recordsName)
	}
	return f, found, nil
}

// Records has the best victory in each adventure, by its name.
func (st *Store) Records() (map[string]Record, error) {
	f, _, err := st.readRecords()
	return f.Best, err
}

// KeepRecord stores a victory if it is the adventure's best, whichever window had the best so far.
func (st *Store) KeepRecord(adventure string, r Record) error {
	for {
		f, found, err := st.readRecords()
		if best, won := f.Best[adventure]; err != nil || won && !r.beats(best) {
			return err
		}
		if f.Best == nil {
			f.Best = map[string]Record{}
		}
		f.Best[adventure] = r
		text, err := json.MarshalIndent(f, "", "  ")
		if err != nil {
			return err
		}
		if err := st.shelf.writeText(recordsName, found, text); !errors.Is(err, errChanged) {
			return err
		}
	}
}
