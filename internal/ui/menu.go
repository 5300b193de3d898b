package ui

import (
	"slices"
	"strings"

	"unseen/internal/save"
	"unseen/internal/ui/coach"
	"unseen/internal/ui/host"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
)

type mainMenu struct {
	saves, unfinished []save.Saved
	scroll            kit.Scroll
}

func (m *mainMenu) refresh(d *desk) {
	m.saves, _ = d.store.List() // the Saves page gives the reason
	m.unfinished = save.Unfinished(m.saves)
}

// obvious is the thing to do next, with a note on it.
func (m *mainMenu) obvious(d *desk, w *way) (sheet.Action, string) {
	note := ""
	if slices.ContainsFunc(m.saves, func(s save.Saved) bool { return s.Err != nil }) {
		note = "A save will not open: see Saves."
	}
	switch {
	case len(m.unfinished) > 0:
		latest := m.unfinished[0]
		return w.to("Continue", d.load(latest)).Main(), strings.TrimSpace(progress(latest) + ". " + note)
	case len(m.saves) == 0:
		return w.to("Learn to play", d.lesson(coach.FirstLesson)).Main(), "New here? The tutorial takes ten minutes."
	}
	return w.to("Play the campaign", m.campaign(d)).Main(), note
}

// actions gives the ways to play, and the rest.
func (m *mainMenu) actions(d *desk, w *way) (games, rest []sheet.Action) {
	games = []sheet.Action{
		w.to("Tutorial", d.lesson(coach.FirstLesson)).With("icon-hint"),
		w.to("Campaign", m.campaign(d)).With("icon-star"),
		w.to("Adventures", toAdventures).With("icon-fight"),
		w.to("Uncharted", toUnchartedTerms).With("icon-hex"),
		w.to("Quests", toQuests).With("chest"),
		w.to("Sandbox", toSandbox{}).With("icon-deck"),
		w.to("Open a dungeon", toOpener).With("icon-door"),
	}
	rest = []sheet.Action{
		w.to("Saves", toGames), w.to("Bestiary", toBestiary), w.to("Rules", toRules), w.to("Settings", toSettings),
	}
	if !host.Browser {
		rest = append(rest, w.to("Quit", toQuit))
	}
	return games, rest
}

func (m *mainMenu) campaign(d *desk) route {
	i := slices.IndexFunc(m.unfinished, func(s save.Saved) bool { return s.Campaign != nil && s.Campaign.Title == "" })
	if i < 0 {
		return toCampaignTerms
	}
	latest := m.unfinished[i]
	text := "A campaign is under way. " + progress(latest) + ".\n\nIf you start another, this one stays under Saves."
	return ask("Campaign", text, say("Start anew", toCampaignTerms), say("Resume", d.load(latest)).main())
}

func (m *mainMenu) frame(d *desk) route {
	u, w := d.u, way{}
	first, note := m.obvious(d, &w)
	games, rest := m.actions(d, &w)
	u.Backdrop(0)
	r := u.Bounds()
	u.Gradient(kit.R(0, 0, r.W, r.H*0.4), kit.Fade(kit.Black, 0.6), kit.Fade(kit.Black, 0))
	u.Gradient(kit.R(0, r.H*0.6, r.W, r.H*0.4), kit.Fade(kit.Black, 0), kit.Fade(kit.Black, 0.55))

	width, columns, small := min(440, r.W-32), 2, 3
	switch {
	case r.H < 520 && !u.Narrow():
		width, columns, small = min(780, r.W-32), (len(games)+1)/2, len(rest)
	case width == 440:
		small = len(rest)
	}
	height := 76 + sheet.GridHeight(len(games), columns) + 14 + sheet.GridHeight(len(rest), small) + 4
	r.CutBottom(max(4, (r.H-height)*0.08))
	buttons := r.CutBottom(min(height, r.H-70)).Centred(width+10, height).Move(5, 0)

	banner := r.CutTop(min(r.H, max(170, r.H*0.68))).Pad(20, 4).Centred(620, 200)
	if banner.H > 110 && u.Bounds().H > 440 {
		banner = banner.Centred(banner.W, banner.W/3.6+24)
		motto := kit.Heading.Sized(18).In(kit.Ivory).Aligned(kit.Centre)
		u.Headline(banner.CutBottom(24), "You run the heroes. The dungeon runs itself.", motto)
	}
	u.Sprite("logo", banner)

	u.Scroll(buttons, &m.scroll, func(r *kit.Rect) {
		u.Offer(r.CutTop(50).Centred(440, 46), first)
		hint := kit.Small.In(kit.Ivory).Aligned(kit.Centre)
		hint.Shadow = true
		u.Headline(r.CutTop(26).Move(0, -2), note, hint)
		u.Grid(r, columns, games...)
		u.Divider(r.CutTop(14).Move(0, -4))
		u.Grid(r, small, rest...)
	})
	return w.next
}

// reading shows a book as a page.
type reading struct {
	book interface{ Frame(*sheet.UI) (closed bool) }
}

func (r *reading) frame(d *desk) route {
	if r.book.Frame(d.u) {
		return back
	}
	return nil
}
