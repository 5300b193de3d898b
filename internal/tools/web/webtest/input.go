package webtest

import (
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"unseen/board"
	"unseen/internal/ui"
	"unseen/internal/ui/kit"
)

// FingersAt puts the fingers at these points of the game's screen, or with none lifts them. It does not wait.
func (b *Tab) FingersAt(kind input.DispatchTouchEventType, points ...kit.Point) {
	b.T.Helper()
	fingers := []*input.TouchPoint{}
	for i, p := range points {
		fingers = append(fingers, &input.TouchPoint{X: p.X / b.Scale, Y: p.Y / b.Scale, ID: new(float64(i))})
	}
	Call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: fingers})
}

// Gesture runs steps that end in one lift, and waits for the game to have seen it.
func (b *Tab) Gesture(steps func()) {
	b.T.Helper()
	before := b.Report().Lifts
	steps()
	b.Once("the game to see the lift", func(r ui.Report) bool { return r.Lifts > before })
}

// Swipe lands the fingers on the first points, moves them through the rest, and lifts them.
func (b *Tab) Swipe(stages ...[]kit.Point) {
	b.T.Helper()
	b.Gesture(func() {
		b.FingersAt(input.DispatchTouchEventTypeTouchStart, stages[0]...)
		for _, points := range stages[1:] {
			b.FingersAt(input.DispatchTouchEventTypeTouchMove, points...)
		}
		b.FingersAt(input.DispatchTouchEventTypeTouchEnd)
	})
}

// Hold keeps a finger on a point until the game has seen it there, and then ends the touch in some way.
func (b *Tab) Hold(p kit.Point, end input.DispatchTouchEventType) {
	b.T.Helper()
	b.Gesture(func() {
		b.FingersAt(input.DispatchTouchEventTypeTouchStart, p)
		b.Once("the game to see the finger", func(r ui.Report) bool { return r.Held })
		b.FingersAt(end)
	})
}

// Hit clicks or taps a point of the game's screen, in what may be less than a frame.
func (b *Tab) Hit(p kit.Point) {
	b.T.Helper()
	if b.Fingers {
		b.Swipe([]kit.Point{p})
		return
	}
	b.Gesture(func() { b.Do(chromedp.MouseClickXY(p.X/b.Scale, p.Y/b.Scale)) })
}

// Widget is the topmost one with a label that can be used.
func Widget(r ui.Report, label string) (ui.Widget, bool) {
	for _, w := range slices.Backward(r.Widgets) {
		if w.Enabled && w.Label == label {
			return w, true
		}
	}
	return ui.Widget{}, false
}

// Button is the middle of a button, once it is there.
func (b *Tab) Button(label string) kit.Point {
	b.T.Helper()
	r := b.Until("the button "+label, func(r ui.Report) bool {
		_, there := Widget(r, label)
		return there
	})
	w, _ := Widget(r, label)
	return w.Rect.Centre()
}

// Press uses each of the buttons in turn.
func (b *Tab) Press(labels ...string) {
	b.T.Helper()
	for _, label := range labels {
		b.Hit(b.Button(label))
	}
}

// Visit loads the site afresh, with any parameters.
func (b *Tab) Visit(query string) {
	b.T.Helper()
	b.Do(chromedp.Navigate(b.Address + query))
}

func centre(r ui.Report, at board.Square) kit.Point {
	first := r.Game.Square
	return first.Move(float64(at.X)*first.W, float64(at.Y)*first.H).Centre()
}

// Receive waits for what a channel gives.
func Receive[T any](b *Tab, what string, from <-chan T) (value T) {
	b.T.Helper()
	select {
	case value = <-from:
	case <-time.After(patience):
		b.T.Fatal("gave up waiting for " + what)
	}
	return value
}

// Choose answers the file dialog that the game has opened.
func (b *Tab) Choose(paths ...string) {
	b.T.Helper()
	Call(b, dom.SetFileInputFiles,
		dom.SetFileInputFilesParams{BackendNodeID: Receive(b, "a file dialog", b.choosers), Files: paths})
}

// Drop drops files on the page.
func (b *Tab) Drop(paths ...string) {
	b.T.Helper()
	for _, kind := range []input.DispatchDragEventType{
		input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop,
	} {
		Call(b, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: 100, Y: 100,
			Data: &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: 1}})
	}
}

// Downloaded is the path of the one save that the game has handed over.
func (b *Tab) Downloaded() string {
	b.T.Helper()
	var paths []string
	b.Eventually("a download", func() (bool, string) {
		all, _ := filepath.Glob(filepath.Join(b.downloads, "*"))
		paths, _ = filepath.Glob(filepath.Join(b.downloads, "*.unseen"))
		return len(paths) == 1 && len(all) == 1, fmt.Sprint(all)
	})
	return paths[0]
}
