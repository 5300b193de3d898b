package save

import (
	"fmt"
	stdmaps "maps"
	"path"
	"slices"
	"strings"

	"unseen/maps"
)

// WallsFor is the answer that the player gave about a map's walls, if any.
func (s Settings) WallsFor(m *maps.Map) []string {
	if len(s.Walls) == 0 {
		return nil
	}
	keys := wallKeysOf(m)
	for _, key := range append(keys.own, keys.shared) {
		if answer := s.Walls[key]; len(answer) > 0 {
			return answer
		}
	}
	return nil
}

// RememberWalls keeps an answer about a map's walls, for that map alone. An empty one forgets it.
func (s *Settings) RememberWalls(m *maps.Map, walls []string) {
	for _, key := range wallKeysOf(m).own {
		s.setWalls(key, walls)
	}
}

// setWalls leaves copies of the settings as they were.
func (s *Settings) setWalls(key string, walls []string) {
	known := map[string][]string{}
	stdmaps.Copy(known, s.Walls)
	known[key] = slices.Clone(walls)
	if len(walls) == 0 {
		delete(known, key)
	}
	s.Walls = known
}

// wallKeys are what a map's answer may be kept under.
type wallKeys struct {
	// own know it by its place on disk, which outlasts redrawing it, and by its text, which outlasts moving it.
	own []string
	// shared is the first release's, which every map of that name with those tilesets has. It is only read.
	shared string
}

func wallKeysOf(m *maps.Map) wallKeys {
	files, _ := packMap(m) // without them the name and the place serve
	var text string
	var others []string
	for _, f := range files[min(1, len(files)):] { // the first is the bundle's manifest
		switch {
		case path.Base(f.Name) == m.Name():
			text += f.Sum
		case !readSinceFirstRelease(f.Name):
			others = append(others, f.Sum)
		}
	}
	slices.Sort(others)
	key := func(by string, parts string) string {
		return m.Name() + " " + by + checksum(fmt.Append([]byte(parts), others))[:slugHashLength]
	}
	keys := wallKeys{shared: key("", "")}
	if m.Home() != "" {
		keys.own = append(keys.own, key("at ", m.Home()))
	}
	if text != "" {
		keys.own = append(keys.own, key("as ", text))
	}
	return keys
}

// readSinceFirstRelease tells a Tiled project, its object types and a map's data files by their names.
func readSinceFirstRelease(name string) bool {
	name = strings.ToLower(path.Base(name))
	ext := path.Ext(name)
	objectTypes := strings.HasSuffix(name, "types.xml") || strings.HasSuffix(name, "types.json")
	return ext == ".tiled-project" || ext == ".toml" || objectTypes
}
