package main

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"unseen/internal/tools/internal/build"
	"unseen/internal/tools/web/webtest"
)

// keepsOnly waits until the worker has the release on show, and no other.
func keepsOnly(b *webtest.Tab) {
	b.T.Helper()
	b.Eventually("the release to be kept", func() (bool, string) {
		kept := b.Text(`navigator.serviceWorker.ready.then(async (r) =>
			r.active.state + " " + (await caches.keys()).map((name) => name.split(" ").pop()))`)
		return kept == "activated "+b.Text(`document.getElementById("cover").dataset.release`), kept
	})
}

// nextBuild is the site with another game, which differs only in a byte of its gzip header.
func nextBuild(t *testing.T) build.Files {
	const modified = 4 // the place of the header's date
	files := maps.Clone(webtest.Site(t))
	files[build.GameName] = slices.Clone(files[build.GameName])
	files[build.GameName][modified]++
	files, err := files.WithQuests("next", nil)
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestTheSiteInstallsStartsOfflineAndUpdatesWithItsGame(t *testing.T) {
	var serving atomic.Pointer[http.Handler] // nil while the server is down
	serving.Store(new(webtest.Host(t)))
	b := webtest.Open(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		handler := serving.Load()
		if handler == nil {
			panic(http.ErrAbortHandler) // drops the connection
		}
		w.Header().Set("Cache-Control", "no-store") // so that only the worker can keep it
		(*handler).ServeHTTP(w, r)
	}))
	b.Hurry()
	b.Visit("")
	b.Press("Open a dungeon", "Choose a file")
	b.Choose(b.ZippedCellar())
	b.Press("Begin")
	played := b.PlayCellarRound()
	keepsOnly(b)
	obstacles := webtest.Run(b, func(ctx context.Context, t *chromedp.Target) (string, error) {
		found, err := cdp.Call(ctx, t, page.GetInstallabilityErrors, cdp.Empty{})
		return fmt.Sprint(found.InstallabilityErrors), err
	})
	if obstacles != "[]" {
		t.Errorf("the site cannot be installed: %s", obstacles)
	}

	resumes := func(version string) {
		t.Helper()
		b.Visit("")
		b.Press("Continue")
		b.WantFigures(b.HeroesToPlay(2), played.Game.Figures)
		if got := b.Text(`document.querySelector("meta[name=generator]").content`); got != "Unseen "+version {
			t.Fatalf("the page is that of %s, want %s", got, version)
		}
	}
	serving.Store(nil)
	resumes("test")
	serving.Store(new(webtest.HostOf(nextBuild(t))))
	resumes("next")
	keepsOnly(b)
	serving.Store(nil)
	resumes("next")
}
