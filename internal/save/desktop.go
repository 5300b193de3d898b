//go:build !js

package save

import (
	"cmp"
	"os"
	"path/filepath"
)

// OpenStore is the player's store: the folder UNSEEN_HOME, or "unseen" in the
// system's place for settings. Trouble with it shows when it is used.
func OpenStore() *Store {
	config, err := os.UserConfigDir()
	if err == nil {
		config = filepath.Join(config, "unseen")
	}
	return StoreIn(cmp.Or(os.Getenv("UNSEEN_HOME"), config))
}
