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
	"unseen/maps"
)

func onEachShelf(t *testing.T, test func(*testing.T, shelf)) {
	t.Run("desktop", func(t *testing.T) { test(t, folder(filepath.Join(t.TempDir(), "not yet there"))) })
	t.Run("browser", func(t *testing.T) { test(t, keyed{newMemory()}) })
}

// plant puts a file on a shelf behind the store's back.
func plant(t *testing.T, sh shelf, id string, save []byte) {
	var parts archive
	for name, data := range contents(save) {
		parts = append(parts, pack(name, data))
	}
	succeed(t, sh.write(id, parts))
}

func TestAnyNameMayBeTyped(t *testing.T) {
	names := []string{"Boss", "boss", "../../up", `C:\a/b`, "CON", "...", "地下牢", "🐉", "auto-1", "100%d <b>", "café", strings.Repeat("é", longestName)}
	onEachShelf(t, func(t *testing.T, sh shelf) {
		store, s := newStore(sh), begin("tutorial", game.Setup{})
		for _, name := range names {
			succeed(t, store.Save(name, s))
		}
		succeed(t, store.Save("  cafe\u0301\n", advance(s, 1)))
		wantError(t, store.Save(" \t", s), "needs a name")
		wantError(t, store.Save(strings.Repeat("é", longestName+1), s), "at most 200")
		var listed []string
		saves := must(newStore(sh).List())
		for _, saved := range saves {
			if listed = append(listed, saved.Name); saved.Auto || saved.Err != nil || saved.Round != 1 || saved.Title != title(s) {
				t.Errorf("listed as %+v", saved)
			}
		}
		if listed[0] != "café" || !slices.Equal(slices.Sorted(slices.Values(listed)), slices.Sorted(slices.Values(names))) {
			t.Errorf("got the names %q", listed)
		}
		wantSame(t, must(store.Load(saves[0].ID)), s)
		wantSame(t, must(Decode(must(store.Export(saves[0].ID)))), s)
		succeed(t, store.Delete(saves[0].ID))
		_, err := store.Load(saves[0].ID)
		wantError(t, err, "no longer there")
		must(store.Load(saves[1].ID))
	})
}

