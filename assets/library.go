// Package assets holds what Unseen ships with: heroes, bestiary and decks as
// data files, and its sprites, tileset and sounds.
package assets

import (
	"embed"
	"fmt"
	"io/fs"
	"sync"

	"github.com/BurntSushi/toml"

	"unseen/game"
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

// dataFile is any one of the files under data.
type dataFile struct {
	Kind     []toml.Primitive // decoded over the plain stats
	Spell    []game.Spell
	Item     []game.Item
	Cards    []game.Card
	Overlord []game.Overlord
	Timer    []game.TimerEffect
}

func readLibrary(files fs.FS) (*game.Library, error) {
	names, err := fs.Glob(files, "data/*.toml")
	if err != nil {
		return nil, err
	}
	l := &game.Library{Rules: game.Standard}
	for _, name := range names {
		if err := readDataFile(l, files, name); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return l, l.Validate()
}

func readDataFile(l *game.Library, files fs.FS, name string) error {
	var file dataFile
	meta, err := toml.DecodeFS(files, name, &file)
	if err != nil {
		return err
	}
	for _, entry := range file.Kind {
		kind := game.Kind{Side: game.Enemy, Stats: game.PlainStats()}
		if err := meta.PrimitiveDecode(entry, &kind); err != nil {
			return err
		}
		l.Kinds = append(l.Kinds, kind)
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		return fmt.Errorf("unknown key %s", unknown[0])
	}
	l.Spells = append(l.Spells, file.Spell...)
	l.Items = append(l.Items, file.Item...)
	l.Cards = append(l.Cards, file.Cards...)
	l.Overlords = append(l.Overlords, file.Overlord...)
	l.Timer = append(l.Timer, file.Timer...)
	return nil
}
