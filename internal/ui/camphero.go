package ui

import (
	"fmt"
	"slices"
	"strings"

	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
	"unseen/internal/ui/table/intent"
	"unseen/internal/ui/table/words"
)

var (
	offerTitleStyle = kit.Strong.Sized(13.5)
	offerTextStyle  = kit.Small.Sized(12)
)

// An offer is a tile in camp: something to choose, with what it does.
type offer struct {
	label, title, about, icon string
	chosen                    bool
}

func (o offer) height(u *sheet.UI, width float64) float64 {
	return 27 + u.Height(o.about, width-16, offerTextStyle)
}

// show paints the offer, and reports whether it was taken.
func (o offer) show(u *sheet.UI, r kit.Rect) bool {
	r = r.Pad(0, 1.5)
	taken := u.Tile(r, o.label, o.chosen)
	r = r.Pad(8, 3)
	head := r.CutTop(17)
	if o.chosen {
		u.Tick(head.CutRight(14).Centred(14, 14), kit.Gold)
	}
	if o.icon != "" {
		u.Sprite(o.icon, head.CutLeft(17))
		head.CutLeft(4)
	}
	u.Headline(head, o.title, offerTitleStyle)
	style := offerTextStyle
	if o.chosen {
		style = style.In(kit.Ivory)
	}
	u.Text(r, o.about, style)
	return taken
}

// A heroCard paints one part of a hero's column from the top of r, which it cuts.
type heroCard func(u *sheet.UI, r *kit.Rect, hero int)

// columns paints a card for each hero, as many to a row as fit, each as tall as the tallest.
func (p *camp) columns(u *sheet.UI, r *kit.Rect, card heroCard) {
	const narrowest, margin = 215, 7
	heroes := len(p.session.Campaign.Party)
	party := r.Centred(float64(heroes)*320, r.H)
	least := max(narrowest, party.W/float64(heroes)-sheet.Gap)
	across := max(1, int((party.W+sheet.Gap)/(least+sheet.Gap)))
	paint := func(inside kit.Rect, hero int) float64 {
		top := inside.Y
		p.head(u, &inside, hero)
		card(u, &inside, hero)
		return inside.Y - top
	}
	tallest := 0.0
	for hero := range heroes {
		inside := kit.R(0, 0, party.Column(0, across, sheet.Gap).W-2*margin, 1e4)
		tallest = max(tallest, u.Measure(func() float64 { return paint(inside, hero) }))
	}
	sheet.Tiles(&party, heroes, least, tallest+2*margin, func(hero int, cell kit.Rect) {
		u.Well(cell)
		paint(cell.Inset(margin), hero)
	})
	r.Y = party.Y
}

func (p *camp) kind(hero int) game.Kind {
	kind, _ := p.library.Kind(p.session.Campaign.Party[hero].Kind)
	return kind
}

func (p *camp) head(u *sheet.UI, r *kit.Rect, hero int) {
	head := r.CutTop(56)
	portrait := head.CutLeft(56)
	u.Round(portrait, 4, kit.Slate)
	u.Sprite(u.Portrait(p.kind(hero).Name), portrait)
	u.Outline(portrait, 4, 1.5, kit.Bronze)
	head.CutLeft(10)
	u.Headline(head.CutTop(30), p.kind(hero).Title, kit.Heading)
	u.Label(head.CutTop(20), fmt.Sprintf("Level %d", p.session.Campaign.Party[hero].Level), kit.Strong)
	r.CutTop(5)
}

// belongings lists a hero's items and training.
func belongings(library *game.Library, member game.Member) string {
	var has []string
	for _, name := range member.Items {
		item, _ := library.Item(name)
		has = append(has, item.Title)
	}
	if len(has) == 0 {
		has = []string{"nothing yet"}
	}
	return "Has " + strings.Join(has, ", ") + "."
}

func (p *camp) training(u *sheet.UI, r *kit.Rect, hero int) {
	c := p.session.Campaign
	open := c.Improvements(p.library, hero)
	if len(open) == 0 {
		u.Label(r.CutTop(40), "Nothing more to learn", kit.Strong.In(u.Palette.Good).Aligned(kit.Centre))
	}
	for _, item := range open {
		o := offer{label: p.kind(hero).Title + ": " + item.Title, title: item.Title, about: item.About,
			chosen: c.Picks[hero] == item.Name}
		if o.show(u, r.CutTop(o.height(u, r.W))) {
			p.change(c.Pick(p.library, hero, item.Name))
		}
	}
	r.CutTop(5)
	u.Flow(r, belongings(p.library, c.Party[hero]), offerTextStyle)
}

func (p *camp) abilities(u *sheet.UI, r *kit.Rect, hero int) {
	c := p.session.Campaign
	choices, _ := c.Abilities(p.library, hero)
	if len(choices) == 0 {
		u.Label(r.CutTop(40), "Has no abilities", kit.Small.Aligned(kit.Centre))
	}
	for _, ability := range choices {
		o := offer{label: p.kind(hero).Title + ": " + ability.Title, title: ability.Title, about: words.Ability(ability),
			icon: intent.AbilityIcon(ability.Effect), chosen: slices.Contains(c.Party[hero].Abilities, ability.Name)}
		if o.show(u, r.CutTop(o.height(u, r.W))) {
			p.change(c.Prepare(p.library, hero, ability.Name))
		}
	}
}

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
		p.held = &at
		if held {
			p.held = nil
		}
	}
	if !held {
		return
	}
	var gifts []sheet.Action
	for _, to := range c.Holders() {
		if to == at.from {
			continue
		}
		gift := sheet.Act("To "+p.holderTitle(to), func() { p.change(c.Give(p.library, item.Name, at.from, to)) })
		if refusal := c.Refuses(p.library, to, item); refusal != nil {
			gift.Tip = sentence(refusal.Error())
			gift.Disabled = true
		}
		gifts = append(gifts, gift)
	}
	r.CutTop(3)
	u.Grid(r, max(1, int(r.W/120)), gifts...)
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
		offers[i] = offer{label: "Prize: " + item.Title, title: item.Title, about: item.About, icon: itemIcon(item),
			chosen: c.Prize == item.Name}
		tallest = max(tallest, offers[i].height(u, least))
	}
	u.Caption(&row, "The prize: take one")
	sheet.Tiles(&row, len(offers), least, tallest, func(i int, cell kit.Rect) {
		if offers[i].show(u, cell) {
			p.change(c.Claim(p.library, prizes[i].Name))
		}
	})
	r.Y = row.Y
}
