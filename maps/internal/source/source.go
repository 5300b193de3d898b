// Package source finds a map on disk, in a folder or in a zip, and reads the
// files that it refers to. It remembers them, to bundle them and to notice
// when they change.
package source

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"unseen/internal/wording"
	"unseen/maps/internal/limit"
)

// A File is one file that was read.
type File struct {
	Name string // where it is kept, with forward slashes
	Data []byte
}

// A Source is a map file and the way to its neighbours.
type Source struct {
	Map *File
	// Within is the map's path in the folder or zip where it was found.
	Within string

	store store
	flat  bool
	// bundled is a store that holds only what was once read from another.
	bundled bool
	first   string // the map of a campaign's first chapter
	files   map[string]*File
	links   map[reference]string // the name that each reference led to
	total   int
	stamps  []stamp

	folder string // that was searched for the map, if one was
	looked sync.Once
	unread Unread
}

// A reference is a path as one file spells it.
type reference struct{ from, path string }

// A MissingError is a reference that leads to no file.
type MissingError struct {
	Path    string // from the map's folder
	Outside bool   // it points out of the folder or zip
}

func (e *MissingError) Error() string { return wording.Line(e.Path) + " is missing" }

// Read gives the file that from refers to as ref.
func (s *Source) Read(from *File, ref string) (*File, error) {
	key := reference{from.Name, ref}
	name, err := s.resolve(key)
	if err != nil {
		return nil, err
	}
	f, err := s.load(name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", s.Label(name), err)
	}
	s.links[key] = name
	return f, nil
}

// Forget leaves a file that proved useless out of the bundle.
func (s *Source) Forget(f *File) { delete(s.files, f.Name) }

// target is the name that a reference spells out.
func (r reference) target() string {
	name := strings.ReplaceAll(r.path, `\`, "/")
	if rest, ok := strings.CutPrefix(name, "file://"); ok {
		if name = rest; absolute(strings.TrimPrefix(rest, "/")) {
			name = rest[1:]
		}
	}
	if absolute(name) {
		return path.Clean(name)
	}
	return filepath.ToSlash(filepath.Join(filepath.Dir(r.from), name))
}

func (s *Source) resolve(r reference) (string, error) {
	const longest = 4096
	if name, known := s.links[r]; known {
		return name, nil
	}
	if len(r.path) > longest {
		return "", fmt.Errorf("the path %s is longer than %d bytes", wording.Quote(r.path), longest)
	}
	target := r.target()
	name, err := s.store.locate(target)
	if err == nil {
		return name, nil
	}
	if errors.Is(err, fs.ErrPermission) {
		return "", fmt.Errorf("%s: %w", s.Label(target), fs.ErrPermission)
	}
	// Picking files loses their folders, and an absolute path is another
	// computer's: look for the longest end of the path beside the file.
	if s.flat || absolute(strings.ReplaceAll(r.path, `\`, "/")) {
		for rest, more := target, true; more; _, rest, more = strings.Cut(rest, "/") {
			if name, err := s.store.locate(reference{r.from, "./" + rest}.target()); err == nil {
				return name, nil
			}
		}
	}
	return "", &MissingError{Path: s.relative(target), Outside: errors.Is(err, errOutside)}
}

func (s *Source) relative(name string) string {
	if rel, err := filepath.Rel(filepath.Dir(s.Map.Name), name); err == nil {
		return filepath.ToSlash(rel)
	}
	return name
}

// Label is how messages name a file: by its path from the map's folder.
func (s *Source) Label(name string) string { return wording.Line(s.relative(name)) }

func (s *Source) load(name string) (*File, error) {
	if f, ok := s.files[name]; ok {
		return f, nil
	}
	data, st, err := read(s.store, name, limit.FileBytes)
	if err != nil {
		return nil, err
	}
	f := &File{Name: name, Data: data}
	s.stamps = append(s.stamps, st)
	return f, s.keep(f)
}

func (s *Source) keep(f *File) error {
	s.total += len(f.Data)
	if s.total > limit.TotalBytes {
		return fmt.Errorf("the map and its files together are larger than the limit of %d MiB", limit.TotalBytes>>20)
	}
	s.files[f.Name] = f
	return nil
}

// read gives the contents of an ordinary file of at most the given size.
func read(fsys fs.FS, name string, most int64) ([]byte, stamp, error) {
	tooLarge := fmt.Errorf("the file is larger than the limit of %d MiB", most>>20)
	info, err := fs.Stat(fsys, name)
	switch {
	case err != nil:
		return nil, stamp{}, cause(err)
	case info.Mode().Type()&^fs.ModeIrregular != 0:
		return nil, stamp{}, errors.New("it is not an ordinary file")
	case info.Size() > most || info.Size() < 0:
		return nil, stamp{}, tooLarge
	}
	f, err := fsys.Open(name)
	if err != nil {
		return nil, stamp{}, cause(err)
	}
	defer f.Close()
	buf := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	if n, err := buf.ReadFrom(io.LimitReader(f, most+1)); err != nil {
		return nil, stamp{}, fmt.Errorf("the file cannot be read: %w", cause(err))
	} else if n > most {
		return nil, stamp{}, tooLarge
	}
	return buf.Bytes(), stamp{fsys, name, info.Size(), info.ModTime()}, nil
}

// cause is err without the operation and path, which the caller words better.
func cause(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	return err
}

// A stamp is what a file looked like from outside when it was read.
type stamp struct {
	fsys     fs.FS
	name     string
	size     int64
	modified time.Time
}

// Saved names the files that were read and have been saved since. A file
// that is absent does not count: editors remove one for a moment as they save.
func (s *Source) Saved() (names []string) {
	for _, st := range s.stamps {
		info, err := fs.Stat(st.fsys, st.name)
		if err == nil && (info.Size() != st.size || !info.ModTime().Equal(st.modified)) {
			names = append(names, wording.Line(path.Base(st.name)))
		}
	}
	return names
}
