package kit

import (
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

// In a browser the kit listens for itself. Ebitengine takes the fingers and the mouse's place once a
// frame, but its buttons once a tick. So a tap during a slow frame would come and go unseen, and a click
// while a tick waits on storage would land where the mouse had been. Nor does it hear of a cancelled touch.
var (
	touches touchQueue
	mouse   Point
	wheel   float64
)

func init() {
	listen(hearTouch, "touchstart", "touchmove", "touchend", "touchcancel")
	listen(func(event js.Value) { mouse = placeOf(event) }, "mousemove", "mousedown", "mouseup")
	listen(hearWheel, "wheel")
}

func listen(hear func(event js.Value), kinds ...string) {
	onCanvas := js.FuncOf(func(_ js.Value, args []js.Value) any {
		if args[0].Get("target").Get("tagName").String() == "CANVAS" {
			hear(args[0])
		}
		return nil
	})
	for _, kind := range kinds {
		js.Global().Call("addEventListener", kind, onCanvas, true)
	}
}

// placeOf is where a finger or the mouse is, in the screen's pixels. The canvas fills the page.
func placeOf(pointer js.Value) Point {
	return Pt(pointer.Get("clientX").Float(), pointer.Get("clientY").Float()).Mul(ebiten.Monitor().DeviceScaleFactor())
}

func hearTouch(event js.Value) {
	kind, list := event.Get("type").String(), event.Get("targetTouches")
	t := touch{cancelled: kind == "touchcancel"}
	for i := range list.Length() {
		t.fingers = append(t.fingers, placeOf(list.Index(i)))
	}
	touches.add(t, kind == "touchstart")
}

// nextTouch is the fingers in this tick.
func nextTouch() touch { return touches.next() }

// cursorPosition is where the mouse is, in the screen's pixels.
func cursorPosition() Point { return mouse }

// hearWheel counts notches. A browser tells of pixels, lines or pages, and of a trackpad pixel by pixel.
func hearWheel(event js.Value) {
	toANotch := [...]float64{100, 3, 1}
	wheel -= event.Get("deltaY").Float() / toANotch[event.Get("deltaMode").Int()]
}

// wheelNotches is how far the wheel has turned up since the last tick.
func wheelNotches() float64 {
	notches := wheel
	wheel = 0
	return notches
}
