package ui

import (
	"fmt"
	"slices"

	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
)

// inHand is the item that the player has picked up in camp, by its place in a holder's pack.
type inHand struct {
	from  play.Holder
	index int
}

func itemIcon(item game.Item) string {
	if item.Effect != "" {
		return "icon-potion"
	}
	return "icon-item"
}

func (p *camp) holderTitle(holder play.Holder) string {
	if holder == play.Baggage {
		return "Baggage"
	}
	return p.kind(int(holder)).Title
}

// thing paints one item of a pack. Picked up, it has a button under it for each other holder.
func (p *camp) thing(u *sheet.UI, r *kit.Rect, at inHand, item game.Item) {
	c, held := p.session.Campaign, p.held != nil && *p.held == at
	o := offer{label: p.holderTitle(at.from) + ": " + item.Title, title: item.Title, about: item.About,
		icon: itemIcon(item), chosen: held}
	if o.show(u, r.CutTop(o.height(u, r.W))) {
		p.held, p.weighed = &at, ""
		if held {
			p.held = nil
		}
	}
	if !held {
		return
	}
	r.CutTop(3)
	others := slices.DeleteFunc(c.Holders(), func(to play.Holder) bool { return to == at.from })
	p.gifts(u, r, others, func(to play.Holder) (play.Campaign, error) { return c.Give(p.library, item.Name, at.from, to) })
}

func (p *camp) pack(u *sheet.UI, r *kit.Rect, hero int) {
	pack := p.session.Campaign.Pack(p.library, play.Holder(hero))
	u.Label(r.CutTop(20), fmt.Sprintf("Carries %d of %d", len(pack), play.PackSize), kit.Small)
	for i, item := range pack {
		p.thing(u, r, inHand{play.Holder(hero), i}, item)
	}
}

func (p *camp) baggage(u *sheet.UI, r *kit.Rect) {
	pack := p.session.Campaign.Pack(p.library, play.Baggage)
	if len(pack) == 0 {
		return
	}
	column := r.Centred(660, r.H)
	u.Caption(&column, "In the baggage, which stays in camp")
	for i, item := range pack {
		p.thing(u, &column, inHand{play.Baggage, i}, item)
	}
	r.Y = column.Y
}

// prizes shows those on offer. One that is picked is taken once the player has said who carries it.
func (p *camp) prizes(u *sheet.UI, r *kit.Rect) {
	const narrowest = 215
	c := p.session.Campaign
	prizes := c.Prizes(p.library)
	if len(prizes) == 0 {
		return
	}
	offers, tallest := make([]offer, len(prizes)), 0.0
	row := r.Centred(float64(len(prizes))*330, r.H)
	least := max(narrowest, row.W/float64(len(prizes))-sheet.Gap)
	for i, item := range prizes {
		offers[i] = offer{label: "Prize: " + item.Title, title: item.Title, about: item.About, icon: itemIcon(item)}
		offers[i].chosen = p.weighed == offers[i].label || p.weighed == "" && c.Prize == item.Name
		tallest = max(tallest, offers[i].height(u, least))
	}
	u.Caption(&row, "The prize: take one")
	sheet.Tiles(&row, len(offers), least, tallest, func(i int, cell kit.Rect) {
		if offers[i].show(u, cell) {
			p.weigh(offers[i])
		}
	})
	if i := slices.IndexFunc(offers, func(o offer) bool { return o.label == p.weighed }); i >= 0 {
		u.Caption(&row, "Who takes the "+prizes[i].Title+"?")
		p.gifts(u, &row, c.Holders(), func(to play.Holder) (play.Campaign, error) {
			return c.ClaimFor(p.library, prizes[i].Name, to)
		})
	}
	r.Y = row.Y
}

// gifts has a button for each of some holders, which says why not if the gift is refused.
func (p *camp) gifts(u *sheet.UI, r *kit.Rect, holders []play.Holder, give func(play.Holder) (play.Campaign, error)) {
	var gifts []sheet.Action
	for _, to := range holders {
		given, refusal := give(to)
		gift := sheet.Act("To "+p.holderTitle(to), func() { p.change(given, refusal) })
		if refusal != nil {
			gift.Tip, gift.Disabled = sentence(refusal.Error()), true
		}
		gifts = append(gifts, gift)
	}
	u.Grid(r, max(1, int(r.W/120)), gifts...)
}
