package view

import (
	"unseen/board"
	"unseen/game"
	"unseen/internal/ui/kit"
)

// plotProps draws the traps that are known, the levers and the captives.
func (p Painter) plotProps(s *game.State, prop func(board.Square, string, kit.Look)) {
	for _, trap := range s.Traps() {
		name := "trap"
		if trap.Spent {
			name = "trap-spent"
		}
		for _, at := range trap.Squares {
			prop(at, name, kit.Look{})
		}
	}
	for _, lever := range s.Levers() {
		if lever.Ready() {
			prop(lever.At, "lever", kit.Look{})
		} else {
			prop(lever.At, "lever-pulled", kit.Look{})
		}
	}
	for _, captive := range s.Captives() {
		if captive.Freed {
			continue
		}
		prop(captive.At, SpriteOf(p.UI, captive.Kind), kit.Look{})
		prop(captive.At, "cage", kit.Look{})
		if captive.Quest {
			p.badge(s, captive.At, "icon-key")
		}
	}
}

var doorSprites = map[game.Lock]string{
	game.Unlocked: "door", game.Locked: "door-locked", game.Warded: "door-warded", game.Sealed: "door-sealed",
}

// doorLayers is a door's sprites, from the bottom up. A secret one first covers the wall that the map has there.
func doorLayers(door game.Door) []string {
	switch {
	case door.Secret && door.Open:
		return []string{"door-secret-open"}
	case door.Secret && door.Lock == game.Unlocked:
		return []string{"door-secret"}
	case door.Secret:
		return []string{"door-secret", doorSprites[door.Lock]}
	case door.Open:
		return []string{"door-open"}
	}
	return []string{doorSprites[door.Lock]}
}
