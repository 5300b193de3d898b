//go:build !js

package play

import "unseen/maps"

func openPath(path string) (*maps.Map, error) { return maps.Open(path) }
