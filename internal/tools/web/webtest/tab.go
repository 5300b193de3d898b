// Package webtest builds the site, and plays it in headless Chromium. The tests that use it are in several
// packages, so that none comes near the time that go test allows to one.
package webtest

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"unseen/internal/testenv"
	"unseen/internal/tools/internal/build"
	"unseen/internal/ui"
)

// patience only ends a test that has failed: every wait is for a condition.
const patience = 2 * time.Minute

// A Tab is one of a headless Chromium on the site. When its test ends it reports
// every console error, and every request that left the site's path.
type Tab struct {
	T         testing.TB
	Ctx       context.Context
	Close     func()
	Address   string
	downloads string
	Scale     float64 // device pixels to a CSS pixel
	Fingers   bool
	choosers  chan cdp.BackendNodeID
	Prompts   chan struct{}

	lock   sync.Mutex
	faults []string
}

// Open starts a browser with a fresh profile.
func Open(t testing.TB, handler http.Handler, flags ...chromedp.ExecAllocatorOption) *Tab {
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
	b := newTab(allocator, t, server.URL+SubPath, t.TempDir())
	_, err := chromedp.CallBrowser(b.Ctx, browser.SetDownloadBehavior,
		browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow,
			DownloadPath: b.downloads})
	b.Must(err)
	return b
}

// Another is one more tab of the same browser.
func (b *Tab) Another() *Tab { return newTab(b.Ctx, b.T, b.Address, b.downloads) }

func newTab(parent context.Context, t testing.TB, address, downloads string) *Tab {
	b := &Tab{T: t, Address: address, downloads: downloads, Scale: 1,
		choosers: make(chan cdp.BackendNodeID, 8), Prompts: make(chan struct{}, 8)}
	b.Ctx, b.Close = chromedp.NewContext(parent)
	b.Must(chromedp.Listen(b.Ctx, b.hear))
	t.Cleanup(func() {
		for _, fault := range b.TakeFaults() {
			t.Error(fault)
		}
		if t.Failed() && b.Ctx.Err() == nil {
			b.Shoot("failed")
		}
	})
	Call(b, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	b.BeforeEachLoad(`window.unseenProbe = (report) => { window.report = report; };`)
	if os.Getenv("UNSEEN_SHOTS") == "" {
		b.Scale = 0.5 // drawing in software takes most of a test's time
	}
	b.Do(chromedp.EmulateViewport(1024, 640, chromedp.EmulateScale(b.Scale)))
	return b
}

// Hurry gives the player settings with no waiting on animation.
func (b *Tab) Hurry() {
	b.BeforeEachLoad(`if (!sessionStorage.hurried) {
		sessionStorage.hurried = true;
		localStorage.setItem("unseen/settings.json", '{"format": 1, "speed": 1000}');
	}`)
}

// Raise brings the tab to the front, where it runs.
func (b *Tab) Raise() { Call(b, page.BringToFront, cdp.Empty{}) }

func (b *Tab) hear(event any) {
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
		if url := e.Request.URL; !strings.HasPrefix(url, b.Address) && !strings.HasPrefix(url, "blob:") {
			fault = "a request for " + url
		}
	case *page.EventFileChooserOpened:
		b.choosers <- e.BackendNodeID
	case *page.EventJavascriptDialogOpening:
		b.Prompts <- struct{}{}
	}
	if fault != "" {
		b.lock.Lock()
		defer b.lock.Unlock()
		b.faults = append(b.faults, fault)
	}
}

// TakeFaults returns those that the tab has met, which then fail no test.
func (b *Tab) TakeFaults() (faults []string) {
	b.lock.Lock()
	defer b.lock.Unlock()
	faults, b.faults = b.faults, nil
	return faults
}

// Must ends the test at an error.
func (b *Tab) Must(err error) {
	b.T.Helper()
	if err != nil {
		b.T.Fatal(err)
	}
}

