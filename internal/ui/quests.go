package ui

import (
	"fmt"
	"strings"
	"testing/fstest"

	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/save"
	"unseen/internal/ui/host"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
)

// An Opened is a quest from outside, with the path or link that it came by.
type Opened struct {
	play.Offer
	From string
}

// offer leads to the terms of a quest that has been opened. Those of chosen that are set are taken as read.
func (d *desk) offer(o play.Offer, chosen *game.Setup) route {
	if o.Tale != nil {
		return toQuestTerms{o, chosen}
	}
	return d.settleWalls(o.Dungeon, func(settled play.Dungeon) route {
		return toQuestTerms{play.Offer{Dungeon: settled}, chosen}
	})
}

// shelve keeps a copy of a quest, unless it cannot be played. A full store costs only the copy,
// and is told of when it refuses a save.
func (d *desk) shelve(o Opened) route {
	return background(func() (save.PackedQuest, error) {
		review, err := o.Review()
		if err != nil {
			return save.PackedQuest{}, err
		}
		label := save.Label{Title: review.Title, Intro: review.Intro, Chapters: review.Chapters, From: o.From}
		return save.PackQuest(o.Quest(), label)
	}, func(packed save.PackedQuest, err error) route {
		if err == nil {
			_ = d.store.KeepQuest(packed)
		}
		return nil
	})
}

// zipped is the origin of a pack in memory.
func zipped(name string, data []byte) origin {
	return origin{files: fstest.MapFS{name: {Data: data}}, name: name}
}

// download opens a quest by its path on the site, and calls arrived once it has it.
func (d *desk) download(path string, chosen *game.Setup, arrived func()) route {
	return patiently(func() (found, error) {
		name, data, err := host.Fetch(path)
		if err != nil {
			return found{}, err
		}
		o := zipped(name, data)
		return o.readQuest(o.names())
	}, func(f found, err error) route {
		if err != nil {
			return complain("That quest will not open", err)
		}
		arrived()
		return steps{d.offer(f.offer, chosen), d.shelve(Opened{f.offer, path})}
	})
}

// questShelf is the page of the quests that the player has opened, and of those that the site offers.
type questShelf struct {
	// tidying is a page that is there to make room, and offers nothing to play.
	tidying bool
	kept    []save.KeptQuest
	site    []host.SiteQuest
	fault   error
	scroll  kit.Scroll
}

func (s *questShelf) refresh(d *desk) {
	s.kept, s.fault = d.store.Quests()
	if !s.tidying {
		s.site = host.SiteQuests()
	}
}

func (s *questShelf) frame(d *desk) route {
	u, w := d.u, way{}
	r := w.page(u, "Quests", 820, 700)
	if !s.tidying {
		u.Footer(&r, w.to("Open a dungeon", toOpener).With("icon-door"))
	}
	u.Scroll(r, &s.scroll, func(r *kit.Rect) {
		if s.fault != nil {
			u.Flow(r, sentence(s.fault.Error()), kit.Body.In(u.Palette.Warning))
		}
		if len(s.site) > 0 {
			u.Caption(r, "On this site")
		}
		for _, q := range s.site {
			begin := w.to("Play", d.download(q.Path, nil, func() {}))
			questRow(u, r, save.Label{Title: q.Title, Intro: q.Intro, Chapters: q.Chapters}, "", begin)
		}
		s.listKept(d, &w, r)
	})
	return w.next
}

func (s *questShelf) listKept(d *desk, w *way, r *kit.Rect) {
	u := d.u
	if len(s.kept) == 0 {
		r.CutTop(24)
		u.Sprite("chest-open", r.CutTop(96))
		u.Flow(r, "Each dungeon or campaign that you open stays here, to play again without its files.",
			kit.Body.Aligned(kit.Centre))
		return
	}
	u.Caption(r, "Opened")
	for _, q := range s.kept {
		note := fmt.Sprintf(" · %.1f MB · %s", max(0.1, float64(q.Bytes)/1e6), q.Time.Format("2 Jan 2006"))
		actions := []sheet.Action{
			w.to("Play", d.unshelve(q)),
			w.to("Export", withCopy(d, q, func(zip save.Export) route { return hand(zip, func() {}) })),
			w.to("Remove", confirmForget(d, q)),
		}
		switch {
		case q.Err != nil:
			q.Intro, note, actions = sentence(q.Err.Error()), "", actions[2:]
		case s.tidying:
			actions = actions[1:]
		}
		questRow(u, r, q.Label, note, actions...)
	}
}

// unshelve opens a kept quest.
func (d *desk) unshelve(q save.KeptQuest) route {
	return withCopy(d, q, func(zip save.Export) route { return d.reopen(zipped(zip.FileName, zip.Data)) })
}

func withCopy(d *desk, q save.KeptQuest, then func(save.Export) route) route {
	return task(func() route {
		zip, err := d.store.ExportQuest(q)
		if err != nil {
			return complain("That quest will not open", err)
		}
		return then(zip)
	})
}

func confirmForget(d *desk, q save.KeptQuest) route {
	forget := task(func() route { return complain("Remove", d.store.ForgetQuest(q)) })
	return ask("Remove", "Take “"+q.Title+"” off the shelf? Its saved games and your own files stay.",
		say("Remove", forget))
}

// questRow cuts a quest's title, the start of its story and its buttons off the top of r.
func questRow(u *sheet.UI, r *kit.Rect, q save.Label, note string, actions ...sheet.Action) {
	const buttonWidth, longestIntro = 84, 170
	intro := []rune(save.Tidy(q.Intro))
	if len(intro) > longestIntro {
		intro = []rune(strings.TrimSpace(string(intro[:longestIntro])) + "…")
	}
	beside, below := float64(len(actions))*(buttonWidth+6), 0.0
	if u.Narrow() {
		beside, below = 0, actionHeight+sheet.Gap
	}
	story := u.Height(string(intro), r.W-2*rowPadding-beside-sheet.Gap, reachedStyle)
	card := r.CutTop(titleHeight + 20 + story + below + 2*rowPadding)
	r.CutTop(6)
	u.Well(card)
	card = card.Inset(rowPadding)
	buttons := card.CutRight(beside).Centred(beside, actionHeight)
	if u.Narrow() {
		buttons = card.CutBottom(actionHeight)
	}
	card.CutRight(sheet.Gap)
	u.Label(card.CutTop(titleHeight), save.Tidy(q.Title), kit.Strong)
	sort := "One dungeon"
	if q.Chapters > 0 {
		sort = "A campaign of " + count(q.Chapters, "chapter")
	}
	u.Label(card.CutTop(20), sort+note, termsStyle)
	u.Text(card, string(intro), reachedStyle)
	for i, a := range actions {
		u.Offer(buttons.Column(i, len(actions), 6), a)
	}
}
