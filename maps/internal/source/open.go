package source

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"unseen/maps/internal/limit"
)

// ErrNotFound is a path that leads nowhere.
var ErrNotFound error = notFound{}

type notFound struct{}

func (notFound) Error() string { return "there is no such file or folder" }
func (notFound) Unwrap() error { return fs.ErrNotExist }

// A SeveralError is a folder or zip with no one obvious map.
type SeveralError struct {
	Maps []string // from that folder or zip
}

func (e *SeveralError) Error() string { return "there are several maps" }

// A Search says what will do, besides a map.
type Search struct {
	// Campaigns takes a campaign's file before any map beside or below it.
	Campaigns bool

	inZip bool // and so in no further zip
}

// Open finds the map at a path on disk. A lone map may refer to any file; a campaign, or a map
// found in a folder or zip, only to files within that.
func Open(name string, search Search) (*Source, error) {
	if name == "" {
		return nil, ErrNotFound
	}
	name, err := filepath.Abs(name)
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		return OpenFS(os.DirFS(name), ".", search)
	}
	if _, err := os.Stat(name); err == nil && isCampaignName(filepath.Base(name)) {
		return OpenFS(os.DirFS(filepath.Dir(name)), filepath.Base(name), search)
	}
	// ".." in a map means the parent of the folder that it really lies in.
	if dir, err := filepath.EvalSymlinks(filepath.Dir(name)); err == nil {
		name = filepath.Join(dir, filepath.Base(name))
	}
	return open(disk{listings{}}, filepath.ToSlash(name), search)
}

// OpenFS finds the map at name in fsys, which it never leaves.
func OpenFS(fsys fs.FS, name string, search Search) (*Source, error) {
	return open(confine(fsys), path.Clean(name), search)
}

// open finds the map at name, which may go on past a zip to a file inside it.
func open(st store, name string, search Search) (*Source, error) {
	found, err := st.locate(name)
	if errors.Is(err, fs.ErrNotExist) {
		for dir := path.Dir(name); !search.inZip && len(dir) > 1; dir = path.Dir(dir) {
			if archive, err := st.locate(dir); err == nil && isZip(st, archive) {
				return openZip(st, archive, name[len(dir)+1:], search)
			}
		}
		return nil, ErrNotFound
	}
	if err != nil {
		return nil, cause(err)
	}
	if info, err := fs.Stat(st, found); err == nil && info.IsDir() {
		return openFolder(st, found, search)
	}
	if !search.inZip && isZip(st, found) {
		return openZip(st, found, ".", search)
	}
	s := &Source{store: st, files: map[string]*File{}, links: map[reference]string{}}
	if c, ok := st.(confined); ok {
		s.flat = c.flat()
	}
	if s.Map, err = s.load(found); err != nil {
		return nil, err
	}
	return s, nil
}

func openFolder(st store, dir string, search Search) (*Source, error) {
	if name, err := st.locate(path.Join(dir, manifestName)); err == nil {
		return openBundle(st, name, search)
	}
	names, err := candidates(st, dir, search)
	switch {
	case err != nil:
		return nil, err
	case len(names) == 0:
		return nil, errors.New("it holds no Tiled map (.tmx, .tmj or .json)")
	case len(names) > 1:
		return nil, &SeveralError{names}
	}
	s, err := open(st, path.Join(dir, names[0]), search)
	if several, ok := errors.AsType[*SeveralError](err); ok {
		for i, name := range several.Maps {
			several.Maps[i] = path.Join(names[0], name)
		}
	}
	if err != nil {
		return nil, err
	}
	s.Within, s.folder = path.Join(names[0], s.Within), cmp.Or(s.folder, dir)
	return s, nil
}

// candidates lists the maps under dir, or with none its zips. The campaign or
// dungeon.tmx nearest the top stands for them all.
func candidates(st store, dir string, search Search) ([]string, error) {
	var maps, unsure, archives []string
	seen := 0
	for level := []string{"."}; len(level) > 0; {
		var below, preferred, campaigns []string
		for _, folder := range level {
			entries, err := fs.ReadDir(st, path.Join(dir, folder))
			if err != nil && folder == "." {
				return nil, cause(err)
			}
			if seen += len(entries); seen > limit.Entries {
				return nil, fmt.Errorf("it holds more than the limit of %d files; name the map itself", limit.Entries)
			}
			for _, e := range entries {
				name, lower := path.Join(folder, e.Name()), strings.ToLower(e.Name())
				switch ext := path.Ext(lower); {
				case clutter(lower):
				case e.IsDir():
					below = append(below, name)
				case search.Campaigns && isCampaign(st, path.Join(dir, name)):
					campaigns = append(campaigns, name)
				case lower == "dungeon.tmx":
					preferred = append(preferred, name)
				case ext == ".tmx", ext == ".tmj":
					maps = append(maps, name)
				case ext == ".json", ext == ".xml":
					unsure = append(unsure, name)
				case ext == ".zip" && !search.inZip:
					archives = append(archives, name)
				}
			}
		}
		if len(campaigns) > 0 {
			return campaigns, nil
		}
		if len(preferred) > 0 {
			return preferred, nil
		}
		level = below
	}
	for _, name := range unsure {
		if found, err := st.locate(path.Join(dir, name)); err == nil && looksLikeMap(head(st, found, sniffed)) {
			maps = append(maps, name)
		}
	}
	maps = withoutRules(st, dir, maps)
	if len(maps) == 0 {
		return archives, nil
	}
	slices.Sort(maps)
	return maps, nil
}

// clutter is what systems and tools leave in a folder.
func clutter(name string) bool {
	return strings.HasPrefix(name, ".") || strings.EqualFold(name, "__MACOSX") || name == "node_modules"
}

// sniffed is how many bytes of a file looksLikeMap needs.
const sniffed = 16 << 10

// looksLikeMap tells a map from other JSON and XML by how it starts.
func looksLikeMap(start []byte) bool {
	has := func(words ...string) bool {
		return slices.ContainsFunc(words, func(w string) bool { return bytes.Contains(start, []byte(w)) })
	}
	return has("<map ") && has("tilewidth") ||
		has(`"layers"`) && has(`"height"`) && has(`"tilewidth"`, `"infinite"`, `"orientation"`, `"tilelayer"`, `"data"`)
}

// head is the first n bytes of an ordinary file, as far as they can be read.
func head(fsys fs.FS, name string, n int64) []byte {
	if info, err := fs.Stat(fsys, name); err != nil || info.Mode().Type()&^fs.ModeIrregular != 0 {
		return nil
	}
	f, err := fsys.Open(name)
	if err != nil {
		return nil
	}
	defer f.Close()
	data, _ := io.ReadAll(io.LimitReader(f, n)) // a fault shows when the file is read in earnest
	return data
}
