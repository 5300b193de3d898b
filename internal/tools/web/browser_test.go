package main

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"unseen/ai"
	"unseen/board"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/save"
	"unseen/internal/tools/internal/build"
	"unseen/internal/ui"
	"unseen/internal/ui/kit"
)

func TestTheSiteIsAtMostEightMegabytesGzipped(t *testing.T) {
	size := site(t).Gzipped()
	t.Logf("it is %d bytes", size)
	if size > 8_000_000 {
		t.Fail()
	}
}

// cellar is the path of a dungeon with one hero, and a goblin that outlasts a few turns.
func cellar(t *testing.T, name ...string) string {
	path, err := filepath.Abs(filepath.Join("testdata", "cellar", filepath.Join(name...)))
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func (b *tab) file(name string, data []byte) string {
	dir := b.t.TempDir()
	b.must(build.Files{name: data}.WriteTo(dir))
	return filepath.Join(dir, name)
}

func (b *tab) zippedCellar() string {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	b.must(w.AddFS(os.DirFS(cellar(b.t))))
	b.must(w.Close())
	return b.file("cellar.zip", data.Bytes())
}

func (b *tab) heroesToPlay(round int) ui.Report {
	b.t.Helper()
	return b.until("the heroes' turn in round "+strconv.Itoa(round), func(r ui.Report) bool {
		return r.Screen == "table" && r.Game.Phase == game.HeroPhase && r.Game.Round == round
	})
}

// order clicks a square, or taps it to preview and again to confirm.
func (b *tab) order(r ui.Report, at board.Square) ui.Report {
	b.t.Helper()
	before := r.Game.Decisions
	b.hit(centre(r, at))
	if b.fingers {
		r = b.screen("table")
		if r.Game.Decisions != before {
			b.t.Fatal("the first tap did more than preview")
		}
		b.shoot("preview")
		b.hit(centre(r, at))
	}
	return b.until("the order to be carried out", func(r ui.Report) bool { return r.Game.Decisions > before })
}

// playCellarRound moves the hero up to the goblin and fights it, and waits out the Overlord's turn.
func (b *tab) playCellarRound() ui.Report {
	b.t.Helper()
	r, beside := b.heroesToPlay(1), board.Square{X: 3, Y: 2}
	r = b.order(r, beside)
	if r.Game.Figures[0].At != beside {
		b.t.Fatalf("the hero is at %v", r.Game.Figures[0].At)
	}
	b.order(r, r.Game.Figures[1].At)
	return b.heroesToPlay(2)
}

func (b *tab) wantFigures(r ui.Report, want []game.Figure) {
	b.t.Helper()
	got, _ := json.Marshal(r.Game.Figures)
	if wanted, _ := json.Marshal(want); !bytes.Equal(got, wanted) {
		b.t.Fatalf("the table has\n%s\nand not\n%s", got, wanted)
	}
}

func TestPlayingByMouseAndCarryingTheGameToTheDesktopAndBack(t *testing.T) {
	b := openTab(t, host(t))
	b.hurry()
	b.visit("")
	b.screen("menu")
	b.shoot("menu")
	b.press("Open a dungeon", "Choose a file")
	b.choose(b.zippedCellar())
	b.press("Begin")
	played := b.playCellarRound()
	b.shoot("played")

	b.do(chromedp.Reload())
	b.press("Continue")
	b.wantFigures(b.heroesToPlay(2), played.Game.Figures)

	b.press("Menu", "Export")
	exported, err := save.Read(b.downloaded())
	b.must(err)
	desktop := exported.Session
	b.wantFigures(played, desktop.Game.State().Shown())
	log := desktop.Game.Log()
	if !slices.ContainsFunc(log, func(e play.Entry) bool { return !e.ByHeroes && len(e.Plan.Activations) > 0 }) {
		t.Error("the enemy never acted")
	}
	_, err = desktop.Game.Recall(len(log) - 1) // which plays the browser's whole game again
	b.must(err)

	for desktop.Game.State().Round() < 3 {
		_, err = desktop.Game.Play(ai.Next(desktop.Game.State()))
		b.must(err)
	}
	file, err := save.Encode(desktop)
	b.must(err)
	b.drop(b.file("half.unseen", file[:len(file)/2]))
	b.reads("half.unseen: this save is damaged")
	b.press("OK")
	b.drop(b.file("notes.txt", []byte("buy milk")))
	b.reads("notes.txt: ")
	b.drop(b.file("later.unseen", file))
	b.wantFigures(b.heroesToPlay(3), desktop.Game.State().Shown())
}

func TestPlayingByTouchOnAPhone(t *testing.T) {
	b := openTab(t, host(t))
	b.bePhone()
	b.hurry()
	b.visit("")
	b.screen("menu")
	b.shoot("menu")
	size := b.text(`(({width, height}) => width + "x" + height)(document.querySelector("canvas"))`)
	if size != "450x875" {
		t.Errorf("the canvas has %s pixels, and not every one of the screen's", size)
	}
	b.press("Open a dungeon", "Choose a file")
	b.choose(cellar(t, "cellar.tmx"), cellar(t, "art", "stone.tsx"), cellar(t, "art", "stone.png"))
	b.press("Begin")
	r := b.playCellarRound()
	b.shoot("played")

	middle := r.Game.Board.Centre()
	across := func(by float64) kit.Point { return middle.Add(kit.Pt(by, 0)) }
	b.swipe([]kit.Point{across(-60), across(60)}, []kit.Point{across(-120), across(120)})
	zoomed := b.until("a pinch to zoom", func(now ui.Report) bool { return now.Game.Square.W > r.Game.Square.W })
	b.swipe([]kit.Point{middle}, []kit.Point{across(60)}, []kit.Point{across(120)})
	panned := b.until("a drag to pan", func(now ui.Report) bool { return now.Game.Square.X > zoomed.Game.Square.X })
	if panned.Game.Decisions != r.Game.Decisions {
		t.Error("a gesture gave an order")
	}
	b.hold(b.button("Menu"), input.DispatchTouchEventTypeTouchCancel)
	if now := b.report(); now.Screen != "table" || now.Held {
		t.Error("a touch that the system cancelled was taken for a tap, or is still down")
	}

	// A phone types in the browser's own box, which stops the page until it is answered. A finger that
	// was down when it opened would never be heard to lift.
	b.press("Menu", "Save as")
	go func() {
		select {
		case <-b.prompts:
			_, _ = chromedp.Call(b.ctx, page.HandleJavaScriptDialog,
				page.HandleJavaScriptDialogParams{Accept: true, PromptText: "Café <1>"})
		case <-b.ctx.Done():
		}
	}()
	b.hold(b.button("Name of the save"), input.DispatchTouchEventTypeTouchEnd)
	b.press("Save")
	b.reads("“Café <1>” is under Saves")
	b.press("OK", "Main menu", "Saves")
	b.reads("Named saves")
	b.shoot("saves")
}

func TestALinkBeginsTheSameGameAsTheDesktop(t *testing.T) {
	b := openTab(t, host(t))
	// With storage blocked, even naming it throws.
	b.beforeEachLoad(`for (const name of ["localStorage", "indexedDB"]) {
		Object.defineProperty(window, name, { get() { throw new DOMException("Access is denied", "SecurityError"); } });
	}`)
	b.visit("?adventure=uncharted&amp;ai=skirmish;seed=7;")
	b.reads("does not let the game store anything")
	b.shoot("blocked")
	b.press("OK", "Begin", "Menu", "Export")
	linked, err := save.Read(b.downloaded())
	b.must(err)
	setup := game.Setup{AI: game.SkirmishAI, Seed: 7}
	dungeon, err := play.Resolve(play.Uncharted, setup)
	b.must(err)
	desktop, err := dungeon.Begin(setup)
	b.must(err)
	got, _ := json.Marshal(linked.Game.Start())
	if want, _ := json.Marshal(desktop.Game.Start()); !bytes.Equal(got, want) {
		t.Error("the two games differ")
	}
	if address := run(b, chromedp.Location()); address != b.address {
		t.Errorf("reloading %s would begin again", address)
	}
}

func TestABadLinkStaysInTheAddress(t *testing.T) {
	const link = "?adventure=%3Cb%3Enowhere"
	b := openTab(t, host(t))
	b.visit(link)
	b.reads(`no adventure or file called "<b>nowhere"`)
	if address := run(b, chromedp.Location()); address != b.address+link {
		t.Errorf("the address is now %s", address)
	}
}

func TestThePageShowsProgressAndADownloadThatFails(t *testing.T) {
	files, game, cut := host(t), site(t)[build.GameName], make(chan struct{})
	b := openTab(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != subPath+build.GameName {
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
	b.visit("")
	b.coverSays("Loading: 50% of")
	b.shoot("loading")
	close(cut)
	b.coverSays("could not be loaded")
}

func TestThePageSaysIfWebGLIsMissing(t *testing.T) {
	b := openTab(t, host(t), chromedp.Flag("disable-3d-apis", true))
	b.visit("")
	b.coverSays("needs WebGL 2")
	b.shoot("message")
}
