package play

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"unseen/game"
	"unseen/maps"
)

// topLevel is the highest level that the rules allow a hero.
const topLevel = 10

// Campaign is one party's way through a list of adventures. Its methods never
// change it, so a save under way may share it.
type Campaign struct {
	// Adventures names built-in adventures or, with Own, its maps, in order. A save keeps its own list.
	Adventures []string `json:"adventures"`
	// Own is an author's campaign, which a save carries whole, and Title is its title.
	// The built-in campaign has neither.
	Own   *maps.Campaign `json:"-"`
	Title string         `json:"title,omitempty"`
	// Won counts the adventures behind the party, and so is the index of the next.
	Won int `json:"won"`
	// Party is the heroes as they enter that adventure.
	Party      []game.Member   `json:"party"`
	Rules      game.RuleSet    `json:"rules,omitempty"`
	Difficulty game.Difficulty `json:"difficulty"`
	Variants   []game.Variant  `json:"variants,omitempty"`
	Seed       uint64          `json:"seed,string"`
	Defeats    int             `json:"defeats,omitempty"`
	// Camped is a party between adventures, choosing its improvements.
	Camped bool `json:"camped,omitempty"`
	// Picks has each camped hero's improvement, or "". It may change until the party goes Onward.
	Picks [game.MaxParty]string `json:"picks,omitzero"`
	// Prize is the one that the camped party has taken, or "". It too may change until then.
	Prize string `json:"prize,omitempty"`
	// Baggage has the items that no hero carries.
	Baggage []string `json:"baggage,omitempty"`
}

// NewCampaign starts the party of a setup, or with none the first adventure's own, at that adventure's level.
func NewCampaign(adventures []string, setup game.Setup) Campaign {
	c := Campaign{Adventures: adventures, Rules: setup.Rules, Difficulty: setup.Difficulty, Variants: setup.Variants,
		Seed: setup.Seed}
	for _, member := range setup.Party {
		c.Party = append(c.Party, game.Member{Kind: member.Kind})
	}
	return c
}

// CampaignOf is NewCampaign for the chapters of a tale.
func CampaignOf(tale *maps.Campaign, setup game.Setup) Campaign {
	if builtin, names := maps.BuiltinCampaign(); tale == builtin {
		return NewCampaign(names, setup)
	}
	c := NewCampaign(nil, setup)
	c.Own, c.Title = tale, tale.Title
	for _, chapter := range tale.Chapters {
		c.Adventures = append(c.Adventures, chapter.Map)
	}
	return c
}

// Tale is the campaign's chapters and story.
func (c Campaign) Tale() *maps.Campaign {
	builtin, _ := maps.BuiltinCampaign()
	return cmp.Or(c.Own, builtin)
}

// chapter is that of an adventure, by its place in Adventures. It is empty if the tale has none for it.
func (c Campaign) chapter(index int) maps.Chapter {
	if index < 0 || index >= len(c.Adventures) {
		return maps.Chapter{}
	}
	if c.Own == nil {
		_, names := maps.BuiltinCampaign()
		index = slices.Index(names, c.Adventures[index])
	}
	if index < 0 || index >= len(c.Tale().Chapters) {
		return maps.Chapter{}
	}
	return c.Tale().Chapters[index]
}

// Story is what is told before the next adventure.
func (c Campaign) Story() string { return c.chapter(c.Won).Story }

// Aftermath is what is told after the adventure last won.
func (c Campaign) Aftermath() string { return c.chapter(c.Won - 1).After }

// Next opens the dungeon of the next adventure.
func (c Campaign) Next() (Dungeon, error) {
	if c.Own == nil {
		return Resolve(c.Adventures[c.Won], c.Setup(nil))
	}
	m, err := c.Own.Open(c.Won)
	if err != nil {
		return Dungeon{}, err
	}
	d := Load(m, "")
	d.Walls = c.Own.Chapters[c.Won].Walls
	return d, nil
}

// Validate reports what a damaged save has made impossible.
func (c Campaign) Validate() error {
	switch {
	case c.Won < 0 || c.Won > len(c.Adventures) || c.Finished() && !c.Camped:
		return fmt.Errorf("the campaign is at adventure %d of %d", c.Won+1, len(c.Adventures))
	case len(c.Party) == 0 || len(c.Party) > game.MaxParty:
		return fmt.Errorf("the campaign has a party of %d", len(c.Party))
	}
	return nil
}

// Finished reports whether every adventure is won.
func (c Campaign) Finished() bool { return c.Won == len(c.Adventures) }

