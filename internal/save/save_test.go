package save

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/save/kv/kvtest"
	"unseen/internal/testenv"
	"unseen/maps"
)

func randomSetup(r *rand.Rand, enemy game.AI) (string, game.Setup) {
	names := []string{play.Uncharted}
	for _, listing := range maps.Builtins() {
		names = append(names, listing.Name)
	}
	setup := game.Setup{Seed: r.Uint64(), AI: enemy, Difficulty: game.Normal.Values()[r.IntN(3)]}
	zones := []game.Variant{game.ZoneCard, game.ZoneDie}[r.IntN(2)]
	for _, v := range []game.Variant{game.CommandCards, game.Guards, zones} {
		if r.IntN(2) == 0 {
			setup.Variants = append(setup.Variants, v)
		}
	}
	return names[r.IntN(len(names))], setup
}

func TestAGameSavedAtRandomPointsGoesOnToTheSameEnd(t *testing.T) {
	for _, enemy := range game.OverlordAI.Values() {
		t.Run(string(enemy), func(t *testing.T) {
			t.Parallel()
			for seed := range uint64(10) {
				r := rand.New(rand.NewPCG(seed, uint64(len(enemy))+uint64(enemy[0])))
				adventure, setup := randomSetup(r, enemy)
				straight, broken, browser := begin(adventure, setup), begin(adventure, setup), new(kvtest.Database)
				for straight.Game.State().Phase() != game.GameOver && straight.Game.State().Round() <= 200 {
					stretch := 1 + r.IntN(10+len(straight.Game.Log())/2)
					advance(straight, stretch)
					advance(broken, stretch)
					if r.IntN(2) == 0 {
						broken = decode(must(Encode(broken)))
						continue
					}
					autosave(t, newStore(keyed{browser}), broken)
					if !broken.Played() {
						continue
					}
					reloaded := newStore(keyed{browser})
					wantSaves(t, reloaded, 1)
					broken = must(reloaded.Load(latest(reloaded).ID))
				}
				t.Logf("%s, seed %d: %q after %d decisions",
					adventure, setup.Seed, broken.Game.State().Outcome(), len(broken.Game.Log()))
				wantSame(t, broken, straight)
				last := must(broken.Game.Recall(len(broken.Game.Log()) - 1))
				if asJSON(last.After) != asJSON(straight.Game.State()) {
					t.Error("the replay ends elsewhere")
				}
			}
		})
	}
}

func TestASaveHoldsEveryKindOfCommand(t *testing.T) {
	var declared, stored []string
	applies := regexp.MustCompile(`(?m)^func \((?:\w+ )?(\w+)\) apply\(`)
	for _, name := range must(filepath.Glob(filepath.Join(testenv.Root(), "game", "*.go"))) {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		for _, match := range applies.FindAllSubmatch(must(os.ReadFile(name)), -1) {
			declared = append(declared, string(match[1]))
		}
	}
	var commands []game.Command
	for field := range reflect.TypeFor[storedCommand]().Fields() {
		stored = append(stored, field.Type.Elem().Name())
		commands = append(commands, reflect.Zero(field.Type.Elem()).Interface().(game.Command))
	}
	slices.Sort(declared)
	if !slices.Equal(declared, slices.Sorted(slices.Values(stored))) {
		t.Errorf("the rules have the commands %v, but a save holds %v", declared, stored)
	}
	page := contents(must(archive{must(packPage(0, []play.Entry{{Commands: commands}}))}.zip()))[pageName(0)]
	if got := must(readPage(page))[0].Commands; !reflect.DeepEqual(got, commands) {
		t.Errorf("got %#v, want %#v", got, commands)
	}
}

func contents(save []byte) map[string][]byte {
	r, files := must(zip.NewReader(bytes.NewReader(save), int64(len(save)))), map[string][]byte{}
	for _, f := range r.File {
		files[f.Name] = must(fs.ReadFile(r, f.Name))
	}
	return files
}

