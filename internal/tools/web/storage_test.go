package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/storage"

	"unseen/board"
	"unseen/internal/save"
	"unseen/internal/testenv"
	"unseen/internal/tools/internal/build"
	"unseen/internal/ui"
)

// heavyCellar is the folder of a cellar whose tileset is at least so many bytes of noise.
func (b *tab) heavyCellar(size int) string {
	const width, tile = 2048, 32
	noise := image.NewNRGBA(image.Rect(0, 0, width, (size/(4*width*tile)+1)*tile))
	_, _ = rand.NewChaCha8([32]byte{byte(size)}).Read(noise.Pix) // it never fails
	var picture bytes.Buffer
	b.must((&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&picture, noise))
	tileset := fmt.Sprintf(`<tileset name="stone" tilewidth="32" tileheight="32" tilecount="%d" columns="%d">
		<image source="stone.png" width="%d" height="%d"/>
		<tile id="1"><properties><property name="terrain" value="wall"/></properties></tile></tileset>`,
		width*noise.Rect.Dy()/tile/tile, width/tile, width, noise.Rect.Dy())
	tmx, err := os.ReadFile(cellar(b.t, "cellar.tmx"))
	b.must(err)
	dir := b.t.TempDir()
	b.must(build.Files{"cellar.tmx": tmx}.WriteTo(dir))
	b.must(build.Files{"stone.tsx": []byte(tileset), "stone.png": picture.Bytes()}.WriteTo(filepath.Join(dir, "art")))
	return dir
}

// begin starts a game from the menu in the dungeon of a folder.
func (b *tab) begin(folder string) ui.Report {
	b.t.Helper()
	b.press("Open a dungeon", "Choose a folder")
	b.choose(folder)
	b.press("Begin")
	return b.heroesToPlay(1)
}

func TestAGameWithTwentyMegabytesOfImagesAutosavesAndResumes(t *testing.T) {
	b := openTab(t, host(t))
	b.beforeEachLoad(`navigator.storage.persist = async () => { window.asked = "asked"; return true; };`)
	b.hurry()
	b.visit("")
	b.begin(b.heavyCellar(20_000_000))
	played := b.playCellarRound()
	if b.text(`window.asked ?? ""`) == "" {
		t.Error("the game never asked for persistent storage")
	}
	b.visit("")
	b.press("Continue")
	b.wantFigures(b.heroesToPlay(2), played.Game.Figures)
	b.press("Menu", "Export")
	if info, err := os.Stat(b.downloaded()); err != nil || info.Size() < 20_000_000 {
		t.Errorf("the resumed game is exported as %+v, %v", info, err)
	}
}

// loadEach loads the two games of the list in turn, and gives the square of the hero in each.
func (b *tab) loadEach() map[board.Square]bool {
	b.t.Helper()
	squares := map[board.Square]bool{}
	for i := range 2 {
		b.press("Saves")
		var loads []ui.Widget
		for _, w := range b.screen("saves").Widgets {
			if w.Label == "Load" {
				loads = append(loads, w)
			}
		}
		if len(loads) != 2 {
			b.t.Fatalf("there are %d games to load", len(loads))
		}
		b.shoot("saves")
		b.hit(loads[i].Rect.Centre())
		squares[b.screen("table").Game.Figures[0].At] = true
		b.press("Menu", "Main menu")
	}
	return squares
}

// stepAside moves the hero in round 2 to a free square in the row above or below, and returns it.
func (b *tab) stepAside(rows int) board.Square {
	b.t.Helper()
	r := b.heroesToPlay(2)
	to := r.Game.Figures[0].At.Plus(board.Square{Y: rows})
	if to == r.Game.Figures[1].At {
		to.X++
	}
	return b.order(r, to).Game.Figures[0].At
}

