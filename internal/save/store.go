package save

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"path"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"unseen/game"
	"unseen/internal/play"
)

// ErrStorage is in every error that comes of full or blocked storage. The session
// is unharmed, and can still be exported.
var ErrStorage = errors.New("storage is full or blocked")

// storageError is a sentence that counts as ErrStorage.
type storageError string

func (e storageError) Error() string { return string(e) }
func (storageError) Unwrap() error   { return ErrStorage }

// A shelf is where a platform keeps files. Each write is all or nothing, and what
// is absent is fs.ErrNotExist.
type shelf interface {
	saves() ([]string, error)
	// stamp changes whenever the save does.
	stamp(id string) (string, error)
	open(id string, use func(file io.ReaderAt, size int64) error) error
	write(id string, parts archive) error
	remove(id string) error
	readText(name string) ([]byte, error)
	writeText(name string, text []byte) error
}

// Store keeps a player's saves and settings. It writes over nothing that it cannot
// read. Use it from one goroutine.
type Store struct {
	shelf    shelf
	packer   packer
	verdicts map[string]verdict // by save
	latest   time.Time          // of the saves that it has seen
}

// A verdict is whether a save opened when it had a stamp.
type verdict struct {
	stamp string
	err   error
}

func newStore(s shelf) *Store { return &Store{shelf: s, verdicts: map[string]verdict{}} }

// Saved describes a save in a Store.
type Saved struct {
	ID         string
	Name       string // the player's; empty for an autosave
	Auto       bool
	Title      string
	Round      int // 0 between the adventures of a campaign
	Outcome    game.Outcome
	InCampaign bool
	Time       time.Time
	// Err is why it will not open, if that is known. Load may yet find deeper damage.
	Err error
}

const (
	autoPrefix     = "auto-"
	autosavesKept  = 3 // of single games, and again of campaigns
	longestName    = 200
	longestSlug    = 40
	slugHashLength = 12
	clockSlip      = 48 * time.Hour // a save from further ahead has a wrong date, which must not spread
)

// Autosave keeps the session up to date. Each session has its own autosave, and
// the oldest gives way to a new one.
func (st *Store) Autosave(s *play.Session) error {
	if s.ID == "" {
		s.ID = fmt.Sprintf("%012x", rand.Uint64()>>16)
	}
	id, isNew, err := st.put(autoPrefix+s.ID, "", s)
	if err != nil || !isNew {
		return err
	}
	saves, err := st.List()
	older := slices.DeleteFunc(saves, func(old Saved) bool {
		return !old.Auto || old.Err != nil || old.ID == id || old.InCampaign != (s.Campaign != nil)
	})
	for _, old := range older[min(len(older), autosavesKept-1):] {
		if st.check(old.ID) == nil {
			err = cmp.Or(err, st.Delete(old.ID))
		}
	}
	return err
}

// Save keeps the session under any name, in place of an earlier save of that name.
func (st *Store) Save(name string, s *play.Session) error {
	switch name = tidy(name); {
	case name == "":
		return errors.New("a save needs a name")
	case utf8.RuneCountInString(name) > longestName:
		return fmt.Errorf("the name of a save has at most %d characters", longestName)
	}
	_, _, err := st.put("save-"+strings.TrimPrefix(slug(name)+"-", "-")+checksum([]byte(name))[:slugHashLength], name, s)
	return err
}

// tidy is text as one line, in one spelling of its accents and spaces.
func tidy(text string) string {
	gap := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	return strings.Join(strings.FieldsFunc(norm.NFC.String(strings.ToValidUTF8(text, "\uFFFD")), gap), " ")
}

// slug is the plain letters and digits of a text, for a file's name.
func slug(text string) string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	joined := strings.Join(words, "-")
	return strings.TrimRight(joined[:min(len(joined), longestSlug)], "-")
}

// numbered is the name to try after n-1 others proved unreadable.
func numbered(stem string, n int, extension string) string {
	if n == 1 {
		return stem + extension
	}
	return fmt.Sprintf("%s-%d%s", stem, n, extension)
}

