package kit

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// A Navigator lets keys do what the pointer does on a screen of labelled widgets: the arrows and
// Tab move a focus between them, Enter clicks, and Page Up and Page Down scroll.
type Navigator struct {
	focus  Region // unlabelled until a key asks for one
	cursor Point
	panes  []pane
	typing bool
	muted  bool
}

type pane struct {
	rect   Rect
	scroll *Scroll
}

// room reports whether the pane has more to show above (-1) or below (1).
func (p pane) room(direction float64) bool {
	return direction < 0 && p.scroll.Offset > 0 || direction > 0 && p.scroll.Offset < p.scroll.height-p.rect.H
}

// UnderModal reports whether this frame has had a Modal so far.
func (u *UI) UnderModal() bool { return u.layer > 0 }

// Reset takes the focus away, as when the screen changes.
func (n *Navigator) Reset() { n.focus = Region{} }

// Frame runs a frame's layout with the keys listened to.
func (n *Navigator) Frame(u *UI, layout func()) {
	if u.events.pressed || u.pointer.cursor != n.cursor {
		n.focus, n.cursor = Region{}, u.pointer.cursor
	}
	if !n.muted {
		n.steer(u)
	}
	n.panes, n.typing, n.muted = n.panes[:0], false, false
	u.navigator = n
	layout()
	u.navigator = nil
	n.follow(u.building)
	if n.focus.Label != "" {
		u.Outline(n.focus.Rect.Inset(-2), 8, 2, White)
	}
}

// RoamKey gives the keys to the Navigator on a screen that has its own uses for them, and takes them back.
const RoamKey = ebiten.KeyF6

// Visit is Frame for such a screen. It steers only in a dialog, and from the RoamKey until that or Escape.
func (n *Navigator) Visit(u *UI, layout func()) {
	switch {
	case u.events.pressed, u.roaming && !u.Covered() && u.take(ebiten.KeyEscape):
		u.roaming = false
	case u.take(RoamKey):
		u.roaming = !u.roaming
		if u.roaming {
			u.events.keys = append(u.events.keys, ebiten.KeyTab) // to the first widget
		}
	}
	if u.roaming || u.Covered() {
		n.Frame(u, layout)
		return
	}
	n.Reset()
	layout()
}

// take uses up a press of a key, even under a Modal and whatever the Keymap.
func (u *UI) take(key ebiten.Key) bool {
	i := slices.Index(u.events.keys, key)
	if i >= 0 {
		u.events.keys = slices.Delete(u.events.keys, i, i+1)
	}
	return i >= 0
}

// Mute leaves every key of the next frame to the screen.
func (n *Navigator) Mute() { n.muted = true }

// Field is UI.Field, for a field that keeps the keys it needs.
func (n *Navigator) Field(u *UI, r Rect, label string, f *Field) bool {
	entered := u.Field(r, label, f)
	n.typing = n.typing || f.Focused
	return entered
}

// follow finds the focused widget again, since it may have moved or gone.
func (n *Navigator) follow(regions []Region) {
	was, least := n.focus, math.Inf(1)
	n.focus = Region{}
	for _, r := range regions {
		if d := r.Rect.Centre().Sub(was.Rect.Centre()).Len(); was.Label != "" && r.Label == was.Label && d < least {
			n.focus, least = r, d
		}
	}
}

func (n *Navigator) steer(u *UI) {
	take := func(key ebiten.Key) bool {
		return u.take(key) || key != ebiten.KeyEnter && slices.Contains(u.events.repeats, key)
	}
	stops := slices.DeleteFunc(u.Regions(), func(r Region) bool {
		return r.Label == "" || !r.Enabled || r.Rect == u.bounds
	})
	switch {
	case take(ebiten.KeyPageDown):
		n.page(1)
	case take(ebiten.KeyPageUp):
		n.page(-1)
	case len(stops) == 0:
	case take(ebiten.KeyTab):
		i := slices.IndexFunc(stops, n.focus.same)
		if ebiten.IsKeyPressed(ebiten.KeyShift) {
			i = max(i, 0) + len(stops) - 2
		}
		n.land(u, stops[(i+1)%len(stops)])
	case take(ebiten.KeyDown):
		n.move(u, stops, Pt(0, 1))
	case take(ebiten.KeyUp):
		n.move(u, stops, Pt(0, -1))
	case n.typing:
	case take(ebiten.KeyRight):
		n.move(u, stops, Pt(1, 0))
	case take(ebiten.KeyLeft):
		n.move(u, stops, Pt(-1, 0))
	case n.focus.Label != "" && (take(ebiten.KeyEnter) || take(ebiten.KeySpace)):
		n.land(u, n.focus)
		u.held, u.events.clicked = n.focus, true
	}
}

// page scrolls the last pane of the frame, which is its main one.
func (n *Navigator) page(direction float64) {
	if len(n.panes) > 0 {
		p := n.panes[len(n.panes)-1]
		p.scroll.Offset += direction * p.rect.H * 0.8
	}
}

func (n *Navigator) land(u *UI, on Region) {
	n.focus, u.hot = on, on
	u.pointer.at, u.pointer.origin, u.events.pressed = on.Rect.Centre(), on.Rect.Centre(), true
}

// move goes to the nearest widget in a direction, but first scrolls a pane that hides nearer ones.
func (n *Navigator) move(u *UI, stops []Region, direction Point) {
	if n.focus.Label == "" {
		n.land(u, stops[0])
		return
	}
	from, next, least := n.focus.Rect, n.focus, math.Inf(1)
	for _, r := range stops {
		apart := r.Rect.Centre().Sub(from.Centre())
		gap := Pt(max(0, math.Abs(apart.X)-(r.Rect.W+from.W)/2), max(0, math.Abs(apart.Y)-(r.Rect.H+from.H)/2))
		ahead, aside := apart.X*direction.X+apart.Y*direction.Y, gap.X*math.Abs(direction.Y)+gap.Y*math.Abs(direction.X)
		beyond := ahead > (from.W*math.Abs(direction.X)+from.H*math.Abs(direction.Y))/2
		if cost := gap.Len() + 3*aside + apart.Len()/100; beyond && cost < least {
			next, least = r, cost
		}
	}
	for _, p := range n.panes {
		if !p.rect.Contains(from.Centre()) || !p.room(direction.Y) {
			continue
		}
		if next == n.focus || !p.rect.Contains(next.Rect.Centre()) {
			next = n.focus
		}
		if next == n.focus || !p.rect.Pad(0, p.rect.H/3).Contains(next.Rect.Centre()) {
			p.scroll.Offset += direction.Y * min(56, p.rect.H/4)
		}
	}
	n.land(u, next)
}
