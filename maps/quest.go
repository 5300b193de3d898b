package maps

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"testing/fstest"

	"unseen/game"
	"unseen/internal/wording"
	"unseen/maps/internal/own"
	"unseen/maps/internal/source"
)

// A Quest is what an author hands to a player. It has either a Map or a Campaign.
type Quest struct {
	Map      *Map
	Campaign *Campaign
}

// OpenQuest is like Open, but takes a campaign.toml, or the one in a folder or zip, before any map.
// A campaign reads nothing outside its folder, and every one of its maps is read at once.
func OpenQuest(path string) (Quest, error) { return onDisk(path, quests).loadQuest() }

// OpenQuestFS is OpenQuest for a name in fsys.
func OpenQuestFS(fsys fs.FS, name string) (Quest, error) {
	return inFiles(fsys, name, quests).loadQuest()
}

var quests = source.Search{Campaigns: true}

// Bundle is a zip of the quest and every file that it uses, and of nothing else.
func (q Quest) Bundle() ([]byte, error) {
	if q.Campaign != nil {
		return q.Campaign.Bundle()
	}
	return q.Map.Bundle()
}

// LeftOut has a sentence for each map or data file that lies with the quest, but is no part of it.
func (q Quest) LeftOut() (sentences []string) {
	src := q.setting()
	if src == nil {
		return nil
	}
	if others := src.Unread().Maps; len(others) > 0 {
		sentences = append(sentences, fmt.Sprintf("no [[chapter]] of a %s names these maps, so they are left out: %s",
			source.CampaignName, wording.List(others)))
	}
	return append(sentences, own.Strays(src)...)
}

// Saved names those of the quest's files that have been saved since it was read. Like Map.Changed,
// it may be asked every second.
func (q Quest) Saved() []string {
	if src := q.setting(); src != nil {
		return src.Saved()
	}
	return nil
}

// Reload reads the quest afresh from where it came.
func (q Quest) Reload() (Quest, error) {
	switch {
	case q.Campaign == nil:
		m, err := q.Map.Reload()
		return Quest{Map: m}, err
	case q.Campaign.setting == nil:
		return q, nil
	}
	return q.Campaign.from.loadQuest()
}

// setting is nil for a campaign that is built in, or came in a save.
func (q Quest) setting() *source.Source {
	if q.Campaign != nil {
		return q.Campaign.setting
	}
	return q.Map.source
}

func (o origin) loadQuest() (Quest, error) {
	src, label, err := o.locate()
	if err != nil {
		return Quest{}, err
	}
	if !src.IsCampaign() {
		m, err := o.read(src, label)
		return Quest{Map: m}, err
	}
	c, err := readCampaign(src, label)
	if err != nil {
		return Quest{}, err
	}
	bundle, err := c.gather(src)
	if err != nil {
		return Quest{}, err
	}
	c.keep(bundle)
	c.from, c.setting = o, src
	return Quest{Campaign: c}, nil
}

// A Campaign is a chain of maps with a story between them. It never changes, and is safe to use from
// several goroutines. docs/packs.md describes its file.
type Campaign struct {
	Title, Intro        string
	EndingTitle, Ending string
	Chapters            []Chapter

	label  string
	typed  own.Campaign
	find   finder
	bundle func() ([]byte, error)
	// from and setting are the author's own files, if it was opened from those.
	from    origin
	setting *source.Source
}

// A Chapter is one adventure of a Campaign.
type Chapter struct {
	// Map is the path of its map from the campaign's file.
	Map string
	// Story is told before it, and After once it is won.
	Story, After string
	// Prizes names the items of which the party then takes one, as they were typed.
	Prizes []string
	// Walls is as in Options.
	Walls []string
	// Menace is for the game's Setup.
	Menace game.Menace
}

// UnbundleCampaign opens what Campaign.Bundle gave, in this release or an earlier one. It reads
// no map until that is opened.
func UnbundleCampaign(bundle []byte) (*Campaign, error) {
	src, err := inBundle(bundle)()
	if err != nil {
		return nil, err
	}
	c, err := readCampaign(src, source.CampaignName)
	if err == nil {
		c.keep(bundle)
	}
	return c, err
}

func inBundle(bundle []byte) finder {
	const name = "bundle"
	return inFiles(fstest.MapFS{name: {Data: bundle}}, name, quests).find
}

// keep has the campaign read from its bundle, whatever then becomes of its files.
func (c *Campaign) keep(bundle []byte) {
	c.find, c.bundle = inBundle(bundle), func() ([]byte, error) { return bundle, nil }
}

func readCampaign(src *source.Source, label string) (*Campaign, error) {
	typed, err := own.ReadCampaign(label, src.Map)
	if err != nil {
		return nil, err
	}
	c := &Campaign{Title: cmp.Or(typed.Title, "Untitled campaign"), Intro: typed.Intro,
		EndingTitle: cmp.Or(typed.EndingTitle, "The End"), Ending: typed.Ending, label: label, typed: typed}
	for _, chapter := range typed.Chapters {
		c.Chapters = append(c.Chapters, Chapter{
			Map: chapter.Map, Story: chapter.Story, After: chapter.After, Prizes: chapter.Prizes(), Walls: chapter.Walls,
			Menace: chapter.Menace,
		})
	}
	return c, nil
}

// gather reads every chapter, and bundles all that they use.
func (c *Campaign) gather(src *source.Source) ([]byte, error) {
	var shared []string
	for i, chapter := range c.typed.Chapters {
		m, err := c.readChapter(src, i)
		if err != nil {
			return nil, err
		}
		if i > 0 && !slices.Equal(m.content.Files, shared) {
			return nil, chapter.At.Faultf("%s has other data files than the first chapter; "+
				"keep one data folder, beside %s", wording.Quote(chapter.Map), source.CampaignName)
		}
		if err := chapter.CheckPrizes(m.Library()); err != nil {
			return nil, err
		}
		shared = m.content.Files
		if err := src.Include(m.source); err != nil {
			return nil, chapter.At.Faultf("%v", err)
		}
	}
	return src.Bundle()
}

func (c *Campaign) readChapter(src *source.Source, index int) (*Map, error) {
	chapter := c.typed.Chapters[index]
	name := wording.Quote(chapter.Map)
	found, err := src.Chapter(chapter.Map)
	missing, isMissing := errors.AsType[*source.MissingError](err)
	switch {
	case isMissing && missing.Outside:
		return nil, chapter.At.Faultf("the map %s lies outside the folder or zip, which reads nothing outside itself",
			name)
	case isMissing:
		return nil, chapter.At.Faultf("the map %s is missing", name)
	case err != nil:
		return nil, chapter.At.Faultf("the map %s cannot be read: %v", name, err)
	}
	label := filepath.Join(filepath.Dir(c.label), wording.Line(chapter.Map))
	return read(found, label, func() (*Map, error) { return c.Open(index) })
}

// Open reads the map of a chapter, by its index.
func (c *Campaign) Open(chapter int) (*Map, error) {
	if chapter < 0 || chapter >= len(c.typed.Chapters) {
		return nil, fmt.Errorf("%s has no chapter %d", c.label, chapter+1)
	}
	src, err := c.find()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", c.label, err)
	}
	m, err := c.readChapter(src, chapter)
	if err == nil && c.setting != nil {
		m.setting = c.setting
	}
	return m, err
}

// Bundle is a zip of the campaign's file and all that its maps use. It must not be changed.
func (c *Campaign) Bundle() ([]byte, error) { return c.bundle() }
