package save

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	stdmaps "maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/save/kv/kvtest"
	"unseen/maps"
)

// plant puts a file on a shelf behind the store's back.
func plant(sh shelf, id string, save []byte) {
	var parts archive
	for name, data := range contents(save) {
		parts = append(parts, pack(name, data))
	}
	must(sh.write(id, must(sh.stamp(id)), parts))
}

func TestAnyNameMayBeTyped(t *testing.T) {
	names := []string{"Boss", "boss", "../../up", `C:\a/b`, "CON", "...", "地下牢", "🐉", "auto-1", "100%d <b>",
		strings.Repeat("é", longestName), "café"}
	onEachShelf(t, func(t *testing.T, sh shelf) {
		store, s := newStore(sh), begin("tutorial", game.Setup{})
		for _, name := range names {
			succeed(t, store.Save(name, s))
		}
		wantError(t, store.Save("  cafe\u0301\n", moved(s)), ErrNameTaken.Error())
		succeed(t, store.Replace(latest(store), s))
		wantError(t, store.Save(" \t", s), "needs a name")
		wantError(t, store.Save(strings.Repeat("é", longestName+1), s), "at most 200")
		var listed []string
		saves := must(newStore(sh).List())
		for _, saved := range slices.Backward(saves) {
			listed = append(listed, saved.Name)
			if saved.Auto || saved.Err != nil || saved.State.Brief().Title != title(s) {
				t.Errorf("listed as %+v", saved)
			}
		}
		if !slices.Equal(listed, names) {
			t.Errorf("got the names %q", listed)
		}
		wantSame(t, must(store.Load(saves[0].ID)), s)
		wantSame(t, decode(must(store.Export(saves[0])).Data), s)
		succeed(t, store.Delete(saves[0]))
		_, err := store.Load(saves[0].ID)
		wantError(t, err, "no longer there")
		must(store.Load(saves[1].ID))
	})
}

func TestAnUnreadableSaveIsLeftUntouched(t *testing.T) {
	for _, c := range []struct {
		says  string
		spoil func([]byte) []byte
	}{
		{"newer version", fromTheFuture},
		{"damaged", func(save []byte) []byte { return edited(save, stateName, false, swap("{", "[")) }},
		{"damaged", func(save []byte) []byte { return edited(save, pageName(0), false, swap("[", "{")) }},
	} {
		onEachShelf(t, func(t *testing.T, sh shelf) {
			store, s := newStore(sh), started(0)
			autosave(t, store, s)
			succeed(t, store.Save("mine", s))
			spoilt := map[string][]byte{}
			for _, saved := range must(store.List()) {
				plant(sh, saved.ID, c.spoil(must(Encode(s))))
				spoilt[saved.ID] = must(store.Export(saved)).Data
			}
			autosave(t, store, moved(s))
			succeed(t, store.Save("mine", s))
			autosave(t, store, moved(s))
			wantSame(t, must(store.Load(latest(store).ID)), s)
			wantSaves(t, store, 4)
			for _, saved := range must(store.List()) {
				was, isSpoilt := spoilt[saved.ID]
				if !isSpoilt {
					succeed(t, saved.Err)
					continue
				}
				wantError(t, saved.Err, c.says)
				if !bytes.Equal(must(store.Export(saved)).Data, was) {
					t.Errorf("%s was changed", saved.ID)
				}
				succeed(t, store.Delete(saved))
			}
			wantSaves(t, store, 2)
		})
	}
}

func TestTheBrowserStoresSharedImagesOnce(t *testing.T) {
	browser, files := new(kvtest.Database), 0
	store := newStore(keyed{browser})
	for _, listing := range maps.Builtins() {
		s := advance(begin(listing.Name, game.Setup{}), 50)
		autosave(t, store, s)
		autosave(t, store, advance(s, 50))
		files += len(must(Encode(s)))
	}
	t.Logf("%d saves take %d kB, and %d kB as files", len(maps.Builtins()), browser.Used()/1000, files/1000)
	if browser.Used() > files/2 {
		t.Error("too little is shared")
	}
	for _, saved := range must(store.List()) {
		must(store.Load(saved.ID))
		succeed(t, store.Delete(saved))
	}
	if len(browser.Items) > 0 {
		t.Errorf("%d items outlive their saves", len(browser.Items))
	}
}

