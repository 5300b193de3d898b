package phone_test

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"unseen/internal/tools/web/webtest"
	"unseen/internal/ui"
	"unseen/internal/ui/kit"
)

func TestPlayingByTouchOnAPhone(t *testing.T) {
	b := webtest.Open(t, webtest.Host(t))
	b.BePhone()
	b.Hurry()
	b.Visit("")
	b.Screen("menu")
	b.Shoot("menu")
	size := b.Text(`(({width, height}) => width + "x" + height)(document.querySelector("canvas"))`)
	if size != "450x875" {
		t.Errorf("the canvas has %s pixels, and not every one of the screen's", size)
	}
	b.Press("Open a dungeon", "Choose a file")
	b.Choose(webtest.Cellar("cellar.tmx"), webtest.Cellar("art", "stone.tsx"), webtest.Cellar("art", "stone.png"))
	b.Press("Begin")
	r := b.PlayCellarRound()
	b.Shoot("played")

	middle := r.Game.Board.Centre()
	across := func(by float64) kit.Point { return middle.Add(kit.Pt(by, 0)) }
	b.Swipe([]kit.Point{across(-60), across(60)}, []kit.Point{across(-120), across(120)})
	zoomed := b.Until("a pinch to zoom", func(now ui.Report) bool { return now.Game.Square.W > r.Game.Square.W })
	b.Swipe([]kit.Point{middle}, []kit.Point{across(60)}, []kit.Point{across(120)})
	panned := b.Until("a drag to pan", func(now ui.Report) bool { return now.Game.Square.X > zoomed.Game.Square.X })
	if panned.Game.Decisions != r.Game.Decisions {
		t.Error("a gesture gave an order")
	}
	b.Hold(b.Button("Menu"), input.DispatchTouchEventTypeTouchCancel)
	if now := b.Report(); now.Screen != "table" || now.Held {
		t.Error("a touch that the system cancelled was taken for a tap, or is still down")
	}

	// A phone types in the browser's own box, which stops the page until it is answered. A finger that
	// was down when it opened would never be heard to lift.
	b.Press("Menu", "Save as")
	go func() {
		select {
		case <-b.Prompts:
			_, _ = chromedp.Call(b.Ctx, page.HandleJavaScriptDialog,
				page.HandleJavaScriptDialogParams{Accept: true, PromptText: "Café <1>"})
		case <-b.Ctx.Done():
		}
	}()
	b.Hold(b.Button("Name of the save"), input.DispatchTouchEventTypeTouchEnd)
	b.Press("Save")
	b.Reads("“Café <1>” is under Saves")
	b.Press("OK", "Main menu", "Saves")
	b.Reads("Named saves")
	b.Shoot("saves")
}
