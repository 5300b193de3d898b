// Package kit is the immediate-mode toolkit that every scene is built from.
//
// A scene describes itself in Frame. The kit calls Frame once when there is input, with painting
// switched off, and again when the picture is out of date, with input switched off. An idle window
// therefore does nothing. All lengths are in device-independent units.
package kit

import (
	"image"
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/internal/ui/kit/typeset"
)

// A Scene is one screen of the game.
type Scene interface {
	// Update runs on every tick. It advances whatever moves, and calls Redraw if that shows.
	Update(u *UI)
	// Frame lays the scene out, paints it and reacts to its widgets.
	Frame(u *UI)
}

// A Region is a labelled part of the last frame. Tests find where to click by it.
type Region struct {
	Label   string
	Rect    Rect
	Enabled bool
}

// UI is the state of one window.
type UI struct {
	// TextSize enlarges the whole interface. 1 is normal.
	TextSize float64
	Palette  Palette
	Keymap   Keymap
	// Still asks for as little movement as can be: things jump to their places.
	Still bool
	// OnClick, if set, is called whenever a button is used.
	OnClick func()

	bounds  Rect
	scale   float64
	density float64
	dst     *ebiten.Image // nil unless painting
	clip    Rect
	opacity float64

	dirty, stale bool
	elapsed      time.Duration

	pointer  pointer
	keyboard keyboard
	// navigator is the one that has the keys in this frame, or nil.
	navigator *Navigator
	roaming   bool
	events    events // empty outside the input pass

	regions, building []Region
	hot, held         Region
	layer, topLayer   int
	texts             []string
	tip               tip
	survey            *[]Mark // nil unless surveying

	mesh    mesh
	fonts   typeset.Setter
	sprites map[string]*ebiten.Image
	cast    cast
}

// New returns a UI, and sets Ebitengine to keep the picture between frames.
func New() *UI {
	ebiten.SetScreenClearedEveryFrame(false)
	return &UI{TextSize: 1, Palette: Standard, scale: 1, density: 1, dirty: true, stale: true,
		sprites: map[string]*ebiten.Image{}}
}

// Layout is the body of the game's LayoutF. It returns the size of the screen in pixels.
func (u *UI) Layout(outsideWidth, outsideHeight float64) (width, height float64) {
	u.density = 1
	if monitor := ebiten.Monitor(); monitor != nil {
		u.density = monitor.DeviceScaleFactor()
	}
	width, height = max(1, math.Ceil(outsideWidth*u.density)), max(1, math.Ceil(outsideHeight*u.density))
	scale := u.density * enlargement(outsideWidth, outsideHeight, u.TextSize)
	if bounds := (Rect{0, 0, width / scale, height / scale}); bounds != u.bounds || scale != u.scale {
		u.bounds, u.scale = bounds, scale
		u.Redraw()
	}
	return width, height
}

// LargestText is the largest TextSize that the settings offer.
const LargestText = 1.35

// enlargement is the size of a unit in a window. Where the largest text would leave too little room,
// the sizes above the usual one close up, and so each still differs from the next.
func enlargement(width, height, textSize float64) float64 {
	const roomyWidth, roomyHeight = 1440, 860
	const narrowest, lowest = 300, 262 // in units: every screen fits this
	most := min(width/narrowest, height/lowest)
	if textSize > 1 && most < LargestText {
		textSize = 1 + (textSize-1)*max(0, most-1)/(LargestText-1)
	}
	return min(most, textSize*max(1, min(width/roomyWidth, height/roomyHeight)))
}

// Finger is the least side of something to tap: 44 of the device's points, whatever the size of text.
func (u *UI) Finger() float64 { return math.Ceil(44 * u.density / u.scale) }

// Update is the body of the game's Update.
func (u *UI) Update(scene Scene) {
	tick := time.Second / time.Duration(ebiten.TPS())
	u.elapsed += tick
	if happened, ok := u.pointer.poll(&u.keyboard, u.scale, u.elapsed); ok {
		if u.stale {
			u.pass(scene, nil)
		}
		u.findHot()
		if happened.pressed {
			u.held = u.regionAt(u.pointer.origin)
		}
		if u.pointer.touch && u.tip.shown { // the finger was there to read
			happened.clicked = false
		}
		u.events = happened
		u.pass(scene, nil)
		u.events = events{}
		u.Redraw()
	}
	if u.tip.due(u.pointer.rested(u.elapsed)) {
		u.dirty = true
	}
	if u.fonts.Refresh() {
		u.Redraw()
	}
	scene.Update(u)
}

