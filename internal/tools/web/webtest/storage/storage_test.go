package storage_test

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
	"unseen/internal/tools/web/webtest"
	"unseen/internal/ui"
)

// heavyCellar is the folder of a cellar whose tileset is at least so many bytes of noise.
func heavyCellar(b *webtest.Tab, size int) string {
	const width, tile = 2048, 32
	noise := image.NewNRGBA(image.Rect(0, 0, width, (size/(4*width*tile)+1)*tile))
	_, _ = rand.NewChaCha8([32]byte{byte(size)}).Read(noise.Pix) // it never fails
	var picture bytes.Buffer
	b.Must((&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&picture, noise))
	tileset := fmt.Sprintf(`<tileset name="stone" tilewidth="32" tileheight="32" tilecount="%d" columns="%d">
		<image source="stone.png" width="%d" height="%d"/>
		<tile id="1"><properties><property name="terrain" value="wall"/></properties></tile></tileset>`,
		width*noise.Rect.Dy()/tile/tile, width/tile, width, noise.Rect.Dy())
	tmx, err := os.ReadFile(webtest.Cellar("cellar.tmx"))
	b.Must(err)
	dir := b.T.TempDir()
	b.Must(build.Files{"cellar.tmx": tmx}.WriteTo(dir))
	b.Must(build.Files{"stone.tsx": []byte(tileset), "stone.png": picture.Bytes()}.WriteTo(filepath.Join(dir, "art")))
	return dir
}

func TestAGameWithTwentyMegabytesOfImagesAutosavesAndResumes(t *testing.T) {
	b := webtest.Open(t, webtest.Host(t))
	b.BeforeEachLoad(`navigator.storage.persist = async () => { window.asked = "asked"; return true; };`)
	b.Hurry()
	b.Visit("")
	b.Begin(heavyCellar(b, 20_000_000))
	played := b.PlayCellarRound()
	if b.Text(`window.asked ?? ""`) == "" {
		t.Error("the game never asked for persistent storage")
	}
	b.Visit("")
	b.Press("Continue")
	b.WantFigures(b.HeroesToPlay(2), played.Game.Figures)
	b.Press("Menu", "Export")
	if info, err := os.Stat(b.Downloaded()); err != nil || info.Size() < 20_000_000 {
		t.Errorf("the resumed game is exported as %+v, %v", info, err)
	}
}

// loadEach loads the two games of the list in turn, and gives the square of the hero in each.
func loadEach(b *webtest.Tab) map[board.Square]bool {
	b.T.Helper()
	squares := map[board.Square]bool{}
	for i := range 2 {
		b.Press("Saves")
		var loads []ui.Widget
		for _, w := range b.Screen("saves").Widgets {
			if w.Label == "Load" {
				loads = append(loads, w)
			}
		}
		if len(loads) != 2 {
			b.T.Fatalf("there are %d games to load", len(loads))
		}
		b.Shoot("saves")
		b.Hit(loads[i].Rect.Centre())
		squares[b.Screen("table").Game.Figures[0].At] = true
		b.Press("Menu", "Main menu")
	}
	return squares
}

// stepAside moves the hero in round 2 to a free square in the row above or below, and returns it.
func stepAside(b *webtest.Tab, rows int) board.Square {
	b.T.Helper()
	r := b.HeroesToPlay(2)
	to := r.Game.Figures[0].At.Plus(board.Square{Y: rows})
	if to == r.Game.Figures[1].At {
		to.X++
	}
	return b.Order(r, to).Game.Figures[0].At
}

func TestTwoTabsLoseNothing(t *testing.T) {
	a := webtest.Open(t, webtest.Host(t))
	a.Hurry()
	a.Visit("")
	a.Begin(webtest.Cellar())
	a.Press("End turn")
	a.HeroesToPlay(2)

	b := a.Another()
	b.Visit("")
	b.Press("Continue")
	b.HeroesToPlay(2)
	b.Press("Menu", "Settings")

	a.Raise()
	a.Press("Menu", "Settings", "Off", "Back", "Resume")
	north := stepAside(a, -1)

	b.Raise()
	b.Press("Never", "Back", "Resume")
	south := stepAside(b, 1)
	b.Reads("Both versions are kept")
	b.Shoot("parted")
	b.Press("Keep both")
	b.HeroesToPlay(2)
	b.Close()

	a.Raise()
	a.Visit("")
	if got := loadEach(a); len(got) != 2 || !got[north] || !got[south] {
		t.Errorf("the two games have the hero at %v", got)
	}
	settings := stored(a, "unseen/settings.json")
	if !strings.Contains(settings, `"brace": "never"`) || !strings.Contains(settings, `"volume": 0,`) {
		t.Errorf("the settings are %s", settings)
	}
}

