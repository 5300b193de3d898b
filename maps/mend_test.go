package maps_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"unseen/board"
	"unseen/game"
	"unseen/maps"
)

func TestAnAnswerMendsTheAutomaticReading(t *testing.T) {
	drawing := twoRooms.with('s', sq(2, 2), sq(8, 4)).with(',', sq(1, 1))
	folder := drawing.walled(drawing.with('s', sq(9, 1)).layer("Auto", "s"), collisions(on("", sq(3, 3))))
	found := twoRooms.with('#', sq(3, 3))
	for answer, want := range map[string]sketch{
		"#auto":                       found,
		"door=@5:5":                   found.with('+', gap),
		"floor=@5:2-5:1,Pit = @1:1":   found.with('.', sq(5, 1), sq(5, 2)).with('~', sq(1, 1)),
		"wall=@1:1,floor=@1:1":        found,
		"ignore=collisions":           twoRooms,
		"#auto,Auto":                  found.with('#', sq(2, 2), sq(8, 4), sq(9, 1)),
		"cover=tile@2:2":              found.with('o', sq(2, 2), sq(8, 4), sq(9, 1)),
		"pit=area@2:2":                found.with('~', sq(2, 2)),
		"Walls,exit=7":                twoRooms.with('>', sq(1, 1)),
		"none,wall=like@0:0":          twoRooms,
		"wall=@10:5-99:99,door=@99:1": found.with('#', sq(10, 5)),
	} {
		t.Run(answer, func(t *testing.T) { hasGround(t, folder.ground(t, wallsOf(answer)...), want) })
	}
	for answer, says := range map[string]string{
		"dor=@1:1": `did you mean "door"?`, "door=1:1": "@7:6", "ignore=2": "no layer", "wall=@0:0-11:6": "no floor",
	} {
		_, _, err := folder.open(t).Adventure(maps.Options{Walls: []string{answer}})
		mentions(t, err, says)
	}
}

func TestAnAnswerMovesTheStartAndTakesPiecesAway(t *testing.T) {
	stocked := twoRooms.walled(group("", on(`name="player"`, sq(1, 1)), on(`type="door"`, gap)))
	a, _ := stocked.adventure(t, "start=@9:2", "floor=@5:5")
	if a.Starts[0].At != sq(9, 2) || len(a.Doors) != 0 || a.Grid.At(gap) != board.Floor {
		t.Errorf("the party is %v, and the doors %v", a.Starts, a.Doors)
	}
	a, _ = twoRooms.walled(group("", point("hero", 1, 1, "kind=mage"),
		point("enemy", 9, 2, "kind=orc"))).adventure(t, "start=@8:2")
	if len(a.Starts) != 1 || a.Starts[0].At != sq(8, 2) || a.Starts[0].Kind != "mage" {
		t.Errorf("the map's own party is %v", a.Starts)
	}
}

func mended(t *testing.T, m *maps.Map, o maps.Options) files {
	t.Helper()
	data, err := m.Mended(o)
	must(t, err)
	r, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	must(t, err)
	copied := files{}
	for _, f := range r.File {
		text, err := fs.ReadFile(r, f.Name)
		must(t, err)
		copied[f.Name] = string(text)
	}
	return copied
}

// playsAs checks that a copy reads with no options as its original does with them.
func playsAs(t *testing.T, copied, original *maps.Map, o maps.Options) {
	t.Helper()
	want, _, err := original.Adventure(o)
	must(t, err)
	got, report, err := copied.Adventure(maps.Options{Seed: o.Seed + 1})
	must(t, err)
	for _, a := range []*game.Adventure{&got, &want} {
		for i, e := range a.Enemies {
			a.Enemies[i].Spells = append([]string{}, e.Spells...)
		}
	}
	if !sameAdventure(got, want) || report.Foreign || report.Stocked {
		t.Errorf("the copy is\n%s\n%+v\nwant\n%s\n%+v", got.Grid.Rows(), got, want.Grid.Rows(), want)
	}
}

func TestAMendedCopyPlaysTheSame(t *testing.T) {
	theirs := group("", point("enemy", 9, 2, "kind=slime", "health=30"), point("chest", 1, 5, "item=rupee"),
		point("doors", 3, 3), point("trigger", 2, 2, "script=boom"))
	stranger := twoRooms.drawn(`<tile id="0">`+props("terrain=grass")+`</tile>`,
		props("level=3", "goal=Find the key", "title=Café"),
		twoRooms.layer("Walls", "#"), theirs)
	for name, folder := range map[string]files{
		"another game's pieces": stranger,
		"picked without folders": {"map.tmx": strings.Replace(stranger["map.tmx"], "sheet.png", "../Art/Sheet.png", 1),
			"sheet.png": stranger["sheet.png"]},
		"in Latin-1": {"sheet.png": stranger["sheet.png"],
			"map.tmx": strings.NewReplacer("UTF-8", "ISO-8859-1", "é", "\xe9").Replace(stranger["map.tmx"])},
		"with this game's terrain": twoRooms.drawn(`<tile id="1">`+props("terrain=wall")+`</tile>`,
			group("", point("hero", 1, 1), point("enemy", 9, 2, "kind=orc", "fight=1"))),
	} {
		t.Run(name, func(t *testing.T) {
			m, o := folder.open(t), maps.Options{Walls: wallsOf("auto,door=@5:5,pit=@7:4-8:4,floor=@5:1"), Seed: 3}
			copied := mended(t, m, o)
			playsAs(t, copied.open(t), m, o)
			for name, text := range copied {
				if filepath.Base(name) == "map.tmx" &&
					!strings.HasPrefix(text, strings.TrimSuffix(folder["map.tmx"], "</map>")) {
					t.Errorf("the map's own text is changed:\n%s", text)
				}
			}
		})
	}
}

func TestMendedCopiesOfPublicMapsSurviveTiled(t *testing.T) {
	for _, public := range publicMaps {
		t.Run(public.path, func(t *testing.T) {
			t.Parallel()
			m, _ := openPublic(t, public.path)
			o := maps.Options{Walls: wallsOf(public.walls), Seed: 2}
			copied := mended(t, m, o)
			playsAs(t, copied.open(t), m, o)
			if !strings.Contains(public.path, "tetraforce") && !strings.HasSuffix(public.path, ".json") {
				return
			}
			dir := copied.write(t)
			file, err := maps.Open(dir)
			must(t, err)
			saved := filepath.Join(filepath.Dir(file.Home()), "saved.tmx")
			runTiled(t, "tiled", "--export-map", file.Home(), saved)
			again, err := maps.Open(saved)
			must(t, err)
			playsAs(t, again, m, o)
		})
	}
}

func TestTheStarterNamesItsEnums(t *testing.T) {
	dir := t.TempDir()
	must(t, maps.New(dir))
	for file, property := range map[string]string{
		"dungeon.tmx":         `name="facing" propertytype="facing"`,
		"tileset/dungeon.tsx": `name="terrain" propertytype="terrain"`,
		"tileset/pieces.tsx":  `name="kind" propertytype="enemy kind"`,
	} {
		text, err := os.ReadFile(filepath.Join(dir, file))
		must(t, err)
		bare := strings.Fields(property)[0] + " value="
		if !bytes.Contains(text, []byte(property)) || bytes.Contains(text, []byte(bare)) {
			t.Errorf("%s lacks %s, or has %s", file, property, bare)
		}
	}
}
