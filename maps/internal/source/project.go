package source

import (
	"fmt"
	"io/fs"
	"path"
	"strings"
)

// ProjectExtension ends the name of a Tiled project.
const ProjectExtension = ".tiled-project"

// Project reads the Tiled project nearest the map, in its folder or a little above. A map does not
// name its project, so there may be none: then the file is nil.
func (s *Source) Project() (*File, error) {
	const mostFolders = 5
	dir := path.Dir(s.Map.Name)
	for range mostFolders {
		if name := s.projectIn(dir); name != "" {
			f, err := s.load(name)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", s.Label(name), err)
			}
			return f, nil
		}
		if dir == path.Dir(dir) {
			break
		}
		dir = path.Dir(dir)
	}
	return nil, nil
}

// projectIn is the first project in a folder, or "".
func (s *Source) projectIn(dir string) string {
	entries, _ := fs.ReadDir(s.store, dir) // what cannot be listed has none
	for _, e := range entries {
		if e.IsDir() || clutter(e.Name()) || !strings.EqualFold(path.Ext(e.Name()), ProjectExtension) {
			continue
		}
		if name, err := s.store.locate(path.Join(dir, e.Name())); err == nil {
			return name
		}
	}
	return ""
}