// stored is the text under a key of the game's database.
func stored(b *webtest.Tab, key string) string {
	b.T.Helper()
	return b.Text(fmt.Sprintf(`(async () => {
		const result = (request) => new Promise((done) => { request.onsuccess = () => done(request.result); });
		const database = await result(indexedDB.open("unseen"));
		return new TextDecoder().decode(await result(database.transaction("files").objectStore("files").get(%q)));
	})()`, key))
}

func firstReleaseSample(b *webtest.Tab, name string) []byte {
	data, err := os.ReadFile(filepath.Join(testenv.Root(), "internal", "save", "testdata", "format1", name))
	b.Must(err)
	return data
}

func TestTheFirstReleasesStorageIsMovedEvenIfTheTabIsClosedHalfway(t *testing.T) {
	b := webtest.Open(t, webtest.Host(t))
	fill := fmt.Sprintf(`for (const [key, text] of Object.entries(%s)) { localStorage.setItem(key, text); }`,
		firstReleaseSample(b, "localstorage.json"))
	// Each tab stops dead at some call, and is closed there: while copying, then with some files gone.
	for _, stop := range []struct {
		before, method string
		call           int
	}{{fill, "IDBObjectStore.prototype.put", 4}, {"", "Storage.prototype.removeItem", 2}} {
		doomed := b.Another()
		doomed.BeforeEachLoad(fmt.Sprintf(`%s { const real = %s; let calls = 0; %[2]s = function (...args) {
			if (++calls === %d) { alert("halfway"); for (;;) {} }
			return real.apply(this, args);
		}; }`, stop.before, stop.method, stop.call))
		doomed.Text(fmt.Sprintf(`setTimeout(() => { location = %q; }); ""`, b.Address))
		webtest.Receive(doomed, "the move to get halfway", doomed.Prompts)
		doomed.Close()
	}

	b.Raise()
	b.BeforeEachLoad(`window.found = String(localStorage.length);`)
	b.Visit("")
	b.Screen("menu")
	if found, left := b.Text(`found`), b.Text(`String(localStorage.length)`); found == "0" || left != "0" {
		t.Errorf("the last tab found %s keys in localStorage, and left %s", found, left)
	}
	want, err := save.Decode(firstReleaseSample(b, "custom.unseen"))
	b.Must(err)
	if got := loadEach(b); len(got) != 1 || !got[want.Game.State().Party()[0].At] {
		t.Errorf("the two games have the hero at %v", got)
	}
	b.Press("Saves")
	b.Reads("Café")
	if got := stored(b, "unseen/settings.json"); got != string(firstReleaseSample(b, "settings.json")) {
		t.Errorf("the settings are %s", got)
	}
}

func TestFullStorageLetsThePlayerChooseWhatGoes(t *testing.T) {
	const warns = `String(!dispatchEvent(new Event("beforeunload", { cancelable: true })))`
	b := webtest.Open(t, webtest.Host(t))
	webtest.Call(b, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{
		Origin: strings.TrimSuffix(b.Address, webtest.SubPath), QuotaSize: new(3e6)})
	b.Hurry()
	b.Visit("")
	b.Order(b.Begin(heavyCellar(b, 1_600_000)), board.Square{X: 1, Y: 1})
	b.Press("Menu", "Main menu")
	played := b.Order(b.Begin(heavyCellar(b, 1_600_001)), board.Square{X: 1, Y: 3})
	b.Reads("storage is full")
	b.Shoot("full")
	if b.Text(warns) != "true" {
		t.Error("the tab would close on an unsaved game without asking")
	}
	b.Press("Make room")
	b.Screen("room")
	b.Shoot("room")
	b.Press("Delete", "Delete")
	b.Reads("There is room again")
	if b.Text(warns) != "false" {
		t.Error("the tab still asks before it closes")
	}
	b.Visit("")
	b.Press("Continue")
	b.WantFigures(b.HeroesToPlay(1), played.Game.Figures)
}
