package kit

import (
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// events are what happened in one tick.
type events struct {
	pressed, clicked, secondary bool
	again                       bool // the click is the second of a double one
	drag                        Point
	wheel                       float64
	pinch                       float64 // the change in the fingers' spread, as a logarithm
	keys, repeats               []ebiten.Key
	shortcuts                   []ebiten.Key // with Control or Command
	paste                       paste
	chars                       []rune
}

// pointer makes one pointer of the mouse and the fingers.
type pointer struct {
	at, origin, cursor Point
	down, dragging     bool
	touch              bool
	fingers, lifts     int
	spread             float64
	active             time.Duration
	// pressedAt is when the last press began, and click the last click.
	pressedAt time.Duration
	click     click
}

// A click is where and when a button or a finger came up.
type click struct {
	at   Point
	when time.Duration
}

// doubles reports whether a press makes a double click with an earlier click.
func (c click) doubles(at Point, when time.Duration) bool {
	return c.when > 0 && when-c.when < 350*time.Millisecond && at.Sub(c.at).Len() < 30
}

// time notes when a tick's press or click happened.
func (p *pointer) time(e *events, now time.Duration) {
	if e.pressed {
		p.pressedAt = now
	}
	if e.clicked {
		e.again = p.click.doubles(p.origin, p.pressedAt)
		p.click = click{p.at, now}
	}
}

// rested reports whether the mouse has been still, or a finger down, for long enough to want a tip.
func (p *pointer) rested(now time.Duration) bool {
	if p.touch {
		return now-p.pressedAt > 500*time.Millisecond
	}
	return now-p.active > 250*time.Millisecond
}

func (p *pointer) poll(k *keyboard, scale float64, now time.Duration) (events, bool) {
	var e events
	before := *p
	touched := p.follow(&e, nextTouch(), scale)
	if touched {
		p.cursor = cursorPosition().Mul(1 / scale)
	} else {
		p.pollMouse(&e, scale)
	}
	p.time(&e, now)
	k.read(&e, pollStrokes())
	if slices.Contains(e.shortcuts, ebiten.KeyV) {
		askToPaste()
	}
	e.paste = nextPaste()
	keyed := len(e.keys)+len(e.repeats)+len(e.shortcuts)+len(e.chars) > 0 || e.paste != (paste{})
	happened := *p != before || e.clicked || e.secondary || e.wheel != 0 || keyed
	if happened {
		p.active = now
	}
	return e, happened
}

func (p *pointer) press(e *events, at Point) {
	p.at, p.origin, p.down, p.dragging, e.pressed = at, at, true, false, true
}

func (p *pointer) move(e *events, to Point) {
	const slop = 8
	if p.down && to.Sub(p.origin).Len() > slop {
		p.dragging = true
	}
	if p.dragging {
		e.drag = to.Sub(p.at)
	}
	p.at = to
}

// release reports whether the press was a click.
func (p *pointer) release() bool {
	clicked := p.down && !p.dragging
	p.down, p.dragging = false, false
	p.lifts++
	return clicked
}

func (p *pointer) pollMouse(e *events, scale float64) {
	if cursor := cursorPosition().Mul(1 / scale); cursor != p.cursor {
		p.cursor, p.touch = cursor, false
		p.move(e, cursor)
	}
	buttons := []ebiten.MouseButton{ebiten.MouseButtonLeft, ebiten.MouseButtonRight, ebiten.MouseButtonMiddle}
	for _, button := range buttons {
		if inpututil.IsMouseButtonJustPressed(button) {
			p.touch = false
			p.press(e, p.cursor)
		}
		if inpututil.IsMouseButtonJustReleased(button) && p.release() {
			e.clicked, e.secondary = button == ebiten.MouseButtonLeft, button == ebiten.MouseButtonRight
		}
	}
	e.wheel = max(-1, min(1, wheelNotches()))
}

// follow moves the pointer with the fingers, and reports whether one is down or has just lifted.
func (p *pointer) follow(e *events, t touch, scale float64) bool {
	before := p.fingers
	p.fingers = len(t.fingers)
	if p.fingers == 0 {
		if before > 0 {
			e.clicked = p.release() && !t.cancelled
		}
		return before > 0
	}
	at, spread := t.fingers[0].Mul(1/scale), 0.0
	if p.fingers > 1 {
		second := t.fingers[1].Mul(1 / scale)
		at, spread = at.Lerp(second, 0.5), max(1, at.Sub(second).Len())
	}
	switch {
	case before == 0:
		p.press(e, at)
	case before != p.fingers:
		p.at = at
	default:
		p.move(e, at)
		if spread > 0 {
			e.pinch = math.Log(spread / p.spread)
		}
	}
	p.touch, p.spread, p.dragging = true, spread, p.dragging || p.fingers > 1
	return true
}

// A Response is what the pointer is doing to a region.
type Response struct {
	// Hovered is never set by a finger. Held is set while a press that began here lasts.
	Hovered, Held bool
	// Clicked is a left click or a tap, and Secondary a right click.
	Clicked, Secondary bool
	Drag               Point
	// Zoom is the factor asked for by the wheel or a pinch, or 1.
	Zoom float64
}

// Region names a part of the frame and takes the pointer there from whatever lies beneath.
func (u *UI) Region(label string, r Rect) Response { return u.region(label, r, true) }

func (u *UI) region(label string, r Rect, enabled bool) Response {
	response := Response{Zoom: 1}
	region := Region{label, r.Intersect(u.clip), enabled}
	if region.Rect.Empty() {
		return response
	}
	u.building = append(u.building, region)
	if !u.listening() {
		return response
	}
	hot, held := region.same(u.hot), region.same(u.held)
	response.Hovered = hot && !u.pointer.touch && !u.pointer.dragging
	response.Held = held && u.pointer.down
	if hot && held {
		response.Clicked, response.Secondary = u.events.clicked, u.events.secondary
		u.events.clicked, u.events.secondary = false, false
	}
	if held {
		response.Drag = u.events.drag
	}
	if hot {
		response.Zoom = math.Exp(u.events.wheel*0.16 + u.events.pinch)
	}
	return response
}

func (r Region) same(s Region) bool { return r.Label == s.Label && r.Rect == s.Rect }

// regionAt is the topmost region at a point. A finger that lands on a bare panel gets the nearest widget
// on it that would be there if it were as large as a Finger.
func (u *UI) regionAt(p Point) Region {
	var near Region
	least := math.Inf(1)
	for _, region := range slices.Backward(u.regions) {
		r := region.Rect
		if r.Contains(p) && region.Label == "" && near.Label != "" {
			return near
		}
		if r.Contains(p) {
			return region
		}
		reach := Around(r.Centre(), max(r.W, u.Finger()), max(r.H, u.Finger()))
		miss := Around(p, 0, 0).Within(r).Centre().Sub(p).Len()
		if u.pointer.touch && region.Label != "" && reach.Contains(p) && miss < least {
			near, least = region, miss
		}
	}
	return Region{}
}

func (u *UI) findHot() { u.hot = u.regionAt(u.pointer.at) }

// listening reports whether no Modal comes later in the frame.
func (u *UI) listening() bool { return u.layer >= u.topLayer }

// Pointer is where the mouse is, or where the last finger was.
func (u *UI) Pointer() Point { return u.pointer.at }

// Lifts counts the times that a button or the last finger has come up. A test waits for it to grow.
func (u *UI) Lifts() int { return u.pointer.lifts }

// Held reports whether a button or a finger is down.
func (u *UI) Held() bool { return u.pointer.down }

// Pressing reports whether a button or the first finger has come down in this very call of Frame.
func (u *UI) Pressing() bool { return u.events.pressed }

// Fingers counts those that are down.
func (u *UI) Fingers() int { return u.pointer.fingers }

// Touch reports whether the pointer was last a finger.
func (u *UI) Touch() bool { return u.pointer.touch }

// AssumeTouch takes the pointer for a finger until a mouse shows otherwise.
func (u *UI) AssumeTouch() { u.pointer.touch = true }

// Covered reports whether the last frame had a Modal.
func (u *UI) Covered() bool { return u.topLayer > 0 }
