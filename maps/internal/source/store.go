package source

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// errOutside is a path or link that leaves the folder or zip.
var errOutside = errors.New("it lies outside the folder or zip")

// A store is somewhere that files are kept. Names use forward slashes.
type store interface {
	fs.FS
	// locate gives the name under which a file is really kept, which may
	// differ in letter case: maps are often drawn where that does not matter.
	locate(name string) (string, error)
}

// listings remembers the folders that were read, each by the names of its
// entries and by their folded names.
type listings map[string]map[string]fs.DirEntry

func foldName(name string) string { return "/" + strings.ToLower(norm.NFC.String(name)) }

func (l listings) entry(fsys fs.FS, dir, name string) (fs.DirEntry, bool) {
	byName, ok := l[dir]
	if !ok {
		entries, _ := fs.ReadDir(fsys, dir) // what cannot be listed is not found
		byName = make(map[string]fs.DirEntry, 2*len(entries))
		for _, e := range entries {
			byName[e.Name()], byName[foldName(e.Name())] = e, e
		}
		l[dir] = byName
	}
	e, ok := byName[name]
	if !ok {
		e, ok = byName[foldName(name)]
	}
	return e, ok
}

// disk is the whole file system, by absolute names.
type disk struct{ listings }

func (disk) Open(name string) (fs.File, error)     { return os.Open(filepath.FromSlash(name)) }
func (disk) Stat(name string) (fs.FileInfo, error) { return os.Stat(filepath.FromSlash(name)) }

func (d disk) locate(name string) (string, error) {
	if _, err := d.Stat(name); err == nil || errors.Is(err, fs.ErrPermission) {
		return name, err
	}
	parent := filepath.ToSlash(filepath.Dir(name))
	if len(parent) >= len(name) {
		return "", fs.ErrNotExist
	}
	parent, err := d.locate(parent)
	if err != nil {
		return "", err
	}
	if info, err := d.Stat(parent); err == nil && info.IsDir() {
		if e, ok := d.entry(d, parent, path.Base(name)); ok {
			return path.Join(parent, e.Name()), nil
		}
	}
	return "", fs.ErrNotExist
}

// confined is a folder or zip that no path or link may leave.
type confined struct {
	fs.FS
	listings
}

func confine(fsys fs.FS) confined { return confined{fsys, listings{}} }

func (c confined) Stat(name string) (fs.FileInfo, error) { return fs.Stat(c.FS, name) }

func (c confined) locate(name string) (string, error) {
	const mostLinks = 16
	for range mostLinks {
		if !fs.ValidPath(name) || absolute(name) {
			return "", errOutside
		}
		next, link, err := c.walk(name)
		if err != nil || !link {
			return next, err
		}
		name = next
	}
	return "", fs.ErrNotExist
}

// walk follows name to its end, or as far as its first symbolic link, and then
// gives name with that link replaced by its target.
func (c confined) walk(name string) (next string, link bool, err error) {
	at := "."
	if name == at {
		return at, false, nil
	}
	parts := strings.Split(name, "/")
	for i, part := range parts {
		e, ok := c.entry(c.FS, at, part)
		if !ok {
			return "", false, fs.ErrNotExist
		}
		here := path.Join(at, e.Name())
		if e.Type()&(fs.ModeSymlink|fs.ModeIrregular) != 0 {
			target, err := fs.ReadLink(c.FS, here)
			if target = filepath.ToSlash(target); err == nil && !absolute(target) {
				return path.Join(at, target, path.Join(parts[i+1:]...)), true, nil
			}
			// Windows calls junctions irregular, but also files kept in the cloud.
			if err == nil || e.Type()&fs.ModeSymlink != 0 {
				return "", false, errOutside
			}
		} else if i < len(parts)-1 && !e.IsDir() {
			return "", false, fs.ErrNotExist
		}
		at = here
	}
	return at, false, nil
}

// flat reports whether there are no folders, as when files are picked in a browser.
func (c confined) flat() bool {
	c.entry(c.FS, ".", "")
	for _, e := range c.listings["."] {
		if e.IsDir() && !clutter(e.Name()) {
			return false
		}
	}
	return true
}

// absolute reports whether name starts from a root on any system.
func absolute(name string) bool {
	return strings.HasPrefix(name, "/") || len(name) > 2 && name[1:3] == ":/"
}
