package play

import (
	"errors"
	"fmt"
	"slices"

	"unseen/game"
	"unseen/internal/wording"
)

const (
	// PackSize is the most gear and supplies with which a hero leaves camp. Training takes no room.
	PackSize = 4
	// SecondAbilityLevel is that from which a hero takes two abilities into an adventure.
	SecondAbilityLevel = 6
)

// Holder is who has an item in camp: a hero, by its place in the party, or the Baggage.
type Holder int

// Baggage holds what no hero takes along. It waits in camp.
const Baggage Holder = -1

// Outfits reports whether camp offers abilities, prizes and trading, and limits what a hero carries.
// Under the classic rules it does none of that.
func (c Campaign) Outfits() bool { return c.Rules == game.Standard }

// copied is the campaign with a party and baggage that may be changed in place.
func (c Campaign) copied() Campaign {
	c.Party, c.Baggage = slices.Clone(c.Party), slices.Clone(c.Baggage)
	for i := range c.Party {
		member := &c.Party[i]
		member.Items, member.Abilities = slices.Clone(member.Items), slices.Clone(member.Abilities)
	}
	return c
}

func (c *Campaign) belongings(holder Holder) *[]string {
	if holder == Baggage {
		return &c.Baggage
	}
	return &c.Party[holder].Items
}

// Holders lists the heroes, and then the Baggage.
func (c Campaign) Holders() (holders []Holder) {
	for hero := range c.Party {
		holders = append(holders, Holder(hero))
	}
	return append(holders, Baggage)
}

// Pack lists a holder's gear and supplies.
func (c Campaign) Pack(library *game.Library, holder Holder) (pack []game.Item) {
	for _, name := range *c.belongings(holder) {
		if item, known := library.Item(name); known && !item.Training {
			pack = append(pack, item)
		}
	}
	return pack
}

// Refuses is why a holder cannot take an item, or nil.
func (c Campaign) Refuses(library *game.Library, holder Holder, item game.Item) error {
	if holder == Baggage {
		return nil
	}
	kind, _ := library.Kind(c.Party[holder].Kind)
	switch gear := item.Effect == ""; {
	case gear && slices.Contains(c.Party[holder].Items, item.Name):
		return fmt.Errorf("the %s has one already", kind.Title)
	case gear && !kind.Gains(item):
		return fmt.Errorf("the %s has no use for it", kind.Title)
	case len(c.Pack(library, holder)) >= PackSize:
		return fmt.Errorf("the %s can carry no more than %d things", kind.Title, PackSize)
	}
	return nil
}

// Give is the campaign with an item passed from one holder to another.
func (c Campaign) Give(library *game.Library, name string, from, to Holder) (Campaign, error) {
	item, _ := library.Item(name)
	if !c.Camped || !c.Outfits() || !slices.Contains(c.Pack(library, from), item) {
		return c, errors.New("that cannot be handed over")
	}
	if err := c.Refuses(library, to, item); err != nil {
		return c, err
	}
	c = c.copied()
	c.take(from, name)
	c.put(to, name)
	return c, nil
}

func (c *Campaign) put(holder Holder, name string) {
	*c.belongings(holder) = append(*c.belongings(holder), name)
}

// take removes one of an item from a holder, and reports whether it had any.
func (c *Campaign) take(holder Holder, name string) bool {
	items := c.belongings(holder)
	i := slices.Index(*items, name)
	if i >= 0 {
		*items = slices.Delete(*items, i, i+1)
	}
	return i >= 0
}

// leastLaden is the hero that carries least, of those that can take an item, or else the Baggage.
func (c Campaign) leastLaden(library *game.Library, item game.Item) Holder {
	best, least := Baggage, PackSize
	for hero := range Holder(len(c.Party)) {
		if load := len(c.Pack(library, hero)); load < least && c.Refuses(library, hero, item) == nil {
			best, least = hero, load
		}
	}
	return best
}

// unload moves to the Baggage what each hero has found beyond its PackSize, the latest first.
func (c *Campaign) unload(library *game.Library) {
	for hero := range Holder(len(c.Party)) {
		pack := c.Pack(library, hero)
		for _, item := range pack[min(len(pack), PackSize):] {
			c.take(hero, item.Name)
			c.put(Baggage, item.Name)
		}
	}
}

