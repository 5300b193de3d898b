package walls

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/board"
	"unseen/internal/ui/kit"
	"unseen/maps"
)

// A Mender is the map with its tools. It changes an Answer, and is shown the ground that comes of it.
type Mender struct {
	Answer *Answer

	view   *view
	brush  Brush
	spread Spread
	// anchor is where a press began, and dragged whether it has since left that square.
	anchor            *board.Square
	dragged, pinching bool
	cursor            *board.Square // for the keys
	layer             *string       // that the pointer is over in the list
	swatches          map[shading]*ebiten.Image
	scroll            kit.Scroll
}

// NewMender starts from an earlier answer, if there is one.
func NewMender(m *maps.Map, earlier []string) *Mender {
	return &Mender{
		Answer: NewAnswer(earlier), view: newView(m), brush: Wall, spread: Squares, swatches: map[shading]*ebiten.Image{},
	}
}

// Show puts a ground over the map.
func (m *Mender) Show(g *maps.Ground) { m.view.show(g) }

// Close frees the pictures.
func (m *Mender) Close() {
	m.view.close()
	for _, swatch := range m.swatches {
		swatch.Deallocate()
	}
}

// reach is how far the brush in hand goes. There is only one start.
func (m *Mender) reach() Spread {
	if m.brush == Start {
		return Squares
	}
	return m.spread
}

// paints reports whether a drag paints a box, and so does not move the map.
func (m *Mender) paints() bool { return m.reach() != Area && m.brush != Start && !m.pinching }

var terrains = map[Brush]board.Terrain{Wall: board.Wall, Door: board.Door, Exit: board.Exit, Pit: board.Pit}

// click paints from a square. On a square that is so already, it makes floor.
func (m *Mender) click(at board.Square, brush Brush) {
	grid := m.view.ground.Grid
	if !grid.Contains(at) {
		return
	}
	if grid.At(at) == terrains[brush] {
		brush = Floor
	}
	m.Answer.Paint(brush, m.reach().selection(boxOf(at)))
}

// Map fills r with the map, and takes the player's strokes on it.
func (m *Mender) Map(u *kit.UI, r kit.Rect) {
	v := m.view
	if v.ground == nil {
		u.Fill(r, kit.Black)
		return
	}
	v.place(r)
	response := u.Region("Map", r)
	if !u.Painting() {
		m.follow(u, response)
		m.listen(u)
	}
	v.pan(kit.Point{})
	if u.Painting() {
		v.light(m.offer(u, response))
		u.Clip(r, func() { m.paint(u) })
		u.Outline(r, 3, 1.5, kit.Bronze)
	}
	m.zoomButtons(u, r)
}

func (m *Mender) follow(u *kit.UI, response kit.Response) {
	v := m.view
	pointed := v.squareAt(u.Pointer())
	m.pinching = response.Held && (m.pinching || response.Zoom != 1)
	switch {
	case response.Clicked:
		m.click(pointed, m.brush)
	case response.Secondary && m.brush != Start:
		m.click(pointed, Floor)
	case response.Held && m.anchor == nil:
		corner := v.clamp(v.squareAt(u.Pointer().Sub(response.Drag)))
		m.anchor, m.cursor = &corner, nil
	case !response.Held && m.dragged:
		m.Answer.Paint(m.brush, m.reach().selection(m.stroke(u)))
	}
	m.dragged = response.Held && m.paints() && (m.dragged || response.Drag != kit.Point{})
	if !response.Held {
		m.anchor = nil
	}
	if !m.paints() {
		v.pan(response.Drag)
	}
	v.zoom(response.Zoom, u.Pointer())
}

// stroke is the box from where a drag began to the pointer.
func (m *Mender) stroke(u *kit.UI) image.Rectangle {
	return boxOf(*m.anchor).Union(boxOf(m.view.clamp(m.view.squareAt(u.Pointer()))))
}

// listen lets the keys walk a cursor over the map, which the view follows.
func (m *Mender) listen(u *kit.UI) {
	v := m.view
	for facing, key := range []ebiten.Key{ebiten.KeyI, ebiten.KeyL, ebiten.KeyK, ebiten.KeyJ} {
		if !u.Repeated(key) {
			continue
		}
		to := v.squareAt(v.frame.Centre())
		if m.cursor != nil {
			to = m.cursor.Plus(board.Facing(facing).Ahead())
		}
		to = v.clamp(to)
		m.cursor, v.centre = &to, middleOf(to)
	}
	if m.cursor != nil && u.Pressed(ebiten.KeyW) {
		m.click(*m.cursor, m.brush)
	}
}

// offer is the selection that a click would change now, or "".
func (m *Mender) offer(u *kit.UI, response kit.Response) string {
	switch pointed := m.view.squareAt(u.Pointer()); {
	case m.layer != nil:
		return *m.layer
	case m.dragged && m.reach() != Squares:
		return m.reach().selection(m.stroke(u))
	case m.cursor != nil:
		return m.reach().selection(boxOf(*m.cursor))
	case response.Hovered && m.view.ground.Grid.Contains(pointed):
		return m.reach().selection(boxOf(pointed))
	}
	return ""
}

func (m *Mender) paint(u *kit.UI) {
	m.view.paint(u)
	if m.dragged {
		u.Fill(m.view.rect(m.stroke(u)), kit.Fade(kit.Gold, 0.45))
		u.Outline(m.view.rect(m.stroke(u)), 1, 2, kit.Gold)
	}
	if m.cursor != nil {
		u.Outline(m.view.rect(boxOf(*m.cursor)).Inset(-2), 2, 3, kit.White)
	}
}

func (m *Mender) zoomButtons(u *kit.UI, r kit.Rect) {
	const side, factor = 34, 1.6
	corner := kit.R(r.Right()-side-6, r.Y+6, side, side)
	if u.Button(corner, kit.Button{Label: "+", Tip: "Zoom in"}) {
		m.view.zoom(factor, r.Centre())
	}
	if u.Button(corner.Move(0, side+4), kit.Button{Label: "−", Tip: "Zoom out"}) {
		m.view.zoom(1/factor, r.Centre())
	}
}