func TestFullOrBlockedBrowserStorageLosesNothing(t *testing.T) {
	browser, s := new(kvtest.Database), started(1)
	store := newStore(keyed{browser})
	autosave(t, store, started(2))
	spare := latest(store)
	autosave(t, store, s)
	before := stdmaps.Clone(browser.Items)
	browser.Room = browser.Used()
	_, err := store.Autosave(moved(s))
	if !errors.Is(err, ErrStorage) || !stdmaps.EqualFunc(browser.Items, before, bytes.Equal) {
		t.Fatalf("got %v, or the storage changed", err)
	}
	succeed(t, store.Delete(spare))
	autosave(t, store, s)
	wantSame(t, must(store.Load(latest(store).ID)), s)
	browser.Fuse = new(kvtest.Fuse)
	wantStorageErrors(t, store, s)
}

func wantStorageErrors(t *testing.T, store *Store, s *play.Session) {
	t.Helper()
	_, autosaveErr := store.Autosave(s)
	for i, err := range []error{autosaveErr, store.Save("mine", s), store.SaveSettings(DefaultSettings())} {
		if !errors.Is(err, ErrStorage) {
			t.Errorf("write %d: got %v", i, err)
		}
	}
	if settings, _ := store.Settings(); asJSON(settings) != asJSON(DefaultSettings()) {
		t.Errorf("got the settings %+v", settings)
	}
	wantSame(t, decode(must(store.ExportSession(s)).Data), s)
}

func TestAFolderThatCannotBeUsed(t *testing.T) {
	file := filepath.Join(t.TempDir(), "a file")
	succeed(t, os.WriteFile(file, nil, 0o644))
	for _, dir := range []string{file, ""} {
		wantStorageErrors(t, StoreIn(dir), underWay())
	}
}

func TestUnseenHomeNamesTheFolder(t *testing.T) {
	dir, s := t.TempDir(), underWay()
	t.Setenv("UNSEEN_HOME", dir)
	succeed(t, OpenStore().Save("Before the boss", s))
	files := must(filepath.Glob(filepath.Join(dir, "saves", "save-before-the-boss-*.unseen")))
	wantSame(t, must(Read(files[0])).Session, s)
}

// TestMain lets the test's own program stand in for a game that autosaves without pause.
func TestMain(m *testing.M) {
	dir := os.Getenv("UNSEEN_TEST_AUTOSAVE")
	if dir == "" {
		os.Exit(m.Run())
	}
	store := StoreIn(dir)
	s := must(store.Load(latest(store).ID))
	for {
		s.Setup.Seed++ // a game that has not changed is not written
		must(store.Autosave(s))
		fmt.Println("saved")
	}
}

func TestKillingTheProgramDuringAutosaveLeavesASave(t *testing.T) {
	t.Parallel()
	dir, s, r := t.TempDir(), advance(begin("tutorial", game.Setup{}), 10), rand.New(rand.NewPCG(1, 1))
	autosave(t, StoreIn(dir), s)
	for range 100 {
		child := exec.Command(os.Args[0])
		child.Env, child.Stderr = append(os.Environ(), "UNSEEN_TEST_AUTOSAVE="+dir), os.Stderr
		out := bufio.NewReader(must(child.StdoutPipe()))
		succeed(t, child.Start())
		must(out.ReadString('\n'))
		began := time.Now()
		must(out.ReadString('\n'))
		time.Sleep(time.Duration(r.Float64() * float64(time.Since(began)))) // to any point of the next one
		succeed(t, child.Process.Kill())
		_, _ = io.Copy(io.Discard, out)
		_ = child.Wait() // it reports the kill
		store := StoreIn(dir)
		saves := must(store.List())
		if len(saves) != 1 || asJSON(must(store.Load(saves[0].ID)).Game.State()) != asJSON(s.Game.State()) {
			t.Fatalf("the folder has %+v", saves)
		}
	}
	leftovers := func() []string { return must(filepath.Glob(filepath.Join(dir, "saves", "*.unseen?*"))) }
	t.Logf("%d kills came between opening the new file and renaming it", len(leftovers()))
	for _, name := range leftovers() {
		succeed(t, os.Chtimes(name, time.Time{}, time.Now().Add(-2*time.Hour)))
	}
	must(StoreIn(dir).List())
	if len(leftovers()) > 0 {
		t.Error("old temporary files stay")
	}
}
