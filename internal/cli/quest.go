package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"

	"unseen/assets"
	"unseen/game"
	"unseen/maps"
)

// checkQuestCommand is check for a map or for each map of a campaign.
type checkQuestCommand struct{ checkCommand }

// checkedCampaign has each chapter, and all their warnings with the campaign's own.
type checkedCampaign struct {
	Title    string    `json:"title"`
	Chapters []checked `json:"chapters"`
	Warnings []string  `json:"warnings"`
	Notes    []string  `json:"notes,omitempty"`
}

func (c *checkQuestCommand) Run(out io.Writer) error {
	q, err := maps.OpenQuest(c.Map)
	if err != nil {
		return err
	}
	if q.Campaign != nil {
		return c.checkCampaign(out, q)
	}
	one, err := c.read(out, q.Map, nil)
	if err != nil {
		return err
	}
	one.Notes = append(one.Notes, unplacedKinds([]checked{one}, "is not on this map")...)
	one.Warnings = append(one.Warnings, q.LeftOut()...)
	if c.JSON {
		return json.NewEncoder(out).Encode(one)
	}
	fmt.Fprint(out, one.text())
	return printContent(out, one.library)
}

func (c *checkQuestCommand) checkCampaign(out io.Writer, q maps.Quest) error {
	tale, text := q.Campaign, out
	if c.JSON {
		text = io.Discard
	}
	fmt.Fprintf(text, "%s: a campaign\n", tale.Title)
	all := checkedCampaign{Title: tale.Title, Warnings: []string{}}
	var party []game.Member
	for i, chapter := range tale.Chapters {
		fmt.Fprintf(text, "\nChapter %d of %d, %s\n", i+1, len(tale.Chapters), chapter.Map)
		one, err := c.chapter(text, tale, i, party)
		if err != nil {
			return err
		}
		fmt.Fprint(text, one.text())
		if i == 0 {
			party = one.adventure.Party(one.library)
		}
		all.Chapters = append(all.Chapters, one)
		for _, warning := range one.Warnings {
			all.Warnings = append(all.Warnings, chapter.Map+": "+warning)
		}
	}
	all.Notes, all.Warnings = campaignNotes(all.Chapters, len(party)), append(all.Warnings, q.LeftOut()...)
	if c.JSON {
		return json.NewEncoder(out).Encode(all)
	}
	fmt.Fprint(out, "\n", remarks(all.Notes, q.LeftOut()))
	return printContent(out, all.Chapters[0].library)
}

func (c *checkQuestCommand) chapter(out io.Writer, tale *maps.Campaign, i int, party []game.Member) (checked, error) {
	m, err := tale.Open(i)
	if err != nil {
		return checked{}, err
	}
	one := c.checkCommand
	one.Walls = tale.Chapters[i].Walls
	return one.read(out, m, party)
}

// printContent says how a dungeon's library differs from the game's.
func printContent(out io.Writer, own *game.Library) error {
	base := assets.Library()
	differences := slices.Concat(
		differing(base.Kinds, own.Kinds, func(k game.Kind) string { return string(k.Side) + " " + k.Name }),
		differing(base.Items, own.Items, func(i game.Item) string { return "item " + i.Name }),
		differing(base.Spells, own.Spells, func(s game.Spell) string { return "spell " + s.Name }),
		differing(base.Abilities, own.Abilities, func(a game.Ability) string { return "ability " + a.Name }),
		differing(base.Overlords, own.Overlords, func(o game.Overlord) string { return "overlord " + o.Name }))
	if !reflect.DeepEqual(base.Cards, own.Cards) {
		differences = append(differences, fmt.Sprintf("an order deck of %d", len(own.Cards)))
	}
	if !slices.Equal(base.Timer, own.Timer) {
		differences = append(differences, fmt.Sprintf("a timer deck of %d", len(own.Timer)))
	}
	if len(differences) == 0 {
		return nil
	}
	_, err := fmt.Fprintf(out, "%-11s %s\n", "Its own:", strings.Join(differences, ", "))
	return err
}

// differing names the changed entries of a list, which keep their places, and the new ones after them.
func differing[T any](base, own []T, name func(T) string) (names []string) {
	for i, entry := range own {
		if i >= len(base) {
			names = append(names, name(entry))
		} else if !reflect.DeepEqual(entry, base[i]) {
			names = append(names, name(entry)+" (changed)")
		}
	}
	return names
}
