package ui

import (
	"errors"

	"unseen/internal/play"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
	"unseen/internal/ui/walls"
	"unseen/maps"
)

// settleWalls passes a dungeon on with the remembered answer about its walls, or asks if it must.
func (d *desk) settleWalls(dungeon play.Dungeon, then func(play.Dungeon) route) route {
	_ = d.readSettings() // for another window's answer; any fault was told at the start
	settings := d.settings
	return patiently(func() (play.Dungeon, error) {
		remembered := dungeon
		remembered.Walls = settings.WallsFor(dungeon.Map)
		if len(remembered.Walls) > 0 {
			if _, _, err := remembered.Adventure(0); err == nil {
				return remembered, nil
			}
		}
		_, _, err := dungeon.Adventure(0)
		return dungeon, err
	}, func(settled play.Dungeon, err error) route {
		switch {
		case errors.Is(err, maps.ErrNoWalls):
			return toWalls{settled, then}
		case err != nil:
			return complain("That map cannot be played", err)
		}
		return then(settled)
	})
}

// wallPage asks which tiles are wall, and remembers the answer in the settings.
type wallPage struct {
	toWalls
	picker *walls.Picker
}

func newWallPage(r toWalls) *wallPage {
	return &wallPage{toWalls: r, picker: walls.NewPicker(r.dungeon.Map, r.dungeon.Walls)}
}

func (p *wallPage) close() { p.picker.Close() }

func (p *wallPage) frame(d *desk) route {
	u, w := d.u, way{}
	r := w.page(u, "Mark the walls", u.Bounds().W, u.Bounds().H)
	u.Flow(&r, "Click a wall to mark every square that uses its tile, and again to clear it. "+
		"Drag to move and scroll or pinch to zoom. Your file is never changed.", kit.Body.Sized(14).Aligned(kit.Centre))
	r.CutTop(6)
	marked := p.picker.Marked()
	wipe, done := sheet.Act("Clear", p.picker.Clear), w.to("Done", p.answer(d, marked)).Main()
	wipe.Disabled, done.Disabled = len(marked) == 0, len(marked) == 0
	u.Footer(&r, wipe, w.to("It has no walls", p.answer(d, []string{"none"})), done)
	p.picker.Frame(u.UI, r)
	return w.next
}

func (p *wallPage) answer(d *desk, tiles []string) route {
	dungeon := p.dungeon
	dungeon.Walls = tiles
	return patiently(func() (*preview, error) { return survey(dungeon, 0) }, func(_ *preview, err error) route {
		if err != nil {
			return complain("Those walls will not do", err)
		}
		d.settings.RememberWalls(dungeon.Map, tiles)
		unkept := d.keepSettings()
		return steps{back, p.then(dungeon), complain("The walls could not be remembered", unkept)}
	})
}
