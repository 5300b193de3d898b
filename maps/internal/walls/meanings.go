package walls

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"unseen/internal/wording"
	"unseen/maps/internal/tmx"
)

// A meaning is what a name says that a thing is. "door-exit" is two things, and is tried as each.
type meaning struct {
	rank               int // as a start, or 0
	door, stairs, exit bool
	// drawn is a name that came with the art, and so was not given by the map's author.
	drawn bool
}

// How surely a name means the party's start.
const (
	vagueStart  = 1 + iota // "slime spawn"
	wayIn                  // "entrance", "stairs up"
	placedStart            // "spawn_cellar"
	plainStart             // "Spawn Point"
	playerStart            // "PlayerStart", "hero"
	chosenStart            // by the player
)

var (
	playerWords = []string{"player", "hero", "party", "joueur", "jugador", "jogador", "spieler", "giocatore"}
	startWords  = []string{"start", "starting", "spawn", "spawner", "begin", "inicio", "départ", "depart"}
	wayInWords  = []string{"entrance", "entry", "entrada", "entree", "entrée", "eingang"}
	// Words that add nothing to a start.
	plainWords    = []string{"point", "position", "pos", "location", "place", "marker", "default", "initial", "layer"}
	creatureWords = []string{"enemy", "enemies", "ennemi", "enemigo", "inimigo", "monster", "mob", "npc", "boss"}
	// Words that say whose spawning place it is, or that "player" tells only the order of drawing.
	otherSpawners = append([]string{
		"item", "coin", "chest", "key", "loot", "pickup", "camera", "path", "patrol", "trigger",
		"above", "below", "over", "under", "behind",
	}, creatureWords...)

	doorWords = []string{"door", "doorway", "gate", "portcullis", "porte", "puerta", "porta", "tür"}
	notDoors  = []string{"indoor", "outdoor", "trapdoor", "navigate", "investigate", "aggregate"}
	// A wall that can be broken or walked through is a door.
	frailWords = []string{"breakable", "destroyable", "destructible", "destructable", "bombable", "secret", "fake"}
	// A "door key" is a key.
	doorGear = []string{"key", "switch", "lever", "button", "plate", "trigger", "anchor", "shadow", "sign"}

	stairWords = []string{"stair", "staircase", "stairway", "step", "ladder", "escalier", "escalera", "escada"}
	exitWords  = []string{
		"exit", "enter", "portal", "warp", "teleport", "teleporter", "transition", "goal", "finish",
		"sortie", "salida", "saida", "ausgang",
	}
	// Bridges and arches are ways through, like stairs, but never lead out.
	archWords = []string{"bridge", "arch", "archway", "passage"}

	// Pairs of words that are often run together.
	compound = regexp.MustCompile(
		`^(player|hero|start|spawn|enemy|stairs?|ladder|exit|next)` +
			`(start|spawn|points?|pos|position|location|up|down|door|level)$`)
)

// singulars are the words of a name without their plurals.
func singulars(name string) (list []string) {
	for _, word := range words(name) {
		pair := []string{word}
		if match := compound.FindStringSubmatch(word); match != nil {
			pair = match[1:]
		}
		for _, word := range pair {
			if !slices.Contains([]string{"pos", "boss", "portcullis", "enemies"}, word) {
				word = strings.TrimSuffix(word, "s")
			}
			list = append(list, word)
		}
	}
	return list
}

func hasWord(list, wanted []string) bool {
	return slices.ContainsFunc(list, func(word string) bool { return slices.Contains(wanted, word) })
}

// Heeds reports whether a class means anything on a map that was made for something else.
func Heeds(class string) bool {
	return namesWall(class) || namesWalkway(class) || meaningOf(class) != meaning{}
}

// meaningOf reads the first of some names that means anything.
func meaningOf(names ...string) meaning {
	for _, name := range names {
		if m := meaningOfName(name); m != (meaning{}) {
			return m
		}
	}
	return meaning{}
}

func meaningOfName(name string) meaning {
	list := singulars(name)
	if len(list) == 0 || hasWord(list, []string{"wall"}) {
		return meaning{door: hasWord(list, frailWords) && !hasWord(list, denials)}
	}
	stairs, up := hasWord(list, stairWords), hasWord(list, []string{"up", "upstair"})
	m := meaning{
		rank: startRank(list), door: namesDoor(list), stairs: stairs || hasWord(list, archWords),
		exit: hasWord(list, exitWords) || stairs && !up || hasWord(list, []string{"downstair"}) ||
			hasWord(list, []string{"next"}) && hasWord(list, []string{"level", "map", "floor"}),
	}
	if m.rank == 0 && (stairs && up || hasWord(list, []string{"upstair"})) {
		m.rank = wayIn
	}
	if m.rank > wayIn || m.rank == vagueStart {
		return meaning{rank: m.rank} // "spawn_at_gate" is no gate
	}
	return m
}

