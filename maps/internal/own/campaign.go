package own

import (
	"cmp"
	"slices"

	"unseen/game"
	"unseen/internal/content"
	"unseen/internal/typed"
	"unseen/internal/wording"
	"unseen/maps/internal/limit"
	"unseen/maps/internal/source"
)

// A Campaign is what a campaign's file says.
type Campaign struct {
	Title, Intro, EndingTitle, Ending string
	Chapters                          []Chapter
}

// A Chapter is one map of a campaign.
type Chapter struct {
	Map, Story, After string
	Walls             []string
	Menace            game.Menace
	// prizes are as they were typed, with their places.
	prizes []typed.Value
	// At is where the map is named.
	At typed.Value
}

const longestTitle, longestPath, mostPrizes = 100, 400, 6

// ReadCampaign reads a campaign's file. Faults call it by its name.
func ReadCampaign(name string, file *source.File) (Campaign, error) {
	top, err := typed.TOML(name, file.Data)
	if err != nil {
		return Campaign{}, err
	}
	fields, err := top.Fields("chapter", "title", "intro", "ending_title", "ending")
	var c Campaign
	for _, v := range fields {
		err = cmp.Or(err, c.set(v))
	}
	if err == nil && len(c.Chapters) == 0 {
		err = top.Faultf("it has no [[chapter]]")
	}
	return c, err
}

func (c *Campaign) set(v typed.Value) (err error) {
	switch v.Key {
	case "title":
		c.Title, err = v.Line(longestTitle)
	case "intro":
		c.Intro, err = v.Text(limit.Story)
	case "ending_title":
		c.EndingTitle, err = v.Line(longestTitle)
	case "ending":
		c.Ending, err = v.Text(limit.Story)
	case "chapter":
		c.Chapters, err = readChapters(v.List())
	}
	return err
}

func readChapters(list []typed.Value) ([]Chapter, error) {
	if len(list) > limit.Chapters {
		return nil, list[limit.Chapters].Faultf("there are more than the limit of %d chapters", limit.Chapters)
	}
	chapters := make([]Chapter, len(list))
	for i, table := range list {
		fields, err := table.Fields("map", "story", "after", "prizes", "walls", "menace")
		for _, v := range fields {
			err = cmp.Or(err, chapters[i].set(v))
		}
		if err != nil {
			return nil, err
		}
		if chapters[i].Map == "" {
			return nil, table.Faultf(`this chapter names no map; add a line such as map = "dungeon.tmx"`)
		}
	}
	return chapters, nil
}

func (c *Chapter) set(v typed.Value) (err error) {
	switch v.Key {
	case "map":
		c.At = v
		c.Map, err = v.Line(longestPath)
	case "story":
		c.Story, err = v.Text(limit.Story)
	case "after":
		c.After, err = v.Text(limit.Story)
	case "prizes":
		c.prizes = v.List()
		if len(c.prizes) > mostPrizes {
			err = v.Faultf("prizes lists more than the limit of %d", mostPrizes)
		}
	case "menace":
		c.Menace, err = content.Menace(v)
	case "walls":
		for _, element := range v.List() {
			wall, fault := element.Line(longestTitle)
			c.Walls, err = append(c.Walls, wall), cmp.Or(err, fault)
		}
	}
	return err
}

// Prizes lists the chapter's as they were typed. One that is no text is left for CheckPrizes to report.
func (c Chapter) Prizes() (names []string) {
	for _, v := range c.prizes {
		name, _ := v.Line(longestTitle)
		names = append(names, name)
	}
	return names
}

// CheckPrizes reports a prize that is no gear or supply of a library, or is listed twice.
func (c Chapter) CheckPrizes(library *game.Library) error {
	var choices, met []string
	for _, item := range library.Items {
		if !item.Training {
			choices = append(choices, item.Name)
		}
	}
	for _, v := range c.prizes {
		text, err := v.Line(longestTitle)
		name, known := typed.Match(text, choices)
		switch {
		case err != nil:
			return err
		case !known:
			return v.Faultf("prizes: %s is no gear or supply; %s", wording.Quote(text), wording.Hint(text, choices))
		case slices.Contains(met, name):
			return v.Faultf("prizes: %s is listed twice", wording.Quote(text))
		}
		met = append(met, name)
	}
	return nil
}
