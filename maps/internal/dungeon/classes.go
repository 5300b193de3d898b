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

	Trigger = "trigger"
	Lever   = "lever"
	Trap    = "trap"
	Captive = "captive"
)

var (
	// Classes lists those that are pieces on any map.
	Classes = []string{Hero, Enemy, Door, Chest, Exit, Bones, Objective, Lair}
	// PlotClasses are pieces only on a map made for this game.
	PlotClasses = []string{Trigger, Lever, Trap, Captive}
	// AllClasses is both.
	AllClasses = slices.Concat(Classes, PlotClasses)
)

// IsPiece reports whether o is a piece, and so not scenery, whomever its map was made for.
func IsPiece(o *tmx.Object) bool { return slices.Contains(Classes, wording.Fold(o.Class)) }
