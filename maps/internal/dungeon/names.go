package dungeon

import (
	"unseen/internal/wording"
	"unseen/maps/internal/walls"
)

// namesWall reports whether a class of another game's is read for its walls, doors, start or exits.
func namesWall(class string) bool { return walls.Heeds(class) }

func truth(value string) (on, ok bool) { return wording.Truth(value) }
