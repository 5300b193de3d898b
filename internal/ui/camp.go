package ui

import (
	"fmt"
	"slices"
	"strings"

	"unseen/assets"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
	"unseen/maps"
)

const (
	prologue = "Something is stirring under the mountain, and it begins with the dead of Harrow Hill. One party goes through all %d adventures. " +
		"Its heroes keep what they find, and after each win they gain a level and choose an improvement. A defeat costs only another try."
	epilogue = "Ashmaw lies where it fell, and the drums under the mountain have stopped. You put the lantern out, and leave it in the dark. " +
		"On the road home nobody marches in step, and for the first time since Harrow Hill nothing is watching you."
)

func (sh *Shell) chooseCampaign() {
	all := adventures()
	sh.choose(&newGame{kind: campaignGame, title: "Campaign", story: fmt.Sprintf(prologue, len(all)), dungeon: builtin(all[0].Name)})
}

func (sh *Shell) beginCampaign(setup game.Setup) {
	var names []string
	for _, l := range adventures() {
		names = append(names, l.Name)
	}
	sh.setOut(play.NewCampaign(names, setup), entrance{story: true})
}

// setOut begins a campaign's next adventure.
func (sh *Shell) setOut(c play.Campaign, how entrance) {
	sh.beginBuiltin(c.Adventures[c.Won], c.Setup(assets.Library()), &c, how)
}

// makeCamp goes on from a campaign's adventure that is won.
func (sh *Shell) makeCamp(won *play.Session) {
	if c, err := won.Campaign.Camp(won.Game.State()); !sh.complain("Campaign", err) {
		sh.enter(&play.Session{Campaign: &c}, entrance{})
	}
}

// camp is the page between a campaign's adventures, and after its last.
type camp struct {
	session *play.Session
	// picks has each hero's improvement, which may change until the party leaves or is saved.
	picks  [game.MaxParty]string
	scroll kit.Scroll
}

// settle makes the picks part of the campaign.
func (p *camp) settle(sh *Shell) {
	c := *p.session.Campaign
	for hero := range c.Party {
		c, _ = c.Improve(assets.Library(), hero, p.picks[hero]) // a hero with no pick stays as it is
	}
	p.session.Campaign, p.picks = &c, [game.MaxParty]string{}
	sh.autosave(p.session)
}

// undecided is the title of a hero that has yet to pick, or "".
func (p *camp) undecided() string {
	for hero, member := range p.session.Campaign.Party {
		if p.picks[hero] == "" && len(p.session.Campaign.Improvements(assets.Library(), hero)) > 0 {
			kind, _ := assets.Library().Kind(member.Kind)
			return kind.Title
		}
	}
	return ""
}

func (p *camp) frame(sh *Shell) {
	u, c := sh.u, p.session.Campaign
	if c.Finished() {
		p.ending(sh)
		return
	}
	r, back := u.Page("Camp", 1120, 660)
	if back {
		p.settle(sh)
		sh.home()
	}
	onward := sheet.Act("Onward", func() {
		p.settle(sh)
		if next, err := p.session.Campaign.Onward(assets.Library()); !sh.complain("Camp", err) {
			sh.setOut(next, entrance{story: true})
		}
	}).Main()
	if hero := p.undecided(); hero != "" {
		onward.Disabled, onward.Label = true, hero+" must choose"
	}
	keep := []sheet.Action{sheet.Act("Save as", func() { p.settle(sh); sh.saveAs(p.session) }),
		sheet.Act("Export", func() { p.settle(sh); sh.export(p.session) })}
	if u.Narrow() {
		u.Footer(&r, keep...)
		keep = nil
	}
	u.Footer(&r, append(keep, onward)...)
	u.Scroll(r, &p.scroll, func(r *kit.Rect) {
		road(u, r, c)
		u.Flow(r, "Each hero has gained a level, and chooses one improvement.", kit.Body.Aligned(kit.Centre))
		r.CutTop(sheet.Gap)
		const narrowest = 215
		most, list := 1, 0.0
		for hero, member := range c.Party {
			most = max(most, len(c.Improvements(assets.Library(), hero)))
			list = max(list, u.Height(belongings(member), narrowest-14, belongingsStyle)+10)
		}
		party := r.Centred(float64(len(c.Party))*320, r.H)
		least := max(narrowest, party.W/float64(len(c.Party))-sheet.Gap)
		sheet.Tiles(&party, len(c.Party), least, 70+list+float64(most)*trainingHeight, func(hero int, card kit.Rect) { p.hero(u, card, hero, list) })
		r.Y = party.Y
	})
}

