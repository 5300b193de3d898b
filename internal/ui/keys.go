package ui

import (
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
)

// keysPage is the part of the settings that changes what the keys do.
type keysPage struct {
	scroll kit.Scroll
	// asking is the binding that waits for its key, or nil.
	asking *binding
}

// frame reports whether the player closes the page.
func (p *keysPage) frame(d *desk) (closed bool) {
	u := d.u
	inside, closed := u.Page("Keys", 900, 760)
	u.Footer(&inside, sheet.Act("Use the usual keys", func() { p.keep(d, nil) }))
	u.Scroll(inside, &p.scroll, func(r *kit.Rect) {
		u.Flow(r, "Pick a command, and press its new key. If that key is in use, the two change places.", kit.Small)
		r.CutTop(sheet.Gap)
		sheet.Tiles(r, len(bindings), 250, 34, func(i int, cell kit.Rect) {
			if u.Tile(cell, bindings[i].title, p.asking == &bindings[i]) {
				p.asking = &bindings[i]
			}
			cell = cell.Pad(10, 0)
			u.Label(cell.CutRight(52), u.KeyFor(bindings[i].usual), kit.Strong.In(kit.Gold).Aligned(kit.Right))
			u.Label(cell, bindings[i].title, kit.Body)
		})
	})
	if p.asking != nil {
		p.ask(d)
	}
	return closed
}

func (p *keysPage) ask(d *desk) {
	u := d.u
	r := u.Dialog(p.asking.title, 380, 210)
	u.Navigator.Mute()
	if key, pressed := u.Captured(); pressed {
		p.asking.bind(u.Keymap, key)
		p.keep(d, chosenIn(u.Keymap))
	}
	u.Footer(&r, sheet.Act("Cancel", func() { p.asking = nil }).Leaving())
	u.Text(r, "Press a letter, a digit, a sign, Space, Tab or a function key.", kit.Body.Aligned(kit.Centre))
}

func (p *keysPage) keep(d *desk, chosen map[string]string) {
	p.asking, d.settings.Keys = nil, chosen
	_ = d.keepSettings() // the page of settings shows the fault
}