// put writes to the first file with a stem that is absent or sound.
func (st *Store) put(stem, name string, s *play.Session) (id string, isNew bool, err error) {
	// Two saves keep their order even if the clock is coarse or has been set back.
	if now := time.Now().Round(0); now.After(st.latest) {
		st.latest = now
	} else {
		st.latest = st.latest.Add(time.Millisecond)
	}
	parts, err := st.packer.pack(s, name, st.latest)
	if err != nil {
		return "", false, err
	}
	for n := 1; ; n++ {
		id = numbered(stem, n, Extension)
		if err = st.check(id); errors.Is(err, ErrStorage) {
			return "", false, err
		}
		if isNew = errors.Is(err, errGone); isNew || err == nil {
			break
		}
	}
	if err := st.shelf.write(id, parts); err != nil {
		return "", false, err
	}
	stamp, err := st.shelf.stamp(id)
	st.verdicts[id] = verdict{stamp: stamp}
	return id, isNew, err
}

var errGone = errors.New("that save is no longer there")

func gone(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return errGone
	}
	return err
}

// check is why a save will not open. It reads only one that has changed.
func (st *Store) check(id string) error {
	if v, known := st.verdict(id); known {
		return v.err
	}
	_, err := st.Load(id)
	return err
}

func (st *Store) verdict(id string) (verdict, bool) {
	v, known := st.verdicts[id]
	stamp, err := st.shelf.stamp(id)
	return v, known && err == nil && stamp == v.stamp
}

// Load opens a save.
func (st *Store) Load(id string) (s *play.Session, err error) {
	stamp, err := st.shelf.stamp(id)
	if err != nil {
		return nil, gone(err)
	}
	err = st.shelf.open(id, func(file io.ReaderAt, size int64) (err error) {
		s, err = decode(file, size)
		return err
	})
	// Any other save is a branch, which must not take the place of its game's later autosave.
	if own, auto := strings.CutPrefix(id, autoPrefix); auto && err == nil {
		s.ID = own[:len(own)-len(path.Ext(own))]
	}
	if !errors.Is(err, ErrStorage) {
		st.verdicts[id] = verdict{stamp, err}
	}
	return s, err
}

// List describes every save, the newest first. One whose date cannot be read comes last.
func (st *Store) List() ([]Saved, error) {
	ids, err := st.shelf.saves()
	saves := make([]Saved, len(ids))
	for i, id := range ids {
		saves[i] = st.describe(id)
	}
	slices.SortFunc(saves, func(a, b Saved) int { return cmp.Or(b.Time.Compare(a.Time), cmp.Compare(a.ID, b.ID)) })
	return saves, err
}

func (st *Store) describe(id string) Saved {
	saved := Saved{ID: id, Auto: strings.HasPrefix(id, autoPrefix), Title: tidy(id)}
	saved.Err = st.shelf.open(id, func(file io.ReaderAt, size int64) error {
		r, err := openSave(file, size)
		if err == nil {
			saved.Name, saved.Title, saved.Round, saved.Outcome = tidy(r.Name), tidy(r.Title), r.Round, r.Outcome
			saved.InCampaign, saved.Time = r.InCampaign, r.Time.Local()
		}
		return err
	})
	if v, known := st.verdict(id); known {
		saved.Err = cmp.Or(saved.Err, v.err)
	}
	if saved.Name == "" && !saved.Auto {
		saved.Name = tidy(id[:len(id)-len(Extension)]) // a file put there by hand
	}
	if saved.Time.After(st.latest) && time.Until(saved.Time) < clockSlip {
		st.latest = saved.Time
	}
	return saved
}

// Export is a save as one file, whether or not this release can open it.
func (st *Store) Export(id string) (data []byte, err error) {
	err = st.shelf.open(id, func(file io.ReaderAt, size int64) (err error) {
		if size > maxFileBytes {
			return unreadable(errTooLarge)
		}
		data, err = io.ReadAll(io.NewSectionReader(file, 0, size))
		return err
	})
	return data, gone(err)
}

// Delete removes a save for good.
func (st *Store) Delete(id string) error { return st.shelf.remove(id) }
