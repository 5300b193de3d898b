package ui

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"unseen/internal/play"
	"unseen/internal/save"
	"unseen/internal/ui/host"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
)

// naming is the dialog that asks for a save's name.
type naming struct {
	session *play.Session
	name    entry
	taken   []save.Saved
}

func newNaming(store *save.Store, s *play.Session) *naming {
	field := kit.Field{Limit: 80, Focused: !host.Touchscreen()}
	n := &naming{session: s, name: entry{label: "Name of the save", Field: field}}
	n.taken, _ = store.List() // saving will give the reason
	return n
}

func (n *naming) frame(d *desk) route {
	u, w := d.u, way{}
	r := u.Dialog("Save as", 460, dialogChrome+2*sheet.RowHeight+46)
	entered := n.name.frame(u, r.CutTop(sheet.RowHeight))
	typed := save.Tidy(n.name.Text)
	name := cmp.Or(typed, save.Suggestion(n.session))
	keep := w.do("Save", func() route { return n.keep(d, name) }).Main()
	if _, taken := n.holder(name); taken {
		keep.Label = "Replace"
		warning := kit.Small.In(u.Palette.Warning)
		u.Headline(r.CutTop(30), fmt.Sprintf("There is already a save called “%s”.", name), warning)
	} else if typed == "" {
		u.Headline(r.CutTop(30), fmt.Sprintf("Left empty, it is “%s”.", name), kit.Small)
	}
	u.Footer(&r, w.to("Cancel", back).Leaving(), keep)
	if entered {
		keep.Do()
	}
	return w.next
}

// holder is the save that has a name.
func (n *naming) holder(name string) (save.Saved, bool) {
	i := slices.IndexFunc(n.taken, func(s save.Saved) bool { return s.Name == name && s.Err == nil })
	if i < 0 {
		return save.Saved{}, false
	}
	return n.taken[i], true
}

// keep replaces only the save that the player was warned of.
func (n *naming) keep(d *desk, name string) route {
	old, replacing := n.holder(name)
	write := func() (err error) {
		if replacing {
			err = d.store.Replace(old, n.session)
		} else {
			err = d.store.Save(name, n.session)
		}
		if errors.Is(err, save.ErrNameTaken) {
			err = fmt.Errorf("another window has just made a save called “%s”, which has been left as it is", name)
		}
		return err
	}
	saved := tell("Saved", fmt.Sprintf("“%s” is under Saves in the main menu.", name))
	return steps{back, d.keeper.keepNamed(n.session, "The game was not saved", write, saved)}
}
