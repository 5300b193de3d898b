package walls

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/board"
	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/maps"
)

// A view is a map that pans and zooms, with a ground shown over it.
type view struct {
	camera
	m       *maps.Map
	ground  *maps.Ground
	inks    inks
	marks   map[string][]board.Square // by the sprite that shows them
	picture mosaic
	shades  mosaic
	offer   mosaic
	offered string // the selection that is lit
}

func newView(m *maps.Map) *view {
	const blockPixels, largestSpan, picturesEachFrame = 1024, 32, 12
	width, height := m.Size()
	tileWidth, tileHeight := m.TileSize()
	v := &view{camera: camera{size: image.Pt(width, height)}, m: m}
	v.picture = mosaic{
		span: max(1, min(largestSpan, blockPixels/max(tileWidth, tileHeight))), effort: picturesEachFrame,
		make:   func(squares image.Rectangle, pixels int) *image.RGBA { return scenery(m, squares, pixels) },
		blocks: map[block]*ebiten.Image{}, seamless: true,
	}
	v.shades = mosaic{
		span: largestSpan, blocks: map[block]*ebiten.Image{},
		make: func(squares image.Rectangle, pixels int) *image.RGBA {
			return v.inks.overlay(v.ground, squares, pixels)
		},
	}
	v.offer = mosaic{span: 2 * largestSpan, blocks: map[block]*ebiten.Image{}}
	return v
}

func (v *view) close() {
	v.picture.clear()
	v.shades.clear()
	v.offer.clear()
}

func (v *view) show(g *maps.Ground) {
	v.ground, v.offered = g, ""
	v.marks = map[string][]board.Square{
		"door": g.Grid.Find(board.Door), "exit": g.Grid.Find(board.Exit),
		"start": g.Start[:min(len(g.Start), game.MaxParty)],
	}
	v.shades.clear()
}

// place puts the view in a frame. The first time, it looks at what is drawn.
func (v *view) place(frame kit.Rect) {
	resized := frame != v.frame
	v.frame = frame
	if v.side != 0 && !resized {
		return
	}
	box, about := v.ground.Drawn, board.Square(v.ground.Drawn.Min.Add(v.ground.Drawn.Max).Div(2))
	if box.Empty() {
		box = image.Rectangle{Max: v.size}
	}
	for at := range v.ground.Reach.All() {
		about = at
		break
	}
	if len(v.ground.Start) > 0 {
		about = v.ground.Start[0]
	}
	v.aim(box, about)
}

// light shows which squares a selection has, or with "" none.
func (v *view) light(selection string) {
	if selection == v.offered {
		return
	}
	v.offered = selection
	v.offer.clear()
	if selection != "" {
		chosen := v.ground.Selects(selection)
		onMap := func(at board.Square) bool { return v.ground.Grid.Contains(at) && chosen(at) }
		v.offer.make = func(squares image.Rectangle, _ int) *image.RGBA { return highlight(onMap, squares) }
	}
}

func (v *view) paint(u *kit.UI) {
	if inks := inksOf(u.Palette); inks != v.inks {
		v.inks = inks
		v.shades.clear()
	}
	u.Fill(v.frame, kit.Black)
	u.Fill(v.rect(image.Rectangle{Max: v.size}), v.m.Background())
	v.picture.paint(u, &v.camera)
	v.shades.paint(u, &v.camera)
	if v.offered != "" {
		v.offer.paint(u, &v.camera)
	}
	u.Outline(v.rect(image.Rectangle{Max: v.size}), 0, 1, kit.Slate)
	for _, sprite := range []string{"door", "exit", "start"} {
		v.paintMarks(u, sprite)
	}
	for _, at := range v.ground.Doubted {
		centre, radius := v.rect(boxOf(at)).Centre(), max(11, v.side*0.7)
		u.Ring(centre, radius, 5, kit.Black)
		u.Ring(centre, radius, 3, u.Palette.Warning)
		u.Disc(centre, 9, kit.Black)
		u.Label(kit.Around(centre, 20, 20), "?", kit.Strong.In(u.Palette.Warning).Aligned(kit.Centre))
	}
}

// paintMarks draws the doors, the exits or the start, large enough to find from afar.
func (v *view) paintMarks(u *kit.UI, sprite string) {
	const most, smallest = 600, 14
	visible, drawn := v.visible(), 0
	for _, at := range v.marks[sprite] {
		if image.Point(at).In(visible) && drawn < most {
			side := max(v.side, smallest)
			paintMark(u, sprite, kit.Around(v.rect(boxOf(at)).Centre(), side, side))
			drawn++
		}
	}
}

func paintMark(u *kit.UI, sprite string, r kit.Rect) {
	edge := map[string]kit.Colour{"door": kit.Gold, "exit": u.Palette.Good, "start": kit.White}[sprite]
	u.Fill(r, kit.Fade(kit.Black, 0.6))
	if sprite == "start" {
		u.Sprite("icon-star", r.Inset(1))
	} else {
		u.Sprite(sprite, r.Inset(-r.W*0.15))
	}
	u.Outline(r, 1, max(1.5, r.W/14), edge)
}
