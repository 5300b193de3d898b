package source

import (
	"io/fs"
	"path"
	"strings"

	"unseen/internal/typed"
	"unseen/maps/internal/limit"
)

// Unread is what lies round a map or a campaign, but is no part of it. Each name is a path from its file.
type Unread struct {
	// Maps are the others in the folder or zip that was opened. A map that was opened by name has none.
	Maps []string
	// TOML is the files with that extension, even before another, but for campaigns.
	TOML []*File
}

// Unread looks round once, when it is first asked. Ask when all that is needed has been read.
func (s *Source) Unread() Unread {
	s.looked.Do(func() {
		if !s.bundled {
			s.unread = s.lookRound()
		}
	})
	return s.unread
}

func (s *Source) lookRound() (unread Unread) {
	const mostDeep = 8
	top, depth := s.folder, mostDeep
	if top == "" {
		top = path.Dir(s.Map.Name)
	}
	whole := s.folder != "" || s.IsCampaign()
	if !whole {
		depth = 2 // it may lie anywhere, such as in a home folder
	}
	var maps []string
	for _, within := range filesUnder(s.store, top, depth) {
		name, lower := path.Join(top, within), strings.ToLower(path.Base(within))
		switch ext := path.Ext(lower); {
		case s.files[name] != nil, isCampaignName(lower):
		case whole && (ext == ".tmx" || ext == ".tmj"):
			maps = append(maps, within)
		case whole && (ext == ".json" || ext == ".xml") && looksLikeMap(head(s.store, name, sniffed)):
			maps = append(maps, within)
		case strings.Contains(lower, ".toml") && len(unread.TOML) < limit.DataFiles:
			unread.TOML = append(unread.TOML, &File{Name: s.Label(name), Data: head(s.store, name, typed.MaxBytes)})
		}
	}
	rules := rulesUnder(s.store, top, maps)
	for _, within := range maps {
		if name := path.Join(top, within); !rules.has(name) {
			unread.Maps = append(unread.Maps, s.Label(name))
		}
	}
	return unread
}

// filesUnder lists the ordinary files in so many levels of a folder, as far as the limit on a search.
func filesUnder(st store, top string, depth int) (names []string) {
	folders, seen := []string{"."}, 0
	for range depth {
		var below []string
		for _, folder := range folders {
			entries, _ := fs.ReadDir(st, path.Join(top, folder)) // what cannot be listed holds nothing
			seen += len(entries)
			if seen > limit.Entries {
				return names
			}
			for _, e := range entries {
				switch name := path.Join(folder, e.Name()); {
				case clutter(e.Name()), strings.HasSuffix(name, "~"):
				case e.IsDir():
					below = append(below, name)
				case e.Type().IsRegular():
					names = append(names, name)
				}
			}
		}
		folders = below
	}
	return names
}
