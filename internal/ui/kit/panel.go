package kit

import (
	"image"
	"math"
	"math/rand/v2"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"
)

// grain is a light, mottled texture that tiles, to multiply a flat colour by.
var grain = sync.OnceValue(func() *ebiten.Image {
	const side = 256
	random := rand.New(rand.NewPCG(1, 2))
	level := make([]float64, side*side)
	for _, cell := range []int{64, 16, 4, 1} {
		n := side / cell
		knots := make([]float64, n*n)
		for i := range knots {
			knots[i] = random.Float64()
		}
		for i := range level {
			x, fx := math.Modf(float64(i%side) / float64(cell))
			y, fy := math.Modf(float64(i/side) / float64(cell))
			at := func(dx, dy int) float64 { return knots[(int(y)+dy)%n*n+(int(x)+dx)%n] }
			level[i] += ((at(0, 0)*(1-fx)+at(1, 0)*fx)*(1-fy) + (at(0, 1)*(1-fx)+at(1, 1)*fx)*fy) / 4
		}
	}
	pixels := image.NewGray(image.Rect(0, 0, side, side))
	for i, v := range level {
		pixels.Pix[i] = uint8(255 - 44*v)
	}
	return ebiten.NewImageFromImage(pixels)
})

// Grained is Shaded with the texture of leather or paper.
func (u *UI) Grained(r Rect, radius float64, top, bottom Colour) {
	u.Cover(r)
	if u.dst == nil {
		return
	}
	u.flush()
	u.Shaded(r, radius, top, bottom)
	for i := range u.mesh.vertices {
		v := &u.mesh.vertices[i]
		v.SrcX, v.SrcY = v.DstX/float32(u.scale)-float32(r.X), v.DstY/float32(u.scale)-float32(r.Y)
	}
	u.dst.DrawTriangles32(u.mesh.vertices, u.mesh.indices, grain(), &ebiten.DrawTrianglesOptions{Address: ebiten.AddressRepeat, DisableMipmaps: true})
	u.mesh.vertices, u.mesh.indices = u.mesh.vertices[:0], u.mesh.indices[:0]
}

// Panel paints a dark board with a bronze edge, which keeps the pointer from what lies beneath.
func (u *UI) Panel(r Rect) {
	u.Region("", r)
	u.Plaque(r)
}

// Plaque looks like a Panel, and lets the pointer through.
func (u *UI) Plaque(r Rect) {
	u.Shadow(r, 12)
	u.Grained(r, 8, Mix(Night, Slate, 0.25), Mix(Night, Black, 0.3))
	u.Outline(r, 8, 1, Black)
	u.Outline(r.Inset(1), 7, 1.5, Bronze)
	u.Outline(r.Inset(2.5), 6, 1, Fade(Black, 0.55))
}

// Paper is a Panel of parchment, to write on in Ink.
func (u *UI) Paper(r Rect) {
	u.Region("", r)
	u.Shadow(r, 12)
	u.Grained(r, 8, Mix(Parchment, White, 0.35), Parchment)
	u.Outline(r, 8, 1.5, Ink)
	u.Outline(r.Inset(4), 5, 1, Fade(Bronze, 0.7))
}

// Well paints a recess in a panel.
func (u *UI) Well(r Rect) {
	u.Shaded(r, 5, Fade(Black, 0.55), Fade(Black, 0.3))
	u.Outline(r, 5, 1, Fade(Slate, 0.6))
}

// Divider paints an ornamental rule across the middle of r.
func (u *UI) Divider(r Rect) {
	c, gone := r.Centre(), Fade(Bronze, 0)
	u.Blend(R(r.X, c.Y-0.5, r.W/2, 1), gone, Bronze, Bronze, gone)
	u.Blend(R(c.X, c.Y-0.5, r.W/2, 1), Bronze, gone, gone, Bronze)
	u.Polygon(Gold, c.Add(Pt(0, -3)), c.Add(Pt(4, 0)), c.Add(Pt(0, 3)), c.Add(Pt(-4, 0)))
}

// Dialog opens a Modal with a titled panel of at most the given size, and returns its inside.
func (u *UI) Dialog(title string, w, h float64) Rect {
	u.Modal()
	r := u.bounds.Inset(8).Centred(w, h)
	u.Panel(r)
	margin, heading := 16.0, 36.0
	if u.bounds.H < 400 {
		margin, heading = 8, 26
	}
	r = r.Pad(margin+4, margin)
	u.Label(r.CutTop(heading), title, Title.Sized(heading*0.7).Aligned(Centre))
	u.Divider(r.CutTop(14))
	r.CutTop(margin / 2)
	return r
}

// tip is the tooltip that the frame asked for.
type tip struct {
	text   string
	anchor Rect
	shown  bool
}

// due reports whether the pointer has just rested long enough for the tip to appear.
func (t *tip) due(rested bool) bool {
	before := t.shown
	t.shown = t.text != "" && (before || rested)
	return t.shown && !before
}

// Tip shows text beside r when the pointer rests on it. It takes the pointer from nothing.
func (u *UI) Tip(r Rect, text string) {
	pointing := !u.pointer.dragging && (!u.pointer.touch || u.pointer.down)
	if text != "" && pointing && u.listening() && r.Intersect(u.clip).Intersect(u.hot.Rect).Contains(u.pointer.at) {
		u.tip.text, u.tip.anchor = text, r
	}
}

func (u *UI) drawTip() {
	if u.tip.text == "" || !u.tip.shown {
		return
	}
	style, width, room := Body.Sized(13.5).In(Ink), 0.0, min(280, u.bounds.W-30)
	if u.Height(u.tip.text, room, style) > u.bounds.H/2 {
		room = min(560, u.bounds.W-30)
	}
	lines := u.Wrap(u.tip.text, room, style)
	for _, line := range lines {
		width = max(width, u.Width(line, style))
	}
	r := Around(u.tip.anchor.Centre(), width+21, float64(len(lines))*style.LineHeight()+14)
	if r.Y = u.tip.anchor.Y - r.H - 6; r.Y < 0 {
		r.Y = u.tip.anchor.Bottom() + 6
	}
	r = r.Within(u.bounds.Inset(4))
	u.Shadow(r, 8)
	u.Round(r, 5, Parchment)
	u.Outline(r, 5, 1, Ink)
	u.Text(r.Pad(10, 7), u.tip.text, style)
}
