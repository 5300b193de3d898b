package play

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"unseen/assets"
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
}

// ErrNoSuchAdventure is a word that names neither an adventure nor a file.
var ErrNoSuchAdventure = errors.New("there is no adventure or file")

// Resolve finds an adventure by its built-in name, as Uncharted, or else by the path
// of a map, folder or zip. An Uncharted one follows the setup's seed and party.
func Resolve(adventure string, setup game.Setup) (Dungeon, error) {
	name := strings.ToLower(strings.TrimSpace(adventure))
	if name == Uncharted {
		m, err := maps.Generate(setup.Seed, meanLevel(setup.Party))
		return Dungeon{Map: m, Name: Uncharted}, err
	}
	if m, err := maps.Builtin(name); !errors.Is(err, fs.ErrNotExist) {
		return Dungeon{Map: m, Name: name}, err
	}
	m, err := openPath(adventure)
	if errors.Is(err, fs.ErrNotExist) {
		var names []string
		for _, listing := range maps.Builtins() {
			names = append(names, listing.Name)
		}
		err = fmt.Errorf("%w called %q; the adventures are %s and %s", ErrNoSuchAdventure, adventure, strings.Join(names, ", "), Uncharted)
	}
	return Dungeon{Map: m}, err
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

// Begin starts a game in the dungeon. A setup with no library has the built-in one.
func (d Dungeon) Begin(setup game.Setup) (*Session, error) {
	adventure, report, err := d.Adventure(setup.Seed)
	if err != nil {
		return nil, err
	}
	setup.Library = cmp.Or(setup.Library, assets.Library())
	state, err := game.New(adventure, setup)
	if err != nil {
		return nil, err
	}
	return &Session{Dungeon: d, Game: Begin(state), Setup: setup, Report: report}, nil
}

// Session is all that a save holds: a game with its dungeon and setup, a campaign,
// or both. Use it from one goroutine.
type Session struct {
	Dungeon
	Game     *Game
	Setup    game.Setup
	Campaign *Campaign
	// Report is what Begin found in the map. It is not saved.
	Report maps.Report
	// ID names its autosave, once it has one.
	ID string
}

// Restart is a new session on the same map with the same setup, but with a seed of its own.
// With s.Setup.Seed it has the same dice. A campaign counts it as a defeat, and chooses the seed.
func (s *Session) Restart(seed uint64) (*Session, error) {
	if s.Game == nil {
		return nil, errors.New("there is no game to restart")
	}
	setup, campaign := s.Setup, s.Campaign
	setup.Seed = seed
	if campaign != nil {
		campaign = new(campaign.Retry())
		setup = campaign.Setup(setup.Library)
	}
	again, err := s.Begin(setup)
	if err != nil {
		return nil, err
	}
	again.Campaign = campaign
	return again, nil
}