// Draw is the body of the game's Draw. It reports whether it painted anything.
func (u *UI) Draw(screen *ebiten.Image, scene Scene) bool {
	if !u.dirty {
		return false
	}
	u.dirty, u.stale = false, false
	before := u.hot
	u.pass(scene, screen)
	if u.findHot(); u.hot != before {
		u.dirty = true
	}
	return true
}

func (u *UI) pass(scene Scene, dst *ebiten.Image) {
	u.dst, u.clip, u.opacity, u.layer = dst, u.bounds, 1, 0
	u.building, u.texts, u.tip.text = u.building[:0], u.texts[:0], ""
	scene.Frame(u)
	u.drawTip()
	u.flush()
	u.regions, u.building = u.building, u.regions
	u.topLayer, u.dst = u.layer, nil
}

// Redraw marks the picture as out of date. Input does so by itself.
func (u *UI) Redraw() { u.dirty, u.stale = true, true }

// Painting reports whether this call of Frame paints. A scene may skip costly drawing if not.
func (u *UI) Painting() bool { return u.dst != nil || u.survey != nil }

// Bounds is the whole window.
func (u *UI) Bounds() Rect { return u.bounds }

// Scale is the number of screen pixels to a unit.
func (u *UI) Scale() float64 { return u.scale }

// Compact reports whether the window is too small for side panels, as on a phone.
func (u *UI) Compact() bool { return u.bounds.W < 900 || u.bounds.H < 540 }

// Now is the time that the window has run, counted in ticks.
func (u *UI) Now() time.Duration { return u.elapsed }

// Idle is the time since the last input.
func (u *UI) Idle() time.Duration { return u.elapsed - u.pointer.active }

// Regions lists the widgets and named regions of the last frame, bottom first, without those under
// a Modal.
func (u *UI) Regions() []Region { return slices.Clone(u.regions) }

// Texts lists every string written in the last frame.
func (u *UI) Texts() []string { return slices.Clone(u.texts) }

// Modal keeps the pointer and keys from everything earlier in the frame, and dims it.
func (u *UI) Modal() {
	u.Fill(u.bounds, Fade(Black, 0.62))
	u.building = u.building[:0]
	u.layer++
	u.note(Mark{Rect: u.bounds, Modal: true})
	u.Region("", u.bounds)
}

// Clip runs draw with painting and the pointer confined to r.
func (u *UI) Clip(r Rect, draw func()) {
	u.flush()
	dst, clip := u.dst, u.clip
	u.clip = clip.Intersect(r)
	if dst != nil {
		u.dst = dst.SubImage(u.pixels(u.clip)).(*ebiten.Image)
	}
	draw()
	u.flush()
	u.dst, u.clip = dst, clip
}

// Measure runs draw for its result alone: it paints nothing and takes no input.
func (u *UI) Measure(draw func() float64) float64 {
	dst, clip, events, texts := u.dst, u.clip, u.events, len(u.texts)
	u.flush()
	u.dst, u.clip, u.events.keys = nil, Rect{}, nil
	result := draw()
	u.dst, u.clip, u.events, u.texts = dst, clip, events, u.texts[:texts]
	return result
}

// Shrunk runs draw with a rectangle of the given size, and paints it smaller if that is needed to fit r.
// It is for pictures: draw must take no input.
func (u *UI) Shrunk(r Rect, width, height float64, draw func(Rect)) {
	factor, scale, clip, survey := min(1, r.W/width, r.H/height), u.scale, u.clip, u.survey
	u.Cover(r)
	u.scale, u.clip, u.survey = scale*factor, Rect{W: u.bounds.W / factor, H: u.bounds.H / factor}, nil
	draw(Around(r.Centre().Mul(1/factor), width, height))
	u.scale, u.clip, u.survey = scale, clip, survey
}

// Faded runs draw with everything it paints at the given opacity.
func (u *UI) Faded(opacity float64, draw func()) {
	before := u.opacity
	u.opacity *= max(0, min(1, opacity))
	draw()
	u.opacity = before
}

func (u *UI) pixels(r Rect) image.Rectangle {
	at := func(v float64) int { return int(math.Round(v * u.scale)) }
	return image.Rect(at(r.X), at(r.Y), at(r.Right()), at(r.Bottom()))
}
