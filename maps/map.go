// Package maps turns a Tiled map into an adventure and into a picture. It reads
// every form in which Tiled saves an orthogonal map, whether the map was made
// for this game or for another. docs/maps.md is the reference.
package maps

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"path"
	"path/filepath"
	"slices"

	"unseen/assets"
	"unseen/game"
	"unseen/internal/wording"
	"unseen/maps/internal/backdrop"
	"unseen/maps/internal/dungeon"
	"unseen/maps/internal/own"
	"unseen/maps/internal/source"
	"unseen/maps/internal/tmx"
)

// A Map is a Tiled map with its tilesets, templates and images, all in memory.
// It never changes, and is safe to use from several goroutines.
type Map struct {
	label    string // how errors name it
	home     string // its absolute path, if it was opened from disk
	source   *source.Source
	setting  *source.Source // as it was found among the author's files: its own, or its campaign's
	tiled    *tmx.Map
	backdrop *backdrop.Backdrop
	library  *game.Library
	content  own.Content
	reopen   func() (*Map, error)
}

// Open reads a map file, or the map in a folder or zip, from disk. A map in a
// folder or zip reads nothing outside it. The path may go on past a zip to
// name one map in it, as in "pack.zip/crypt.tmx".
func Open(path string) (*Map, error) { return onDisk(path, source.Search{}).load() }

// OpenFS is like Open for a name in fsys, such as "." for a dropped folder. It
// reads nothing outside fsys, not even through a symbolic link. If fsys has no
// folders, as when files are picked in a browser, base names are enough to
// find a map's neighbours.
func OpenFS(fsys fs.FS, name string) (*Map, error) {
	return inFiles(fsys, name, source.Search{}).load()
}

// A finder finds a map's files, afresh at each call.
type finder func() (*source.Source, error)

// An origin is a name that a map was asked for by.
type origin struct {
	name string
	home string // the name as an absolute path, if it is on disk
	join func(...string) string
	find finder
}

func onDisk(path string, search source.Search) origin {
	home, _ := filepath.Abs(path) // finding it gives the reason
	return origin{path, home, filepath.Join, func() (*source.Source, error) { return source.Open(path, search) }}
}

func inFiles(fsys fs.FS, name string, search source.Search) origin {
	return origin{name, "", path.Join, func() (*source.Source, error) { return source.OpenFS(fsys, name, search) }}
}

func (o origin) load() (*Map, error) {
	src, label, err := o.locate()
	if err != nil {
		return nil, err
	}
	return o.read(src, label)
}

func (o origin) read(src *source.Source, label string) (*Map, error) {
	m, err := read(src, label, o.load)
	if err == nil && o.home != "" {
		m.home = filepath.Join(o.home, src.Within)
	}
	return m, err
}

// locate also gives the name by which errors are to call what it finds.
func (o origin) locate() (*source.Source, string, error) {
	label := wording.Line(o.name)
	src, err := o.find()
	if err != nil && o.name == "." {
		label = "the folder"
	}
	if several, ok := errors.AsType[*source.SeveralError](err); ok {
		e := &SeveralMapsError{label: label}
		for _, m := range several.Maps {
			e.Maps = append(e.Maps, o.join(o.name, m))
		}
		return nil, "", e
	}
	if err != nil {
		return nil, "", fmt.Errorf("%s: %w", label, err)
	}
	if src.Within != "" {
		label = wording.Line(o.join(o.name, src.Within))
	}
	return src, label, nil
}

func read(src *source.Source, label string, reopen func() (*Map, error)) (*Map, error) {
	tiled, err := tmx.Read(src)
	if missing, ok := errors.AsType[*tmx.MissingError](err); ok {
		e := &MissingFilesError{label: label}
		for _, f := range missing.Files {
			e.Files, e.outside = append(e.Files, f.Path), e.outside || f.Outside
		}
		slices.Sort(e.Files)
		return nil, e
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", label, err)
	}
	dungeon.Recognise(tiled)
	content, err := own.Read(src, assets.Library())
	if err != nil {
		return nil, fmt.Errorf("%s: %w", label, err)
	}
	tiled.Warnings = append(tiled.Warnings, content.Warnings...)
	return &Map{
		label: label, source: src, setting: src, tiled: tiled,
		backdrop: backdrop.New(tiled, dungeon.Conceal(tiled, content.Library)),
		library:  content.Library, content: content, reopen: reopen,
	}, nil
}

// A SeveralMapsError is a folder or zip that holds several maps, none of them
// dungeon.tmx.
type SeveralMapsError struct {
	// Maps are the candidates, each ready to pass to the function that failed.
	Maps []string

	label string
}

func (e *SeveralMapsError) Error() string {
	return fmt.Sprintf("%s holds %d maps, so name one: %s", e.label, len(e.Maps), wording.List(e.Maps))
}

// A MissingFilesError is a map that arrived without files that it needs.
type MissingFilesError struct {
	// Files are paths from the map's folder. What a missing tileset would
	// itself refer to cannot be among them.
	Files []string

	label   string
	outside bool
}

func (e *MissingFilesError) Error() string {
	text := fmt.Sprintf("%s needs files that are missing: %s", e.label, wording.List(e.Files))
	if e.outside {
		text += " (a map in a folder or zip reads nothing outside it)"
	}
	return text
}

// Name is the name of the map's own file, such as "dungeon.tmx".
func (m *Map) Name() string { return wording.Line(path.Base(m.source.Map.Name)) }

// Library is the content that the map is read and played with: the game's, under that of the
// map's own data files. It must not be changed.
func (m *Map) Library() *game.Library { return m.library }

// Likeness is the square pictures that the map's own data files give a kind. Either may be nil.
func (m *Map) Likeness(kind string) (figure, portrait image.Image) {
	return m.content.Figures[kind], m.content.Portraits[kind]
}

// Fonts is the font files that the map's own data files name, for text in other scripts. They must not be changed.
func (m *Map) Fonts() [][]byte { return m.content.Fonts }

// Changed reports whether any of the map's files has been saved since it was
// read. It looks only at sizes and times, so it may be asked every second.
func (m *Map) Changed() bool { return len(m.source.Saved()) > 0 }

// Reload reads the map afresh from where it came.
func (m *Map) Reload() (*Map, error) { return m.reopen() }

// Bundle is a zip of the map and every file that it uses, wherever those were
// kept. Open and OpenFS read it back to the same map, in this release and in
// every later one. The same files always give the same bytes.
func (m *Map) Bundle() ([]byte, error) { return m.source.Bundle() }
