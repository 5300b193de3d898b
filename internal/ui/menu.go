package ui

import (
	"slices"
	"strings"

	"unseen/internal/save"
	"unseen/internal/ui/book"
	"unseen/internal/ui/coach"
	"unseen/internal/ui/host"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
)

type mainMenu struct {
	saves            []save.Saved
	listed, newcomer bool
	scroll           kit.Scroll
}

// list finds the saves. A campaign that has ended leaves nothing to resume.
func (m *mainMenu) list(store *save.Store) {
	m.listed = true
	m.saves, _ = store.List() // the Saves page gives the reason
	m.newcomer = len(m.saves) == 0
	if saved, ok := m.newest(inCampaign); ok && saved.Round == 0 {
		if s, err := store.Load(saved.ID); err == nil && s.Campaign.Finished() {
			m.saves = slices.DeleteFunc(m.saves, inCampaign)
		}
	}
}

func inCampaign(s save.Saved) bool { return s.InCampaign }

// newest is the latest sound save that passes a test.
func (m *mainMenu) newest(test func(save.Saved) bool) (save.Saved, bool) {
	i := slices.IndexFunc(m.saves, func(s save.Saved) bool { return s.Err == nil && test(s) })
	if i < 0 {
		return save.Saved{}, false
	}
	return m.saves[i], true
}

// actions gives the obvious thing to do, the ways to play, and the rest. Only the first ever changes.
func (m *mainMenu) actions(sh *Shell) (first sheet.Action, note string, games, rest []sheet.Action) {
	if !m.listed {
		m.list(sh.store)
	}
	games = []sheet.Action{
		sheet.Act("Tutorial", func() { sh.beginLesson(coach.FirstLesson) }).With("icon-hint"),
		sheet.Act("Campaign", func() { m.campaign(sh) }).With("icon-star"),
		sheet.Act("Adventures", func() { sh.show("adventures", &adventureList{}) }).With("icon-fight"),
		sheet.Act("Uncharted", sh.chooseUncharted).With("icon-hex"),
		sheet.Act("Open a dungeon", func() { sh.show("open", &opener{}) }).With("icon-door"),
	}
	rest = []sheet.Action{
		sheet.Act("Saves", func() { m.listed = false; sh.showSaves() }),
		sheet.Act("Bestiary", sh.showBestiary), sheet.Act("Rules", sh.showRules), sheet.Act("Settings", sh.showSettings),
	}
	if !host.Browser {
		rest = append(rest, sheet.Act("Quit", func() { sh.quitting = true }))
	}
	if slices.ContainsFunc(m.saves, func(s save.Saved) bool { return s.Err != nil }) {
		note = "A save will not open: see Saves."
	}
	if saved, ok := m.newest(func(s save.Saved) bool { return s.Outcome == "" || s.InCampaign }); ok {
		return sheet.Act("Continue", func() { sh.load(saved) }).Main(), strings.TrimSpace(progress(saved) + ". " + note), games, rest
	}
	if m.newcomer {
		return sheet.Act("Learn to play", games[0].Do).Main(), "New here? The tutorial takes ten minutes.", games, rest
	}
	return sheet.Act("Play the campaign", games[1].Do).Main(), note, games, rest
}

func (m *mainMenu) campaign(sh *Shell) {
	saved, ok := m.newest(inCampaign)
	if !ok {
		sh.chooseCampaign()
		return
	}
	sh.ask("Campaign", "A campaign is under way. "+progress(saved)+".\n\nA new campaign takes over its autosaves. To keep both, resume this one first and use Save as.",
		sheet.Act("Start anew", sh.chooseCampaign), sheet.Act("Resume", func() { sh.load(saved) }).Main())
}

func (m *mainMenu) frame(sh *Shell) {
	u := sh.u
	first, note, games, rest := m.actions(sh)
	u.Backdrop(0)
	r := u.Bounds()
	u.Gradient(kit.R(0, 0, r.W, r.H*0.4), kit.Fade(kit.Black, 0.6), kit.Fade(kit.Black, 0))
	u.Gradient(kit.R(0, r.H*0.6, r.W, r.H*0.4), kit.Fade(kit.Black, 0), kit.Fade(kit.Black, 0.55))

	width, columns, small := min(440, r.W-32), 2, 3
	switch {
	case r.H < 520 && !u.Narrow():
		width, columns, small = min(780, r.W-32), len(games), len(rest)
	case width == 440:
		small = len(rest)
	}
	height := 76 + sheet.GridHeight(len(games), columns) + 14 + sheet.GridHeight(len(rest), small) + 4
	r.CutBottom(max(4, (r.H-height)*0.08))
	buttons := r.CutBottom(min(height, r.H-70)).Centred(width+10, height).Move(5, 0)

	banner := r.CutTop(min(r.H, max(170, r.H*0.68))).Pad(20, 4).Centred(620, 200)
	if banner.H > 110 && u.Bounds().H > 440 {
		banner = banner.Centred(banner.W, banner.W/3.6+24)
		u.Headline(banner.CutBottom(24), "You run the heroes. The dungeon runs itself.", kit.Heading.Sized(18).In(kit.Ivory).Aligned(kit.Centre))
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
}

// reading shows a book as a page.
type reading struct {
	book interface{ Frame(*sheet.UI) (closed bool) }
}

func (r *reading) frame(sh *Shell) {
	if r.book.Frame(sh.u) {
		sh.leave(r)
	}
}

func (sh *Shell) showRules() { sh.show("rules", &reading{book.NewRules()}) }

func (sh *Shell) showBestiary() { sh.show("bestiary", &reading{book.NewBestiary()}) }
