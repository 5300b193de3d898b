package dungeon

import (
	"slices"
	"strings"
	"unicode"

	"unseen/maps/internal/tmx"
)

// words splits a name at anything but a letter, and where a capital starts a word.
func words(name string) []string {
	var spaced strings.Builder
	previous := ' '
	for _, r := range name {
		if unicode.IsUpper(r) && unicode.IsLower(previous) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(unicode.ToLower(r))
		previous = r
	}
	return strings.FieldsFunc(spaced.String(), func(r rune) bool { return !unicode.IsLetter(r) })
}

var (
	// Words that say a thing stops movement. The stems may be part of a longer word.
	blockingStems = []string{"collision", "colision", "collid", "obstacle", "impassab", "impassib", "unwalkable", "nonwalkable"}
	blockingWords = []string{"blocking", "blocker", "blocked", "solid", "bound", "boundary", "boundaries"}
	// Words that turn one of those round, or say that it is not in the way.
	denials  = []string{"no", "non", "not", "un", "without"}
	harmless = []string{"shadow", "camera", "trigger"}
	// "Walls and floor" is everything; "ground collision" is still collision.
	floorWords = []string{"floor", "ground"}
	fillers    = []string{"layer", "tile", "tileset", "set", "map", "object"}
)

// namesWall reports whether a layer, object or tileset is named for walls.
func namesWall(name string) bool {
	var wall, blocking, floor bool
	denied := false
	for _, word := range words(name) {
		word = strings.TrimSuffix(word, "s")
		for _, filler := range fillers {
			if stem, ok := strings.CutSuffix(word, filler); ok && stem != "" {
				word = strings.TrimSuffix(stem, "s")
			}
		}
		switch {
		case slices.Contains(harmless, word):
			return false
		case denied:
		case slices.Contains(blockingWords, word), slices.Contains(blockingWords, word+"s"):
			blocking = true
		case slices.Contains(floorWords, word):
			floor = true
		default:
			blocking = blocking || slices.ContainsFunc(blockingStems, func(stem string) bool {
				before, _, found := strings.Cut(word, stem)
				return found && !slices.Contains(denials, before)
			})
			before, found := strings.CutSuffix(word, "wall")
			wall = wall || found && !slices.Contains(denials, before)
		}
		denied = slices.Contains(denials, word)
	}
	return blocking || wall && !floor
}

// A verdict is what a property says about being in the way.
type verdict struct {
	property string // empty if none speaks
	blocks   bool
}

var (
	blockingProperties = []string{
		"collides", "collide", "collision", "collisions", "collidable", "collideable", "collider", "solid",
		"wall", "obstacle", "blocking", "blocked", "blocker", "blocks", "impassable", "unwalkable",
	}
	passingProperties = []string{"walkable", "passable"}
)

// judge reads properties such as collides=true and isSolid=1. Of several, one
// that blocks wins. walkable=false blocks, but walkable=true decides nothing.
func judge(properties tmx.Properties) (v verdict) {
	for name, value := range properties {
		on, ok := truth(value)
		if !ok {
			continue
		}
		bare := strings.Join(words(name), "")
		for _, prefix := range []string{"is", "has", "ge"} {
			bare = strings.TrimPrefix(bare, prefix)
		}
		var next verdict
		switch {
		case slices.Contains(blockingProperties, bare):
			next = verdict{name, on}
		case slices.Contains(passingProperties, bare) && !on:
			next = verdict{name, true}
		default:
			continue
		}
		if v.property == "" || next.blocks && !v.blocks || next.blocks == v.blocks && name < v.property {
			v = next
		}
	}
	return v
}

func truth(value string) (on, ok bool) {
	switch strings.ToLower(value) {
	case "true", "yes", "1":
		return true, true
	case "false", "no", "0":
		return false, true
	}
	return false, false
}
