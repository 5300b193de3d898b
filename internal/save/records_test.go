package save

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"unseen/game"
)

func TestOnlyTheBestRecordIsKept(t *testing.T) {
	dir := t.TempDir()
	one, two := []string{"Swift"}, []string{"Swift", "Unbowed"}
	for _, r := range []struct {
		Record
		best bool
	}{
		{Record{one, 12, game.Normal}, true},
		{Record{one, 13, game.Normal}, false},
		{Record{one, 11, game.Normal}, true},
		{Record{one, 15, game.Hard}, true},
		{Record{nil, 5, game.Hard}, false},
		{Record{two, 20, game.Easy}, true},
	} {
		succeed(t, StoreIn(dir).KeepRecord("barrow", r.Record))
		if kept := must(StoreIn(dir).Records())["barrow"]; reflect.DeepEqual(kept, r.Record) != r.best {
			t.Errorf("after %+v the best is %+v", r.Record, kept)
		}
	}
}

func TestRecordsThatCannotBeReadAreLeftAsTheyAre(t *testing.T) {
	for _, text := range []string{`{"best": [`, `{"format": 2}`} {
		dir := t.TempDir()
		path := filepath.Join(dir, recordsName)
		succeed(t, os.WriteFile(path, []byte(text), 0o644))
		if err := StoreIn(dir).KeepRecord("barrow", Record{}); err == nil || string(must(os.ReadFile(path))) != text {
			t.Errorf("%s was written over, with the error %v", text, err)
		}
	}
}
