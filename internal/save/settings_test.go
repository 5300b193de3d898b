package save

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"unseen/internal/play"
	"unseen/maps"
)

func TestSettingsPersist(t *testing.T) {
	onEachShelf(t, func(t *testing.T, sh shelf) {
		if got := must(newStore(sh).Settings()); !reflect.DeepEqual(got, DefaultSettings()) {
			t.Errorf("a new player has %+v", got)
		}
		want := Settings{Speed: 4, Step: true, TextSize: 1.25, ColourBlind: true, UndoPastRolls: true,
			Brace: play.BraceNever, Walls: map[string][]string{"a": {"1"}}}
		succeed(t, newStore(sh).SaveSettings(want))
		wantError(t, newStore(sh).SaveSettings(Settings{}), "brace is")
		if got := must(newStore(sh).Settings()); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	})
}

func TestASlipInTheSettingsCostsOnlyItsOwnKey(t *testing.T) {
	const clean = "{\n \"format\": 1,\n \"speed\": 2,\n \"volume\": 0.4,\n \"step\": true\n}\n"
	typed := func(old, with string) string { return strings.Replace(clean, old, with, 1) }
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
	for _, c := range []struct {
		text          string
		speed, volume float64
		says          string
	}{
		{"\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"), 2, 0.4, ""},
		{must(utf16.String(clean)), 2, 0.4, ""},
		{typed(`"speed"`, `"Speed"`), 2, 0.4, ""},
		{typed("true", `true, "brace": " Ask"`), 2, 0.4, ""},
		{typed(`"format": 1,`, ""), 2, 0.4, ""},
		{typed("2", `"2"`), 1, 0.4, "on line 3, speed must be a number from 0.1 to 1000"},
		{typed("0.4", "70"), 2, 0.7, "on line 4, volume must be a number from 0 to 1"},
		{typed("0.4", "0,4"), 2, 0.7, "on line 4, volume must be"},
		{typed("0.4", "1%"), 2, 0.7, "on line 4, volume must be"},
		{typed("true", "true,"), 2, 0.4, "line 6 is not valid JSON"},
		{typed("2,", "2"), 2, 0.4, "line 4 is not valid JSON"},
		{typed(`"speed"`, "“speed”"), 1, 0.4, "line 3 is not valid JSON"},
		{typed("speed", "sped"), 1, 0.4, `line 3 has "sped", which is none of brace,`},
		{typed("\n}\n", ""), 2, 0.4, "line 5 is not valid JSON"},
	} {
		onEachShelf(t, func(t *testing.T, sh shelf) {
			succeed(t, sh.writeText("settings.json", absent, []byte(c.text)))
			store, want := newStore(sh), DefaultSettings()
			want.Speed, want.Volume, want.Step = c.speed, c.volume, true
			got, err := store.Settings()
			if !reflect.DeepEqual(got, want) {
				t.Errorf("%q gives %+v", c.text, got)
			}
			if c.says == "" {
				succeed(t, err)
				return
			}
			wantError(t, err, c.says)
			want.ColourBlind = true
			succeed(t, store.SaveSettings(want))
			now := must(decodeSettings(textOf(sh, "settings.json")))
			if !reflect.DeepEqual(now.Settings, want) || !now.sound {
				t.Errorf("after a change, %q has become %+v", c.text, now)
			}
			if string(textOf(sh, "typed-settings.json")) != c.text {
				t.Error("what was typed is lost")
			}
		})
	}
}

func textOf(sh shelf, name string) []byte {
	text, _, _ := sh.readText(name)
	return text
}

func TestSettingsThatAreNotOursToReadAreLeftUntouched(t *testing.T) {
	for words, text := range map[string]string{
		"newer version":     `{"speed": "fast", "format": 99}`,
		"larger than the l": `{"format": 1}` + strings.Repeat(" ", maxSettingsBytes),
	} {
		onEachShelf(t, func(t *testing.T, sh shelf) {
			succeed(t, sh.writeText("settings.json", absent, []byte(text)))
			store := newStore(sh)
			settings, err := store.Settings()
			wantError(t, err, words)
			if !reflect.DeepEqual(settings, DefaultSettings()) {
				t.Errorf("got %+v", settings)
			}
			settings.Speed = 3
			succeed(t, store.SaveSettings(settings))
			if must(store.Settings()).Speed != 3 || !strings.HasPrefix(text, string(textOf(sh, "settings.json"))) {
				t.Error("the new settings were lost, or the old ones changed")
			}
		})
	}
}