// edited is a save with one part changed, or removed if the change gives nil. With
// resum, the header's checksum is changed to match.
func edited(save []byte, name string, resum bool, change func([]byte) []byte) []byte {
	files := contents(save)
	before := checksum(files[name])
	files[name] = change(files[name])
	if resum {
		files[headerName] = bytes.ReplaceAll(files[headerName], []byte(before), []byte(checksum(files[name])))
	}
	var parts archive
	for _, f := range must(zip.NewReader(bytes.NewReader(save), int64(len(save)))).File {
		if files[f.Name] != nil {
			parts = append(parts, pack(f.Name, files[f.Name]))
		}
	}
	return must(parts.zip())
}

func swap(old, with string) func([]byte) []byte {
	return func(data []byte) []byte { return bytes.Replace(data, []byte(old), []byte(with), 1) }
}

func fromTheFuture(save []byte) []byte {
	return edited(save, headerName, false,
		func([]byte) []byte { return []byte(`{"format": 99, "title": {"en": "Barrow"}}`) })
}

func TestWhatIsWrongWithASaveIsNamed(t *testing.T) {
	save := must(Encode(underWay()))
	for want, data := range map[string][]byte{
		"newer version of Unseen (format 99)":    fromTheFuture(save),
		"cut short":                              save[:len(save)/2],
		`"state.json" does not match its checks`: edited(save, stateName, false, swap(`"round":`, `"round":1`)),
		`lacks "log/00001.json"`:                 edited(save, pageName(1), false, func([]byte) []byte { return nil }),
		"gives no format":                        edited(save, headerName, false, swap(`"format":2,`, "")),
		"no known command":                       edited(save, pageName(0), true, swap(`{"move":`, `{"fly":`)),
		"state.json: phase":                      edited(save, stateName, true, swap(`"phase":"`, `"phase":"x`)),
		"past the limits": edited(save, stateName, true,
			func([]byte) []byte { return make([]byte, maxGameBytes) }),
	} {
		_, err := Decode(data)
		wantError(t, err, want)
		wantError(t, err, "left as it is")
	}
}

func TestAPartThatLiesAboutItsSizeIsNotInflated(t *testing.T) {
	bomb := pack(headerName, make([]byte, 32<<20))
	bomb.Size = 100
	save := must(archive{bomb}.zip())
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := Decode(save)
	runtime.ReadMemStats(&after)
	wantError(t, err, "cannot be unpacked")
	if used := after.TotalAlloc - before.TotalAlloc; used > 4<<20 {
		t.Errorf("it took %d bytes", used)
	}
}

func TestADamagedByteIsNoticedOrHarmless(t *testing.T) {
	s, r := advance(begin("tutorial", game.Setup{}), 5), rand.New(rand.NewPCG(1, 2))
	save, noticed := must(Encode(s)), 0
	directory := bytes.Index(save, []byte("PK\x01\x02"))
	for i := range 150 {
		at := []int{r.IntN(len(save)), r.IntN(600), directory + r.IntN(len(save)-directory)}[i%3]
		damaged := slices.Clone(save)
		damaged[at] ^= 1 << r.IntN(8)
		if got, err := Decode(damaged); err != nil {
			noticed++
		} else {
			wantSame(t, got.Session, s)
		}
	}
	if noticed < 75 {
		t.Errorf("only %d of 150 were noticed", noticed)
	}
}

func TestASaveCarriesItsCustomMap(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "my dungeon")
	succeed(t, maps.New(dir))
	dungeon := must(play.Resolve(dir, game.Setup{}))
	dungeon.Walls = []string{"none"}
	s := advance(must(dungeon.Begin(game.Setup{Seed: 4, AI: game.SkirmishAI,
		Party: []game.Member{{Kind: "rogue", Level: 3}}})), 5)
	save, first := must(Encode(s)), asJSON(s.Game.Start())
	succeed(t, os.RemoveAll(dir))
	loaded := decode(save)
	wantSame(t, loaded, s)
	again := must(loaded.Restart(loaded.Map, 4)())
	if asJSON(again.Game.State()) != first || len(again.Game.Log()) > 0 {
		t.Error("a restart with the same seed is another game")
	}
	other := must(loaded.Restart(loaded.Map, 5)()).Game.State()
	if other.Brief().Seed != 5 || other.Party()[0].Kind != "rogue" {
		t.Error("a restart with another seed lost its seed or its party")
	}
}

func TestASaveOfABuiltInAdventureKeepsItsOwnMap(t *testing.T) {
	s := underWay()
	s.Name = "wyrm" // as if a later release had redrawn the adventure of that name
	wantSame(t, decode(must(Encode(s))), s)
}

