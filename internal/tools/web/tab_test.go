package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"unseen/board"
	"unseen/internal/testenv"
	"unseen/internal/tools/internal/build"
	"unseen/internal/ui"
	"unseen/internal/ui/kit"
)

// patience only ends a test that has failed: every wait is for a condition.
const patience = 2 * time.Minute

const subPath = "/some/where/"

var builtSite = sync.OnceValues(func() (build.Files, error) { return build.Site("test") })

func site(t *testing.T) build.Files {
	t.Helper()
	if testing.Short() {
		t.Skip("it compiles the whole game")
	}
	files, err := builtSite()
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// host is a plain static host with the site under subPath.
func host(t *testing.T) http.Handler { return hostOf(site(t)) }

func hostOf(site build.Files) http.Handler {
	files := fstest.MapFS{}
	for name, data := range site {
		files[subPath[1:]+name] = &fstest.MapFile{Data: data}
	}
	return http.FileServerFS(files)
}

// A tab is one of a headless Chromium on the site. When its test ends it reports
// every console error, and every request that left the site's path.
type tab struct {
	t         *testing.T
	ctx       context.Context
	close     func()
	address   string
	downloads string
	scale     float64 // device pixels to a CSS pixel
	fingers   bool
	choosers  chan cdp.BackendNodeID
	prompts   chan struct{}

	lock   sync.Mutex
	faults []string
}

// openTab starts a browser with a fresh profile.
func openTab(t *testing.T, handler http.Handler, flags ...chromedp.ExecAllocatorOption) *tab {
	t.Helper()
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], flags, []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(testenv.Program(t, "chromium")), chromedp.DisableGPU, chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("enable-unsafe-swiftshader", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("mute-audio", true),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	})
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	allocator, closeBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(closeBrowser)
	b := newTab(allocator, t, server.URL+subPath, t.TempDir())
	_, err := chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior,
		browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow,
			DownloadPath: b.downloads})
	b.must(err)
	return b
}

// another is one more tab of the same browser.
func (b *tab) another() *tab { return newTab(b.ctx, b.t, b.address, b.downloads) }

func newTab(parent context.Context, t *testing.T, address, downloads string) *tab {
	b := &tab{t: t, address: address, downloads: downloads, scale: 1,
		choosers: make(chan cdp.BackendNodeID, 8), prompts: make(chan struct{}, 8)}
	b.ctx, b.close = chromedp.NewContext(parent)
	b.must(chromedp.Listen(b.ctx, b.hear))
	t.Cleanup(func() {
		for _, fault := range b.takeFaults() {
			t.Error(fault)
		}
		if t.Failed() && b.ctx.Err() == nil {
			b.shoot("failed")
		}
	})
	call(b, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	b.beforeEachLoad(`window.unseenProbe = (report) => { window.report = report; };`)
	if os.Getenv("UNSEEN_SHOTS") == "" {
		b.scale = 0.5 // drawing in software takes most of a test's time
	}
	b.do(chromedp.EmulateViewport(1024, 640, chromedp.EmulateScale(b.scale)))
	return b
}

// hurry gives the player settings with no waiting on animation.
func (b *tab) hurry() {
	b.beforeEachLoad(`if (!sessionStorage.hurried) {
		sessionStorage.hurried = true;
		localStorage.setItem("unseen/settings.json", '{"format": 1, "speed": 1000}');
	}`)
}

// raise brings the tab to the front, where it runs.
func (b *tab) raise() { call(b, page.BringToFront, cdp.Empty{}) }

func (b *tab) hear(event any) {
	fault := ""
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		text, _ := json.Marshal(e.ExceptionDetails)
		fault = "exception: " + string(text)
	case *runtime.EventConsoleAPICalled: // Go's standard error arrives as console.log
		text, _ := json.Marshal(e.Args)
		fault = fmt.Sprintf("console.%s: %s", e.Type, text)
	case *log.EventEntryAdded:
		if e.Entry.Level == "error" {
			fault = "console error: " + e.Entry.Text
		}
	case *network.EventRequestWillBeSent:
		if url := e.Request.URL; !strings.HasPrefix(url, b.address) && !strings.HasPrefix(url, "blob:") {
			fault = "a request for " + url
		}
	case *page.EventFileChooserOpened:
		b.choosers <- e.BackendNodeID
	case *page.EventJavascriptDialogOpening:
		b.prompts <- struct{}{}
	}
	if fault != "" {
		b.lock.Lock()
		defer b.lock.Unlock()
		b.faults = append(b.faults, fault)
	}
}