// Run runs an action in a tab, and returns its result.
func Run[T any](b *Tab, action chromedp.Action[T]) T {
	b.T.Helper()
	ctx, cancel := context.WithTimeout(b.Ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	b.Must(err)
	return result
}

// Call sends a tab one of the protocol's commands.
func Call[P, R any](b *Tab, command cdp.Command[P, R], params P) {
	b.T.Helper()
	Run(b, func(ctx context.Context, t *chromedp.Target) (R, error) { return cdp.Call(ctx, t, command, params) })
}

// Do runs actions that have no result.
func (b *Tab) Do(steps ...chromedp.Action[chromedp.Void]) {
	b.T.Helper()
	Run(b, chromedp.Steps(steps...))
}

// Text is the value of a JavaScript expression, or of its promise.
func (b *Tab) Text(expression string) string {
	b.T.Helper()
	return Run(b, chromedp.Evaluate[string](expression, chromedp.EvalAwaitPromise))
}

// BeforeEachLoad runs a script before each later page's own.
func (b *Tab) BeforeEachLoad(script string) {
	Call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// BePhone gives the tab the touch screen of a small phone.
func (b *Tab) BePhone() { b.BeTouchScreen(360, 700) }

// BeTouchScreen gives the tab a touch screen of some size.
func (b *Tab) BeTouchScreen(width, height int64) {
	b.Scale, b.Fingers = 1.25, true
	b.Do(chromedp.EmulateViewport(width, height, chromedp.EmulateScale(b.Scale),
		chromedp.EmulateMobile, chromedp.EmulateTouch))
}

// Shoot keeps a screenshot, if UNSEEN_SHOTS names a folder.
func (b *Tab) Shoot(name string) {
	if dir := os.Getenv("UNSEEN_SHOTS"); dir != "" {
		b.Must(build.Files{b.T.Name() + "-" + name + ".png": Run(b, chromedp.CaptureScreenshot())}.WriteTo(dir))
	}
}

// Eventually waits for a condition, which also says what there is instead.
func (b *Tab) Eventually(what string, holds func() (ok bool, seen string)) {
	b.T.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(50 * time.Millisecond) {
		ok, seen := holds()
		if ok {
			return
		} else if time.Now().After(deadline) {
			b.T.Fatalf("gave up waiting for %s; there is %s", what, seen)
		}
	}
}

// CoverSays waits for words in the page's own message, which shows until the game does.
func (b *Tab) CoverSays(words string) {
	b.T.Helper()
	b.Eventually(words, func() (bool, string) {
		text := b.Text(`document.querySelector("#cover:not([hidden])")?.innerText ?? ""`)
		return strings.Contains(text, words), text
	})
}

// Report is the game's latest, which is empty until the game shows.
func (b *Tab) Report() (r ui.Report) {
	b.T.Helper()
	b.Must(json.Unmarshal([]byte(b.Text(`(document.getElementById("cover")?.hidden && window.report) || "{}"`)), &r))
	return r
}

// Once waits for a condition on the game, busy or not.
func (b *Tab) Once(what string, holds func(ui.Report) bool) (r ui.Report) {
	b.T.Helper()
	b.Eventually(what, func() (bool, string) {
		r = b.Report()
		var labels []string
		for _, w := range r.Widgets {
			labels = append(labels, w.Label)
		}
		return holds(r), fmt.Sprintf("the screen %q (idle: %v) with %q and %q", r.Screen, r.Idle, labels, r.Texts)
	})
	return r
}

// Until waits for the game to be idle with a condition met.
func (b *Tab) Until(what string, holds func(ui.Report) bool) ui.Report {
	b.T.Helper()
	return b.Once(what, func(r ui.Report) bool { return r.Idle && holds(r) })
}

// Screen waits for the game to be idle on a screen.
func (b *Tab) Screen(name string) ui.Report {
	b.T.Helper()
	return b.Until("the screen "+name, func(r ui.Report) bool { return r.Screen == name })
}

// Reads waits for the game to be idle with some words on show.
func (b *Tab) Reads(words string) {
	b.T.Helper()
	b.Until(words, func(r ui.Report) bool { return strings.Contains(strings.Join(r.Texts, " "), words) })
}