// Precedes reports whether another campaign has the same terms and heroes, and has got further.
func (c Campaign) Precedes(other Campaign) bool {
	sameKind := func(a, b game.Member) bool { return a.Kind == b.Kind }
	if c.Title != other.Title || c.Seed != other.Seed || c.Rules != other.Rules ||
		c.Difficulty != other.Difficulty || !slices.Equal(c.Variants, other.Variants) ||
		!slices.EqualFunc(c.Party, other.Party, sameKind) {
		return false
	}
	return c.Won < other.Won || c.Won == other.Won && (c.Defeats < other.Defeats || c.Camped && !other.Camped)
}

// Setup is the terms of the next adventure. Every attempt has dice of its own.
func (c Campaign) Setup(library *game.Library) game.Setup {
	return game.Setup{Library: library, Seed: c.Seed + uint64(c.Won+c.Defeats), Party: c.Party,
		Rules: c.Rules, Difficulty: c.Difficulty, Variants: c.Variants, Menace: c.Menace()}
}

// Menace is what the next adventure gains from its place in the campaign.
func (c Campaign) Menace() game.Menace { return c.chapter(c.Won).Menace }

// Camp is the campaign after its adventure was won in s: each hero keeps what it
// carries, in its pack or in the baggage, and gains a level.
// A freed captive stays if it is a hero and there is room.
// A party that is already camped gains nothing more.
func (c Campaign) Camp(s *game.State) (Campaign, error) {
	if c.Camped {
		return c, nil
	}
	if s.Outcome() != game.Victory {
		return c, errors.New("the adventure has not been won")
	}
	c.Won, c.Camped, c.Party = c.Won+1, true, nil
	c.Rules, c.Baggage = s.Brief().Rules, slices.Clone(c.Baggage)
	for _, hero := range s.Party() {
		kind, _ := s.Library().Kind(hero.Kind)
		if kind.Side != game.Hero || len(c.Party) == game.MaxParty {
			continue
		}
		level := min(hero.Level+1, topLevel)
		member := game.Member{Kind: hero.Kind, Level: level, Items: slices.Clone(hero.Items)}
		for _, learnt := range hero.Abilities {
			member.Abilities = append(member.Abilities, learnt.Name)
		}
		c.Party = append(c.Party, member)
	}
	c.fillSlots(s.Library())
	if c.Outfits() {
		c.unload(s.Library())
	}
	return c, nil
}

// Retry is the campaign after a defeat, with the party as it entered the adventure.
func (c Campaign) Retry() Campaign {
	c.Defeats++
	return c
}

// Improvements lists what a hero of the party may now choose from. It is empty
// once the hero has one for each level it gained.
func (c Campaign) Improvements(library *game.Library, hero int) []game.Item {
	member := c.Party[hero]
	kind, _ := library.Kind(member.Kind)
	var open []game.Item
	for _, name := range kind.Training {
		if item, ok := library.Item(name); ok && !slices.Contains(member.Items, name) {
			open = append(open, item)
		}
	}
	if learnt := len(kind.Training) - len(open); learnt >= member.Level-1 {
		return nil
	}
	return open
}

// Pick is the campaign with one of a hero's Improvements chosen, in place of any chosen before.
func (c Campaign) Pick(library *game.Library, hero int, name string) (Campaign, error) {
	if !c.mayLearn(library, hero, name) {
		return c, fmt.Errorf("the %s cannot learn %q now", c.Party[hero].Kind, name)
	}
	c.Picks[hero] = name
	return c, nil
}

func (c Campaign) mayLearn(library *game.Library, hero int, name string) bool {
	return slices.ContainsFunc(c.Improvements(library, hero), func(item game.Item) bool { return item.Name == name })
}

// Undecided is the first hero that has yet to Pick, if there is one.
func (c Campaign) Undecided(library *game.Library) (game.Member, bool) {
	for hero, member := range c.Party {
		if len(c.Improvements(library, hero)) > 0 && !c.mayLearn(library, hero, c.Picks[hero]) {
			return member, true
		}
	}
	return game.Member{}, false
}

// Onward is the campaign as the party leaves camp for its next adventure, having learnt what it picked.
func (c Campaign) Onward(library *game.Library) (Campaign, error) {
	if c.Finished() {
		return c, errors.New("the campaign is over")
	}
	if member, waiting := c.Undecided(library); waiting {
		return c, fmt.Errorf("the %s has yet to choose an improvement", member.Kind)
	}
	if c.PrizeWaits(library) {
		return c, errors.New("the party has yet to take its prize")
	}
	c.Party, c.Picks, c.Prize, c.Camped = c.trained(library), [game.MaxParty]string{}, "", false
	return c, nil
}

// trained is the party, having learnt what it picked.
func (c Campaign) trained(library *game.Library) []game.Member {
	party := slices.Clone(c.Party)
	for hero := range party {
		if c.mayLearn(library, hero, c.Picks[hero]) {
			party[hero].Items = append(slices.Clip(party[hero].Items), c.Picks[hero])
		}
	}
	return party
}
