package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/sim"
)

const noAbility = "none"

// A loadout says which abilities the bot's heroes take. The zero loadout leaves them as they are.
type loadout struct {
	// named, if it is not nil, has all that any hero takes.
	named []string
	// tried is the only ability, or noAbility, of the heroes of one kind.
	kind, tried string
}

func (c *simCommand) loadout(library *game.Library) (l loadout, err error) {
	allowed := []string{noAbility}
	for _, ability := range library.Abilities {
		allowed = append(allowed, ability.Name)
	}
	for _, typed := range c.Abilities {
		name, err := choice("abilities", typed, allowed)
		if err != nil {
			return l, err
		}
		l.named = append(l.named, name)
	}
	l.kind, err = choice("compare", c.Compare, library.Names(game.Hero))
	return l, err
}

// fit is a party with the loadout's abilities.
func (l loadout) fit(library *game.Library, party []game.Member) []game.Member {
	party = slices.Clone(party)
	for i, member := range party {
		wanted := l.named
		if member.Kind == l.kind {
			wanted = []string{l.tried}
		}
		if wanted == nil {
			continue
		}
		kind, _ := library.Kind(member.Kind)
		unwanted := func(name string) bool { return !slices.Contains(wanted, name) }
		party[i].Abilities = slices.DeleteFunc(slices.Clone(kind.Abilities), unwanted)
	}
	return party
}

type comparison struct {
	Hero      string          `json:"hero"`
	Abilities []abilityReport `json:"abilities"`
}

type abilityReport struct {
	Ability  string     `json:"ability"`
	Games    int        `json:"games"`
	HeroWins int        `json:"hero_wins"`
	WinRate  float64    `json:"win_rate"`
	Interval [2]float64 `json:"win_rate_interval"`
	Uses     int        `json:"uses"`
}

// compare plays the same seeds with a hero having no ability, and then each of its own.
func (c *simCommand) compare(out io.Writer, stderr diagnostics, offer play.Offer, setup game.Setup, l loadout) error {
	if c.Heatmap != "" {
		return usageError{errors.New("--heatmap cannot go with --compare")}
	}
	kind, _ := setup.Library.Kind(l.kind)
	all := comparison{Hero: l.kind}
	for _, l.tried = range append([]string{noAbility}, kind.Abilities...) {
		trials, err := c.trials(stderr, offer, setup, l)
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(trials[0].party, func(m game.Member) bool { return m.Kind == l.kind }) {
			return usageError{fmt.Errorf("--compare names the %s, so put it in the --party", l.kind)}
		}
		r := newAbilityReport(l.tried, trials)
		all.Abilities = append(all.Abilities, r)
		if !c.JSON {
			fmt.Fprintf(out, "%s with %-14s wins %5.1f%% of %d (%.1f%% to %.1f%%), and uses it %.1f times a game\n",
				printable(kind.Title), r.Ability, 100*r.WinRate, r.Games, 100*r.Interval[0], 100*r.Interval[1],
				float64(r.Uses)/float64(r.Games))
		}
	}
	if c.JSON {
		return json.NewEncoder(out).Encode(all)
	}
	return nil
}

// trials plays an adventure, or each chapter of a campaign.
func (c *simCommand) trials(stderr diagnostics, offer play.Offer, setup game.Setup, l loadout) ([]trial, error) {
	if offer.Tale == nil {
		played, err := c.play(stderr, offer.Dungeon, setup, l, [][]game.Member{setup.Party}, nil)
		return []trial{played}, err
	}
	var trials []trial
	err := c.chapters(stderr, play.CampaignOf(offer.Tale, setup), setup, l, func(_ string, played trial) {
		trials = append(trials, played)
	})
	return trials, err
}

func newAbilityReport(ability string, trials []trial) abilityReport {
	r := abilityReport{Ability: ability}
	for _, played := range trials {
		r.Games += played.totals.Games
		r.HeroWins += played.totals.Outcomes[game.Victory]
		r.Uses += played.totals.Abilities[ability]
	}
	sum := sim.Totals{Games: r.Games, Outcomes: map[game.Outcome]int{game.Victory: r.HeroWins}}
	r.WinRate, r.Interval[0], r.Interval[1] = sum.WinRate()
	return r
}
