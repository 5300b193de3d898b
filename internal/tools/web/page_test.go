package main

import (
	"bytes"
	"encoding/json"
	"net/http"
	"testing"

	"github.com/chromedp/chromedp"

	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/save"
	"unseen/internal/tools/internal/build"
	"unseen/internal/tools/web/webtest"
)

func TestTheSiteIsAtMostEightMegabytesGzipped(t *testing.T) {
	size := webtest.Site(t).Gzipped()
	t.Logf("it is %d bytes", size)
	if size > 8_000_000 {
		t.Fail()
	}
}

func TestALinkBeginsTheSameGameAsTheDesktop(t *testing.T) {
	b := webtest.Open(t, webtest.Host(t))
	// With storage blocked, even naming it throws.
	b.BeforeEachLoad(`for (const name of ["localStorage", "indexedDB"]) {
		Object.defineProperty(window, name, { get() { throw new DOMException("Access is denied", "SecurityError"); } });
	}`)
	b.Visit("?adventure=uncharted&amp;ai=skirmish;seed=7;")
	b.Reads("does not let the game store anything")
	b.Shoot("blocked")
	b.Press("OK", "Begin", "Menu", "Export")
	linked, err := save.Read(b.Downloaded())
	b.Must(err)
	setup := game.Setup{AI: game.SkirmishAI, Seed: 7}
	dungeon, err := play.Resolve(play.Uncharted, setup)
	b.Must(err)
	desktop, err := dungeon.Begin(setup)
	b.Must(err)
	got, _ := json.Marshal(linked.Game.Start())
	if want, _ := json.Marshal(desktop.Game.Start()); !bytes.Equal(got, want) {
		t.Error("the two games differ")
	}
	if address := webtest.Run(b, chromedp.Location()); address != b.Address {
		t.Errorf("reloading %s would begin again", address)
	}
}

func TestABadLinkStaysInTheAddress(t *testing.T) {
	const link = "?adventure=%3Cb%3Enowhere"
	b := webtest.Open(t, webtest.Host(t))
	b.Visit(link)
	b.Reads(`no adventure or file called "<b>nowhere"`)
	if address := webtest.Run(b, chromedp.Location()); address != b.Address+link {
		t.Errorf("the address is now %s", address)
	}
}

func TestThePageShowsProgressAndADownloadThatFails(t *testing.T) {
	files, game, cut := webtest.Host(t), webtest.Site(t)[build.GameName], make(chan struct{})
	b := webtest.Open(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != webtest.SubPath+build.GameName {
			files.ServeHTTP(w, r)
			return
		}
		_, _ = w.Write(game[:len(game)/2+100])
		w.(http.Flusher).Flush()
		select {
		case <-cut:
		case <-r.Context().Done():
		}
	}))
	b.Visit("")
	b.CoverSays("Loading: 50% of")
	b.Shoot("loading")
	close(cut)
	b.CoverSays("could not be loaded")
}

func TestThePageSaysIfWebGLIsMissing(t *testing.T) {
	b := webtest.Open(t, webtest.Host(t), chromedp.Flag("disable-3d-apis", true))
	b.Visit("")
	b.CoverSays("needs WebGL 2")
	b.Shoot("message")
}
