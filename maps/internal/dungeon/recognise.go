package dungeon

import (
	"slices"

	"unseen/internal/wording"
	"unseen/maps/internal/tmx"
)

// namedClasses are the pieces that an editor with no classes can mean by a name.
var namedClasses = []string{Hero, Enemy, Door, Chest, Exit}

// IsForeign reports whether a map was made for something else: nothing in it has this game's terrain.
func IsForeign(m *tmx.Map) bool { return !hasTerrain(m) }

// Recognise gives the objects of a map that was made for something else the classes that
// their names spell out. It must come before anything asks IsPiece.
func Recognise(m *tmx.Map) {
	if !IsForeign(m) {
		return
	}
	for _, l := range m.Layers {
		for _, o := range l.Objects {
			if name := wording.Fold(o.Name); o.Class == "" && slices.Contains(namedClasses, name) {
				o.Class = name
			}
		}
	}
}
