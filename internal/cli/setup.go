package cli

import (
	"fmt"
	"slices"
	"strings"

	"unseen/game"
	"unseen/internal/play"
)

// gameFlags are the choices that play and sim share.
type gameFlags struct {
	AI         string   `name:"ai" placeholder:"overlord|skirmish" help:"What runs the enemy, in place of the adventure's own AI."`
	Rules      string   `placeholder:"standard|classic" help:"Standard unless given. Classic is the first release's."`
	Party      []string `placeholder:"KIND" help:"1 to 4 of berserker, shieldbearer, ranger, mage, priest, rogue or your own."`
	Variant    []string `placeholder:"NAME" help:"Any of command-cards, guards, and zone-card or zone-die."`
	Difficulty string   `placeholder:"easy|normal|hard" help:"Normal unless given."`
	Walls      []string `placeholder:"LAYER|ID" help:"The layers or tile ids that are walls, for a map that does not say."`
}

// choice finds a typed word among those that a flag allows. "" stays "".
func choice[T ~string](flag, typed string, allowed []T) (T, error) {
	word := T(strings.ToLower(strings.TrimSpace(typed)))
	if word == "" || slices.Contains(allowed, word) {
		return word, nil
	}
	return "", usageError{
		fmt.Errorf(
			"--%s is %q, but must be one of %s",
			flag,
			typed,
			strings.ReplaceAll(strings.Trim(fmt.Sprint(allowed), "[]"), " ", ", "),
		),
	}
}

// find reads the flags against the adventure that a word names, whose own heroes may be in the party.
func (f gameFlags) find(adventure string, seed uint64) (play.Offer, game.Setup, error) {
	setup, err := f.setup(seed)
	if err != nil {
		return play.Offer{}, setup, err
	}
	offer, err := play.Find(adventure, setup)
	if err != nil {
		return offer, setup, err
	}
	offer.Walls = f.Walls
	first, err := offer.First()
	if err != nil {
		return offer, setup, err
	}
	setup.Library = first.Library
	setup.Party, err = f.party(first.Library)
	return offer, setup, err
}

func (f gameFlags) party(library *game.Library) (party []game.Member, err error) {
	for _, typed := range f.Party {
		kind, err := choice("party", typed, library.Names(game.Hero))
		if err != nil {
			return nil, err
		}
		if kind != "" {
			party = append(party, game.Member{Kind: kind})
		}
	}
	if len(party) > game.MaxParty {
		return nil, usageError{
			fmt.Errorf("--party names %d heroes, but a party has at most %d", len(party), game.MaxParty),
		}
	}
	return party, nil
}

// setup is all of the terms but the party.
func (f gameFlags) setup(seed uint64) (setup game.Setup, err error) {
	setup = game.Setup{Seed: seed}
	setup.AI, err = choice("ai", f.AI, setup.AI.Values())
	if err != nil {
		return setup, err
	}
	setup.Rules, err = choice("rules", f.Rules, setup.Rules.Values())
	if err != nil {
		return setup, err
	}
	setup.Difficulty, err = choice("difficulty", f.Difficulty, setup.Difficulty.Values())
	if err != nil {
		return setup, err
	}
	for _, typed := range f.Variant {
		variant, err := choice("variant", typed, game.Guards.Values())
		if err != nil {
			return setup, err
		} else if variant != "" {
			setup.Variants = append(setup.Variants, variant)
		}
	}
	if slices.Contains(setup.Variants, game.ZoneCard) && slices.Contains(setup.Variants, game.ZoneDie) {
		return setup, usageError{fmt.Errorf("--variant may have %s or %s, but not both", game.ZoneCard, game.ZoneDie)}
	}
	return setup, nil
}
