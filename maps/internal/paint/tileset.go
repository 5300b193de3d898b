package paint

import (
	"encoding/xml"
	"io/fs"
	"path"
	"strings"
	"sync"

	"unseen/assets"
)

const (
	tileSize    = 64
	dungeonFile = "tileset/dungeon.tsx"
	piecesFile  = "tileset/pieces.tsx"
)

// A catalogue gives the tiles' numbers in a map, by name.
type catalogue struct {
	tiles, pieces map[string]int
	firstPiece    int
}

type tileset struct {
	Count int `xml:"tilecount,attr"`
	Tiles []struct {
		ID         int           `xml:"id,attr"`
		Properties []xmlProperty `xml:"properties>property"`
		Image      struct {
			Source string `xml:"source,attr"`
		} `xml:"image"`
	} `xml:"tile"`
}

func readTileset(name string) (set tileset, err error) {
	data, err := fs.ReadFile(assets.Files(), name)
	if err != nil {
		return set, err
	}
	err = xml.Unmarshal(data, &set)
	return set, err
}

var readCatalogue = sync.OnceValues(func() (*catalogue, error) {
	dungeon, err := readTileset(dungeonFile)
	if err != nil {
		return nil, err
	}
	pieces, err := readTileset(piecesFile)
	if err != nil {
		return nil, err
	}
	c := &catalogue{tiles: map[string]int{}, pieces: map[string]int{}, firstPiece: 1 + dungeon.Count}
	for _, tile := range dungeon.Tiles {
		for _, p := range tile.Properties {
			if p.Name == "name" {
				c.tiles[p.Value] = 1 + tile.ID
			}
		}
	}
	for _, tile := range pieces.Tiles {
		c.pieces[strings.TrimSuffix(path.Base(tile.Image.Source), ".png")] = c.firstPiece + tile.ID
	}
	return c, nil
})
