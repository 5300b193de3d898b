package source

import (
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"unseen/internal/typed"
)

// CampaignName is the file that chains maps.
const CampaignName = "campaign.toml"

func isCampaignName(name string) bool { return strings.EqualFold(name, CampaignName) }

// chapters tells a campaign of this game from another program's file of that name, even if it has mistakes.
var chapters = regexp.MustCompile(`(?im)^\s*\[+\s*chapters?\s*\]|^\s*(maps?|chapters?)\s*=[^=]*\.tm[xj]`)

func isCampaign(st store, name string) bool {
	if !isCampaignName(path.Base(name)) {
		return false
	}
	found, err := st.locate(name)
	return err == nil && chapters.Match(typed.Text(head(st, found, typed.MaxBytes)))
}

// IsCampaign reports whether what was found is a campaign's file, and not a map.
func (s *Source) IsCampaign() bool { return isCampaignName(path.Base(s.Map.Name)) }

// HasIdleCampaign reports whether a file beside the map has a campaign's name, but no chapter.
func (s *Source) HasIdleCampaign() bool {
	name := reference{s.Map.Name, CampaignName}.target()
	_, err := s.store.locate(name)
	return err == nil && !isCampaign(s.store, name)
}

// Chapter is the source of a map that a campaign refers to.
func (s *Source) Chapter(ref string) (*Source, error) {
	key := reference{s.Map.Name, ref}
	name, err := s.resolve(key)
	if err != nil {
		return nil, err
	}
	s.links[key] = name
	chapter := &Source{store: s.store, flat: s.flat, bundled: s.bundled, files: map[string]*File{},
		links: maps.Clone(s.links)}
	chapter.Map, err = chapter.load(name)
	return chapter, err
}

// Include puts all that a chapter has read in the campaign's bundle.
func (s *Source) Include(chapter *Source) error {
	if s.first == "" {
		s.first = chapter.Map.Name
	}
	maps.Copy(s.links, chapter.links)
	for _, st := range chapter.stamps {
		if s.files[st.name] == nil {
			s.stamps = append(s.stamps, st)
		}
	}
	for name, f := range chapter.files {
		if s.files[name] != nil {
			continue
		}
		if err := s.keep(f); err != nil {
			return err
		}
	}
	return nil
}

// DataFiles lists the TOML files of the map's data folder, as references from the map. The folder is beside
// the map or else, for a chapter in a folder of its own, beside the campaign's file.
func (s *Source) DataFiles() []string {
	const mostFolders = 4
	for up := range mostFolders {
		folder := "./" + strings.Repeat("../", up)
		hasCampaign := isCampaign(s.store, reference{s.Map.Name, folder + CampaignName}.target())
		if up > 0 && !hasCampaign && !s.bundled {
			continue
		}
		if refs := s.list(path.Join(folder, "data"), ".toml"); len(refs) > 0 || hasCampaign {
			return refs
		}
	}
	return nil
}

// list gives the files of a folder that have an extension, in the order of their names.
func (s *Source) list(folder, extension string) []string {
	var refs []string
	if found, err := s.store.locate(reference{s.Map.Name, folder}.target()); err == nil {
		entries, _ := fs.ReadDir(s.store, found) // what cannot be listed holds nothing
		for _, e := range entries {
			if !e.IsDir() && !clutter(e.Name()) {
				refs = append(refs, path.Join(folder, e.Name()))
			}
		}
	}
	for r := range s.links { // a bundle keeps a linked file where the link led
		if r.from == s.Map.Name && path.Dir(r.path) == folder {
			refs = append(refs, r.path)
		}
	}
	refs = slices.DeleteFunc(refs, func(ref string) bool { return !strings.EqualFold(path.Ext(ref), extension) })
	slices.Sort(refs)
	return slices.Compact(refs)
}

// Peek is the first bytes of a file that the map refers to. It leaves the file out of the bundle.
func (s *Source) Peek(ref string, most int64) ([]byte, error) {
	name, err := s.resolve(reference{s.Map.Name, ref})
	if err != nil {
		return nil, err
	}
	return head(s.store, name, most), nil
}
