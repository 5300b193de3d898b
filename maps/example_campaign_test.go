package maps_test

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"unseen/game"
	"unseen/internal/sim"
	"unseen/maps"
)

var exampleMaps = []string{"../docs/example/sluice.tmx", "../docs/example/belfry.tmx"}

func readExample(t *testing.T, file string) (*maps.Map, game.Adventure) {
	t.Helper()
	m, err := maps.Open(file)
	must(t, err)
	a, report, err := m.Adventure(maps.Options{})
	must(t, err)
	if len(report.Warnings) > 0 {
		t.Errorf("%s has the warnings %q", file, report.Warnings)
	}
	return m, a
}

func TestTheExampleUsesEveryPartOfAPlot(t *testing.T) {
	used := map[string]bool{}
	use := func(part string, applies bool) { used[part] = used[part] || applies }
	for _, file := range exampleMaps {
		_, a := readExample(t, file)
		for _, trigger := range a.Triggers {
			for _, when := range game.OnEnter.Values() {
				use(string(when), trigger.When == when)
			}
			value := reflect.ValueOf(trigger)
			for _, field := range reflect.VisibleFields(value.Type()) {
				use(field.Name, !value.FieldByIndex(field.Index).IsZero())
			}
			use("an objective that acts", trigger.Of.Class == game.ObjectivePiece)
		}
		for _, door := range a.Doors {
			use("a key", door.Key != "")
			use("a secret door", door.Secret)
		}
		use("a lever", len(a.Levers) > 0)
		use("a trap", len(a.Traps) > 0)
		use("a captive", len(a.Captives) > 0)
	}
	for part, found := range used {
		if !found {
			t.Errorf("the example lacks %s", part)
		}
	}
}

func TestTheBotWinsSomeGamesOfTheExampleAndLosesOthers(t *testing.T) {
	for _, file := range exampleMaps {
		m, a := readExample(t, file)
		begin := func(seed uint64) (*game.State, error) {
			return game.New(a, game.Setup{Library: m.Library(), Seed: seed})
		}
		wins, losses := 0, 0
		for seed := uint64(1); seed <= 100 && min(wins, losses) == 0; seed++ {
			totals, err := sim.Batch{Begin: begin, Seed: seed, Games: 1}.Run()
			must(t, err)
			wins += totals.Outcomes[game.Victory]
			losses += 1 - totals.Outcomes[game.Victory] - totals.Outcomes[""]
		}
		if wins == 0 || losses == 0 {
			t.Errorf("%s: the bot won %d games and lost %d", file, wins, losses)
		}
	}
}

func TestTheExampleIsTheSameOnceTiledHasSavedIt(t *testing.T) {
	dir := files{}.write(t)
	must(t, os.CopyFS(dir, os.DirFS(filepath.Dir(exampleMaps[0]))))
	for _, file := range exampleMaps {
		for _, format := range []string{"tmx", "json"} {
			saved := filepath.Join(dir, "saved."+format)
			runTiled(t, "tiled", "--export-map", format, filepath.Join(dir, filepath.Base(file)), saved)
			_, want := readExample(t, file)
			if _, got := readExample(t, saved); !sameAdventure(got, want) {
				t.Errorf("%s as %s is read as %+v, want %+v", file, format, got, want)
			}
		}
	}
}
