package main

import (
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"

	"unseen/internal/tools/web/webtest"
	"unseen/internal/ui"
)

// cpuSeconds is the time that the browser's processes have used, by their type.
func cpuSeconds(b *webtest.Tab) map[string]float64 {
	found, err := chromedp.CallBrowser(b.Ctx, systeminfo.GetProcessInfo, cdp.Empty{})
	b.Must(err)
	seconds := map[string]float64{}
	for _, process := range found.ProcessInfo {
		seconds[process.Type] += process.CPUTime
		seconds["all"] += process.CPUTime
	}
	return seconds
}

// BenchmarkIdle gives the share of a core that a game takes while it waits for the player.
func BenchmarkIdle(bench *testing.B) {
	const calming, measured = 15 * time.Second, 20 * time.Second
	for name, act := range map[string]func(*webtest.Tab){
		"untouched": func(*webtest.Tab) {},
		"hinted": func(b *webtest.Tab) {
			b.Press("Hint")
			b.Reads("to win.")
		},
		"cancelled": func(b *webtest.Tab) {
			b.Press("Hint")
			searching := b.Once("a first thought", func(r ui.Report) bool {
				_, offered := webtest.Widget(r, "Risk it")
				return offered
			})
			cancel, _ := webtest.Widget(searching, "Cancel")
			b.Hit(cancel.Rect.Centre())
		},
	} {
		bench.Run(name, func(bench *testing.B) {
			b := webtest.Open(bench, webtest.Host(bench))
			b.Visit("?adventure=barrow&seed=1")
			b.Press("Begin")
			b.HeroesToPlay(1)
			act(b)
			b.HeroesToPlay(1)
			time.Sleep(calming)
			before := cpuSeconds(b)
			time.Sleep(measured)
			after := cpuSeconds(b)
			for _, processes := range []string{"renderer", "all"} {
				bench.ReportMetric(100*(after[processes]-before[processes])/measured.Seconds(), "%core/"+processes)
			}
		})
	}
}

func TestAnIdleGameDozesAndInputWakesItWithItsSound(t *testing.T) {
	b := webtest.Open(t, webtest.Host(t))
	b.BeforeEachLoad(`window.naps = 0;
		window.setTimeout = new Proxy(setTimeout, { apply(real, self, args) {
			naps += args[1] === 250 && new Error().stack.includes("loader.js");
			return real(...args);
		} });
		window.AudioContext = class extends AudioContext { constructor(options) { super(options); window.audio = this; } };`)
	holds := func(condition string) {
		t.Helper()
		b.Eventually(condition, func() (bool, string) {
			return b.Text("String("+condition+")") == "true", b.Text(`naps + " naps, and sound that is " + window.audio?.state`)
		})
	}
	b.Visit("")
	for _, label := range []string{"Settings", "Back"} { // the device is not ready until the second
		b.Press(label)
		holds(`window.audio?.state === "running"`)
		holds(`naps > 2 && audio.state === "suspended"`)
	}
	b.Press("Settings")
	b.Screen("settings")
	holds(`audio.state === "running"`)
}
