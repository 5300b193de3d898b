// Package dungeon reads the game out of a map: its terrain, its pieces and its
// rules. It finds the walls of a map that was made for something else, and
// stocks one that has no figures.
package dungeon

import (
	"slices"

	"unseen/internal/wording"
	"unseen/maps/internal/tmx"
)

// The object classes that are pieces of the game.
const (
	Hero      = "hero"
	Enemy     = "enemy"
	Door      = "door"
	Chest     = "chest"
	Exit      = "exit"
	Bones     = "bones"
	Objective = "objective"
	Lair      = "lair"
)

// Classes lists them.
var Classes = []string{Hero, Enemy, Door, Chest, Exit, Bones, Objective, Lair}

// IsPiece reports whether the game draws o itself, so that it is not scenery.
func IsPiece(o *tmx.Object) bool { return slices.Contains(Classes, wording.Fold(o.Class)) }
