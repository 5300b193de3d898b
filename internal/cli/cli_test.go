package cli

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"unseen/assets"
	"unseen/game"
)

const asProgram = "UNSEEN_TEST_ARGUMENTS"

// TestMain lets a test run the command line as a process of its own.
func TestMain(m *testing.M) {
	if args, set := os.LookupEnv(asProgram); set {
		os.Exit(Main(strings.Fields(args), os.Stdout, os.Stderr))
	}
	os.Exit(m.Run())
}

func TestWithNoDisplayOnlyTheWindowFails(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux can lack a display")
	}
	for args, want := range map[string]int{
		"": failed, "play barrow": failed, "list": 0, "odds 2 2": 0, "sim barrow --games 1 --bot blind": 0,
	} {
		program := exec.Command(os.Args[0])
		program.Env = []string{asProgram + "=" + args, "UNSEEN_HOME=" + t.TempDir()}
		said, err := program.CombinedOutput()
		if err != nil && !errors.As(err, new(*exec.ExitError)) {
			t.Fatal(err)
		}
		oneSentence := strings.Count(string(said), "\n") == 1 && strings.Contains(string(said), "display")
		if code := program.ProcessState.ExitCode(); code != want || want == failed && !oneSentence {
			t.Errorf("unseen %s: exit %d with %q", args, code, said)
		}
	}
}

func TestExitCodesAndSentences(t *testing.T) {
	for _, c := range []struct {
		args string
		code int
		says string
	}{
		{"--version", 0, "unseen dev"},
		{"sim --help", 0, "--games"},
		{"odds 3 3 --json", 0, `{"counts":[17871,12348,10017,6420],"total":46656}`},
		{"odds --armour 5 2 2", 0, "At least"},
		{"list", 0, "tutorial"},
		{"sim --games 2 --ai SKIRMISH barrow --party Rogue,priest --difficulty easy", 0, "95% confidence"},
		{"dance", misused, "dance"},
		{"odds 3", misused, "defence"},
		{"odds 13 2", misused, "from 1 to 12"},
		{"odds 2 2 --armour 6", misused, "from 1 to 5"},
		{"sim barrow --games 0", misused, "at least 1"},
		{"sim barrow --ai clever", misused, "overlord, skirmish"},
		{"sim barrow --party mage,mage,mage,mage,mage", misused, "at most 4"},
		{"sim barrow --variant zone-card,zone-die", misused, "not both"},
		{"sim barrow --bot clever", misused, "usual, blind"},
		{"sim barrow --deck dance", misused, "surround"},
		{"sim barrow --rules house", misused, "standard, classic"},
		{"sim nowhere", failed, "the adventures are tutorial"},
		{"solve nowhere.json", failed, "nowhere.json"},
	} {
		mustSay(t, mapCommand(t, c.code, strings.Fields(c.args)...), c.says)
	}
}

func TestTheHelpNamesEveryHero(t *testing.T) {
	mustSay(t, mapCommand(t, 0, "sim", "--help"), assets.Library().Names(game.Hero)...)
}

// The fields of the JSON are a promise: a name may join these lists, but never leave.
func TestTheJSONKeepsItsFields(t *testing.T) {
	heatmap := filepath.Join(t.TempDir(), "wounds.png")
	var report map[string]json.RawMessage
	var listing []map[string]json.RawMessage
	said := mapCommand(t, 0, "sim", "uncharted", "--games", "2", "--bot", "blind", "--json", "--heatmap", heatmap)
	if err := errors.Join(json.Unmarshal([]byte(said), &report),
		json.Unmarshal([]byte(mapCommand(t, 0, "list", "--json")), &listing)); err != nil {
		t.Fatal(err)
	}
	for promised, got := range map[string]map[string]json.RawMessage{
		"games hero_wins unfinished win_rate win_rate_interval mean_rounds defeats orders reactions": report,
		"plans plans_optimal plan_ms digest":                                  report,
		"orders_drawn group_plans hero_turns hero_turns_with_no_enemy downed": report,
		"name title ai goal level":                                            listing[0],
	} {
		if lost := slices.DeleteFunc(strings.Fields(promised), func(field string) bool { return got[field] != nil }); len(lost) > 0 {
			t.Errorf("the JSON lacks %v", lost)
		}
	}
	if _, err := os.Stat(heatmap); err != nil {
		t.Error(err)
	}
}

func TestSolvePrintsBothBoardsAndNoTerminalEscape(t *testing.T) {
	path := filepath.Join(t.TempDir(), "position.json")
	position := `{"grid": ["....."], "card": {"number": 1, "order": "pin"}, "figures": [
		{"id": "100%s\u001b[2J", "side": "hero", "at": [0, 0]}, {"id": "orc", "side": "enemy", "at": [4, 0]}]}`
	if err := os.WriteFile(path, []byte(position), 0o600); err != nil {
		t.Fatal(err)
	}
	said := mapCommand(t, 0, "solve", path)
	mustSay(t, said, "A^ .  .  .  a^", "A^ a< .  .  .", "orc moves to pin 100%s")
	if strings.Contains(said, "\x1b") {
		t.Error("an id reached the terminal as an escape")
	}
}

func TestAFileInPlaceOfACommandIsPlayed(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux can lack a display")
	}
	dir := t.TempDir()
	mapCommand(t, 0, "new", filepath.Join(dir, "crypt"))
	sample := filepath.Join("..", "save", "testdata", "format1", "custom.unseen")
	// Only a file that opens gets as far as the window.
	for path, says := range map[string]string{
		sample:                            "display",
		filepath.Join(dir, "crypt"):       "display",
		filepath.Join(dir, "lost.UNSEEN"): "there is no file called",
	} {
		program := exec.Command(os.Args[0])
		program.Env = []string{asProgram + "=" + path, "UNSEEN_HOME=" + dir}
		said, _ := program.CombinedOutput()
		if code := program.ProcessState.ExitCode(); code != failed || !strings.Contains(string(said), says) {
			t.Errorf("unseen %s: exit %d with %q", path, code, said)
		}
	}
}
