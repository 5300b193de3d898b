package ui

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/internal/play"
	"unseen/internal/ui/host"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
	"unseen/internal/ui/walls"
	"unseen/maps"
)

// settleWalls passes a dungeon on with the remembered answer about its walls. A map that was made for
// something else, and has none, is shown to the player first.
func (d *desk) settleWalls(dungeon play.Dungeon, then func(play.Dungeon) route) route {
	_ = d.readSettings() // for another window's answer; any fault was told at the start
	settings := d.settings
	return patiently(func() (route, error) {
		remembered := dungeon
		remembered.Walls = settings.WallsFor(dungeon.Map)
		if len(remembered.Walls) > 0 {
			if _, _, err := remembered.Adventure(0); err == nil {
				return task(func() route { return then(remembered) }), nil
			}
		}
		_, report, err := dungeon.Adventure(0)
		if errors.Is(err, maps.ErrNoWalls) || err == nil && report.Foreign {
			return toWalls{dungeon, then}, nil
		}
		return task(func() route { return then(dungeon) }), err
	}, func(next route, err error) route {
		if err != nil {
			return complain("That map cannot be played", err)
		}
		return next
	})
}

// wallPage shows what was understood of a map, lets the player mend it, and remembers the answer.
type wallPage struct {
	toWalls
	mender *walls.Mender

	// shown is the answer that the ground and the fault are of.
	shown   []string
	ground  *maps.Ground
	fault   error
	waiting bool
}

func newWallPage(r toWalls) *wallPage {
	return &wallPage{toWalls: r, mender: walls.NewMender(r.dungeon.Map, r.dungeon.Walls)}
}

func (p *wallPage) close() { p.mender.Close() }

// update reads the map again whenever the answer has changed.
func (p *wallPage) update(*desk) route {
	answer := p.mender.Answer.Items()
	if p.waiting || slices.Equal(answer, p.shown) {
		return nil
	}
	p.waiting = true
	read := func() (*maps.Ground, error) { return p.dungeon.Map.Ground(answer) }
	return background(read, func(g *maps.Ground, err error) route {
		p.waiting, p.shown, p.fault = false, answer, err
		if g != nil {
			p.ground = g
			p.mender.Show(g)
		}
		return nil
	})
}

func (p *wallPage) frame(d *desk) route {
	const toolsWidth = 300
	u, w := d.u, way{}
	r := w.page(u, "Are these the walls?", u.Bounds().W, u.Bounds().H)
	p.footer(d, &w, &r)
	var tools kit.Rect
	if u.Narrow() {
		tools = r.CutBottom(r.H * 0.4)
		r.CutBottom(sheet.Gap)
	} else {
		tools = r.CutRight(min(toolsWidth, r.W*0.45))
		r.CutRight(sheet.Gap)
	}
	p.verdict(u, r.CutTop(verdictHeight))
	p.mender.Tools(u, tools, func(r *kit.Rect) {
		r.CutTop(sheet.Gap)
		export := w.do("Export for Tiled", p.export)
		export.Disabled = p.fault != nil
		export.Tip = "A zip of a copy of the map, with these walls as its properties. Your file is never changed."
		u.Grid(r, 1, sheet.Act("It has no walls", p.mender.Answer.Clear), export)
	})
	p.mender.Map(u.UI, r)
	return w.next
}

// verdictHeight is fixed, so that the map stays still under the pointer as the words change.
const verdictHeight = 58

// verdict says what is wrong or doubtful, or else what the party can do.
func (p *wallPage) verdict(u *sheet.UI, r kit.Rect) {
	text, style := "Reading the map…", kit.Body.Sized(14)
	switch {
	case p.fault != nil:
		text, style.Colour = "It cannot be played so. "+sentence(p.fault.Error()), u.Palette.Bad
	case p.ground != nil && len(p.ground.Doubts) > 0:
		text, style.Colour = "Look closely.", u.Palette.Warning
		for _, doubt := range p.ground.Doubts {
			text += " " + sentence(doubt)
		}
	case p.ground != nil:
		start := "where the seed puts it"
		if len(p.ground.Start) > 0 {
			start = "at the star"
		}
		text = fmt.Sprintf("Nothing looks amiss. The party starts %s, and can reach the %d squares left clear.",
			start, p.ground.Reach.Len())
	}
	for style.Size > 10 && u.Height(text, r.W, style) > r.H {
		style.Size--
	}
	u.Clip(r, func() { u.Text(r, text, style) })
	u.Tip(r, text)
}

func (p *wallPage) footer(d *desk, w *way, r *kit.Rect) {
	answer := p.mender.Answer
	undo, redo := sheet.Act("Undo", answer.Undo), sheet.Act("Redo", answer.Redo)
	reset := sheet.Act("Automatic", answer.Reset)
	undo.Keys, redo.Keys = []ebiten.Key{ebiten.KeyZ}, []ebiten.Key{ebiten.KeyY}
	undo.Disabled, redo.Disabled, reset.Disabled = !answer.CanUndo(), !answer.CanRedo(), answer.IsAutomatic()
	reset.Tip = "Go back to what the game made of the map by itself."
	d.u.Footer(r, undo, redo, reset, w.do("Done", func() route { return p.accept(d) }).Main())
}

func (p *wallPage) accept(d *desk) route {
	dungeon := p.dungeon
	dungeon.Walls = p.mender.Answer.Items()
	return patiently(func() (*preview, error) { return survey(dungeon, 0) }, func(_ *preview, err error) route {
		if err != nil {
			return complain("Those walls will not do", err)
		}
		d.settings.RememberWalls(dungeon.Map, dungeon.Walls)
		unkept := d.keepSettings()
		return steps{back, p.then(dungeon), complain("The walls could not be remembered", unkept)}
	})
}

func (p *wallPage) export() route {
	m, options := p.dungeon.Map, maps.Options{Walls: p.mender.Answer.Items(), Seed: 1}
	name := strings.TrimSuffix(m.Name(), path.Ext(m.Name())) + "-unseen.zip"
	exported := func(result host.Exported) route {
		if result.Unasked == "" {
			return complain("Export", result.Err)
		}
		return tell("Exported", "There is no file dialog to choose a place with, so the copy is in "+result.Unasked)
	}
	return patiently(func() ([]byte, error) { return m.Mended(options) }, func(data []byte, err error) route {
		if err != nil {
			return complain("Export", err)
		}
		return await(host.Export(name, data), exported)
	})
}
