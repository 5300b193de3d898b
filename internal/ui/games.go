package ui

import (
	"fmt"
	"slices"
	"time"

	"unseen/internal/save"
	"unseen/internal/ui/host"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
)

// gameList is the page of every save. With a retry it is there to make room, and offers no game to play.
type gameList struct {
	retry  func() (route, error)
	rows   []*gameRow
	quests []save.KeptQuest // which take room too
	fault  error
	scroll kit.Scroll
	due    time.Duration // of the next retry
}

// A shelf is a heading of the list.
type shelf int

const (
	underWay shelf = iota
	named
	finished
	unopenable
)

var shelfTitles = [...]string{"Under way", "Named saves", "Finished", "Will not open"}

func shelfOf(s save.Saved) shelf {
	switch {
	case s.Err != nil:
		return unopenable
	case s.Finished():
		return finished
	case s.Auto:
		return underWay
	}
	return named
}

func (l *gameList) refresh(d *desk) {
	var saves []save.Saved
	saves, l.fault = d.store.List()
	slices.SortStableFunc(saves, func(a, b save.Saved) int { return int(shelfOf(a) - shelfOf(b)) })
	l.quests, _ = d.store.Quests() // their own page gives the reason
	l.rows = nil
	for _, saved := range saves {
		l.rows = append(l.rows, newGameRow(saved, l.retry != nil))
	}
}

func (l *gameList) frame(d *desk) route {
	u, w := d.u, way{}
	var r kit.Rect
	if l.retry == nil {
		r = w.page(u, "Saves", 900, 760)
		u.Footer(&r, w.do("Import", func() route { return d.pick(host.PickFiles()) }))
	} else {
		r = w.page(u, "Make room", 900, 760)
		u.Flow(&r, "Delete what you can spare, or export it first. Your game is saved as soon as it fits.",
			kit.Body.Sized(14).Aligned(kit.Centre))
		r.CutTop(sheet.Gap)
		if len(l.quests) > 0 {
			u.Footer(&r, w.to("Opened quests", toTidyQuests))
		}
	}
	view := r
	u.Scroll(view, &l.scroll, func(r *kit.Rect) {
		l.preamble(u, r)
		for i, row := range l.rows {
			if on := shelfOf(row.Saved); i == 0 || on != shelfOf(l.rows[i-1].Saved) {
				u.Caption(r, shelfTitles[on])
			}
			card := r.CutTop(row.height(u, r.W))
			r.CutTop(6)
			if !card.Intersect(view).Empty() {
				row.frame(u, card, l.actions(d, &w, row.Saved))
			}
		}
	})
	return w.next
}

func (l *gameList) preamble(u *sheet.UI, r *kit.Rect) {
	if l.fault != nil {
		u.Flow(r, sentence(l.fault.Error()), kit.Body.In(u.Palette.Warning))
	} else if len(l.rows) == 0 {
		r.CutTop(24)
		u.Sprite("chest-open", r.CutTop(96))
		u.Flow(r, "Nothing is saved yet. A game saves itself from your first move, and stays until you delete it.",
			kit.Body.Aligned(kit.Centre))
	}
}

func (l *gameList) actions(d *desk, w *way, saved save.Saved) []sheet.Action {
	var actions []sheet.Action
	if l.retry == nil && saved.Err == nil {
		if saved.Finished() && saved.State != nil {
			actions = append(actions, w.to("Replay", d.withSave(saved, replay)))
		}
		actions = append(actions, w.to("Load", d.load(saved)))
	}
	return append(actions,
		w.do("Export", func() route { return exportSaved(d, saved) }),
		w.do("Delete", func() route { return l.confirmDelete(d, saved) }))
}

func exportSaved(d *desk, saved save.Saved) route {
	file, err := d.store.Export(saved)
	if err != nil {
		return complain("Export", err)
	}
	return hand(file, func() {})
}

func (l *gameList) confirmDelete(d *desk, saved save.Saved) route {
	text := fmt.Sprintf("Delete “%s” for good?", headline(saved))
	if saved.Err == nil {
		text += fmt.Sprintf("\n%s, saved %s.", progress(saved), when(saved))
	}
	var copies []save.KeptQuest
	if i := slices.IndexFunc(l.quests, saved.IsOf); i >= 0 && l.retry != nil {
		copies = l.quests[i : i+1]
		text += fmt.Sprintf("\nThe copy of “%s” under Quests goes too, to free its room.", copies[0].Title)
	}
	return ask("Delete", text, say("Delete", task(func() route { return l.remove(d, saved, copies) })))
}

func (l *gameList) remove(d *desk, saved save.Saved, copies []save.KeptQuest) route {
	err := d.store.Delete(saved)
	for _, q := range copies {
		if err == nil {
			err = d.store.ForgetQuest(q)
		}
	}
	if err != nil || l.retry == nil {
		return complain("Delete", err)
	}
	return l.tryAgain(d)
}

// update keeps trying, since a browser is slow to count freed room, and a disk may be cleared by other means.
func (l *gameList) update(d *desk) route {
	if l.retry == nil || d.u.Now() < l.due {
		return nil
	}
	return l.tryAgain(d)
}

func (l *gameList) tryAgain(d *desk) route {
	l.due = d.u.Now() + 2*time.Second
	news, err := l.retry()
	if err != nil {
		return nil // the page stays, for more to go
	}
	if news == nil {
		news = tell("Saved", "There is room again, and your game is saved.")
	}
	return steps{toClose{l}, news}
}
