package ui

import (
	"cmp"
	"fmt"
	"strings"

	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
	"unseen/maps"
)

// camp is the page between a campaign's adventures, and after its last.
type camp struct {
	session *play.Session
	library *game.Library
	// next names the adventure ahead, once it has been looked at.
	next    string
	scouted bool
	scroll  kit.Scroll
}

func newCamp(d *desk, s *play.Session) *camp {
	p := &camp{session: s, library: d.library, scouted: s.Campaign.Finished()}
	if s.Campaign.Own != nil {
		p.library = cmp.Or(s.Library, d.library)
	}
	return p
}

func (p *camp) cast() *maps.Map { return p.session.Map }

func (p *camp) update(*desk) route {
	if p.scouted {
		return nil
	}
	p.scouted = true
	c := *p.session.Campaign
	return background(func() (game.Adventure, error) {
		dungeon, err := c.Next()
		if err != nil {
			return game.Adventure{}, err
		}
		a, _, err := dungeon.Adventure(c.Seed)
		return a, err
	}, func(a game.Adventure, err error) route { // a fault is told when it is played
		if err == nil {
			p.next = fmt.Sprintf("Next: %s (%s)", a.Title, enemies[cmp.Or(a.AI, game.OverlordAI)].title)
		}
		return nil
	})
}

// pick is saved at once, and may be changed until the party leaves.
func (p *camp) pick(d *desk, hero int, improvement string) route {
	picked, err := p.session.Campaign.Pick(p.library, hero, improvement)
	if err != nil {
		return complain("Camp", err)
	}
	p.session.Campaign = &picked
	return d.keeper.autosave(p.session)
}

func (p *camp) onward(d *desk) route {
	return d.embark(entrance{story: true, advanced: true}, p.session.Onward(p.library))
}

func (p *camp) frame(d *desk) route {
	u, w, c := d.u, way{}, p.session.Campaign
	if c.Finished() {
		return p.ending(u)
	}
	r, left := u.Page("Camp", 1120, 660)
	if left {
		w.next = toMenu
	}
	onward := w.do("Onward", func() route { return p.onward(d) }).Main()
	if member, waiting := c.Undecided(p.library); waiting {
		kind, _ := p.library.Kind(member.Kind)
		onward.Disabled, onward.Label = true, kind.Title+" must choose"
	}
	keep := []sheet.Action{w.to("Save as", toSaveAs{p.session}), w.to("Export", d.keeper.export(p.session))}
	if u.Narrow() {
		u.Footer(&r, keep...)
		keep = nil
	}
	u.Footer(&r, append(keep, onward)...)
	u.Scroll(r, &p.scroll, func(r *kit.Rect) {
		road(u, r, c)
		u.Headline(r.CutTop(26), p.next, kit.Heading.Sized(17).Aligned(kit.Centre))
		tellStory(u, r, c.Story())
		u.Flow(r, "Each hero has gained a level, and chooses one improvement.", kit.Body.Aligned(kit.Centre))
		r.CutTop(sheet.Gap)
		p.party(d, &w, r)
	})
	return w.next
}

func (p *camp) party(d *desk, w *way, r *kit.Rect) {
	const narrowest = 215
	c, most, list := p.session.Campaign, 1, 0.0
	for hero, member := range c.Party {
		most = max(most, len(c.Improvements(p.library, hero)))
		list = max(list, d.u.Height(belongings(p.library, member), narrowest-14, belongingsStyle)+10)
	}
	party := r.Centred(float64(len(c.Party))*320, r.H)
	least := max(narrowest, party.W/float64(len(c.Party))-sheet.Gap)
	sheet.Tiles(&party, len(c.Party), least, 70+list+float64(most)*trainingHeight, func(hero int, card kit.Rect) {
		p.hero(d, w, card, hero, list)
	})
	r.Y = party.Y
}

