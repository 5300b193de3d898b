package cli

import (
	"encoding/json"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"unseen/internal/testenv"
)

// mapCommand runs a command line that must end with the given code, and gives
// its standard output, or its standard error if it fails.
func mapCommand(t *testing.T, code int, args ...string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	if got := Main(args, &stdout, &stderr); got != code {
		t.Fatalf("%q gave exit %d, want %d: %s", args, got, code, &stderr)
	}
	if code != 0 {
		return stderr.String()
	}
	return stdout.String()
}

func newProject(t *testing.T) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "cellar")
	mapCommand(t, 0, "new", dir)
	return dir
}

func mustSay(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

func TestCheckANewProject(t *testing.T) {
	dir := newProject(t)
	mustSay(t, mapCommand(t, 1, "new", dir), "dungeon.tmx", "exists")
	mustSay(t, mapCommand(t, 0, "check", dir), "The Toll House: 22×15", "#.HH..###", "skeleton ×3", "goal boss",
		"##o!!!####", "levers 1, traps 1", "done of the lever on [11, 1]: say", "open the door on [13, 8]")
	type figure struct {
		Kind, Side, Facing string
		At                 [2]int
	}
	var got struct {
		Width, Height  int
		Grid, Warnings []string
		Figures        []figure
	}
	if err := json.Unmarshal([]byte(mapCommand(t, 0, "check", "--json", dir)), &got); err != nil {
		t.Fatal(err)
	}
	if got.Width != 22 || len(got.Grid) != got.Height || got.Grid[4] != "#.......+..........###" || !reflect.DeepEqual(got.Warnings, []string{}) ||
		len(got.Figures) != 10 || got.Figures[0] != (figure{"berserker", "hero", "E", [2]int{3, 3}}) || got.Figures[9] != (figure{"wight", "enemy", "N", [2]int{17, 11}}) {
		t.Errorf("got %+v", got)
	}
}

func TestCheckAsksForWalls(t *testing.T) {
	kenney := testenv.Shared(t, "tiled/kenney-tiny-dungeon")
	mustSay(t, mapCommand(t, 1, "check", kenney), "sampleMap.tmx", "--walls", `"Dungeon"`, "49 ×173")
	mustSay(t, mapCommand(t, 0, "check", kenney, "--walls", "1-30,41"), "Walls:", "stocked")
	mustSay(t, mapCommand(t, 1, "check", kenney, "--walls", "Cart"), `did you mean "Carts"?`)
}

func TestRender(t *testing.T) {
	render := func(args ...string) image.Image {
		t.Helper()
		out := filepath.Join(t.TempDir(), "out.png")
		mapCommand(t, 0, append([]string{"render", "-o", out}, args...)...)
		f, err := os.Open(out)
		if err != nil {
			t.Fatal(err)
		}
		defer f.Close()
		img, err := png.Decode(f)
		if err != nil {
			t.Fatal(err)
		}
		return img
	}
	dir := newProject(t)
	whole, tiles := render(dir), render(dir, "--tiles-only")
	if want := image.Rect(0, 0, 22*64, 15*64); whole.Bounds() != want || tiles.Bounds() != want {
		t.Fatalf("the pictures are %v and %v, want %v", whole.Bounds(), tiles.Bounds(), want)
	}
	// A hero, a door and a chest are drawn, and bare floor is the same.
	for square, differs := range map[image.Point]bool{{3, 3}: true, {8, 4}: true, {2, 11}: true, {4, 4}: false} {
		x, y := square.X*64+32, square.Y*64+32
		r, g, b, _ := whole.At(x, y).RGBA()
		if tr, tg, tb, _ := tiles.At(x, y).RGBA(); (r != tr || g != tg || b != tb) != differs {
			t.Errorf("square %v is %v with pieces and %v without", square, whole.At(x, y), tiles.At(x, y))
		}
	}
	mustSay(t, mapCommand(t, 1, "render", dir, "-o", filepath.Join(dir, "dungeon.tmx")), "not overwritten")
	if got := render(testenv.Shared(t, "tiled/kenney-tiny-dungeon")).Bounds().Size(); got != image.Pt(512, 320) {
		t.Errorf("a map with no walls gives a picture of %v", got)
	}
}

func simulated(t *testing.T, args ...string) (wins, unfinished int) {
	t.Helper()
	var report struct {
		Wins       int `json:"hero_wins"`
		Unfinished int
	}
	if err := json.Unmarshal([]byte(mapCommand(t, 0, append([]string{"sim", "--json"}, args...)...)), &report); err != nil {
		t.Fatal(err)
	}
	return report.Wins, report.Unfinished
}

func TestTheStarterCanBeWon(t *testing.T) {
	if wins, unfinished := simulated(t, newProject(t), "--games", "10"); wins < 4 || unfinished > 0 {
		t.Errorf("of 10 games the party bot won %d and left %d unfinished", wins, unfinished)
	}
}

func TestPublicDungeonsPlayToAnEnd(t *testing.T) {
	for folder, walls := range map[string]string{
		"kenney-tiny-dungeon": "1-30,37-41,58-60", "phaser-dungeon": "1-6,8-247", "dawnlike-dungeon": "", "dungeons-of-lua": "",
		"tetraforce-dungeon": "", "stolen-crown-dungeon": "", "tiled-perspective-walls": "", "phaser-industrial-json": "",
		"tiled-outside": "Fringe", "rs-templates": "", "rs-infinite": "Overlay", "rs-zstd": "none", "rs-groups": "none", "gotiled-tile-objects": "none",
	} {
		t.Run(folder, func(t *testing.T) {
			for _, ai := range []string{"overlord", "skirmish"} {
				args := []string{testenv.Shared(t, "tiled/"+folder), "--games", "1", "--bot", "blind", "--ai", ai}
				if walls != "" {
					args = append(args, "--walls", walls)
				}
				if _, unfinished := simulated(t, args...); unfinished > 0 {
					t.Errorf("%d games against the %s AI did not end", unfinished, ai)
				}
			}
		})
	}
}

func TestCheckShowsBandsAndWhatEachGuardDoes(t *testing.T) {
	mustSay(t, mapCommand(t, 0, "check", newProject(t)), "a band of minions every 3 rounds", "does not set bands")
	const camp = `<map orientation="orthogonal" width="6" height="2" tilewidth="8" tileheight="8">
<properties><property name="ai" value="skirmish"/></properties><objectgroup>
<object width="48" height="16"><properties><property name="terrain" value="floor"/></properties></object>
<object type="hero" x="4" y="4"/><object id="9" x="28" y="4"><polyline points="0,0 16,0"/></object>
<object type="enemy" name="orc" x="28" y="4"><properties><property name="patrol" value="9"/></properties></object>
<object type="enemy" name="wolf" x="28" y="12"><properties><property name="asleep" value="true"/>
<property name="facing" value="W"/><property name="Max party" value="2"/></properties></object></objectgroup></map>`
	name := filepath.Join(t.TempDir(), "camp.tmx")
	if err := os.WriteFile(name, []byte(camp), 0o666); err != nil {
		t.Fatal(err)
	}
	mustSay(t, mapCommand(t, 0, "check", name), "H..p..\n...z..", "[3, 0] N, [3, 1] W", "Asleep:     wolf on [3, 1]",
		"orc on [3, 0] walks to [3, 0], [5, 0] and round again", "no bands", "wolf on [3, 1] for 1 to 2")
}