// Prizes lists what the chapter just won offers, of which the party takes one.
func (c Campaign) Prizes(library *game.Library) (prizes []game.Item) {
	if !c.Camped || !c.Outfits() || c.Finished() {
		return nil
	}
	for _, name := range c.chapter(c.Won - 1).Prizes {
		named := func(item game.Item) bool { return wording.Key(item.Name) == wording.Key(name) }
		if i := slices.IndexFunc(library.Items, named); i >= 0 {
			prizes = append(prizes, library.Items[i])
		}
	}
	return prizes
}

// Claim is the campaign with one of its Prizes taken, in place of any taken before in this camp.
func (c Campaign) Claim(library *game.Library, name string) (Campaign, error) {
	item, _ := library.Item(name)
	if name == c.Prize && slices.Contains(c.Prizes(library), item) {
		return c, nil
	}
	return c.ClaimFor(library, name, c.unclaimed().leastLaden(library, item))
}

// ClaimFor is Claim for a holder of the player's choice.
func (c Campaign) ClaimFor(library *game.Library, name string, to Holder) (Campaign, error) {
	item, _ := library.Item(name)
	if !slices.Contains(c.Prizes(library), item) {
		return c, fmt.Errorf("%q is not on offer", name)
	}
	claimed := c.unclaimed()
	if err := claimed.Refuses(library, to, item); err != nil {
		return c, err
	}
	claimed.Prize = name
	claimed.put(to, name)
	return claimed, nil
}

// unclaimed is a copy of the campaign that has given its Prize back.
func (c Campaign) unclaimed() Campaign {
	c = c.copied()
	for _, holder := range slices.Backward(c.Holders()) {
		if c.take(holder, c.Prize) {
			break
		}
	}
	c.Prize = ""
	return c
}

// PrizeWaits reports whether the party has yet to Claim one.
func (c Campaign) PrizeWaits(library *game.Library) bool {
	return c.Prize == "" && len(c.Prizes(library)) > 0
}

// Abilities lists those that a hero may choose among, and how many of them it takes along.
func (c Campaign) Abilities(library *game.Library, hero int) (choices []game.Ability, slots int) {
	if !c.Outfits() {
		return nil, 0
	}
	kind, _ := library.Kind(c.Party[hero].Kind)
	for _, name := range kind.Abilities {
		ability, _ := library.Ability(name)
		choices = append(choices, ability)
	}
	slots = 1
	if c.Party[hero].Level >= SecondAbilityLevel {
		slots = 2
	}
	return choices, min(slots, len(choices))
}

// Prepare is the campaign with a hero taking an ability along, in place of the one that it chose longest ago.
func (c Campaign) Prepare(library *game.Library, hero int, name string) (Campaign, error) {
	choices, slots := c.Abilities(library, hero)
	ability, _ := library.Ability(name)
	if !c.Camped || !slices.Contains(choices, ability) {
		return c, fmt.Errorf("the %s cannot take %q now", c.Party[hero].Kind, name)
	}
	c = c.copied()
	chosen := slices.DeleteFunc(c.Party[hero].Abilities, func(other string) bool { return other == name })
	chosen = append(chosen, name)
	c.Party[hero].Abilities = chosen[max(0, len(chosen)-slots):]
	return c, nil
}

// Exchange is Prepare in place of an ability of the player's choice.
func (c Campaign) Exchange(library *game.Library, hero int, dropped, name string) (Campaign, error) {
	without := c.copied()
	member := &without.Party[hero]
	member.Abilities = slices.DeleteFunc(member.Abilities, func(other string) bool { return other == dropped })
	prepared, err := without.Prepare(library, hero, name)
	if err != nil {
		return c, err
	}
	return prepared, nil
}

// fillSlots has each hero keep those of its abilities that are its own, and make up the number with the first.
func (c *Campaign) fillSlots(library *game.Library) {
	for hero := range c.Party {
		choices, slots := c.Abilities(library, hero)
		var own, chosen []string
		for _, ability := range choices {
			own = append(own, ability.Name)
		}
		for _, name := range slices.Concat(c.Party[hero].Abilities, own) {
			if len(chosen) < slots && slices.Contains(own, name) && !slices.Contains(chosen, name) {
				chosen = append(chosen, name)
			}
		}
		c.Party[hero].Abilities = chosen
	}
}
