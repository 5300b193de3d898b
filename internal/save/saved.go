package save

import (
	"slices"
	"strings"
	"time"

	"unseen/game"
	"unseen/internal/play"
)

// Saved describes one version of a save in a Store.
type Saved struct {
	ID   string
	Name string // the player's; empty for an autosave
	Auto bool
	Time time.Time
	// Bytes is about the room that it takes, or 0 if that is not known.
	Bytes int64
	// Err is why it will not open, if that is known. Load may yet find deeper damage.
	// A save with an Err may have none of the fields below.
	Err error

	Identity play.Identity
	// Adventure is the dungeon's Name.
	Adventure string
	// Moves is the player's decisions in this adventure, or 0 if that is not known.
	Moves int
	// State is the board, which a campaign in camp may lack. It must not be changed.
	State    *game.State
	Campaign *play.Campaign

	stamp   stamp
	format  int
	checked bool // all of it has been read, or written
}

func newSaved(id string, version stamp) Saved {
	s := Saved{ID: id, Auto: strings.HasPrefix(id, autoPrefix), stamp: version}
	if !s.Auto {
		s.Name = Tidy(stemOf(id)) // for a file put there by hand
	}
	return s
}

func (s *Saved) note(h header) {
	s.Identity, s.Moves, s.Time, s.format = h.Identity, h.Moves, h.Time.Local(), h.Format
	if s.Auto {
		s.Identity.Game = strings.TrimPrefix(stemOf(s.ID), autoPrefix)
	} else if name := Tidy(h.Name); name != "" {
		s.Name = name
	}
}

// whole describes a save all of which has just been read or written.
func whole(id string, version stamp, h header, session *play.Session) Saved {
	s := newSaved(id, version)
	s.note(h)
	s.Adventure, s.Campaign, s.checked = session.Name, session.Campaign, true
	if session.Game != nil {
		s.State = session.Game.State().Clone()
	}
	return s
}

// InCamp reports whether the party is between a campaign's adventures, or past its last.
func (s Saved) InCamp() bool { return s.Campaign != nil && (s.State == nil || s.Campaign.Camped) }

// Finished reports whether the game, or the whole campaign, has come to its end.
func (s Saved) Finished() bool {
	if s.Campaign != nil {
		return s.Campaign.Finished()
	}
	return s.State != nil && s.State.Phase() == game.GameOver
}

// Unfinished is the saves to carry on from, in their order: those that open, are not finished,
// and have not been played on from.
func Unfinished(saves []Saved) []Saved {
	return slices.DeleteFunc(slices.Clone(saves), func(s Saved) bool {
		return s.Err != nil || s.Finished() || slices.ContainsFunc(saves, s.outrunBy)
	})
}

// outrunBy reports whether another save is the better one to carry the same game on from.
func (s Saved) outrunBy(other Saved) bool {
	switch {
	case other.Err != nil || other.ID == s.ID:
		return false
	case s.format == 1 && s.Campaign != nil && other.Campaign != nil && s.Campaign.Precedes(*other.Campaign):
		return true // format 1 gave each camp and adventure an autosave of its own
	case s.Identity.Follows(other.Identity):
		return !s.Auto && other.Auto && other.Identity.Follows(s.Identity)
	}
	return other.Identity.Follows(s.Identity)
}
