package play

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"unseen/game"
	"unseen/maps"
)

// Uncharted is the name of the adventure that is generated from the seed.
const Uncharted = "uncharted"

// Dungeon is a map, with what the map itself cannot say.
type Dungeon struct {
	Map *maps.Map
	// Name is a built-in adventure's or Uncharted, and empty for a map from a file.
	Name string
	// Walls is the player's answer about the walls, as in maps.Options.
	Walls []string
	// Library is the content that the dungeon is played with.
	Library *game.Library
}

// Load is the dungeon of a map that has been opened.
func Load(m *maps.Map, name string) Dungeon { return Dungeon{Map: m, Name: name, Library: m.Library()} }

// ErrNoSuchAdventure is a word that names neither an adventure nor a file.
var ErrNoSuchAdventure = errors.New("there is no adventure or file")

// Resolve finds an adventure by its built-in name, as Uncharted, or else by the path
// of a map, folder or zip. An Uncharted one follows the setup's seed and party.
func Resolve(adventure string, setup game.Setup) (Dungeon, error) {
	m, name, err := find(adventure, setup)
	if err != nil {
		return Dungeon{}, err
	}
	return Load(m, name), nil
}

func find(adventure string, setup game.Setup) (m *maps.Map, name string, err error) {
	name = strings.ToLower(strings.TrimSpace(adventure))
	if name == Uncharted {
		m, err = maps.Generate(setup.Seed, meanLevel(setup.Party))
		return m, name, err
	}
	m, err = maps.Builtin(name)
	if !errors.Is(err, fs.ErrNotExist) {
		return m, name, err
	}
	m, err = openPath(adventure)
	if errors.Is(err, fs.ErrNotExist) {
		err = noSuchAdventure(adventure)
	}
	return m, "", err
}

func noSuchAdventure(adventure string) error {
	var names []string
	for _, listing := range maps.Builtins() {
		names = append(names, listing.Name)
	}
	return fmt.Errorf("%w called %q; the adventures are %s and %s",
		ErrNoSuchAdventure, adventure, strings.Join(names, ", "), Uncharted)
}

func meanLevel(party []game.Member) int {
	sum := 0
	for _, member := range party {
		sum += max(1, member.Level)
	}
	return max(1, (sum+len(party)/2)/max(1, len(party)))
}

// Adventure reads the game out of the map. The seed stocks a map that has no hero.
func (d Dungeon) Adventure(seed uint64) (game.Adventure, maps.Report, error) {
	return d.Map.Adventure(maps.Options{Walls: d.Walls, Seed: seed})
}

// Begin starts a new game in the dungeon. A setup with no library has the dungeon's.
func (d Dungeon) Begin(setup game.Setup) (*Session, error) {
	adventure, report, err := d.Adventure(setup.Seed)
	if err != nil {
		return nil, err
	}
	setup.Library = cmp.Or(setup.Library, d.Library)
	state, err := game.New(adventure, setup)
	if err != nil {
		return nil, err
	}
	setup.Rules = state.Brief().Rules
	return &Session{Dungeon: d, Game: Begin(state), Setup: setup, Report: report}, nil
}
