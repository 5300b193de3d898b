package play

import (
	"fmt"
	"maps"
	"math/rand/v2"
)

// Identity says which game a session is, and which moment of it. Of two moments it tells whether
// one came of the other, or whether they lie on lines that have parted.
type Identity struct {
	// Game stays the same from the first move to the end of a game, or of a whole campaign.
	Game string `json:"game"`
	// Sittings counts the moments reached in each opening of the game that led here.
	Sittings map[string]int `json:"sittings"`
	// Moment is a checksum of the game as it was when last written or read.
	Moment string `json:"-"`

	sitting string // the key under which this opening counts
}

// NewName is a word that no other game or sitting has.
func NewName() string { return fmt.Sprintf("%012x", rand.Uint64()>>16) }

// Reach notes that the game now has a checksum. Copies of the identity keep their own moment.
func (i *Identity) Reach(moment string) {
	if moment == i.Moment {
		return
	}
	if i.sitting == "" {
		i.sitting = NewName()
	}
	sittings := map[string]int{}
	maps.Copy(sittings, i.Sittings)
	sittings[i.sitting]++
	i.Sittings, i.Moment = sittings, moment
}

// Join notes that the game has come to the same moment as another, so whatever comes next follows both.
func (i *Identity) Join(other Identity) {
	sittings := map[string]int{}
	maps.Copy(sittings, i.Sittings)
	for sitting, reached := range other.Sittings {
		sittings[sitting] = max(sittings[sitting], reached)
	}
	i.Sittings = sittings
}

// Follows reports whether this moment is the other, or was reached by playing on from it.
func (i Identity) Follows(other Identity) bool {
	for sitting, reached := range other.Sittings {
		if i.Sittings[sitting] < reached {
			return false
		}
	}
	return true
}
