package walls

import (
	"cmp"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
	"unseen/internal/wording"
)

// Tools fills r with the key to the map, the brushes and the layers. More may follow them.
func (m *Mender) Tools(u *sheet.UI, r kit.Rect, more func(r *kit.Rect)) {
	m.layer = nil
	u.Scroll(r, &m.scroll, func(r *kit.Rect) {
		m.legend(u, r)
		m.brushes(u, r)
		m.spreads(u, r)
		if m.view.ground != nil {
			m.layers(u, r)
		}
		more(r)
	})
}

func (m *Mender) legend(u *sheet.UI, r *kit.Rect) {
	const swatchSide = 18
	shaded := func(s shading) func(kit.Rect) {
		return func(r kit.Rect) {
			if m.swatches[s] == nil {
				m.swatches[s] = ebiten.NewImageFromImage(inksOf(u.Palette).stamp(s, fine))
			}
			u.Fill(r, kit.Slate)
			u.Picture(m.swatches[s], r, kit.Look{})
		}
	}
	marked := func(sprite string) func(kit.Rect) { return func(r kit.Rect) { paintMark(u.UI, sprite, r) } }
	keys := []struct {
		label string
		paint func(kit.Rect)
	}{
		{"Wall", shaded(walled)}, {"Cut off", shaded(cutOff)}, {"Pit, cover", shaded(blocked)},
		{"Door", marked("door")}, {"Start", marked("start")}, {"Exit", marked("exit")},
	}
	sheet.Tiles(r, len(keys), r.W/3-sheet.Gap, swatchSide, func(i int, cell kit.Rect) {
		keys[i].paint(cell.CutLeft(swatchSide))
		cell.CutLeft(5)
		u.Label(cell, keys[i].label, kit.Small.Sized(12))
	})
}

func (m *Mender) brushes(u *sheet.UI, r *kit.Rect) {
	brushes := []sheet.Option[Brush]{
		{Value: Wall, Label: "Wall"}, {Value: Floor, Label: "Floor"}, {Value: Door, Label: "Door"},
		{Value: Start, Label: "Start"}, {Value: Exit, Label: "Exit"}, {Value: Pit, Label: "Pit"},
	}
	u.Caption(r, "A click makes")
	sheet.Tiles(r, len(brushes), r.W/3-sheet.Gap, 32, func(i int, cell kit.Rect) {
		if u.Button(cell, kit.Button{Label: brushes[i].Label, Selected: brushes[i].Value == m.brush}) {
			m.brush = brushes[i].Value
		}
	})
}

func (m *Mender) spreads(u *sheet.UI, r *kit.Rect) {
	type spread = sheet.Option[Spread]
	const again = " A second click makes floor."
	sheet.Pick(u, r, "How far it goes", &m.spread,
		spread{Value: Squares, Label: "Square", About: "One square, or the box that you drag." + again},
		spread{Value: Tile, Label: "Tile", About: "That same tile, all over the map. Drag to pick several." + again},
		spread{Value: Alike, Label: "Alike", About: "Tiles of that colour, all over the map. Drag to pick several." + again},
		spread{Value: Area, Label: "Area", About: "Only the patch round the click. A drag moves the map." + again})
	if !u.Compact() {
		u.Flow(r, u.Keymap.Spell("Yellow is what a click would change. Keys: {I} {J} {K} {L} move, and {W} clicks."), kit.Small.Sized(12))
	}
}

func (m *Mender) layers(u *sheet.UI, r *kit.Rect) {
	const rowHeight = 28
	g := m.view.ground
	u.Caption(r, "Take walls from")
	guessed := g.Guessed
	if u.Toggle(r.CutTop(rowHeight), "The look of the tiles", &guessed) {
		m.Answer.SetGuess(guessed)
	}
	for _, l := range g.Layers {
		row := r.CutTop(rowHeight)
		if row.Contains(u.Pointer()) && !u.Touch() {
			m.layer = &l.Name
		}
		if u.Toggle(row, "Layer "+cmp.Or(wording.Cut(wording.Line(l.Name), 40), "with no name"), &l.Walls) {
			m.Answer.SetLayer(l.Name, l.Walls)
		}
	}
}
