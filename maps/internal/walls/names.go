package walls

import (
	"slices"
	"strings"
	"unicode"

	"unseen/internal/wording"
	"unseen/maps/internal/tmx"
)

// words splits a name at anything but a letter, and where a capital starts a word.
func words(name string) []string {
	var spaced strings.Builder
	letters := []rune(name)
	for i, r := range letters {
		afterSmall := i > 0 && unicode.IsLower(letters[i-1])
		endsCapitals := i > 0 && unicode.IsUpper(letters[i-1]) && i+2 < len(letters) &&
			unicode.IsLower(letters[i+1]) && unicode.IsLower(letters[i+2])
		if unicode.IsUpper(r) && (afterSmall || endsCapitals) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(unicode.ToLower(r))
	}
	return strings.FieldsFunc(spaced.String(), func(r rune) bool { return !unicode.IsLetter(r) })
}

var (
	// Words that say a thing stops movement. The stems may be part of a longer word.
	blockingStems = []string{
		"collision", "colision", "collid", "colider", "obstacle", "impassab", "impassib", "unwalkable", "nonwalkable",
		"colisi", "colisa", "colisã", "colisoe", "colisõ", "kollision", "obstacul", "obstácul",
		"коллиз", "碰撞", "障碍", "衝突", "충돌",
	}
	blockingWords = []string{
		"blocking", "blocker", "blocked", "solid", "bound", "boundary", "boundarie", "barrier",
		"solido", "sólido", "solide",
	}
	// Walls in other languages.
	wallWords = []string{
		"mur", "muro", "muri", "pared", "parede", "wände", "waende", "mauer", "mauern", "muur", "muren",
		"стена", "стены", "墙", "墙壁", "壁", "벽",
	}
	// Words that turn one of those round, or say that it is not in the way.
	denials  = []string{"no", "non", "not", "un", "without"}
	harmless = []string{"shadow", "camera", "trigger"}
	// "Walls and floor" is everything; "ground collision" is still collision.
	floorWords = []string{"floor", "ground"}
	fillers    = []string{"layer", "tile", "tileset", "set", "map", "object"}
)

// namesWall reports whether a layer, object or tileset is named for walls.
func namesWall(name string) bool { return markOfName(name) != unmarked }

// markOfName is solid for a name such as "Collision", and pictured for one such as "Walls". Capitals start
// words, unless they are only a slip of the shift key.
func markOfName(name string) mark {
	if name == "" {
		return unmarked
	}
	m, denied := markOfWords(words(name))
	if m == unmarked && !denied {
		m, _ = markOfWords(words(strings.ToLower(name)))
	}
	return m
}

// markOfWords also reports whether the words speak against a wall.
func markOfWords(list []string) (m mark, against bool) {
	var wall, blocking, floor, denied bool
	for _, word := range list {
		word = bareWord(word)
		switch {
		case slices.Contains(harmless, word):
			return unmarked, true
		case denied:
		case slices.Contains(blockingWords, word):
			blocking = true
		case slices.Contains(floorWords, word):
			floor = true
		default:
			blocking = blocking || slices.ContainsFunc(blockingStems, func(stem string) bool {
				before, _, found := strings.Cut(word, stem)
				return found && !slices.Contains(denials, before)
			})
			before, found := strings.CutSuffix(word, "wall")
			wall = wall || found && !slices.Contains(denials, before) || slices.Contains(wallWords, word)
		}
		denied = slices.Contains(denials, word)
		against = against || denied || floor
	}
	switch {
	case blocking:
		return solid, against
	case wall && !floor:
		return pictured, against
	}
	return unmarked, against
}

// bareWord is a word without its plural, or an ending such as "layer".
func bareWord(word string) string {
	word = strings.TrimSuffix(word, "s")
	for _, filler := range fillers {
		if stem, ok := strings.CutSuffix(word, filler); ok && stem != "" {
			word = strings.TrimSuffix(stem, "s")
		}
	}
	return word
}

// namesWalkway reports whether a name says that a thing is all that can be walked on.
func namesWalkway(name string) bool {
	list := singulars(name)
	return hasWord(list, []string{"walkable", "navmesh", "walkarea", "walkzone"}) && !hasWord(list, denials)
}

// A verdict is what a property says about being in the way.
type verdict struct {
	property string // empty if none speaks
	blocks   bool
}

var (
	blockingProperties = []string{
		"collides", "collide", "collision", "collisions", "collidable", "collideable", "collider", "solid",
		"wall", "obstacle", "blocking", "blocked", "blocker", "blocks", "block", "impassable", "unwalkable",
	}
	passingProperties = []string{"walkable", "passable"}
)

// judge reads properties such as collides=true and isSolid=1. Of several, one
// that blocks wins. walkable=false blocks, but walkable=true decides nothing.
func judge(properties tmx.Properties) (v verdict) {
	for name, value := range properties {
		on, ok := wording.Truth(value)
		if !ok {
			continue
		}
		var next verdict
		switch bare := bareProperty(name); {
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

// bareProperty is the name of a property without its spacing, or a start such as "is".
func bareProperty(name string) string {
	bare := strings.Join(words(name), "")
	for _, prefix := range []string{"is", "has", "ge"} {
		bare = strings.TrimPrefix(bare, prefix)
	}
	return bare
}
