package save

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"unseen/game"
	"unseen/internal/play"
)

// The samples are what format 1 was when it was released. They are never regenerated.
func sample(name string) []byte { return must(os.ReadFile(filepath.Join("testdata", "format1", name))) }

// lost is the path of a JSON value that old has and now lacks, or "". A later release may add keys,
// and raise the format.
func lost(path string, old, now any) string {
	switch old := old.(type) {
	case map[string]any:
		object, _ := now.(map[string]any)
		delete(old, "format")
		for key, value := range old {
			if at := lost(path+"."+key, value, object[key]); at != "" {
				return at
			}
		}
	case []any:
		list, _ := now.([]any)
		if len(list) != len(old) {
			return path
		}
		for i := range old {
			if at := lost(fmt.Sprintf("%s[%d]", path, i), old[i], list[i]); at != "" {
				return at
			}
		}
	default:
		if old != now {
			return path
		}
	}
	return ""
}

// wantWhole writes a loaded session afresh, and looks there for everything that its save had.
func wantWhole(t *testing.T, save []byte, s *play.Session) {
	t.Helper()
	rewritten := contents(must(Encode(s)))
	for name, data := range contents(save) {
		var old, now any
		switch {
		case name == headerName:
		case strings.HasPrefix(name, mapFolder):
			if !bytes.Equal(data, rewritten[name]) {
				t.Errorf("%s has changed", name)
			}
		case json.Unmarshal(data, &old) != nil || json.Unmarshal(rewritten[name], &now) != nil:
			t.Errorf("%s is gone", name)
		default:
			if at := lost(name, old, now); at != "" {
				t.Errorf("%s is lost or changed", at)
			}
		}
	}
}

func TestFormat1GamesOpenWholeAndPlayOn(t *testing.T) {
	for name, phase := range map[string]game.Phase{"campaign.unseen": game.EnemyPhase, "skirmish.unseen": game.BracePhase, "custom.unseen": game.HeroPhase} {
		t.Run(name, func(t *testing.T) {
			s := must(Decode(sample(name)))
			if wantWhole(t, sample(name), s); s.Game.State().Phase() != phase {
				t.Errorf("the phase is %s, not %s", s.Game.State().Phase(), phase)
			}
			if advance(s, 5000).Game.State().Outcome() == "" {
				t.Error("the game never ends")
			}
			must(s.Begin(s.Setup))
		})
	}
}

func TestAFormat1CampaignBetweenAdventures(t *testing.T) {
	s := must(Decode(sample("camp.unseen")))
	if wantWhole(t, sample("camp.unseen"), s); s.Game != nil || !s.Campaign.Camped {
		t.Errorf("got %+v", s)
	}
	must(must(play.Resolve(s.Campaign.Adventures[s.Campaign.Won], game.Setup{})).Begin(s.Campaign.Setup(nil)))
}

func TestFormat1BrowserStorageAndSettings(t *testing.T) {
	browser := newMemory()
	succeed(t, json.Unmarshal(sample("localstorage.json"), &browser.items))
	store := newStore(keyed{browser})
	saves := must(store.List())
	if len(saves) != 2 || saves[0].Name != "Café" || !saves[1].Auto {
		t.Fatalf("got %+v", saves)
	}
	for _, saved := range saves {
		wantWhole(t, sample("custom.unseen"), must(store.Load(saved.ID)))
	}
	want := DefaultSettings()
	want.Speed, want.Step, want.TextSize, want.ColourBlind, want.Volume, want.UndoPastRolls, want.Brace = 2, true, 1.25, true, 0, true, play.BraceAlways
	want.RememberWalls(must(Decode(sample("custom.unseen"))).Map, []string{"2"})
	for _, got := range []Settings{must(store.Settings()), must(decodeSettings(sample("settings.json")))} {
		if !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}
