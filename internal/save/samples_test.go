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
	"testing/fstest"

	"unseen/assets"
	"unseen/game"
	"unseen/internal/play"
)

// The samples are what each format was when it was released. They are never regenerated.
func sampleIn(format, name string) []byte {
	return must(os.ReadFile(filepath.Join("testdata", format, name)))
}

func sample(name string) []byte { return sampleIn("format1", name) }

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

// sampleGames has the phase that each sample of a game was saved in.
var sampleGames = map[string]game.Phase{
	"campaign.unseen": game.EnemyPhase, "skirmish.unseen": game.BracePhase, "custom.unseen": game.HeroPhase,
}

func TestFormat1GamesOpenWholeAndPlayOnUnderClassicRules(t *testing.T) {
	for name, phase := range sampleGames {
		t.Run(name, func(t *testing.T) {
			s := decode(sample(name))
			wantWhole(t, sample(name), s)
			if s.Game.State().Phase() != phase {
				t.Errorf("the phase is %s, not %s", s.Game.State().Phase(), phase)
			}
			if advance(s, 5000).Game.State().Outcome() == "" {
				t.Error("the game never ends")
			}
			s = decode(must(Encode(s)))
			redrawn := decode(sample(name)).Map
			for _, again := range []play.Sequel{s.Restart(s.Map, 1), s.Restart(redrawn, 1)} {
				if rules := must(again()).Game.State().Brief().Rules; rules != game.Classic {
					t.Errorf("it begins again under the %s rules", rules)
				}
			}
		})
	}
}

func TestSampleGamesAreReplayedRecalledAndUndone(t *testing.T) {
	files := map[string][]byte{"format 2": sampleIn("format2", "overlord.unseen")}
	for name := range sampleGames {
		files[name] = sample(name)
	}
	for name, file := range files {
		t.Run(name, func(t *testing.T) {
			g := decode(file).Game
			saved, decisions := asJSON(g.State()), len(g.Log())
			replayed := g.Start()
			var beforeLast string
			for i, entry := range g.Log() {
				if _, braces := entry.Commands[0].(game.Brace); entry.ByHeroes && !braces {
					beforeLast = asJSON(replayed)
				}
				for _, command := range entry.Commands {
					if _, err := replayed.Apply(command); err != nil {
						t.Fatalf("decision %d: %v", i, err)
					}
				}
			}
			if asJSON(replayed) != saved {
				t.Fatal("the replay ends elsewhere")
			}
			first, err := g.Recall(0)
			succeed(t, err)
			if asJSON(first.Before) != asJSON(g.Start()) || len(first.Events) == 0 {
				t.Errorf("the first decision came back with the events %v", first.Events)
			}
			succeed(t, g.Undo(true))
			if asJSON(g.State()) != beforeLast || len(g.Log()) >= decisions {
				t.Error("undo did not lead to the board before the last move")
			}
			succeed(t, g.Redo())
			if asJSON(g.State()) != saved {
				t.Error("redo did not come back")
			}
		})
	}
}

func TestAFormat1CampaignGoesOnFromCampUnderClassicRules(t *testing.T) {
	s, library := decode(sample("camp.unseen")), assets.Library()
	wantWhole(t, sample("camp.unseen"), s)
	if s.Game != nil || !s.InCamp() {
		t.Errorf("got %+v", s)
	}
	for hero := range s.Campaign.Party {
		s.Campaign = new(must(s.Campaign.Pick(library, hero, s.Campaign.Improvements(library, hero)[0].Name)))
	}
	next := must(decode(must(Encode(s))).Onward(library)())
	if next.Name != "barrow" || next.Game.State().Brief().Rules != game.Classic {
		t.Errorf("it goes on to %s with the terms %+v", next.Name, next.Game.State().Brief())
	}
}

// sampleSettings is what the samples of settings say.
func sampleSettings() Settings {
	want := Settings{Speed: 2, Step: true, TextSize: 1.25, ColourBlind: true, UndoPastRolls: true,
		Brace: play.BraceAlways}
	want.Walls = map[string][]string{"cellar.tmx 1c559f8ef570": {"2"}}
	return want
}

func TestAFormat1FolderIsPlayedOnInPlace(t *testing.T) {
	dir := t.TempDir()
	succeed(t, os.CopyFS(dir, fstest.MapFS{
		"settings.json":                {Data: sample("settings.json")},
		"saves/auto-0000000ca4.unseen": {Data: sample("camp.unseen")},
		"saves/auto-0000000ad5.unseen": {Data: sample("campaign.unseen")},
	}))
	store := StoreIn(dir)
	if got := must(store.Settings()); !reflect.DeepEqual(got, sampleSettings()) {
		t.Errorf("the settings are %+v", got)
	}
	// The camp is an earlier moment of the same campaign.
	open := Unfinished(must(store.List()))
	if len(open) != 1 || open[0].InCamp() || len(open[0].State.Party()) != 4 || open[0].Campaign.Won != 1 {
		t.Fatalf("the games to carry on are %+v", open)
	}
	s := moved(must(store.Load(open[0].ID)))
	autosave(t, store, s)
	wantSaves(t, store, 2)
	wantSame(t, must(StoreIn(dir).Load(open[0].ID)), s)
}

func TestAFormat2GameOpensWholeWithItsNameAndIdentity(t *testing.T) {
	file := sampleIn("format2", "overlord.unseen")
	f := must(Decode(file))
	if f.Label != "Before the boss" || f.Game.State().Brief().Rules != game.Standard {
		t.Errorf("it is called %q, and has the terms %+v", f.Label, f.Game.State().Brief())
	}
	wantWhole(t, file, f.Session)
	store := StoreIn(t.TempDir())
	autosave(t, store, moved(f.Session))
	kept := latest(store).Identity
	if !bytes.Contains(contents(file)[headerName], []byte(`"game":"`+kept.Game)) || len(kept.Sittings) != 2 {
		t.Errorf("it goes on as %+v", kept)
	}
}

func TestAFormat2CampKeepsItsPicks(t *testing.T) {
	file := sampleIn("format2", "camp.unseen")
	s := decode(file)
	wantWhole(t, file, s)
	if !s.InCamp() || s.Campaign.Picks[1] != "keen-eye" || s.Campaign.Rules != game.Standard {
		t.Errorf("the campaign is %+v", s.Campaign)
	}
}
