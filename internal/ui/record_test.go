package ui

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"

	"unseen/internal/play"
)

// A moment is a point that some window has reached in a game. The moments of a test are a plain record
// of what was played, which owes nothing to how the store tells games apart.
type moment struct {
	game    int
	digest  string
	parents []*moment
	// saved is a moment that had to be autosaved, or was. Deleted is one that the player let go.
	saved, deleted bool
}

// follows reports whether m is the other moment, or was reached by playing on from it.
func (m *moment) follows(other *moment) bool {
	seen := map[*moment]bool{}
	for open := []*moment{m}; len(open) > 0; open = open[1:] {
		if !seen[open[0]] {
			seen[open[0]] = true
			open = append(open, open[0].parents...)
		}
	}
	return seen[other]
}

type record []*moment

// ends is the latest saved moment of each line of play that the player has not deleted.
func (r record) ends() []*moment {
	return slices.DeleteFunc(slices.Clone(r), func(m *moment) bool {
		outlived := func(later *moment) bool { return later != m && later.saved && later.follows(m) }
		return !m.saved || m.deleted || slices.ContainsFunc(r, outlived)
	})
}

// parted reports whether a moment's game has been saved on a line that does not lead to it.
func (r record) parted(m *moment) bool {
	return slices.ContainsFunc(r, func(other *moment) bool {
		return other.game == m.game && other.saved && !m.follows(other)
	})
}

// games counts those that have been saved.
func (r record) games() int {
	games := map[int]bool{}
	for _, m := range r {
		if m.saved {
			games[m.game] = true
		}
	}
	return len(games)
}

// fingerprint is the board, the log and the campaign.
func fingerprint(s *play.Session) string {
	var commands []string
	for _, entry := range s.Game.Log() {
		commands = append(commands, fmt.Sprint(entry.Commands))
	}
	board, campaign := must(json.Marshal(s.Game.State())), must(json.Marshal(s.Campaign))
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Append(board, campaign, commands)))[:12]
}

// must is for steps that the test is not about.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
