// Package maps turns a Tiled map into an adventure and into a picture. It reads
// every form in which Tiled saves an orthogonal map, whether the map was made
// for this game or for another. docs/maps.md is the reference.
package maps

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"

	"unseen/assets"
	"unseen/game"
	"unseen/internal/wording"
	"unseen/maps/internal/backdrop"
	"unseen/maps/internal/dungeon"
	"unseen/maps/internal/source"
	"unseen/maps/internal/tmx"
)

// A Map is a Tiled map with its tilesets, templates and images, all in memory.
// It never changes, and is safe to use from several goroutines.
type Map struct {
	label    string // how errors name it
	source   *source.Source
	tiled    *tmx.Map
	backdrop *backdrop.Backdrop
	library  *game.Library
	reopen   func() (*Map, error)
}

// Open reads a map file, or the map in a folder or zip, from disk. A map in a
// folder or zip reads nothing outside it. The path may go on past a zip to
// name one map in it, as in "pack.zip/crypt.tmx".
func Open(path string) (*Map, error) {
	return load(path, filepath.Join, func() (*source.Source, error) { return source.Open(path) })
}

// OpenFS is like Open for a name in fsys, such as "." for a dropped folder. It
// reads nothing outside fsys, not even through a symbolic link. If fsys has no
// folders, as when files are picked in a browser, base names are enough to
// find a map's neighbours.
func OpenFS(fsys fs.FS, name string) (*Map, error) {
	return load(name, path.Join, func() (*source.Source, error) { return source.OpenFS(fsys, name) })
}

func load(name string, join func(...string) string, find func() (*source.Source, error)) (*Map, error) {
	label := wording.Line(name)
	src, err := find()
	if err != nil && name == "." {
		label = "the folder"
	}
	if several, ok := errors.AsType[*source.SeveralError](err); ok {
		e := &SeveralMapsError{label: label}
		for _, m := range several.Maps {
			e.Maps = append(e.Maps, join(name, m))
		}
		return nil, e
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", label, err)
	}
	if src.Within != "" {
		label = wording.Line(join(name, src.Within))
	}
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
	return &Map{
		label: label, source: src, tiled: tiled, backdrop: backdrop.New(tiled, dungeon.IsPiece),
		library: assets.Library(), reopen: func() (*Map, error) { return load(name, join, find) },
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

// Library is the content that the map is read and played with. It must not be changed.
func (m *Map) Library() *game.Library { return m.library }

// Changed reports whether any of the map's files has been saved since it was
// read. It looks only at sizes and times, so it may be asked every second.
func (m *Map) Changed() bool { return m.source.Changed() }

// Reload reads the map afresh from where it came.
func (m *Map) Reload() (*Map, error) { return m.reopen() }

// Bundle is a zip of the map and every file that it uses, wherever those were
// kept. Open and OpenFS read it back to the same map, in this release and in
// every later one. The same files always give the same bytes.
func (m *Map) Bundle() ([]byte, error) { return m.source.Bundle() }
