package maps

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"unseen/maps/internal/dungeon"
	"unseen/maps/internal/project"
	"unseen/maps/internal/source"
	"unseen/maps/internal/tmx"
)

// Mended is a zip of a copy of the map, with its files, that reads without any
// options as the map does with these. The copy is the map's own text and one
// group more, which holds this game's terrain and pieces, to go on with in Tiled.
func (m *Map) Mended(o Options) ([]byte, error) {
	files, err := m.mendedFiles(o)
	if err != nil {
		return nil, m.explain(err)
	}
	var buf bytes.Buffer
	w := zip.NewWriter(&buf)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		out, err := w.Create(name)
		if err != nil {
			return nil, err
		}
		if _, err := out.Write(files[name]); err != nil {
			return nil, err
		}
	}
	err = w.Close()
	return buf.Bytes(), err
}

func (m *Map) mendedFiles(o Options) (project.Files, error) {
	group, err := dungeon.Transcribe(m.tiled, m.options(o))
	if err != nil {
		return nil, err
	}
	files, name := m.source.Layout()
	files[name], err = tmx.Append(files[name], group)
	if err != nil {
		return nil, fmt.Errorf("it cannot be copied: %w", err)
	}
	isProject := func(name string) bool { return strings.EqualFold(path.Ext(name), source.ProjectExtension) }
	if slices.ContainsFunc(slices.Collect(maps.Keys(files)), isProject) {
		return files, nil
	}
	types, err := project.Types(m.library)
	for name, data := range types {
		if files[name] == nil {
			files[name] = data
		}
	}
	return files, err
}

// Home is the absolute path of the map's file, or "" if it was not opened from disk.
func (m *Map) Home() string { return m.home }
