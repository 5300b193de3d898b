package source

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"unseen/maps/internal/limit"
)

func isZip(fsys fs.FS, name string) bool {
	start := string(head(fsys, name, 4))
	return start == "PK\x03\x04" || start == "PK\x05\x06"
}

// openZip finds the map at inner in a zip.
func openZip(st store, name, inner string, search Search) (*Source, error) {
	data, archive, err := read(st, name, limit.TotalBytes)
	if err != nil {
		return nil, err
	}
	// Every entry has this mark, and the zip's own count of them may lie.
	if bytes.Count(data, []byte("PK\x01\x02")) > limit.Entries {
		return nil, fmt.Errorf("the zip holds more than the limit of %d files", limit.Entries)
	}
	r, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, errors.New("the zip is damaged or cut short")
	}
	const encrypted, longestName = 1, 1024
	seen := map[string]bool{}
	var kept []*zip.File
	for _, f := range r.File {
		if f.Flags&encrypted != 0 {
			return nil, errors.New("the zip needs a password; unpack it first")
		}
		if !utf8.ValidString(f.Name) {
			f.Name, _ = charmap.CodePage437.NewDecoder().String(f.Name) // every byte has a meaning
		}
		f.Name = strings.ReplaceAll(f.Name, `\`, "/")
		folder := strings.HasSuffix(f.Name, "/")
		f.Name = path.Clean(strings.TrimLeft(f.Name, "/"))
		if !folder && fs.ValidPath(f.Name) && f.Name != "." && len(f.Name) <= longestName && !seen[f.Name] {
			seen[f.Name] = true
			kept = append(kept, f)
		}
	}
	r.File = kept
	search.inZip = true
	s, err := open(confine(r), inner, search)
	if err != nil {
		return nil, err
	}
	s.stamps = []stamp{archive}
	return s, nil
}

// A bundle is a zip of a map's files, byte for byte, with a manifest. Saved
// games hold bundles, so every later release must read this form.
const manifestName = "unseen-bundle.json"

type manifest struct {
	Map string `json:"map"`
	// Links are the references that do not spell out where their file is.
	Links []link `json:"links,omitempty"`
}

type link struct {
	From string `json:"from"`
	Path string `json:"path"`
	To   string `json:"to"`
}

func openBundle(st store, name string, search Search) (*Source, error) {
	data, _, err := read(st, name, limit.FileBytes/16)
	var m manifest
	if err != nil || json.Unmarshal(data, &m) != nil || m.Map == "" {
		return nil, fmt.Errorf("its %s is damaged", manifestName)
	}
	dir := path.Dir(name)
	if search.Campaigns {
		found, _ := candidates(st, dir, search) // the manifest's map will do without
		if len(found) == 1 && isCampaignName(path.Base(found[0])) {
			m.Map = found[0]
		}
	}
	s := &Source{Within: m.Map, store: st, bundled: true, files: map[string]*File{}, links: map[reference]string{}}
	for _, l := range m.Links {
		if to, err := st.locate(path.Join(dir, l.To)); err == nil {
			s.links[reference{path.Join(dir, l.From), l.Path}] = to
		}
	}
	if name, err = st.locate(path.Join(dir, m.Map)); err == nil {
		s.Map, err = s.load(name)
	}
	if err != nil {
		return nil, fmt.Errorf("the map that its %s names cannot be read: %w", manifestName, err)
	}
	return s, nil
}

// Bundle is a zip of every file that was read, from which Open reads the same
// map. The same files give the same bytes, wherever they were kept.
func (s *Source) Bundle() ([]byte, error) {
	names := slices.Sorted(maps.Keys(s.files))
	root, _ := path.Split(s.Map.Name)
	for _, name := range names {
		for !strings.HasPrefix(name, root) {
			root, _ = path.Split(strings.TrimSuffix(root, "/"))
		}
	}
	entry := func(name string) string {
		return strings.TrimLeft(strings.Replace(strings.TrimPrefix(name, root), ":/", "/", 1), "/")
	}
	m := manifest{Map: entry(cmp.Or(s.first, s.Map.Name))}
	for r, to := range s.links {
		if s.files[to] != nil && (reference{entry(r.from), r.path}).target() != entry(to) {
			m.Links = append(m.Links, link{entry(r.from), r.path, entry(to)})
		}
	}
	slices.SortFunc(m.Links,
		func(a, b link) int { return cmp.Or(cmp.Compare(a.From, b.From), cmp.Compare(a.Path, b.Path)) })
	text, err := json.Marshal(m)
	if err != nil {
		return nil, err
	}
	files := []File{{manifestName, text}}
	for _, name := range names {
		files = append(files, File{entry(name), s.files[name].Data})
	}
	var buf bytes.Buffer
	w := zip.NewWriter(&buf)
	for _, f := range files {
		out, err := w.Create(f.Name)
		if err == nil {
			_, err = out.Write(f.Data)
		}
		if err != nil {
			return nil, err
		}
	}
	err = w.Close()
	return buf.Bytes(), err
}
