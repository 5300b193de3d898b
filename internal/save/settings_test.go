package save

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"unseen/internal/play"
	"unseen/maps"
)

func TestSettingsPersist(t *testing.T) {
	onEachShelf(t, func(t *testing.T, sh shelf) {
		if got := must(newStore(sh).Settings()); !reflect.DeepEqual(got, DefaultSettings()) {
			t.Errorf("a new player has %+v", got)
		}
		want := Settings{Speed: 4, Step: true, TextSize: 1.25, ColourBlind: true, UndoPastRolls: true, Brace: play.BraceNever, Walls: map[string][]string{"a": {"1"}}}
		succeed(t, newStore(sh).SaveSettings(want))
		wantError(t, newStore(sh).SaveSettings(Settings{}), "brace is")
		if got := must(newStore(sh).Settings()); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	})
}

func TestSettingsEditedInNotepad(t *testing.T) {
	want := DefaultSettings()
	want.Speed = 2
	if got := must(decodeSettings([]byte("\uFEFF{\r\n \"format\": 1,\r\n \"speed\": 2\r\n}\r\n"))); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestUnreadableSettingsAreLeftUntouched(t *testing.T) {
	for words, text := range map[string]string{
		"damaged":           `{"format": 1, "spe`,
		"end of JSON":       "",
		"newer version":     `{"format": 2, "speed": "fast"}`,
		"volume is 11":      `{"format": 1, "volume": 11}`,
		"larger than the l": `{"format": 1}` + strings.Repeat(" ", maxSettingsBytes),
	} {
		onEachShelf(t, func(t *testing.T, sh shelf) {
			succeed(t, sh.writeText("settings.json", []byte(text)))
			store := newStore(sh)
			settings, err := store.Settings()
			if wantError(t, err, words); !reflect.DeepEqual(settings, DefaultSettings()) {
				t.Errorf("got %+v", settings)
			}
			settings.Speed = 3
			succeed(t, store.SaveSettings(settings))
			if must(store.Settings()).Speed != 3 || !strings.HasPrefix(text, string(must(sh.readText("settings.json")))) {
				t.Error("the new settings were lost, or the old ones changed")
			}
		})
	}
}

func TestWallAnswersFollowTheMap(t *testing.T) {
	open := func(file string, change func([]byte) []byte) *maps.Map {
		dir := filepath.Join(t.TempDir(), "project")
		succeed(t, maps.New(dir))
		file = must(filepath.Glob(filepath.Join(dir, file)))[0]
		succeed(t, os.WriteFile(file, change(must(os.ReadFile(file))), 0o644))
		return must(maps.Open(dir))
	}
	longer := func(data []byte) []byte { return append(data, '\n') }
	first, settings := open("dungeon.tmx", bytes.Clone), DefaultSettings()
	settings.RememberWalls(first, []string{"Rock", "7"})
	if got := settings.WallsFor(open("dungeon.tmx", longer)); !slices.Equal(got, []string{"Rock", "7"}) {
		t.Errorf("moved and redrawn, the map has the walls %q", got)
	}
	if got := settings.WallsFor(open("*/dungeon.tsx", longer)); got != nil {
		t.Errorf("a map of that name with another tileset has the walls %q", got)
	}
	copied := settings
	if settings.RememberWalls(first, nil); settings.WallsFor(first) != nil || copied.WallsFor(first) == nil {
		t.Error("the answer was not forgotten, or a copy of the settings lost it too")
	}
}
