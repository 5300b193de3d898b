package ui

import (
	"cmp"
	"fmt"
	"strings"

	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/save"
)

// headline is what a save is called in a list.
func headline(s save.Saved) string {
	switch {
	case s.Name != "":
		return s.Name
	case s.Campaign != nil:
		return save.CampaignTitle(s.Campaign)
	case s.State != nil:
		return cmp.Or(save.Tidy(s.State.Brief().Title), "Untitled")
	}
	return save.Tidy(s.ID)
}

// progress says where a save is and how far it has got.
func progress(s save.Saved) string {
	if !s.InCamp() {
		return save.Tidy(s.State.Brief().Title) + ", " + standing(s)
	}
	if s.Finished() {
		return fmt.Sprintf("All %d adventures won", s.Campaign.Won)
	}
	return fmt.Sprintf("In camp, %d of %d won", s.Campaign.Won, len(s.Campaign.Adventures))
}

// standing is the round of a save that is not in camp, with its outcome or its place in the campaign.
func standing(s save.Saved) string {
	text := fmt.Sprintf("round %d", s.State.Round())
	if outcome := s.State.Outcome(); outcome == game.Victory {
		text = "won in " + text
	} else if outcome != "" {
		text = "lost in " + text
	}
	if c := s.Campaign; c != nil {
		text += fmt.Sprintf(" (adventure %d of %d)", c.Won+1, len(c.Adventures))
	}
	return text
}

func when(s save.Saved) string { return s.Time.Format("2 Jan 2006, 15:04") }

func count(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return fmt.Sprintf("%d %s", n, thing)
}

var variantTitles = map[game.Variant]string{
	game.CommandCards: "command cards",
	game.Guards:       "guards",
	game.ZoneCard:     "zones by card",
	game.ZoneDie:      "zones by die",
}

// termsOf lists the choices that begin the same game, or the same campaign, again.
func termsOf(adventure string, state *game.State, c *play.Campaign) string {
	var terms []string
	if state != nil && (c == nil || !c.Camped) {
		terms = append(terms, enemies[state.Brief().AI].title)
	}
	var chosen game.Brief
	seed := "seed"
	if c == nil {
		chosen = state.Brief()
	} else {
		chosen = game.Brief{Rules: c.Rules, Difficulty: cmp.Or(c.Difficulty, game.Normal),
			Seed: c.Seed, Variants: c.Variants}
		seed = "campaign seed"
	}
	terms = append(terms, string(chosen.Difficulty), fmt.Sprint(seed, " ", chosen.Seed))
	if adventure == play.Uncharted && state != nil {
		terms = append(terms, fmt.Sprint("level ", state.Party()[0].Level))
	}
	if chosen.Rules == game.Classic {
		terms = append(terms, "classic rules")
	}
	for _, variant := range chosen.Variants {
		terms = append(terms, cmp.Or(variantTitles[variant], string(variant)))
	}
	return strings.Join(terms, " · ")
}

// partyOf is the kinds of a save's heroes.
func partyOf(s save.Saved) (kinds []string) {
	if s.InCamp() {
		for _, member := range s.Campaign.Party {
			kinds = append(kinds, member.Kind)
		}
		return kinds
	}
	for _, hero := range s.State.Party() {
		kinds = append(kinds, hero.Kind)
	}
	return kinds
}