func (b *tab) takeFaults() (faults []string) {
	b.lock.Lock()
	defer b.lock.Unlock()
	faults, b.faults = b.faults, nil
	return faults
}

func (b *tab) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func run[T any](b *tab, action chromedp.Action[T]) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	b.must(err)
	return result
}

func call[P, R any](b *tab, command cdp.Command[P, R], params P) {
	b.t.Helper()
	run(b, func(ctx context.Context, t *chromedp.Target) (R, error) { return cdp.Call(ctx, t, command, params) })
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	run(b, chromedp.Steps(steps...))
}

func (b *tab) text(expression string) string {
	b.t.Helper()
	return run(b, chromedp.Evaluate[string](expression, chromedp.EvalAwaitPromise))
}

func (b *tab) beforeEachLoad(script string) {
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

func (b *tab) bePhone() { b.beTouchScreen(360, 700) }

func (b *tab) beTouchScreen(width, height int64) {
	b.scale, b.fingers = 1.25, true
	b.do(chromedp.EmulateViewport(width, height, chromedp.EmulateScale(b.scale),
		chromedp.EmulateMobile, chromedp.EmulateTouch))
}

// shoot keeps a screenshot, if UNSEEN_SHOTS names a folder.
func (b *tab) shoot(name string) {
	if dir := os.Getenv("UNSEEN_SHOTS"); dir != "" {
		b.must(build.Files{b.t.Name() + "-" + name + ".png": run(b, chromedp.CaptureScreenshot())}.WriteTo(dir))
	}
}

func (b *tab) eventually(what string, holds func() (ok bool, seen string)) {
	b.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(50 * time.Millisecond) {
		ok, seen := holds()
		if ok {
			return
		} else if time.Now().After(deadline) {
			b.t.Fatalf("gave up waiting for %s; there is %s", what, seen)
		}
	}
}

// coverSays waits for words in the page's own message, which shows until the game does.
func (b *tab) coverSays(words string) {
	b.t.Helper()
	b.eventually(words, func() (bool, string) {
		text := b.text(`document.querySelector("#cover:not([hidden])")?.innerText ?? ""`)
		return strings.Contains(text, words), text
	})
}

// report is the game's latest, which is empty until the game shows.
func (b *tab) report() (r ui.Report) {
	b.t.Helper()
	b.must(json.Unmarshal([]byte(b.text(`(document.getElementById("cover")?.hidden && window.report) || "{}"`)), &r))
	return r
}

// once waits for a condition on the game, busy or not.
func (b *tab) once(what string, holds func(ui.Report) bool) (r ui.Report) {
	b.t.Helper()
	b.eventually(what, func() (bool, string) {
		r = b.report()
		var labels []string
		for _, w := range r.Widgets {
			labels = append(labels, w.Label)
		}
		return holds(r), fmt.Sprintf("the screen %q (idle: %v) with %q and %q", r.Screen, r.Idle, labels, r.Texts)
	})
	return r
}

// until waits for the game to be idle with a condition met.
func (b *tab) until(what string, holds func(ui.Report) bool) ui.Report {
	b.t.Helper()
	return b.once(what, func(r ui.Report) bool { return r.Idle && holds(r) })
}

func (b *tab) screen(name string) ui.Report {
	b.t.Helper()
	return b.until("the screen "+name, func(r ui.Report) bool { return r.Screen == name })
}

func (b *tab) reads(words string) {
	b.t.Helper()
	b.until(words, func(r ui.Report) bool { return strings.Contains(strings.Join(r.Texts, " "), words) })
}

// fingersAt puts the fingers at these points of the game's screen, or with none lifts them. It does not wait.
func (b *tab) fingersAt(kind input.DispatchTouchEventType, points ...kit.Point) {
	b.t.Helper()
	fingers := []*input.TouchPoint{}
	for i, p := range points {
		fingers = append(fingers, &input.TouchPoint{X: p.X / b.scale, Y: p.Y / b.scale, ID: new(float64(i))})
	}
	call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: fingers})
}

