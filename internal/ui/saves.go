package ui

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/save"
	"unseen/internal/ui/host"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
)

// autosave tells the player of a failure once for each session, and again only after a success.
func (sh *Shell) autosave(s *play.Session) {
	switch err := sh.store.Autosave(s); {
	case err == nil:
		sh.unkept = nil
	case sh.unkept != s:
		sh.unkept = s
		sh.saveFailed(s, "The autosave failed", err)
	}
}

func (sh *Shell) saveFailed(s *play.Session, title string, err error) {
	if !errors.Is(err, save.ErrStorage) {
		sh.complain(title, err)
		return
	}
	sh.raise("message", &message{title: title,
		text:    sentence(err.Error()) + " You can play on, and keep this game as a file now, or later with Export.",
		answers: []sheet.Action{sheet.Act("Play on", nothing).Leaving(), sheet.Act("Download", func() { sh.export(s) }).Main()}})
}

func (sh *Shell) export(s *play.Session) {
	if data, err := save.Encode(s); !sh.complain("Export", err) {
		sh.hand(save.FileName(s), data)
	}
}

// hand gives the player a file.
func (sh *Shell) hand(name string, data []byte) {
	await(sh, host.Export(name, data), func(err error) { sh.complain("Export", err) })
}

func (sh *Shell) load(saved save.Saved) {
	if s, err := sh.store.Load(saved.ID); !sh.complain("That save will not open", err) {
		sh.enter(s, entrance{kept: true})
	}
}

// adopt plays a save from a file, and keeps it under a name. An autosave could take the place of
// a later moment of the same game.
func (sh *Shell) adopt(s *play.Session) {
	sh.enter(s, entrance{kept: true})
	if err := sh.store.Save("Imported "+time.Now().Format("2 Jan 2006, 15:04:05"), s); err != nil {
		sh.saveFailed(s, "The game is open, but was not saved here", err)
	}
}

// progress says how far a save has got.
func progress(s save.Saved) string {
	switch {
	case s.Round == 0:
		return "In camp between adventures"
	case s.Outcome == game.Victory:
		return s.Title + ", won"
	case s.Outcome != "":
		return s.Title + ", lost"
	}
	return fmt.Sprintf("%s, round %d", s.Title, s.Round)
}

// naming is the dialog that asks for a save's name.
type naming struct {
	session *play.Session
	name    entry
	taken   []save.Saved
}

func (sh *Shell) saveAs(s *play.Session) {
	n := &naming{session: s, name: entry{label: "Name of the save", Field: kit.Field{Limit: 80, Focused: !host.Touchscreen()}}}
	n.taken, _ = sh.store.List() // saving will give the reason
	sh.raise("save as", n)
}

// suggestion is the name that serves if the player types none.
func (n *naming) suggestion() string {
	if g := n.session.Game; g != nil {
		title := []rune(g.State().Brief().Title)
		return fmt.Sprintf("%s, round %d", string(title[:min(len(title), 60)]), g.State().Round())
	}
	return fmt.Sprintf("Campaign, %d won", n.session.Campaign.Won)
}

func (n *naming) frame(sh *Shell) {
	u, name := sh.u, cmp.Or(strings.Join(strings.Fields(n.name.Text), " "), n.suggestion())
	r := u.Dialog("Save as", 460, dialogChrome+2*sheet.RowHeight+46)
	entered := n.name.frame(u, r.CutTop(sheet.RowHeight))
	keep := sheet.Act("Save", func() {
		sh.leave(n)
		if err := sh.store.Save(name, n.session); err != nil {
			sh.saveFailed(n.session, "The game was not saved", err)
		} else {
			sh.tell("Saved", fmt.Sprintf("“%s” is under Saves in the main menu.", name))
		}
	}).Main()
	if slices.ContainsFunc(n.taken, func(s save.Saved) bool { return s.Name == name && s.Err == nil }) {
		keep.Label = "Replace"
		u.Label(r.CutTop(30), fmt.Sprintf("There is already a save called “%s”.", name), kit.Small.In(u.Palette.Warning))
	} else if strings.TrimSpace(n.name.Text) == "" {
		u.Label(r.CutTop(30), fmt.Sprintf("Left empty, it is “%s”.", name), kit.Small)
	}
	if u.Footer(&r, sheet.Act("Cancel", func() { sh.leave(n) }).Leaving(), keep); entered {
		keep.Do()
	}
}