func TestAutosavesKeepTheLatestGamesAndTheCampaign(t *testing.T) {
	onEachShelf(t, func(t *testing.T, sh shelf) {
		store := newStore(sh)
		if len(must(store.List())) > 0 {
			t.Error("a new store has saves")
		}
		campaign := play.NewCampaign([]string{"barrow"}, game.Setup{Party: []game.Member{{Kind: "mage"}}})
		succeed(t, store.Autosave(&play.Session{Campaign: &campaign}))
		for seed := range uint64(5) {
			s := begin("tutorial", game.Setup{Seed: seed})
			if seed == 0 {
				succeed(t, store.Save("mine", s))
			}
			succeed(t, store.Autosave(s))
			succeed(t, store.Autosave(advance(s, 1)))
		}
		latest := must(store.List())[0]
		succeed(t, newStore(sh).Autosave(advance(must(store.Load(latest.ID)), 1)))
		var got []string
		for _, saved := range must(store.List()) {
			got = append(got, fmt.Sprint(saved.Name, " ", saved.InCampaign, " ", must(store.Load(saved.ID)).Setup.Seed))
		}
		if want := []string{" false 4", " false 3", " false 2", "mine false 0", " true 0"}; !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

func TestOpeningAnEarlierSaveSparesTheLaterAutosave(t *testing.T) {
	onEachShelf(t, func(t *testing.T, sh shelf) {
		store, s := newStore(sh), begin("tutorial", game.Setup{})
		succeed(t, store.Save("early", s))
		named := must(store.List())[0]
		exported := must(Encode(s))
		succeed(t, store.Autosave(advance(s, 3)))
		later := must(store.List())[0]
		succeed(t, store.Autosave(must(store.Load(named.ID))))
		succeed(t, store.Autosave(must(Decode(exported))))
		wantSame(t, must(store.Load(later.ID)), s)
	})
}

func TestAnUnreadableSaveIsLeftUntouched(t *testing.T) {
	for words, spoil := range map[string]func([]byte) []byte{
		"newer version": fromTheFuture,
		"damaged":       func(save []byte) []byte { return edited(save, stateName, false, swap("{", "[")) },
	} {
		onEachShelf(t, func(t *testing.T, sh shelf) {
			store, s := newStore(sh), begin("tutorial", game.Setup{})
			succeed(t, store.Autosave(s))
			succeed(t, store.Save("mine", s))
			spoilt := map[string][]byte{}
			for _, saved := range must(store.List()) {
				plant(t, sh, saved.ID, spoil(must(Encode(s))))
				spoilt[saved.ID] = must(store.Export(saved.ID))
			}
			for range 2 {
				succeed(t, store.Autosave(advance(s, 1)))
				succeed(t, store.Save("mine", s))
			}
			latest := must(store.List())[0]
			wantSame(t, must(store.Load(latest.ID)), s)
			for seed := range uint64(autosavesKept + 1) {
				succeed(t, newStore(sh).Autosave(begin("tutorial", game.Setup{Seed: seed})))
			}
			for id, was := range spoilt {
				_, err := store.Load(id)
				if wantError(t, err, words); !bytes.Equal(must(store.Export(id)), was) {
					t.Errorf("%s was changed", id)
				}
			}
			if saves := must(store.List()); len(saves) != 2+1+autosavesKept || len(slices.DeleteFunc(saves, func(s Saved) bool { return s.Err == nil })) != 2 {
				t.Errorf("the list is %+v", must(store.List()))
			}
		})
	}
}

func TestTheBrowserStoresSharedImagesOnce(t *testing.T) {
	browser, files := newMemory(), 0
	store := newStore(keyed{browser})
	for _, listing := range maps.Builtins() {
		s := advance(begin(listing.Name, game.Setup{}), 100)
		succeed(t, store.Save(listing.Name, s))
		files += len(must(Encode(s)))
	}
	if t.Logf("%d saves take %d kB, and %d kB as files", len(maps.Builtins()), browser.used()/1000, files/1000); browser.used() > files/2 {
		t.Error("too little is shared")
	}
	for _, saved := range must(store.List()) {
		must(store.Load(saved.ID))
		succeed(t, store.Delete(saved.ID))
	}
	if len(browser.items) > 0 {
		t.Errorf("%d items outlive their saves", len(browser.items))
	}
}

func TestFullOrBlockedBrowserStorageLosesNothing(t *testing.T) {
	browser, s := newMemory(), underWay()
	browser.items["another page's"] = "own"
	store := newStore(keyed{browser})
	succeed(t, store.Autosave(s))
	before, failures := stdmaps.Clone(browser.items), 0
	advance(s, 40)
	// The room runs out at each step of the write in turn.
	for browser.room = browser.used(); ; browser.room += 500 {
		err := store.Autosave(s)
		if err == nil {
			break
		}
		if failures++; !errors.Is(err, ErrStorage) || !stdmaps.Equal(browser.items, before) {
			t.Fatalf("got %v, or the storage changed", err)
		}
	}
	latest := must(store.List())[0]
	if wantSame(t, must(store.Load(latest.ID)), s); failures < 3 || browser.items["another page's"] != "own" {
		t.Errorf("it failed %d times, or touched what is not the game's", failures)
	}
	browser.blocked = true
	wantStorageErrors(t, store, s)
}

func wantStorageErrors(t *testing.T, store *Store, s *play.Session) {
	t.Helper()
	for i, err := range []error{store.Autosave(s), store.Save("mine", s), store.SaveSettings(DefaultSettings())} {
		if !errors.Is(err, ErrStorage) {
			t.Errorf("write %d: got %v", i, err)
		}
	}
	if settings, _ := store.Settings(); asJSON(settings) != asJSON(DefaultSettings()) {
		t.Errorf("got the settings %+v", settings)
	}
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
	wantSame(t, must(Read(files[0])), s)
}

// TestMain lets the test's own program stand in for a game that autosaves without pause.
func TestMain(m *testing.M) {
	dir := os.Getenv("UNSEEN_TEST_AUTOSAVE")
	if dir == "" {
		os.Exit(m.Run())
	}
	store := StoreIn(dir)
	latest := must(store.List())[0]
	s := must(store.Load(latest.ID))
	for {
		if err := store.Autosave(s); err != nil {
			panic(err)
		}
		fmt.Println("saved")
	}
}

func TestKillingTheProgramDuringAutosaveLeavesASave(t *testing.T) {
	t.Parallel()
	dir, s, r := t.TempDir(), advance(begin("tutorial", game.Setup{}), 10), rand.New(rand.NewPCG(1, 1))
	succeed(t, StoreIn(dir).Autosave(s))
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
	if must(StoreIn(dir).List()); len(leftovers()) > 0 {
		t.Error("old temporary files stay")
	}
}
