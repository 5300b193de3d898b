//go:build !js

package play

import "unseen/maps"

func openPath(path string) (maps.Quest, error) { return maps.OpenQuest(path) }
