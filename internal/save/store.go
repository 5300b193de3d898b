package save

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"slices"
	"time"

	"unseen/internal/play"
)

// Store keeps a player's saves and settings. It deletes nothing unasked, and writes over nothing
// that it cannot read or that another window has written. Use it from one goroutine.
type Store struct {
	shelf  shelf
	packer packer
	known  map[string]Saved // by id, as last seen
	latest time.Time        // of the saves that it has seen
	// settings is what this window takes them to be, so that it writes only its own changes.
	settings  Settings
	moveFault error
}

func newStore(s shelf) *Store {
	return &Store{shelf: s, known: map[string]Saved{}, settings: DefaultSettings()}
}

var errGone = errors.New("that save is no longer there")

func gone(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return errGone
	}
	return err
}

// List describes every save, the newest first. One whose date cannot be read comes last.
func (st *Store) List() ([]Saved, error) {
	ids, err := st.shelf.list(hasExtension)
	var saves []Saved
	for _, id := range ids {
		if saved := st.describe(id); !errors.Is(saved.Err, errGone) {
			saves = append(saves, saved)
		}
	}
	slices.SortFunc(saves, func(a, b Saved) int { return cmp.Or(b.Time.Compare(a.Time), cmp.Compare(a.ID, b.ID)) })
	return saves, err
}

// describe reads only a save that has changed, and of that only the parts that a list shows.
func (st *Store) describe(id string) Saved {
	version, err := st.shelf.stamp(id)
	if known, ok := st.known[id]; ok && err == nil && known.stamp == version {
		return known
	}
	saved := newSaved(id, version)
	if err == nil && version == absent {
		err = errGone
	}
	if err == nil {
		err = st.shelf.open(id, inOutline, func(file storedFile) error {
			saved.stamp, saved.Bytes = file.stamp, file.weight
			r, err := openSave(file, file.size)
			if err != nil {
				return err
			}
			return r.outline(&saved)
		})
	}
	saved.Err = gone(err)
	st.remember(saved)
	return saved
}

func (st *Store) remember(saved Saved) {
	// A save from further ahead has a wrong date, which must not spread.
	const clockSlip = 48 * time.Hour
	if saved.Time.After(st.latest) && time.Until(saved.Time) < clockSlip {
		st.latest = saved.Time
	}
	if saved.stamp == absent || errors.Is(saved.Err, ErrStorage) {
		delete(st.known, saved.ID)
	} else {
		st.known[saved.ID] = saved
	}
}

// Load opens the latest version of a save.
func (st *Store) Load(id string) (*play.Session, error) {
	f, saved := st.read(id)
	if saved.Err != nil {
		return nil, saved.Err
	}
	st.packer.keep(f)
	return f.Session, nil
}

// read opens all of a save, and describes the version that it found.
func (st *Store) read(id string) (f File, saved Saved) {
	err := st.shelf.open(id, everyPart, func(file storedFile) error {
		r, err := openSave(file, file.size)
		if err == nil {
			f, err = r.file()
		}
		if err == nil {
			saved = whole(id, file.stamp, r.header, f.Session)
			saved.Bytes = file.weight
			*f.Identity() = saved.Identity
		}
		return err
	})
	if err != nil {
		saved = st.describe(id)
		saved.Err = gone(err)
	}
	st.remember(saved)
	return f, saved
}

// check is describe for a save that is about to be written over, and finds any damage in it.
func (st *Store) check(id string) Saved {
	saved := st.describe(id)
	if saved.Err == nil && !saved.checked {
		_, saved = st.read(id)
	}
	return saved
}

// An Export is a save as one file.
type Export struct {
	FileName string
	Data     []byte
}

// Export is a save as it is stored, whether or not this release can open it.
func (st *Store) Export(saved Saved) (Export, error) {
	out := Export{FileName: saved.ID}
	if saved.Name != "" {
		out.FileName = fileName(saved.Name)
	} else if saved.Err == nil {
		out.FileName = fileName(suggestion(saved.State, saved.Campaign))
	}
	err := st.shelf.open(saved.ID, everyPart, func(file storedFile) (err error) {
		if file.size > maxFileBytes {
			return unreadable(errTooLarge)
		}
		out.Data, err = io.ReadAll(io.NewSectionReader(file, 0, file.size))
		return err
	})
	return out, gone(err)
}

// ExportSession is a session as it stands, under the name of a save of that very moment if there is one.
func (st *Store) ExportSession(s *play.Session) (Export, error) {
	d, err := st.packer.pack(s)
	if err != nil {
		return Export{}, err
	}
	d.Name, d.Time = Suggestion(s), time.Now().UTC()
	saves, _ := st.List() // an export is most needed when storage has failed
	same := func(saved Saved) bool { return saved.Name != "" && saved.Identity.Moment == d.Moment }
	if i := slices.IndexFunc(saves, same); i >= 0 {
		d.Name = saves[i].Name
	}
	data, err := d.zip()
	return Export{fileName(d.Name), data}, err
}

// Delete removes a save for good, unless it has changed since it was described.
func (st *Store) Delete(saved Saved) error {
	delete(st.known, saved.ID)
	return st.shelf.remove(saved.ID, saved.stamp)
}