func startRank(list []string) int {
	known := slices.Concat(playerWords, startWords, plainWords)
	plain := !slices.ContainsFunc(list, func(word string) bool { return !slices.Contains(known, word) })
	player, start := hasWord(list, playerWords), hasWord(list, startWords)
	switch {
	case hasWord(list, otherSpawners):
		return 0
	case player && plain:
		return playerStart
	case start && (plain || player):
		return plainStart
	case hasWord(list[:1], startWords):
		return placedStart
	case hasWord(list, wayInWords):
		return wayIn
	case start:
		return vagueStart
	}
	return 0
}

func namesDoor(list []string) bool {
	i := slices.IndexFunc(list, func(word string) bool {
		suffixed := strings.HasSuffix(word, "door") || strings.HasSuffix(word, "gate")
		return slices.Contains(doorWords, word) || suffixed && !slices.Contains(notDoors, word)
	})
	return i >= 0 && !hasWord(list[i:], doorGear)
}

// isMarker reports whether an object only says where something is, even on a layer of walls: it is the start,
// or a point that is named for something else.
func isMarker(o *tmx.Object) bool {
	names := append(propertyNames(o.Properties), o.Class, o.Name)
	box := o.Bounds(o.Place)
	isNamedPoint := box.Min == box.Max && strings.Join(names, "") != "" && !slices.ContainsFunc(names, namesWall)
	return isNamedPoint || meaningOf(names...).rank >= plainStart
}

// isCreature reports whether a tile object is a player or a foe, whose collision shape moves about with it.
func isCreature(o *tmx.Object) bool {
	return slices.ContainsFunc([]string{o.Name, o.Class, o.Tile.Set.Name}, func(name string) bool {
		return hasWord(singulars(name), playerWords) || hasWord(singulars(name), creatureWords)
	})
}

// kindProperties hold what a class would, in maps from before tiles had one.
var kindProperties = []string{
	"type", "class", "kind", "name", "category", "tile", "tiletype", "tile_type", "entity", "use",
}

// propertyNames lists what some properties call their owner: the value of "type", and the name of each that is true.
func propertyNames(p tmx.Properties) (names []string) {
	if len(p) == 0 {
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(p)) {
		if slices.Contains(kindProperties, name) {
			names = append(names, p[name])
		} else if p[name] == "true" || wording.Fold(p[name]) == name {
			names = append(names, strings.TrimPrefix(strings.TrimPrefix(name, "is"), "_"))
		}
	}
	return names
}

func tileMeaning(t *tmx.Tile) meaning {
	m := cmp.Or(meaningOf(t.Class), meaningOf(propertyNames(t.Properties)...))
	if m != (meaning{}) {
		return m
	}
	// A picture of a player is as often a statue or a bystander.
	pictured := meaningOf(t.File, t.Set.Name)
	if !pictured.door && !pictured.stairs || len(singulars(t.Set.Name)) > 2 && t.File == "" {
		return meaning{}
	}
	return meaning{door: pictured.door, stairs: pictured.stairs, drawn: true}
}

// objectMeaning reads an object's class and name. Only one that has neither, or that is one of a layer of
// doors, takes its layer's.
func objectMeaning(o *tmx.Object, ofLayer meaning) meaning {
	m := meaningOf(o.Class, o.Name)
	if byName := meaningOf(o.Name); m.rank > 0 && m.rank < playerStart {
		m.rank = max(m.rank, byName.rank)
		if hasWord(singulars(o.Name), otherSpawners) {
			m.rank = 0
		}
	}
	m = cmp.Or(m, meaningOf(propertyNames(o.Properties)...))
	if o.Tile != nil {
		m = cmp.Or(m, tileMeaning(o.Tile))
	}
	if len(words(o.Name+o.Class)) > 0 {
		ofLayer.rank = 0
	}
	return surer(m, ofLayer)
}

// surer is what a thing means by itself, unless that is nothing or came with its art and its layer says more.
func surer(own, ofLayer meaning) meaning {
	if own.drawn && (ofLayer.door || ofLayer.stairs) {
		own.drawn = false
	}
	return cmp.Or(own, ofLayer)
}
