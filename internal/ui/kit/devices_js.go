package kit

import (
	"strings"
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
	listen(leaveToBrowser, "keydown")
	js.Global().Call("addEventListener", "paste", js.FuncOf(func(_ js.Value, args []js.Value) any {
		offerPaste(paste{text: args[0].Get("clipboardData").Call("getData", "text").String()})
		return nil
	}))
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

// leaveToBrowser keeps the browser's own shortcuts from Ebitengine, which would cancel them. Pasting is one.
func leaveToBrowser(event js.Value) {
	down := func(name string) bool { return event.Get(name).Truthy() }
	held := modifiers{control: down("ctrlKey"), alt: down("altKey"), meta: down("metaKey")}
	key := strings.ToLower(event.Get("key").String())
	ours := key == "z" || key == "y" || key == "control" || key == "meta"
	if held.command() && !ours || key == "f12" {
		event.Call("stopPropagation")
	}
}

// askToPaste has nothing to do: the browser pastes by itself.
func askToPaste() {}
