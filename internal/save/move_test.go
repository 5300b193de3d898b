package save

import (
	"encoding/json"
	"maps"
	"reflect"
	"strings"
	"testing"

	"unseen/internal/save/kv/kvtest"
)

const sampleAutosave = "auto-c652e7ad8b79.unseen"

// firstRelease is localStorage as the first release left it, beside another page's key.
func firstRelease(t *testing.T) *kvtest.Texts {
	old := &kvtest.Texts{Items: map[string]string{"another page's": "own"}}
	succeed(t, json.Unmarshal(sample("localstorage.json"), &old.Items))
	return old
}

func wantMoved(t *testing.T, store *Store, old *kvtest.Texts) {
	t.Helper()
	succeed(t, store.MoveFault())
	saves := must(store.List())
	if len(saves) != 2 || saves[0].Name != "Café" || !saves[1].Auto {
		t.Fatalf("got %+v", saves)
	}
	for _, saved := range saves {
		wantWhole(t, sample("custom.unseen"), must(store.Load(saved.ID)))
	}
	if got := must(store.Settings()); !reflect.DeepEqual(got, sampleSettings()) {
		t.Errorf("the settings are %+v", got)
	}
	if len(old.Items) != 1 || old.Items["another page's"] != "own" {
		t.Errorf("localStorage is left with %d keys", len(old.Items))
	}
}

func TestTheMoveToTheDatabaseMayBeCutOffAtAnyStep(t *testing.T) {
	for steps := 0; ; steps++ {
		fuse, old := &kvtest.Fuse{Steps: steps}, firstRelease(t)
		database := &kvtest.Database{Fuse: fuse}
		old.Fuse = fuse
		StoreOn(database, old)
		database.Fuse, old.Fuse = nil, nil
		wantMoved(t, StoreOn(database, old), old)
		if !fuse.Blown() {
			t.Logf("the move has %d steps", steps)
			return
		}
	}
}

func TestAMoveThatDoesNotFitLeavesTheGamesWhereTheyWere(t *testing.T) {
	old, database := firstRelease(t), &kvtest.Database{Room: 10}
	before := maps.Clone(old.Items)
	wantError(t, StoreOn(database, old).MoveFault(), "storage is full")
	if !maps.Equal(old.Items, before) {
		t.Error("localStorage has changed")
	}
	database.Room = 0
	wantMoved(t, StoreOn(database, old), old)
}

func TestATabOfTheFirstReleaseThatSavesAfterTheMoveReplacesNothing(t *testing.T) {
	database := new(kvtest.Database)
	store := StoreOn(database, firstRelease(t))
	s := moved(must(store.Load(sampleAutosave)))
	autosave(t, store, s)
	store = StoreOn(database, firstRelease(t))
	wantSaves(t, store, 3)
	wantSame(t, must(store.Load(sampleAutosave)), s)
}

func TestADamagedSaveIsMovedAsItIs(t *testing.T) {
	old, database := firstRelease(t), new(kvtest.Database)
	torn := strings.TrimSuffix(old.Items[indexKey+sampleAutosave], "}")
	old.Items[indexKey+sampleAutosave] = torn
	store := StoreOn(database, old)
	saves := must(store.List())
	wantError(t, saves[1].Err, "damaged")
	if string(database.Items[indexKey+sampleAutosave]) != torn {
		t.Error("its index has changed")
	}
	succeed(t, store.Delete(saves[0]))
	for sum := range mentioned([]byte(torn)) {
		if database.Items[partKey+sum] == nil {
			t.Errorf("its part %s is gone", sum)
		}
	}
}
