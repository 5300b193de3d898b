package mouse_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"

	"unseen/internal/tools/web/webtest"
	"unseen/internal/ui"
)

// A modifier is a key that is held, with its bit in the protocol.
type modifier struct {
	key string
	bit int64
}

var bare, alt, control = modifier{}, modifier{"Alt", 1}, modifier{"Control", 2}

// stroke presses the key at a place, such as "KeyZ", on which a letter or a name is printed.
func stroke(b *webtest.Tab, held modifier, place, printed string) {
	b.T.Helper()
	key := input.DispatchKeyEventParams{Code: place, Key: printed, Modifiers: held.bit}
	if len(printed) == 1 {
		key.WindowsVirtualKeyCode = int64(strings.ToUpper(printed)[0])
	}
	if len(printed) == 1 && held == bare {
		key.Text = printed
	}
	keys := []input.DispatchKeyEventParams{key}
	if held != bare {
		keys = slices.Insert(keys, 0, input.DispatchKeyEventParams{Code: held.key + "Left", Key: held.key, Modifiers: held.bit})
	}
	for _, each := range keys {
		each.Type = input.DispatchKeyEventTypeKeyDown
		webtest.Call(b, input.DispatchKeyEvent, each)
	}
	for _, each := range slices.Backward(keys) {
		each.Type, each.Text = input.DispatchKeyEventTypeKeyUp, ""
		webtest.Call(b, input.DispatchKeyEvent, each)
	}
}

// decisions is how many the game has had, once it has seen all earlier input: that is, a click on nothing.
func decisions(b *webtest.Tab) int {
	b.T.Helper()
	top := b.Button("Menu")
	top.X *= 8
	b.Hit(top)
	return b.Screen("table").Game.Decisions
}

func TestWhatOnlyABrowserDoesWithInput(t *testing.T) {
	b := webtest.Open(t, webtest.Host(t))
	b.Hurry()
	b.Visit("")
	b.Begin(webtest.Cellar())
	for _, part := range []func(*webtest.Tab){keysGoByTheirLettersAndModifiers, aLongPressOnlyReads,
		aDropWithNoFileIsIgnored, theClipboardPastes, theScreenFills, theWheelCountsPixels} {
		part(b)
	}
}

func keysGoByTheirLettersAndModifiers(b *webtest.Tab) {
	wantAfter := func(what string, want int) {
		b.T.Helper()
		if got := decisions(b); got != want {
			b.T.Fatalf("after %s there are %d decisions, want %d", what, got, want)
		}
	}
	wantAfter("nothing", 0)
	stroke(b, control, "KeyE", "e")
	wantAfter("Ctrl+E", 0)
	stroke(b, alt, "KeyE", "e")
	wantAfter("Alt+E", 0)
	stroke(b, bare, "KeyE", "e")
	wantAfter("E", 1)
	stroke(b, bare, "KeyY", "z")
	wantAfter("a German keyboard's Z", 0)
}

func theWheelCountsPixels(b *webtest.Tab) {
	const aNotch = 0.16 // of 100 pixels, as the logarithm of a zoom
	for _, pixels := range []float64{10, 100} {
		before := b.Screen("table").Game
		at := before.Board.Centre().Mul(1 / b.Scale)
		webtest.Call(b, input.DispatchMouseEvent, input.DispatchMouseEventParams{
			Type: input.DispatchMouseEventTypeMouseMoved, X: at.X, Y: at.Y})
		webtest.Call(b, input.DispatchMouseEvent, input.DispatchMouseEventParams{
			Type: input.DispatchMouseEventTypeMouseWheel, X: at.X, Y: at.Y, DeltaY: pixels,
			DeltaX: 0.001}) // the client would leave a zero out, and the browser wants both
		after := b.Until("the wheel to zoom", func(r ui.Report) bool { return r.Game.Square.W != before.Square.W }).Game
		if zoom, want := math.Log(before.Square.W/after.Square.W), aNotch*pixels/100; math.Abs(zoom-want) > 0.02 {
			b.T.Errorf("%v pixels zoomed by %.3f, want %.3f", pixels, zoom, want)
		}
	}
}

func aDropWithNoFileIsIgnored(b *webtest.Tab) {
	b.Text(`{
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File(["from another page"], "picture.png"));
		document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
	} ""`)
	decisions(b)
}

func theClipboardPastes(b *webtest.Tab) {
	b.Press("Menu", "Save as")
	b.Button("Name of the save")
	b.Text(`navigator.clipboard.writeText(" 地下の\nباب سر ").then(() => "")`)
	stroke(b, control, "KeyV", "v")
	b.Reads("地下の باب سر")
	b.Shoot("pasted")
	b.Press("Save")
	b.Reads("“地下の باب سر” is under Saves") // with no v
	b.Press("OK", "Resume")
}

func theScreenFills(b *webtest.Tab) {
	for _, want := range []string{"true", "false"} {
		stroke(b, bare, "F11", "F11")
		b.Eventually("full screen to be "+want, func() (bool, string) {
			full := b.Text(`String(document.fullscreenElement !== null)`)
			return full == want, full
		})
	}
}

func aLongPressOnlyReads(b *webtest.Tab) {
	const tip = "Turning is free"
	b.Fingers = true
	defer func() { b.Fingers = false }()
	turn := b.Button("Turn")
	b.Gesture(func() {
		b.FingersAt(input.DispatchTouchEventTypeTouchStart, turn)
		b.Reads(tip)
		b.FingersAt(input.DispatchTouchEventTypeTouchEnd)
	})
	b.Hold(turn, input.DispatchTouchEventTypeTouchCancel)
	if now := b.Screen("table"); now.Game.Decisions != 0 || now.Held {
		b.T.Fatal("a long press or a cancelled touch pressed the button, or is still down")
	}
	b.Hit(turn)
	b.Until("the next tap to turn the hero", func(r ui.Report) bool { return r.Game.Decisions == 1 })
}
