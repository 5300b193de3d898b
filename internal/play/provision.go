package play

import (
	"slices"

	"unseen/game"
)

// Provision is the campaign as the party bot leaves camp. Each hero learns its first improvement, the
// party takes the first prize that a hero could use, and the gear and then the supplies are shared out evenly.
func (c Campaign) Provision(library *game.Library) (Campaign, error) {
	for hero := range c.Party {
		if open := c.Improvements(library, hero); len(open) > 0 {
			c.Picks[hero] = open[0].Name
		}
	}
	if !c.Outfits() {
		return c.Onward(library)
	}
	c = c.copied()
	var pool []game.Item
	for _, holder := range c.Holders() {
		for _, item := range c.Pack(library, holder) {
			c.take(holder, item.Name)
			pool = append(pool, item)
		}
	}
	if prizes := c.Prizes(library); c.PrizeWaits(library) {
		prize := prizes[max(0, slices.IndexFunc(prizes, func(item game.Item) bool { return c.wants(library, item) }))]
		c.Prize, pool = prize.Name, append(pool, prize)
	}
	slices.SortStableFunc(pool, func(a, b game.Item) int { return packingOrder(a) - packingOrder(b) })
	for _, item := range pool {
		c.put(c.leastLaden(library, item), item.Name)
	}
	return c.Onward(library)
}

func (c Campaign) wants(library *game.Library, item game.Item) bool {
	takes := func(hero Holder) bool { return hero != Baggage && c.Refuses(library, hero, item) == nil }
	return slices.ContainsFunc(c.Holders(), takes)
}

// packingOrder puts gear with a boost first, then that which changes a rule, and supplies last.
func packingOrder(item game.Item) int {
	switch {
	case item.Effect != "":
		return 2
	case item.Prized():
		return 1
	}
	return 0
}
