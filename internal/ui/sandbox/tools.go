package sandbox

import (
	"image"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/board"
	"unseen/game"
	"unseen/internal/tabletop"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
	"unseen/internal/ui/table/panel"
)

const tileColumns = 7

var terrains = [tileColumns]struct {
	board.Terrain
	name string
}{
	{board.Floor, "Floor"}, {board.Wall, "Wall"}, {board.Door, "Door"}, {board.Cover, "Cover"},
	{board.Pit, "Pit"}, {board.Exit, "Exit"}, {board.Bones, "Bones"},
}

var tileCaption = kit.Strong.Sized(11).Aligned(kit.Centre)

// take picks a tool up or, if it is in hand, puts it down.
func (s *Screen) take(t tool) {
	if s.tool == t {
		t = tool{}
	}
	s.tool, s.selected = t, ""
}

func (s *Screen) tileHeight() float64 {
	if s.layout.stacked {
		return 52
	}
	return 66
}

func (s *Screen) terrainTools(u *sheet.UI, r *kit.Rect) {
	tiles := r.CutTop(s.tileHeight())
	r.CutTop(gap)
	for i, t := range terrains {
		tile := tiles.Column(i, tileColumns, gap)
		if u.Tile(tile, t.name, s.tool.terrain == t.Terrain) {
			s.take(tool{terrain: t.Terrain})
		}
		u.Headline(tile.CutBottom(17), t.name, tileCaption)
		side := min(tile.W, tile.H) - 8
		paintSwatch(u.UI, tile.Centred(side, side).Move(0, 2), t.Terrain)
	}
	sizes, p := row(r), s.table.Position()
	width, height := p.Grid.Size()
	resize := func(by image.Point) { s.try(tabletop.Resize(p, by)) }
	stepper(u, sizes.Column(0, 2, 24), "width", strconv.Itoa(width), func(by int) { resize(image.Pt(by, 0)) })
	stepper(u, sizes.Column(1, 2, 24), "height", strconv.Itoa(height), func(by int) { resize(image.Pt(0, by)) })
}

func (s *Screen) boxed(side game.Side) []game.Figure {
	if side == game.Hero {
		return s.table.Box().Party
	}
	return s.table.Box().Favourites
}

func (s *Screen) figureTools(u *sheet.UI, r *kit.Rect) {
	for _, side := range []game.Side{game.Hero, game.Enemy} {
		tiles := r.CutTop(s.tileHeight())
		r.CutTop(gap)
		for i, f := range s.boxed(side) {
			s.figureTile(u, tiles.Column(i, tileColumns, gap), f)
		}
		others := tiles.Column(tileColumns-1, tileColumns, gap)
		if u.Tile(others, othersTitles[side], false) {
			s.dialog = &picker{side: side}
		}
		u.Tip(others, othersTitles[side])
		u.Headline(others.CutBottom(17), "Others", tileCaption)
		u.Sprite("chest-open", others.Inset(3))
	}
}

// figureTile is a figure of the box, to drag on to the board or to take in hand.
func (s *Screen) figureTile(u *sheet.UI, r kit.Rect, f game.Figure) {
	p, inHand := s.table.Position(), tool{side: f.Side, name: f.Name}
	response := u.TileResponse(r, f.Name, s.tool == inHand)
	switch {
	case response.Held && u.Pressing():
		s.pickUp(u.UI, tabletop.Another(p, f), board.Square{})
	case response.Clicked:
		s.take(inHand)
	}
	u.Tip(r, f.Name)
	if f.Side == game.Hero && p.Index(f.Name) >= 0 {
		u.Tick(kit.R(r.Right()-14, r.Y+4, 10, 10), kit.Gold)
	}
	u.Headline(r.CutBottom(17).Pad(2, 0), f.Name, tileCaption)
	u.Sprite(u.Figure(f.Kind), r.Inset(-3).Move(0, 5))
}

// selection is the bar under the board: the selected figure's buttons, or what a tap would do.
func (s *Screen) selection(u *sheet.UI, r kit.Rect) {
	p := s.table.Position()
	i := p.Index(s.selected)
	if i < 0 || s.drag != nil && s.drag.moved || s.rolling() {
		s.hint(u, r)
		return
	}
	f := p.Figures[i]
	u.Round(r.Inset(-2), 8, kit.Fade(kit.Black, 0.75))
	u.Region("", r)
	stepper(u, r.CutLeft(122), "wounds", strconv.Itoa(f.Wounds)+" of "+strconv.Itoa(f.Health), func(by int) {
		s.change(f, func(f *game.Figure) { f.Wounds = max(0, f.Wounds+by) })
	})
	r.CutLeft(gap)
	turn := sheet.Act("Turn", func() { s.turn(f) })
	turn.Keys, turn.Tip = panel.Keys(ebiten.KeyE), u.Keymap.Spell("Turn it clockwise ({E}), or tap it again")
	remove := sheet.Act("Remove", func() { s.try(tabletop.Remove(p, f.Name), nil) })
	remove.Keys = panel.Keys(ebiten.KeyDelete, ebiten.KeyBackspace)
	offerRow(u, r, turn,
		lit("Acted", f.Done, func() { s.change(f, func(f *game.Figure) { f.Done = !f.Done }) }),
		sheet.Act("Stats", func() { s.dialog = newEditor(f) }), remove)
}

func (s *Screen) hint(u *sheet.UI, r kit.Rect) {
	text := "Drag a figure to move it, or tap it for its wounds and stats."
	switch {
	case s.rolling():
		text = "Move the figures on your table as they stand here, and roll."
	case s.drag != nil && s.drag.off && s.table.Position().Index(s.drag.figure.Name) >= 0:
		text = "Let go to take " + s.drag.figure.Name + " off the board."
	case s.drag != nil && s.drag.moved:
		text = s.drag.figure.Name
	case s.tool.terrain != 0:
		text = "Tap or drag on the board to paint."
	case s.tool.name != "":
		text = "Tap a square to put down " + s.tool.name + "."
	case len(s.table.Position().Figures) == 0:
		text = "Drag heroes and enemies on to the board."
	}
	style := kit.Small.In(kit.Ivory).Aligned(kit.Centre)
	r = r.Centred(u.Width(text, style)+20, 26)
	u.Round(r, 13, kit.Fade(kit.Black, 0.75))
	u.Headline(r.Pad(6, 0), text, style)
}