// tellStory sets a story in a column that is easy to read.
func tellStory(u *sheet.UI, r *kit.Rect, story string) {
	if story == "" {
		return
	}
	width, style := min(r.W, 680), kit.Body.Sized(16).Aligned(kit.Centre)
	height := u.Height(story, width, style)
	u.Text(r.CutTop(height).Centred(width, height), story, style)
	u.Divider(r.CutTop(28))
}

// road shows the adventures behind and ahead.
func road(u *sheet.UI, r *kit.Rect, c *play.Campaign) {
	n := len(c.Adventures)
	line := r.CutTop(28).Centred(max(240, 48*float64(n)), 28)
	u.Line(2, kit.Bronze, line.Column(0, n, 0).Centre(), line.Column(n-1, n, 0).Centre())
	for i := range n {
		at := line.Column(i, n, 0).Centre()
		u.Disc(at, 11, kit.Black)
		switch {
		case i < c.Won:
			u.Disc(at, 10, kit.Gold)
			u.Tick(kit.Around(at, 12, 12), kit.Ink)
		case i == c.Won:
			u.Ring(at, 10, 2.5, kit.Gold)
			u.Disc(at, 4, kit.Gold)
		default:
			u.Ring(at, 9, 1.5, kit.Slate)
		}
	}
}

const trainingHeight = 40

var belongingsStyle = kit.Small.Sized(12)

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

func (p *camp) hero(d *desk, w *way, card kit.Rect, hero int, listHeight float64) {
	u, library, c := d.u, p.library, p.session.Campaign
	member := c.Party[hero]
	kind, _ := library.Kind(member.Kind)
	u.Well(card)
	card = card.Inset(7)
	head := card.CutTop(56)
	portrait := head.CutLeft(56)
	u.Round(portrait, 4, kit.Slate)
	u.Sprite(u.Portrait(kind.Name), portrait)
	u.Outline(portrait, 4, 1.5, kit.Bronze)
	head.CutLeft(10)
	u.Label(head.CutTop(30), kind.Title, kit.Heading)
	u.Label(head.CutTop(20), fmt.Sprintf("Level %d", member.Level), kit.Strong)

	u.Text(card.CutTop(listHeight).Move(0, 5), belongings(library, member), belongingsStyle)

	open := c.Improvements(library, hero)
	if len(open) == 0 {
		u.Label(card.CutTop(trainingHeight), "Ready to go on", kit.Strong.In(u.Palette.Good).Aligned(kit.Centre))
	}
	for _, item := range open {
		row := card.CutTop(trainingHeight).Pad(0, 1.5)
		if u.Tile(row, kind.Title+": "+item.Title, c.Picks[hero] == item.Name) {
			w.next = task(func() route { return p.pick(d, hero, item.Name) })
		}
		row = row.Pad(8, 3)
		if c.Picks[hero] == item.Name {
			u.Tick(kit.R(row.Right()-14, row.Y+2, 14, 14), kit.Gold)
		}
		u.Label(row.CutTop(17), item.Title, kit.Strong.Sized(13.5))
		u.Headline(row, item.About, kit.Small.Sized(12))
	}
}

func (p *camp) ending(u *sheet.UI) route {
	w, c := way{}, p.session.Campaign
	r, left := u.Page(c.Tale().EndingTitle, 760, 520)
	if left {
		w.next = toMenu
	}
	u.Footer(&r, w.to("Save as", toSaveAs{p.session}), w.to("Main menu", toMenu).Main())
	u.Scroll(r, &p.scroll, func(r *kit.Rect) {
		road(u, r, c)
		row := r.CutTop(160).Centred(float64(len(c.Party))*140, 160)
		u.Glow(row.Centre(), 80, kit.Fade(kit.Gold, 0.25))
		for i, member := range c.Party {
			u.Sprite(u.Figure(member.Kind), row.Column(i, len(c.Party), 0).Inset(-6).Move(0, 14))
		}
		tellStory(u, r, c.Tale().Ending)
		tally := fmt.Sprintf("Wins: %d · Defeats: %d · On %s", c.Won, c.Defeats, c.Difficulty)
		u.Flow(r, tally, kit.Strong.In(kit.Gold).Aligned(kit.Centre))
	})
	return w.next
}