func TestACampaignIsSavedWithOrWithoutAGame(t *testing.T) {
	campaign := play.NewCampaign([]string{"barrow", "bridge"},
		game.Setup{Seed: 1<<63 + 1, Party: []game.Member{{Kind: "mage"}}})
	playing := underWay()
	playing.Campaign = &campaign
	for _, s := range []*play.Session{playing, {Campaign: &campaign}} {
		wantSame(t, decode(must(Encode(s))), s)
	}
	_, err := Decode(edited(must(Encode(playing)), campaignName, true, swap(`"won":0`, `"won":7`)))
	wantError(t, err, "adventure 8 of 2")
	_, err = Encode(new(play.Session))
	wantError(t, err, "neither a campaign nor a game")
}

func TestSavesAreToldFromMaps(t *testing.T) {
	s := underWay()
	save, dir := must(Encode(s)), t.TempDir()
	succeed(t, os.CopyFS(dir, fstest.MapFS{"game.unseen": {Data: save}, "game.unseen (1).zip": {Data: save},
		"map.zip": {Data: must(s.Map.Bundle())}, "empty.tmx": {}, "EMPTY.UNSEEN": {}}))
	for _, name := range []string{"game.unseen", "game.unseen (1).zip"} {
		wantSame(t, must(Read(filepath.Join(dir, name))).Session, s)
	}
	wantSame(t, must(ReadFS(fstest.MapFS{"download": {Data: save}}, "download")).Session, s)
	for _, name := range []string{"map.zip", "empty.tmx", ".", "barrow"} {
		if _, err := Read(filepath.Join(dir, name)); !errors.Is(err, ErrNotASave) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	_, err := Read(filepath.Join(dir, "EMPTY.UNSEEN"))
	wantError(t, err, "damaged")
	_, err = Read(filepath.Join(dir, "lost.unseen"))
	wantError(t, err, "there is no file")
}

func TestAnExportedNameIsSafe(t *testing.T) {
	s := decode(edited(must(Encode(underWay())), stateName, true, swap(`"title":"`, `"title":"../C:\\ \u001b`)))
	name := must(StoreIn("").ExportSession(s)).FileName
	if !regexp.MustCompile(`^c-[a-z-]+-round-\d+\.unseen$`).MatchString(name) {
		t.Errorf("got %q", name)
	}
}

// longGame has a log of some length, made of one game's decisions over and over.
func longGame(decisions int) *play.Session {
	s := underWay()
	log := slices.Repeat(s.Game.Log(), 1+decisions/len(s.Game.Log()))[:decisions]
	s.Game = play.Resume(s.Game.Start(), s.Game.State(), log)
	return s
}

func TestAnAutosaveWritesLittleHoweverLongTheGame(t *testing.T) {
	s, k := longGame(5000), new(packer)
	first := must(must(k.pack(s)).parts())
	must(s.Game.Play(ai.Next(s.Game.State())))
	var fresh []string
	for _, p := range must(must(k.pack(s)).parts()) {
		if !slices.ContainsFunc(first, func(old part) bool { return &old.deflated[0] == &p.deflated[0] }) {
			fresh = append(fresh, p.Name)
		}
	}
	if got := strings.Join(fresh, " "); got != "unseen-save.json session.json state.json log/00156.json" {
		t.Errorf("it packed afresh %s", got)
	}
}

func BenchmarkAutosave(b *testing.B) {
	for _, decisions := range []int{200, 5000} {
		b.Run(fmt.Sprint(decisions), func(b *testing.B) {
			s, store := longGame(decisions), StoreIn(b.TempDir())
			autosave(b, store, s)
			for b.Loop() {
				s.Setup.Seed++ // a game that has not changed is not written
				autosave(b, store, s)
			}
			b.ReportMetric(float64(len(must(Encode(s))))/1e3, "kB/file")
		})
	}
}

// BenchmarkList is the menu's first look at a hundred games.
func BenchmarkList(b *testing.B) {
	dir := b.TempDir()
	store := StoreIn(dir)
	for seed := range uint64(100) {
		autosave(b, store, moved(begin("barrow", game.Setup{Seed: seed})))
	}
	for b.Loop() {
		must(StoreIn(dir).List())
	}
}
