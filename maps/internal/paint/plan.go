// Package paint turns the plan of a dungeon into a Tiled map drawn with the
// game's own tilesets, with joined walls, shadows, torches and litter.
package paint

import (
	"image"

	"unseen/board"
)

// A Plan is a dungeon before it is painted. The same plan always gives the same map.
type Plan struct {
	Theme Theme
	// Rows has a letter for each square: Floor, Wall, Water, Pit or one of the scenery.
	Rows       []string
	Rugs       []image.Rectangle // each at least 2×2 squares
	Pieces     []Piece
	Properties []Property // the map's
	// Assets is the way from the map's folder to the one that holds tileset and
	// sprites, such as "../../assets". It is "" if they are the same.
	Assets string
	Seed   uint64 // scatters the decoration
}

// Theme is a family of floors and walls in the tileset.
type Theme string

// The themes.
const (
	Crypt      Theme = "crypt"
	Warren     Theme = "warren"
	Laboratory Theme = "laboratory"
)

// The letters for the ground. A door stands on Floor.
const (
	Floor = '.'
	Wall  = '#'
	Water = '~'
	Pit   = '_'
)

// The letters for scenery, which stands on floor, and their tiles.
var (
	lowFurniture = map[byte]string{
		'a': "altar", 'b': "barrel", 'c': "crate", 'f': "brazier", 'k': "sacks", 'n': "urns",
		'r': "rubble", 's': "sarcophagus", 't': "table", 'u': "cauldron", 'w': "workbench",
	}
	tallFurniture = map[byte]string{
		'B': "bookcase", 'M': "stalagmite", 'O': "boiler", 'P': "pillar", 'S': "statue", 'T': "totem", 'V': "vat",
	}
	markings = map[byte]string{'*': "runes", 'i': "candles", '!': "blood", '"': "straw", ':': "drain", '&': "chain"}
)

// Terrain is what a letter of a plan means to the rules.
func Terrain(letter byte) board.Terrain {
	switch {
	case letter == Wall || tallFurniture[letter] != "":
		return board.Wall
	case letter == Water || letter == Pit:
		return board.Pit
	case lowFurniture[letter] != "":
		return board.Cover
	}
	return board.Floor
}

// A Piece is a figure or prop, which becomes a tile object.
type Piece struct {
	// Sprite names its tile by the picture: "start", "door-locked", "bomb", "ghoul".
	Sprite     string
	Area       image.Rectangle // in squares
	Name       string
	Properties []Property
	// Patrol has an enemy's corners, which become a polygon that its property patrol points at.
	Patrol []image.Point
}

// A Property is a custom property of the map or a piece. Its Value is stored as
// an int or a bool if it reads as one. That of "open" or "of" is the Name of a piece, and is
// stored as a link to it.
type Property struct{ Name, Value string }
