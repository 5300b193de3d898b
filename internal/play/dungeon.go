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

// An Offer is something to play: a Dungeon or, if Tale is set, a campaign.
type Offer struct {
	Dungeon
	Tale *maps.Campaign
}

// Offered is the offer of a quest that has been opened.
func Offered(q maps.Quest) Offer {
	if q.Campaign != nil {
		return Offer{Tale: q.Campaign}
	}
	return Offer{Dungeon: Load(q.Map, "")}
}

// Find looks for an adventure by its built-in name, as Uncharted, or else by the path of a map, campaign,
// folder or zip. An Uncharted one follows the setup's seed and party. Unless a file has that name,
// "campaign" is the built-in one.
func Find(adventure string, setup game.Setup) (Offer, error) {
	name := strings.ToLower(strings.TrimSpace(adventure))
	m, err := builtin(name, setup)
	if err == nil {
		return Offer{Dungeon: Load(m, name)}, nil
	}
	if !errors.Is(err, fs.ErrNotExist) {
		return Offer{}, err
	}
	q, err := openPath(adventure)
	switch {
	case err == nil:
		return Offered(q), nil
	case !errors.Is(err, fs.ErrNotExist):
		return Offer{}, err
	case name == "campaign":
		tale, _ := maps.BuiltinCampaign()
		return Offer{Tale: tale}, nil
	}
	return Offer{}, noSuchAdventure(adventure)
}

func builtin(name string, setup game.Setup) (*maps.Map, error) {
	if name == Uncharted {
		return maps.Generate(setup.Seed, meanLevel(setup.Party))
	}
	if setup.Rules == game.Classic {
		if m, err := maps.Builtin(classicPrefix + name); err == nil {
			return m, nil
		}
	}
	return maps.Builtin(name)
}

// classicPrefix names the map of a built-in adventure that is drawn for the classic rules.
const classicPrefix = "classic-"

// under is the dungeon as it is drawn for a setup's rules.
func (d Dungeon) under(setup game.Setup) (Dungeon, error) {
	if d.Name == "" || d.Name == Uncharted || setup.Rules != game.Classic {
		return d, nil
	}
	m, err := builtin(d.Name, setup)
	d.Map = m
	return d, err
}

// Resolve is Find for one adventure. Of a campaign it gives the first.
func Resolve(adventure string, setup game.Setup) (Dungeon, error) {
	offer, err := Find(adventure, setup)
	if err != nil {
		return Dungeon{}, err
	}
	return offer.First()
}

// First is the dungeon in which play begins.
func (o Offer) First() (Dungeon, error) {
	if o.Tale == nil {
		return o.Dungeon, nil
	}
	return CampaignOf(o.Tale, game.Setup{}).Next()
}

// Begin starts a new game, or a new campaign.
func (o Offer) Begin(setup game.Setup) (*Session, error) {
	if o.Tale == nil {
		return o.Dungeon.Begin(setup)
	}
	return CampaignOf(o.Tale, setup).Begin()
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
	d, err := d.under(setup)
	if err != nil {
		return nil, err
	}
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
