package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"

	"unseen/internal/ui"
)

func TestPastingScrollingDroppingAndHolding(t *testing.T) {
	b := openTab(t, host(t))
	b.hurry()
	b.visit("?adventure=barrow&seed=1")
	b.press("Begin")
	before := b.heroesToPlay(1)

	b.text(`(() => {
		const [canvas, dataTransfer] = [document.querySelector("canvas"), new DataTransfer()];
		dataTransfer.items.add(new File(["picture"], "dragged.png"));
		canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
		canvas.dispatchEvent(new MouseEvent("mousemove", { clientX: 500, clientY: 300, bubbles: true }));
		canvas.dispatchEvent(new WheelEvent("wheel", { deltaY: -50, bubbles: true }));
		return "";
	})()`)
	zoomed := b.until("a zoom", func(r ui.Report) bool { return r.Game.Square.W > before.Game.Square.W })
	if zoom := zoomed.Game.Square.W / before.Game.Square.W; zoom > 1.14 {
		t.Errorf("half a notch zoomed by %v", zoom)
	}

	b.press("Menu", "Save as")
	b.button("Save")
	b.text(`(() => {
		addEventListener("copy", (event) => {
			event.clipboardData.setData("text/plain", "Before\nthe boss");
			event.preventDefault();
		});
		return "";
	})()`)
	const control = 2
	for _, key := range []string{"c", "v"} {
		upper := strings.ToUpper(key)
		for _, kind := range []input.DispatchKeyEventType{
			input.DispatchKeyEventTypeRawKeyDown, input.DispatchKeyEventTypeKeyUp,
		} {
			call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Modifiers: control,
				Key: key, Code: "Key" + upper, WindowsVirtualKeyCode: int64(upper[0])})
		}
	}
	b.until("the paste", func(r ui.Report) bool { return slices.Contains(r.Texts, "Before the boss") })
	b.press("Cancel", "Resume")

	b.beTouchScreen(667, 320)
	b.until("the phone's layout", func(r ui.Report) bool { return slices.Contains(r.Texts, "More") })
	b.gesture(func() {
		b.fingersAt(input.DispatchTouchEventTypeTouchStart, b.button("End all"))
		b.reads("End the turn of every hero")
		b.fingersAt(input.DispatchTouchEventTypeTouchEnd)
	})
	if b.screen("table").Game.Decisions != before.Game.Decisions {
		t.Error("holding a button for its tip pressed it")
	}
	b.press("Berserker")
	b.reads("Move: steps in a turn")
	b.shoot("dossier")
}