func TestTwoTabsLoseNothing(t *testing.T) {
	a := openTab(t, host(t))
	a.hurry()
	a.visit("")
	a.begin(cellar(t))
	a.press("End turn")
	a.heroesToPlay(2)

	b := a.another()
	b.visit("")
	b.press("Continue")
	b.heroesToPlay(2)
	b.press("Menu", "Settings")

	a.raise()
	a.press("Menu", "Settings", "Off", "Back", "Resume")
	north := a.stepAside(-1)

	b.raise()
	b.press("Never", "Back", "Resume")
	south := b.stepAside(1)
	b.reads("Both versions are kept")
	b.shoot("parted")
	b.press("Keep both")
	b.heroesToPlay(2)
	b.close()

	a.raise()
	a.visit("")
	if got := a.loadEach(); len(got) != 2 || !got[north] || !got[south] {
		t.Errorf("the two games have the hero at %v", got)
	}
	settings := a.stored("unseen/settings.json")
	if !strings.Contains(settings, `"brace": "never"`) || !strings.Contains(settings, `"volume": 0,`) {
		t.Errorf("the settings are %s", settings)
	}
}

// stored is the text under a key of the game's database.
func (b *tab) stored(key string) string {
	b.t.Helper()
	return b.text(fmt.Sprintf(`(async () => {
		const result = (request) => new Promise((done) => { request.onsuccess = () => done(request.result); });
		const database = await result(indexedDB.open("unseen"));
		return new TextDecoder().decode(await result(database.transaction("files").objectStore("files").get(%q)));
	})()`, key))
}

func firstReleaseSample(b *tab, name string) []byte {
	data, err := os.ReadFile(filepath.Join(testenv.Root(), "internal", "save", "testdata", "format1", name))
	b.must(err)
	return data
}

func TestTheFirstReleasesStorageIsMovedEvenIfTheTabIsClosedHalfway(t *testing.T) {
	b := openTab(t, host(t))
	fill := fmt.Sprintf(`for (const [key, text] of Object.entries(%s)) { localStorage.setItem(key, text); }`,
		firstReleaseSample(b, "localstorage.json"))
	// Each tab stops dead at some call, and is closed there: while copying, then with some files gone.
	for _, stop := range []struct {
		before, method string
		call           int
	}{{fill, "IDBObjectStore.prototype.put", 4}, {"", "Storage.prototype.removeItem", 2}} {
		doomed := b.another()
		doomed.beforeEachLoad(fmt.Sprintf(`%s { const real = %s; let calls = 0; %[2]s = function (...args) {
			if (++calls === %d) { alert("halfway"); for (;;) {} }
			return real.apply(this, args);
		}; }`, stop.before, stop.method, stop.call))
		doomed.text(fmt.Sprintf(`setTimeout(() => { location = %q; }); ""`, b.address))
		receive(doomed, "the move to get halfway", doomed.prompts)
		doomed.close()
	}

	b.raise()
	b.beforeEachLoad(`window.found = String(localStorage.length);`)
	b.visit("")
	b.screen("menu")
	if found, left := b.text(`found`), b.text(`String(localStorage.length)`); found == "0" || left != "0" {
		t.Errorf("the last tab found %s keys in localStorage, and left %s", found, left)
	}
	want, err := save.Decode(firstReleaseSample(b, "custom.unseen"))
	b.must(err)
	if got := b.loadEach(); len(got) != 1 || !got[want.Game.State().Party()[0].At] {
		t.Errorf("the two games have the hero at %v", got)
	}
	b.press("Saves")
	b.reads("Café")
	if got := b.stored("unseen/settings.json"); got != string(firstReleaseSample(b, "settings.json")) {
		t.Errorf("the settings are %s", got)
	}
}

func TestFullStorageLetsThePlayerChooseWhatGoes(t *testing.T) {
	const warns = `String(!dispatchEvent(new Event("beforeunload", { cancelable: true })))`
	b := openTab(t, host(t))
	call(b, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{
		Origin: strings.TrimSuffix(b.address, subPath), QuotaSize: new(3e6)})
	b.hurry()
	b.visit("")
	b.order(b.begin(b.heavyCellar(1_600_000)), board.Square{X: 1, Y: 1})
	b.press("Menu", "Main menu")
	played := b.order(b.begin(b.heavyCellar(1_600_001)), board.Square{X: 1, Y: 3})
	b.reads("storage is full")
	b.shoot("full")
	if b.text(warns) != "true" {
		t.Error("the tab would close on an unsaved game without asking")
	}
	b.press("Make room")
	b.screen("room")
	b.shoot("room")
	b.press("Delete", "Delete")
	b.reads("There is room again")
	if b.text(warns) != "false" {
		t.Error("the tab still asks before it closes")
	}
	b.visit("")
	b.press("Continue")
	b.wantFigures(b.heroesToPlay(1), played.Game.Figures)
}