// road shows the adventures behind and ahead, and names the next.
func road(u *sheet.UI, r *kit.Rect, c *play.Campaign) {
	line, n := r.CutTop(28).Centred(480, 28), len(c.Adventures)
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
	all := maps.Builtins()
	if i := slices.IndexFunc(all, func(l maps.Listing) bool { return !c.Finished() && l.Name == c.Adventures[c.Won] }); i >= 0 {
		u.Headline(r.CutTop(26), fmt.Sprintf("Next: %s (%s)", all[i].Title, enemies[all[i].AI].title), kit.Heading.Sized(17).Aligned(kit.Centre))
	}
}

const trainingHeight = 40

var belongingsStyle = kit.Small.Sized(12)

// belongings lists a hero's items and training.
func belongings(member game.Member) string {
	var has []string
	for _, name := range member.Items {
		item, _ := assets.Library().Item(name)
		has = append(has, item.Title)
	}
	if len(has) == 0 {
		has = []string{"nothing yet"}
	}
	return "Has " + strings.Join(has, ", ") + "."
}

func (p *camp) hero(u *sheet.UI, card kit.Rect, hero int, listHeight float64) {
	library, c := assets.Library(), p.session.Campaign
	member := c.Party[hero]
	kind, _ := library.Kind(member.Kind)
	u.Well(card)
	card = card.Inset(7)
	head := card.CutTop(56)
	portrait := head.CutLeft(56)
	u.Round(portrait, 4, kit.Slate)
	u.Sprite("portrait-"+kind.Name, portrait)
	u.Outline(portrait, 4, 1.5, kit.Bronze)
	head.CutLeft(10)
	u.Label(head.CutTop(30), kind.Title, kit.Heading)
	u.Label(head.CutTop(20), fmt.Sprintf("Level %d", member.Level), kit.Strong)

	u.Text(card.CutTop(listHeight).Move(0, 5), belongings(member), belongingsStyle)

	open := c.Improvements(library, hero)
	if len(open) == 0 {
		u.Label(card.CutTop(trainingHeight), "Ready to go on", kit.Strong.In(u.Palette.Good).Aligned(kit.Centre))
	}
	for _, item := range open {
		row := card.CutTop(trainingHeight).Pad(0, 1.5)
		if u.Tile(row, kind.Title+": "+item.Title, p.picks[hero] == item.Name) {
			p.picks[hero] = item.Name
		}
		row = row.Pad(8, 3)
		if p.picks[hero] == item.Name {
			u.Tick(kit.R(row.Right()-14, row.Y+2, 14, 14), kit.Gold)
		}
		u.Label(row.CutTop(17), item.Title, kit.Strong.Sized(13.5))
		u.Headline(row, item.About, kit.Small.Sized(12))
	}
}

func (p *camp) ending(sh *Shell) {
	u, c := sh.u, p.session.Campaign
	r, back := u.Page("The Mountain Sleeps", 760, 520)
	if back {
		sh.home()
	}
	u.Footer(&r, sheet.Act("Save as", func() { sh.saveAs(p.session) }), sheet.Act("Main menu", sh.home).Main())
	u.Scroll(r, &p.scroll, func(r *kit.Rect) {
		road(u, r, c)
		row := r.CutTop(160).Centred(float64(len(c.Party))*140, 160)
		u.Glow(row.Centre(), 80, kit.Fade(kit.Gold, 0.25))
		for i, member := range c.Party {
			u.Sprite(member.Kind, row.Column(i, len(c.Party), 0).Inset(-6).Move(0, 14))
		}
		u.Flow(r, epilogue, kit.Body.Sized(16).Aligned(kit.Centre))
		u.Divider(r.CutTop(28))
		tally := fmt.Sprintf("Wins: %d · Defeats: %d · On %s", c.Won, c.Defeats, c.Difficulty)
		u.Flow(r, tally, kit.Strong.In(kit.Gold).Aligned(kit.Centre))
	})
}
