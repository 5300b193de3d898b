package cli

import (
	"bytes"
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

// checkedCampaign has the JSON of each chapter, and all their warnings.
type checkedCampaign struct {
	Title    string            `json:"title"`
	Chapters []json.RawMessage `json:"chapters"`
	Warnings []string          `json:"warnings"`
}

func (c *checkQuestCommand) Run(out io.Writer) error {
	q, err := maps.OpenQuest(c.Map)
	if err != nil {
		return err
	}
	switch {
	case q.Campaign != nil && c.JSON:
		return c.campaignJSON(out, q.Campaign)
	case q.Campaign != nil:
		return c.campaignText(out, q.Campaign)
	}
	if err := c.checkMap(out, q.Map); err != nil || c.JSON {
		return err
	}
	return printContent(out, q.Map.Library())
}

func (c *checkQuestCommand) chapter(out io.Writer, tale *maps.Campaign, index int) (*maps.Map, error) {
	m, err := tale.Open(index)
	if err != nil {
		return nil, err
	}
	one := c.checkCommand
	one.Walls = tale.Chapters[index].Walls
	return m, one.checkMap(out, m)
}

func (c *checkQuestCommand) campaignText(out io.Writer, tale *maps.Campaign) error {
	fmt.Fprintf(out, "%s: a campaign\n", tale.Title)
	var library *game.Library
	for i, chapter := range tale.Chapters {
		fmt.Fprintf(out, "\nChapter %d of %d, %s\n", i+1, len(tale.Chapters), chapter.Map)
		m, err := c.chapter(out, tale, i)
		if err != nil {
			return err
		}
		library = m.Library()
	}
	fmt.Fprintln(out)
	return printContent(out, library)
}

func (c *checkQuestCommand) campaignJSON(out io.Writer, tale *maps.Campaign) error {
	all := checkedCampaign{Title: tale.Title, Warnings: []string{}}
	for i, chapter := range tale.Chapters {
		var text bytes.Buffer
		if _, err := c.chapter(&text, tale, i); err != nil {
			return err
		}
		var one struct{ Warnings []string }
		if err := json.Unmarshal(text.Bytes(), &one); err != nil {
			return err
		}
		all.Chapters = append(all.Chapters, text.Bytes())
		for _, warning := range one.Warnings {
			all.Warnings = append(all.Warnings, chapter.Map+": "+warning)
		}
	}
	return json.NewEncoder(out).Encode(all)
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