type saveList struct {
	saves  []save.Saved
	fault  error
	scroll kit.Scroll
}

func (sh *Shell) showSaves() {
	l := &saveList{}
	l.saves, l.fault = sh.store.List()
	sh.show("saves", l)
}

func (l *saveList) frame(sh *Shell) {
	u := sh.u
	r := sh.page(l, "Saves", 860, 640)
	u.Footer(&r, sheet.Act("Import", func() { sh.pick(host.PickFiles()) }))
	u.Scroll(r, &l.scroll, func(r *kit.Rect) {
		if l.fault != nil {
			u.Flow(r, sentence(l.fault.Error()), kit.Body.In(u.Palette.Warning))
		} else if len(l.saves) == 0 {
			r.CutTop(24)
			u.Sprite("chest-open", r.CutTop(96))
			u.Flow(r, "Nothing is saved yet. A game saves itself after every turn, and Save as in its menu keeps a copy under a name.", kit.Body.Aligned(kit.Centre))
		}
		for _, saved := range l.saves {
			l.row(sh, r, saved)
		}
	})
}

func (l *saveList) row(sh *Shell, r *kit.Rect, saved save.Saved) {
	u, icon, title := sh.u, "icon-hourglass", cmp.Or(saved.Name, saved.Title)
	about, style := saved.Time.Format("2 Jan 2006, 15:04")+" · "+progress(saved), kit.Small
	switch {
	case saved.Err != nil:
		icon, about, style = "icon-skull", sentence(saved.Err.Error()), style.In(u.Palette.Warning)
	case saved.Auto && saved.InCampaign:
		icon, title = "icon-star", "Campaign autosave"
	case saved.Auto:
		title = "Autosave"
	default:
		icon = "icon-item"
	}
	const buttonsWidth, iconWidth = 270, 46
	textWidth, extra := r.W-20-iconWidth-buttonsWidth-sheet.Gap, 0.0
	if u.Narrow() {
		textWidth, extra = r.W-20-iconWidth, 42
	}
	row := r.CutTop(40 + u.Height(about, textWidth, style) + extra)
	r.CutTop(6)
	u.Well(row)
	row = row.Pad(10, 8)
	buttons := kit.R(row.Right()-buttonsWidth, row.Centre().Y-17, buttonsWidth, 34)
	if u.Narrow() {
		buttons = row.CutBottom(34)
	}
	u.Sprite(icon, row.CutLeft(iconWidth).Centred(36, 36).Move(-4, 0))
	row.W = textWidth
	u.Label(row.CutTop(22), title, kit.Strong)
	u.Text(row, about, style)

	load := sheet.Act("Load", func() {
		sh.load(saved)
		l.saves, l.fault = sh.store.List()
	})
	load.Disabled = saved.Err != nil
	for i, a := range []sheet.Action{load, sheet.Act("Export", func() {
		if data, err := sh.store.Export(saved.ID); !sh.complain("Export", err) {
			sh.hand(saved.ID, data)
		}
	}), sheet.Act("Delete", func() {
		sh.ask("Delete", fmt.Sprintf("Delete “%s” for good?\n%s", title, about), sheet.Act("Delete", func() {
			sh.complain("Delete", sh.store.Delete(saved.ID))
			l.saves, l.fault = sh.store.List()
		}))
	})} {
		u.Offer(buttons.Column(i, 3, 6), a)
	}
}
