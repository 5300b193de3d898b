package play

import (
	"io/fs"

	"unseen/maps"
)

// openPath finds nothing, since a page has no disk.
func openPath(string) (maps.Quest, error) { return maps.Quest{}, fs.ErrNotExist }
