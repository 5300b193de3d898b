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
	"unseen/internal/ui/table/panel"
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
	r.CutTop(3)
	if p.numbers.follow(p.session.Campaign, p.library); hero < len(p.numbers.trained) {
		panel.Numbers(u.UI, r.CutTop(24), &p.numbers.trained[hero], &p.numbers.untrained[hero])
	}
	r.CutTop(3)
}

// A muster is a camped party's figures, with and without the improvements that it has picked.
type muster struct {
	of                 *play.Campaign
	trained, untrained []game.Figure
}

// follow takes up a campaign. For a party that cannot be mustered it is empty: that is told when it sets out.
func (m *muster) follow(c *play.Campaign, library *game.Library) {
	if m.of == c {
		return
	}
	unpicked := *c
	clear(unpicked.Picks[:])
	m.of = c
	m.trained, _ = c.Muster(library)
	m.untrained, _ = unpicked.Muster(library)
}

// weigh picks an offer that needs a second answer, or puts it down again.
func (p *camp) weigh(o offer) {
	if p.weighed == o.label {
		o.label = ""
	}
	p.held, p.weighed = nil, o.label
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
	choices, slots := c.Abilities(p.library, hero)
	if len(choices) == 0 {
		u.Label(r.CutTop(40), "Has no abilities", kit.Small.Aligned(kit.Centre))
	}
	for _, ability := range choices {
		o := offer{label: p.kind(hero).Title + ": " + ability.Title, title: ability.Title, about: words.Ability(ability),
			icon: intent.AbilityIcon(ability.Effect), chosen: slices.Contains(c.Party[hero].Abilities, ability.Name)}
		if p.weighed == o.label { // the question takes the room of its words, so that it is in view
			o.about = ""
		}
		switch taken := o.show(u, r.CutTop(o.height(u, r.W))); {
		case taken && !o.chosen && slots > 1 && len(c.Party[hero].Abilities) >= slots:
			p.weigh(o)
		case taken:
			p.change(c.Prepare(p.library, hero, ability.Name))
		}
		if p.weighed == o.label {
			p.exchanges(u, r, hero, ability)
		}
	}
}

// exchanges asks which of its abilities a hero gives up for another.
func (p *camp) exchanges(u *sheet.UI, r *kit.Rect, hero int, wanted game.Ability) {
	c := p.session.Campaign
	var exchanges []sheet.Action
	for _, name := range c.Party[hero].Abilities {
		dropped, _ := p.library.Ability(name)
		exchange := func() { p.change(c.Exchange(p.library, hero, name, wanted.Name)) }
		exchanges = append(exchanges, sheet.Act("Drop "+dropped.Title, exchange))
	}
	r.CutTop(3)
	u.Grid(r, len(exchanges), exchanges...)
}
