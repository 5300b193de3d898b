package ui

import (
	"cmp"
	"fmt"
	"slices"

	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
	"unseen/internal/ui/table/words"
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
	page    campPage
	held    *inHand
	// weighed is the offer that the player has picked and has yet to say more about, by its label.
	weighed string
	numbers muster
	// chosen carries out what the player has chosen in this frame.
	chosen func(*desk) route
}

func newCamp(d *desk, s *play.Session) *camp {
	p := &camp{session: s, library: d.library, scouted: s.Campaign.Finished()}
	if s.Campaign.Own != nil {
		p.library = cmp.Or(s.Library, d.library)
	}
	p.page = p.pages()[0]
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

// change takes up a choice. It is saved at once, and may be made again until the party leaves.
func (p *camp) change(changed play.Campaign, err error) {
	p.chosen = func(d *desk) route {
		if err != nil {
			return complain("Camp", err)
		}
		p.session.Campaign, p.held, p.weighed = &changed, nil, ""
		return d.keeper.autosave(p.session)
	}
}

func (p *camp) onward(d *desk) route {
	return d.embark(entrance{story: true, advanced: true}, p.session.Onward(p.library))
}

// A campPage is one of the things to be done in camp.
type campPage string

const (
	storyPage    campPage = "Story"
	trainingPage campPage = "Training"
	abilityPage  campPage = "Abilities"
	packPage     campPage = "Packs"
)

// pages lists the camp's in the order in which it leads through them.
func (p *camp) pages() (pages []campPage) {
	c := p.session.Campaign
	if !c.Outfits() {
		return []campPage{trainingPage}
	}
	if c.Aftermath()+c.Story() != "" {
		pages = append(pages, storyPage)
	}
	return append(pages, trainingPage, abilityPage, packPage)
}

// forward is the main button: to the next page or, from the last, to the next adventure.
func (p *camp) forward(d *desk, w *way) sheet.Action {
	c, pages := p.session.Campaign, p.pages()
	member, untrained := c.Undecided(p.library)
	action := w.do("Onward", func() route { return p.onward(d) })
	if next := slices.Index(pages, p.page) + 1; next < len(pages) {
		action = sheet.Act("Next", func() { p.turnTo(pages[next]) })
	}
	switch {
	case untrained && p.page == trainingPage:
		kind, _ := p.library.Kind(member.Kind)
		action.Disabled, action.Label = true, kind.Title+" must choose"
	case p.page == packPage && c.PrizeWaits(p.library):
		action.Disabled, action.Label = true, "Take a prize"
	case p.page == packPage && untrained:
		action = sheet.Act("Finish training", func() { p.turnTo(trainingPage) })
	}
	return action.Main()
}

func (p *camp) turnTo(page campPage) {
	p.page, p.held, p.weighed, p.scroll = page, nil, "", kit.Scroll{}
}

func (p *camp) frame(d *desk) route {
	u, w, c := d.u, way{}, p.session.Campaign
	if c.Finished() {
		return p.ending(u)
	}
	r, left := u.Page("Camp", 1120, 700)
	if left {
		w.next = toMenu
	}
	keep := []sheet.Action{w.to("Save as", toSaveAs{p.session}), w.to("Export", d.keeper.export(p.session))}
	if u.Narrow() {
		u.Footer(&r, p.forward(d, &w))
	} else {
		u.Footer(&r, append(keep, p.forward(d, &w))...)
	}
	u.Scroll(r, &p.scroll, func(r *kit.Rect) {
		road(u, r, c)
		u.Headline(r.CutTop(26), p.next, kit.Heading.Sized(17).Aligned(kit.Centre))
		if c.Outfits() {
			warnOfMenace(u, r, c.Menace())
		}
		p.tabs(u, r)
		p.write(u, r)
		if u.Narrow() {
			u.Grid(r, len(keep), keep...)
		}
	})
	if chosen := p.chosen; chosen != nil {
		p.chosen = nil
		return task(func() route { return chosen(d) })
	}
	return w.next
}

// warnOfMenace stands on every page, since each choice is made against it.
func warnOfMenace(u *sheet.UI, r *kit.Rect, menace game.Menace) {
	const margin, icon = 5, 22
	text, style := words.Menace(menace), kit.Strong.Sized(14).In(u.Palette.Warning)
	if text == "" {
		return
	}
	width := min(r.W, u.Width(text, style)+icon+5*margin)
	height := u.Height(text, width-icon-4*margin, style) + 2*margin
	box := r.CutTop(height).Centred(width, height)
	r.CutTop(sheet.Gap)
	u.Round(box, 6, kit.Fade(style.Colour, 0.14))
	u.Outline(box, 6, 1.5, style.Colour)
	box = box.Pad(1.5*margin, margin)
	u.Sprite("icon-skull", box.CutLeft(icon).Centred(18, 18))
	box.CutLeft(margin)
	u.Text(box, text, style)
}

func (p *camp) tabs(u *sheet.UI, r *kit.Rect) {
	var tabs []sheet.Action
	for _, page := range p.pages() {
		tab := sheet.Act(string(page), func() { p.turnTo(page) })
		tab.Selected = page == p.page
		tabs = append(tabs, tab)
	}
	if len(tabs) > 1 {
		row := r.Centred(600, r.H)
		u.Grid(&row, len(tabs), tabs...)
		r.Y = row.Y
	}
}

func (p *camp) write(u *sheet.UI, r *kit.Rect) {
	c := p.session.Campaign
	say := func(text string) {
		u.Flow(r, text, kit.Body.Aligned(kit.Centre))
		r.CutTop(sheet.Gap)
	}
	if p.page == p.pages()[0] {
		r.CutTop(sheet.Gap)
		tellStory(u, r, c.Aftermath())
		tellStory(u, r, c.Story())
	}
	switch p.page {
	case storyPage:
		p.company(u, r)
	case trainingPage:
		say("Each hero has gained a level, and chooses one improvement.")
		p.columns(u, r, p.training)
	case abilityPage:
		say(fmt.Sprintf("Each hero takes one ability along, and two from level %d. You may change them in every camp.",
			play.SecondAbilityLevel))
		p.columns(u, r, p.abilities)
	case packPage:
		p.prizes(u, r)
		say("Pick an item to hand it to another hero, or to leave it in the baggage.")
		p.columns(u, r, p.pack)
		p.baggage(u, r)
	}
}

// company shows the party round its fire.
func (p *camp) company(u *sheet.UI, r *kit.Rect) {
	party := p.session.Campaign.Party
	row := r.CutTop(160).Centred(float64(len(party))*140, 160)
	u.Glow(row.Centre(), 80, kit.Fade(kit.Gold, 0.25))
	for i, member := range party {
		u.Sprite(u.Figure(member.Kind), row.Column(i, len(party), 0).Inset(-6).Move(0, 14))
	}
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

func (p *camp) ending(u *sheet.UI) route {
	w, c := way{}, p.session.Campaign
	r, left := u.Page(c.Tale().EndingTitle, 760, 520)
	if left {
		w.next = toMenu
	}
	u.Footer(&r, w.to("Save as", toSaveAs{p.session}), w.to("Main menu", toMenu).Main())
	u.Scroll(r, &p.scroll, func(r *kit.Rect) {
		road(u, r, c)
		p.company(u, r)
		tellStory(u, r, c.Aftermath())
		tellStory(u, r, c.Tale().Ending)
		tally := fmt.Sprintf("Wins: %d · Defeats: %d · On %s", c.Won, c.Defeats, c.Difficulty)
		u.Flow(r, tally, kit.Strong.In(kit.Gold).Aligned(kit.Centre))
	})
	return w.next
}