// The first release answered any slip by going on in a second file.
func TestSettingsBesideAFileWithASlipStillApply(t *testing.T) {
	onEachShelf(t, func(t *testing.T, sh shelf) {
		succeed(t, sh.writeText("settings.json", absent, []byte(`{"format": 1, "speed": "2"}`)))
		succeed(t, sh.writeText("settings-2.json", absent, sample("settings.json")))
		if got := must(newStore(sh).Settings()); !reflect.DeepEqual(got, sampleSettings()) {
			t.Errorf("got %+v", got)
		}
	})
}

func TestTwoWindowsChangeDifferentSettings(t *testing.T) {
	changed := sampleSettings()
	for key := range reflect.TypeFor[Settings]().Fields() {
		onEachShelf(t, func(t *testing.T, sh shelf) {
			// One window changes a single key, and then a stale one changes all the others.
			first, second := newStore(sh), newStore(sh)
			one, others := must(first.Settings()), changed
			usual := must(second.Settings())
			field := func(s *Settings) reflect.Value { return reflect.ValueOf(s).Elem().FieldByIndex(key.Index) }
			field(&one).Set(field(&changed))
			field(&others).Set(field(&usual))
			succeed(t, first.SaveSettings(one))
			succeed(t, second.SaveSettings(others))
			if got := must(newStore(sh).Settings()); !reflect.DeepEqual(got, changed) {
				t.Errorf("%s: got %+v", key.Name, got)
			}
		})
	}
}

func TestTwoWindowsAnswerAboutDifferentWalls(t *testing.T) {
	onEachShelf(t, func(t *testing.T, sh shelf) {
		s := DefaultSettings()
		s.Walls = map[string][]string{"old": {"1"}}
		succeed(t, newStore(sh).SaveSettings(s))
		first, second := newStore(sh), newStore(sh)
		a, b := must(first.Settings()), must(second.Settings())
		a.setWalls("old", nil)
		a.setWalls("a", []string{"2"})
		b.setWalls("b", []string{"3"})
		succeed(t, first.SaveSettings(a))
		succeed(t, second.SaveSettings(b))
		if got := asJSON(must(first.Settings()).Walls); got != `{"a":["2"],"b":["3"]}` {
			t.Errorf("got %s", got)
		}
	})
}

func TestAWallAnswerBelongsToOneMap(t *testing.T) {
	starter := func() string {
		dir := filepath.Join(t.TempDir(), "project")
		succeed(t, maps.New(dir))
		return dir
	}
	redrawn := func(dir string) *maps.Map {
		file := filepath.Join(dir, "dungeon.tmx")
		succeed(t, os.WriteFile(file, append(must(os.ReadFile(file)), '\n'), 0o644))
		return must(maps.Open(file))
	}
	home, answer, settings := starter(), []string{"Rock", "7"}, DefaultSettings()
	first := must(maps.Open(home))
	settings.RememberWalls(first, answer)
	for name, m := range map[string]*maps.Map{
		"moved": must(maps.Open(starter())), "dropped in a browser": must(maps.OpenFS(os.DirFS(home), ".")),
		"redrawn": redrawn(home),
	} {
		if got := settings.WallsFor(m); !slices.Equal(got, answer) {
			t.Errorf("%s, the map has the walls %q", name, got)
		}
	}
	if got := settings.WallsFor(redrawn(starter())); got != nil {
		t.Errorf("another map of that name and those tilesets has the walls %q", got)
	}
	copied := settings
	settings.RememberWalls(first, nil)
	if settings.WallsFor(first) != nil || copied.WallsFor(first) == nil {
		t.Error("the answer was not forgotten, or a copy of the settings lost it too")
	}
}

func TestTheFirstReleasesWallAnswerAppliesUntilItIsReplaced(t *testing.T) {
	settings, m := must(decodeSettings(sample("settings.json"))).Settings, decode(sample("custom.unseen")).Map
	if got := settings.WallsFor(m); !slices.Equal(got, []string{"2"}) {
		t.Errorf("the map has the walls %q", got)
	}
	settings.RememberWalls(m, []string{"auto"})
	if got := settings.WallsFor(m); !slices.Equal(got, []string{"auto"}) {
		t.Errorf("answered again, the map has the walls %q", got)
	}
}

func TestFormat2SettingsOpenWhole(t *testing.T) {
	want := Settings{Speed: 2, TextSize: 1.15, Volume: 0.4, Brace: play.BraceAsk, ReducedMotion: true, FullScreen: true,
		Keys: map[string]string{"undo": "Y", "redo": "Z"}}
	got := must(decodeSettings(sampleIn("format2", "settings.json")))
	if !got.sound || !reflect.DeepEqual(got.Settings, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
