package ui

import (
	"unseen/internal/play"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
	"unseen/internal/ui/walls"
)

// wallPage asks which tiles are wall, and remembers the answer in the settings.
type wallPage struct {
	dungeon play.Dungeon
	picker  *walls.Picker
	then    func(play.Dungeon)
}

func (sh *Shell) markWalls(d play.Dungeon, then func(play.Dungeon)) {
	sh.show("walls", &wallPage{dungeon: d, picker: walls.NewPicker(d.Map, d.Walls), then: then})
}

func (p *wallPage) close() { p.picker.Close() }

func (p *wallPage) frame(sh *Shell) {
	u := sh.u
	r := sh.page(p, "Mark the walls", u.Bounds().W, u.Bounds().H)
	u.Flow(&r, "Click a wall to mark every square that uses its tile, and again to clear it. Drag to move and scroll or pinch to zoom. Your file is never changed.",
		kit.Body.Sized(14).Aligned(kit.Centre))
	r.CutTop(6)
	marked := p.picker.Marked()
	wipe, done := sheet.Act("Clear", p.picker.Clear), sheet.Act("Done", func() { p.answer(sh, marked) }).Main()
	wipe.Disabled, done.Disabled = len(marked) == 0, len(marked) == 0
	u.Footer(&r, wipe, sheet.Act("It has no walls", func() { p.answer(sh, []string{"none"}) }), done)
	p.picker.Frame(u.UI, r)
}

func (p *wallPage) answer(sh *Shell, tiles []string) {
	d := p.dungeon
	d.Walls = tiles
	patiently(sh, func() (*preview, error) { return survey(d, 0) }, func(_ *preview, err error) {
		if sh.complain("Those walls will not do", err) {
			return
		}
		sh.leave(p)
		p.then(d)
		sh.settings.RememberWalls(d.Map, tiles)
		sh.complain("The walls could not be remembered", sh.keepSettings())
	})
}
