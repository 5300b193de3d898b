package save

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"unseen/internal/play"
)

// ErrNameTaken is a name that a save already has.
var ErrNameTaken = errors.New("there is already a save of that name")

// Prepare does ahead of time the slow part of a session's first save. Any goroutine may call it.
func (st *Store) Prepare(s *play.Session) {
	if s.Map != nil {
		_, _ = st.packer.maps.pack(s.Map, mapFolder) // saving gives the reason
	}
	_, _ = st.packer.packTale(s.Campaign)
}

// Autosave brings the game's one autosave up to date, if it has been Played. If the autosave holds
// play that the session did not come from, that stays as it is and is returned as the rival,
// and the session goes on as a game of its own.
func (st *Store) Autosave(s *play.Session) (rival *Saved, err error) {
	if !s.Played() {
		return nil, nil
	}
	d, err := st.packer.pack(s)
	if err != nil {
		return nil, err
	}
	for {
		held := st.check(autosaveID(d.Game))
		switch {
		case errors.Is(held.Err, ErrStorage):
			return nil, held.Err
		case errors.Is(held.Err, errGone):
		case held.Err != nil:
			d.Game = play.NewName()
			continue
		case held.Identity.Moment == d.Moment:
			s.Identity().Join(held.Identity)
			return nil, nil
		case !d.Follows(held.Identity):
			rival, d.Game = &held, play.NewName()
			continue
		}
		err := st.put(held, d, s)
		if errors.Is(err, errChanged) {
			continue
		}
		if err != nil {
			return nil, err
		}
		s.Identity().Game = d.Game
		return rival, nil
	}
}

// Supplant puts a session in the place of the rival that Autosave returned, as the one line of their game.
func (st *Store) Supplant(rival Saved, s *play.Session) error {
	d, err := st.packer.pack(s)
	if err != nil {
		return err
	}
	own := st.describe(autosaveID(d.Game))
	spare := own.Err == nil && d.Follows(own.Identity)
	d.Game = rival.Identity.Game
	if err := st.put(rival, d, s); err != nil {
		return err
	}
	s.Identity().Game = d.Game
	if !spare {
		return nil
	}
	return st.Delete(own)
}

// Save keeps the session under a new name, or fails with ErrNameTaken.
func (st *Store) Save(name string, s *play.Session) error {
	d, err := st.packer.pack(s)
	if err != nil {
		return err
	}
	d.Name = Tidy(name)
	_, err = st.putNew(d, s)
	return err
}

// putNew writes a save under its name, past any of that name that cannot be read. With ErrNameTaken
// it returns the one in the way.
func (st *Store) putNew(d draft, s *play.Session) (Saved, error) {
	if err := checkName(d.Name); err != nil {
		return Saved{}, err
	}
	for n := 1; ; {
		held := st.check(numbered(namedStem(d.Name), n, Extension))
		switch {
		case held.Err == nil:
			return held, ErrNameTaken
		case errors.Is(held.Err, ErrStorage):
			return Saved{}, held.Err
		case !errors.Is(held.Err, errGone):
			n++
			continue
		}
		if err := st.put(held, d, s); !errors.Is(err, errChanged) {
			return Saved{}, err
		}
	}
}

// Replace keeps the session in place of a named save, unless that has changed since it was described.
func (st *Store) Replace(old Saved, s *play.Session) error {
	if st.check(old.ID).Err != nil {
		return st.Save(old.Name, s)
	}
	d, err := st.packer.pack(s)
	if err != nil {
		return err
	}
	d.Name = old.Name
	return st.put(old, d, s)
}

// Import keeps a file under its own name, and returns that. The name gains a number if another save
// has it. A file that is here already is not kept twice.
func (st *Store) Import(f File) (name string, err error) {
	st.packer.keep(f)
	d, err := st.packer.pack(f.Session)
	if err != nil {
		return "", err
	}
	const numberRoom = 8
	wanted := cmp.Or(shortened(f.Label, longestName), Suggestion(f.Session))
	d.Name = wanted
	for n := 2; ; n++ {
		held, err := st.putNew(d, f.Session)
		if !errors.Is(err, ErrNameTaken) {
			return d.Name, err
		}
		if held.Identity.Moment == d.Moment {
			return d.Name, nil
		}
		d.Name = fmt.Sprintf("%s (%d)", shortened(wanted, longestName-numberRoom), n)
	}
}

// put writes the draft of a session over one version of a save.
func (st *Store) put(over Saved, d draft, s *play.Session) error {
	d.Time = st.now()
	parts, err := d.parts()
	if err != nil {
		return err
	}
	written, err := st.shelf.write(over.ID, over.stamp, parts)
	if err != nil {
		return err
	}
	saved := whole(over.ID, written, d.header, s)
	saved.Bytes = parts.weight()
	st.remember(saved)
	return nil
}

// now is later than every save seen, even if the clock is coarse or has been set back.
func (st *Store) now() time.Time {
	if now := time.Now().Round(0); now.After(st.latest) {
		return now.UTC()
	}
	return st.latest.Add(time.Millisecond).UTC()
}
