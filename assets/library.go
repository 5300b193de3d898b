// Package assets holds what Unseen ships with: heroes, bestiary and decks as
// data files, and its sprites, tileset and sounds.
package assets

import (
	"embed"
	"io/fs"
	"sync"

	"unseen/game"
	"unseen/internal/content"
)

//go:embed data/*.toml
var dataFiles embed.FS

// Library is the built-in heroes, enemies, spells, items and decks. Every call
// returns the same value, which must not be changed.
func Library() *game.Library { return library() }

var library = sync.OnceValue(func() *game.Library {
	l, err := readLibrary(dataFiles)
	if err != nil {
		panic(err) // the files are embedded, and tested
	}
	return l
})

func readLibrary(folder fs.FS) (*game.Library, error) {
	names, err := fs.Glob(folder, "data/*.toml")
	if err != nil {
		return nil, err
	}
	files := make([]content.File, len(names))
	for i, name := range names {
		data, err := fs.ReadFile(folder, name)
		if err != nil {
			return nil, err
		}
		files[i], err = content.Parse(name, data)
		if err != nil {
			return nil, err
		}
	}
	return content.Merge(&game.Library{Rules: game.Standard}, files)
}