// gesture runs steps that end in one lift, and waits for the game to have seen it.
func (b *tab) gesture(steps func()) {
	b.t.Helper()
	before := b.report().Lifts
	steps()
	b.once("the game to see the lift", func(r ui.Report) bool { return r.Lifts > before })
}

// swipe lands the fingers on the first points, moves them through the rest, and lifts them.
func (b *tab) swipe(stages ...[]kit.Point) {
	b.t.Helper()
	b.gesture(func() {
		b.fingersAt(input.DispatchTouchEventTypeTouchStart, stages[0]...)
		for _, points := range stages[1:] {
			b.fingersAt(input.DispatchTouchEventTypeTouchMove, points...)
		}
		b.fingersAt(input.DispatchTouchEventTypeTouchEnd)
	})
}

// hold keeps a finger on a point until the game has seen it there, and then ends the touch in some way.
func (b *tab) hold(p kit.Point, end input.DispatchTouchEventType) {
	b.t.Helper()
	b.gesture(func() {
		b.fingersAt(input.DispatchTouchEventTypeTouchStart, p)
		b.once("the game to see the finger", func(r ui.Report) bool { return r.Held })
		b.fingersAt(end)
	})
}

// hit clicks or taps a point of the game's screen, in what may be less than a frame.
func (b *tab) hit(p kit.Point) {
	b.t.Helper()
	if b.fingers {
		b.swipe([]kit.Point{p})
		return
	}
	b.gesture(func() { b.do(chromedp.MouseClickXY(p.X/b.scale, p.Y/b.scale)) })
}

func widget(r ui.Report, label string) (ui.Widget, bool) {
	for _, w := range slices.Backward(r.Widgets) {
		if w.Enabled && w.Label == label {
			return w, true
		}
	}
	return ui.Widget{}, false
}

// button is the middle of a button, once it is there.
func (b *tab) button(label string) kit.Point {
	b.t.Helper()
	r := b.until("the button "+label, func(r ui.Report) bool {
		_, there := widget(r, label)
		return there
	})
	w, _ := widget(r, label)
	return w.Rect.Centre()
}

// press uses each of the buttons in turn.
func (b *tab) press(labels ...string) {
	b.t.Helper()
	for _, label := range labels {
		b.hit(b.button(label))
	}
}

// visit loads the site afresh, with any parameters.
func (b *tab) visit(query string) {
	b.t.Helper()
	b.do(chromedp.Navigate(b.address + query))
}

func centre(r ui.Report, at board.Square) kit.Point {
	first := r.Game.Square
	return first.Move(float64(at.X)*first.W, float64(at.Y)*first.H).Centre()
}

func receive[T any](b *tab, what string, from <-chan T) (value T) {
	b.t.Helper()
	select {
	case value = <-from:
	case <-time.After(patience):
		b.t.Fatal("gave up waiting for " + what)
	}
	return value
}

// choose answers the file dialog that the game has opened.
func (b *tab) choose(paths ...string) {
	b.t.Helper()
	call(b, dom.SetFileInputFiles,
		dom.SetFileInputFilesParams{BackendNodeID: receive(b, "a file dialog", b.choosers), Files: paths})
}

func (b *tab) drop(paths ...string) {
	b.t.Helper()
	for _, kind := range []input.DispatchDragEventType{
		input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop,
	} {
		call(b, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: 100, Y: 100,
			Data: &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: 1}})
	}
}

// downloaded is the path of the one save that the game has handed over.
func (b *tab) downloaded() string {
	b.t.Helper()
	var paths []string
	b.eventually("a download", func() (bool, string) {
		all, _ := filepath.Glob(filepath.Join(b.downloads, "*"))
		paths, _ = filepath.Glob(filepath.Join(b.downloads, "*.unseen"))
		return len(paths) == 1 && len(all) == 1, fmt.Sprint(all)
	})
	return paths[0]
}
