package kit

import "syscall/js"

// Ebitengine has only the fingers that are down at a tick, so a tap during a slow frame would come and
// go unseen, and it does not hear of a touch that the system cancels. The kit listens for itself.
var touches touchQueue

func init() {
	window := js.Global()
	heard := js.FuncOf(func(_ js.Value, args []js.Value) any {
		event := args[0]
		if event.Get("target").Get("tagName").String() != "CANVAS" {
			return nil
		}
		list, density := event.Get("targetTouches"), window.Get("devicePixelRatio").Float()
		t := touch{cancelled: event.Get("type").String() == "touchcancel"}
		for i := range list.Length() {
			finger := list.Index(i)
			t.fingers = append(t.fingers, Pt(finger.Get("clientX").Float(), finger.Get("clientY").Float()).Mul(density))
		}
		touches.add(t, event.Get("type").String() == "touchstart")
		return nil
	})
	for _, kind := range []string{"touchstart", "touchmove", "touchend", "touchcancel"} {
		window.Call("addEventListener", kind, heard, true)
	}
}

// nextTouch is the fingers in this tick.
func nextTouch() touch { return touches.next() }
