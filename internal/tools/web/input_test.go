package main

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"

	"unseen/internal/ui"
)

// A modifier is a key that is held, with its bit in the protocol.
type modifier struct {
	key string
	bit int64
}

var bare, alt, control = modifier{}, modifier{"Alt", 1}, modifier{"Control", 2}

// stroke presses the key at a place, such as "KeyZ", on which a letter or a name is printed.
func (b *tab) stroke(held modifier, place, printed string) {
	b.t.Helper()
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
		call(b, input.DispatchKeyEvent, each)
	}
	for _, each := range slices.Backward(keys) {
		each.Type, each.Text = input.DispatchKeyEventTypeKeyUp, ""
		call(b, input.DispatchKeyEvent, each)
	}
}

// decisions is how many the game has had, once it has seen all earlier input: that is, a click on nothing.
func (b *tab) decisions() int {
	b.t.Helper()
	top := b.button("Menu")
	top.X *= 8
	b.hit(top)
	return b.screen("table").Game.Decisions
}

func TestWhatOnlyABrowserDoesWithInput(t *testing.T) {
	b := openTab(t, host(t))
	b.hurry()
	b.visit("")
	b.begin(cellar(t))
	for _, part := range []func(*tab){keysGoByTheirLettersAndModifiers, aLongPressOnlyReads,
		aDropWithNoFileIsIgnored, theClipboardPastes, theScreenFills, theWheelCountsPixels} {
		part(b)
	}
}

func keysGoByTheirLettersAndModifiers(b *tab) {
	wantAfter := func(what string, want int) {
		b.t.Helper()
		if got := b.decisions(); got != want {
			b.t.Fatalf("after %s there are %d decisions, want %d", what, got, want)
		}
	}
	wantAfter("nothing", 0)
	b.stroke(control, "KeyE", "e")
	wantAfter("Ctrl+E", 0)
	b.stroke(alt, "KeyE", "e")
	wantAfter("Alt+E", 0)
	b.stroke(bare, "KeyE", "e")
	wantAfter("E", 1)
	b.stroke(bare, "KeyY", "z")
	wantAfter("a German keyboard's Z", 0)
}

func theWheelCountsPixels(b *tab) {
	const aNotch = 0.16 // of 100 pixels, as the logarithm of a zoom
	for _, pixels := range []float64{10, 100} {
		before := b.screen("table").Game
		at := before.Board.Centre().Mul(1 / b.scale)
		call(b, input.DispatchMouseEvent, input.DispatchMouseEventParams{
			Type: input.DispatchMouseEventTypeMouseMoved, X: at.X, Y: at.Y})
		call(b, input.DispatchMouseEvent, input.DispatchMouseEventParams{
			Type: input.DispatchMouseEventTypeMouseWheel, X: at.X, Y: at.Y, DeltaY: pixels,
			DeltaX: 0.001}) // the client would leave a zero out, and the browser wants both
		after := b.until("the wheel to zoom", func(r ui.Report) bool { return r.Game.Square.W != before.Square.W }).Game
		if zoom, want := math.Log(before.Square.W/after.Square.W), aNotch*pixels/100; math.Abs(zoom-want) > 0.02 {
			b.t.Errorf("%v pixels zoomed by %.3f, want %.3f", pixels, zoom, want)
		}
	}
}

func aDropWithNoFileIsIgnored(b *tab) {
	b.text(`{
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File(["from another page"], "picture.png"));
		document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
	} ""`)
	b.decisions()
}

func theClipboardPastes(b *tab) {
	b.press("Menu", "Save as")
	b.button("Name of the save")
	b.text(`navigator.clipboard.writeText(" 地下の\nباب سر ").then(() => "")`)
	b.stroke(control, "KeyV", "v")
	b.reads("地下の باب سر")
	b.shoot("pasted")
	b.press("Save")
	b.reads("“地下の باب سر” is under Saves") // with no v
	b.press("OK", "Resume")
}

func theScreenFills(b *tab) {
	for _, want := range []string{"true", "false"} {
		b.stroke(bare, "F11", "F11")
		b.eventually("full screen to be "+want, func() (bool, string) {
			full := b.text(`String(document.fullscreenElement !== null)`)
			return full == want, full
		})
	}
}

func aLongPressOnlyReads(b *tab) {
	const tip = "Turning is free"
	b.fingers = true
	defer func() { b.fingers = false }()
	turn := b.button("Turn")
	b.gesture(func() {
		b.fingersAt(input.DispatchTouchEventTypeTouchStart, turn)
		b.reads(tip)
		b.fingersAt(input.DispatchTouchEventTypeTouchEnd)
	})
	b.hold(turn, input.DispatchTouchEventTypeTouchCancel)
	if now := b.screen("table"); now.Game.Decisions != 0 || now.Held {
		b.t.Fatal("a long press or a cancelled touch pressed the button, or is still down")
	}
	b.hit(turn)
	b.until("the next tap to turn the hero", func(r ui.Report) bool { return r.Game.Decisions == 1 })
}
