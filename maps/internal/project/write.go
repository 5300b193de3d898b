// Package project writes the folders that authors open in Tiled.
package project

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"unseen/assets"
)

// Files are the contents of a folder, by paths with forward slashes.
type Files map[string][]byte

const piecesFile = "tileset/pieces.tsx"

// A pieceTile is a tile of the game's tileset of pieces.
type pieceTile struct {
	ID    int    `xml:"id,attr"`
	Class string `xml:"type,attr"`
	Image struct {
		Source string `xml:"source,attr"`
	} `xml:"image"`
}

func pieceTiles() ([]pieceTile, error) {
	data, err := fs.ReadFile(assets.Files(), piecesFile)
	if err != nil {
		return nil, err
	}
	var set struct {
		Tiles []pieceTile `xml:"tile"`
	}
	err = xml.Unmarshal(data, &set)
	return set.Tiles, err
}

// Tilesets are the game's tilesets and their pictures, as they lie beside a map.
func Tilesets() (Files, error) {
	names, err := fs.Glob(assets.Files(), "tileset/*")
	if err != nil {
		return nil, err
	}
	tiles, err := pieceTiles()
	if err != nil {
		return nil, err
	}
	for _, t := range tiles {
		names = append(names, path.Join("tileset", t.Image.Source))
	}
	files := Files{}
	for _, name := range names {
		if files[name], err = fs.ReadFile(assets.Files(), name); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// Write puts files in dir with the game's tilesets beside them. It writes all
// or none, and overwrites nothing; a tileset that is already there may stay.
func Write(dir string, files Files) (err error) {
	all, err := Tilesets()
	if err != nil {
		return err
	}
	all, files = withDropDowns(all), withDropDowns(files)
	maps.DeleteFunc(all, func(name string, data []byte) bool {
		there, err := os.ReadFile(filepath.Join(dir, name))
		return err == nil && bytes.Equal(there, data)
	})
	maps.Copy(all, files)
	names := slices.Sorted(maps.Keys(all))
	for _, name := range slices.Concat([]string{"dungeon.tmx"}, names) {
		if _, err := os.Lstat(filepath.Join(dir, name)); err == nil && all[name] != nil {
			return fmt.Errorf("%s: %w, and nothing is overwritten; choose another folder", filepath.Join(dir, name), fs.ErrExist)
		}
	}
	var made []string
	defer func() {
		if err != nil {
			for _, name := range made {
				os.Remove(name) // the first fault is the one to report
			}
		}
	}()
	for _, name := range names {
		file := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
			return err
		}
		f, err := os.OpenFile(file, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err != nil {
			return err
		}
		made = append(made, file)
		_, err = f.Write(all[name])
		if err = errors.Join(err, f.Close()); err != nil {
			return err
		}
	}
	return nil
}
