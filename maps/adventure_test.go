package maps_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"unseen/assets"
	"unseen/board"
	"unseen/game"
	"unseen/maps"
)

// terrains makes tiles 1 to 4 floor, wall, cover and pit. The rest have no terrain.
var terrains = tileset(`<tile id="0">` + props("terrain=floor") + `</tile><tile id="1">` + props("terrain=wall") + `</tile>` +
	`<tile id="2">` + props("terrain=cover") + `</tile><tile id="3">` + props(" Terrain = PIT ") + `</tile>` +
	`<tile id="8" class="enemy">` + props("kind=zombie", "facing=W", "armour=3") + `</tile>`)

// point is an object of a class in the middle of a square.
func point(class string, x, y int, pairs ...string) string {
	return fmt.Sprintf(`<object type="%s" x="%d" y="%d">%s<point/></object>`, class, 8*x+4, 8*y+4, props(pairs...))
}

func group(attrs string, objects ...string) string {
	return "<objectgroup " + attrs + ">" + strings.Join(objects, "") + "</objectgroup>"
}

// room is 6×4 squares of floor with a wall at [5,3], a hero at [0,0] and the given objects.
func room(mapProperties string, objects ...string) files {
	return small(6, 4, mapProperties+terrains+layer(`name="ground"`, "1,1,1,1,1,1", "1,1,1,1,1,1", "1,1,1,1,1,1", "1,1,1,1,1,2")+
		group(`name="pieces"`, append([]string{point("hero", 0, 0)}, objects...)...))
}

// adventure reads a map, and checks that the rules accept the result.
func (f files) adventure(t testing.TB, walls ...string) (game.Adventure, maps.Report) {
	t.Helper()
	a, report, err := f.open(t).Adventure(maps.Options{Walls: walls})
	must(t, err)
	_, err = game.New(a, game.Setup{Library: assets.Library()})
	must(t, err)
	return a, report
}

func hasGrid(t testing.TB, a game.Adventure, want string) {
	t.Helper()
	if got := strings.Join(a.Grid.Rows(), " "); got != want {
		t.Errorf("the grid is %q, want %q", got, want)
	}
}

func warns(t testing.TB, report maps.Report, parts ...string) {
	t.Helper()
	mentions(t, fmt.Errorf("%s", strings.Join(report.Warnings, "\n")), parts...)
}

func TestTerrain(t *testing.T) {
	hero := group("", point("hero", 0, 0))
	inLayer := func(terrain, row string) string {
		return strings.Replace(layer("", row), "<data", props("terrain="+terrain)+"<data", 1)
	}
	area := func(attrs, terrain string) string {
		return group("", "<object "+attrs+">"+props("terrain="+terrain)+"</object>")
	}
	floor := layer("", "1,1,1,1,1,1")
	tests := []struct{ name, layers, want string }{
		{"tiles, plain tiles and none", layer("", "1,2,3,4,5,0"), ".#o~.#"},
		{"a tile beats its layer", inLayer("pit", "1,2,5,5,0,1"), ".#~~#."},
		{"a higher layer beats a lower tile", layer("", "1,2,2,2,2,2") + inLayer("cover", "0,5,1,0,0,0"), ".o.###"},
		{"decoration changes nothing", layer("", "1,2,3,4,1,0") + layer("", "5,5,5,5,5,5"), ".#o~.."},
		{"hidden layers count", floor + layer(`visible="0"`, "0,2,0,0,0,0"), ".#...."},
		{"a group lends its terrain", floor + "<group>" + props("terrain=pit") + layer("", "0,5,0,0,0,0") + "</group>", ".~...."},
		{"an offset layer counts where it shows", floor + layer(`offsetx="15"`, "0,2,0,0,0,2"), "...#.."},
		{"an object beats a higher layer", area(`x="8" width="16" height="8"`, "pit") + layer("", "1,2,2,2,1,1"), ".~~#.."},
		{"a rectangle marks the centres it covers", floor + area(`x="13" y="1" width="16" height="6"`, "wall"), "..##.."},
		{"or else the square under its centre", floor + area(`x="13" width="6.5" height="2"`, "wall"), "..#..."},
		{"edges on centres mark one square", floor + area(`x="12" y="4" width="8" height="8"`, "wall"), ".#...."},
		{"a turned rectangle", floor + area(`x="32" width="8" height="16" rotation="90"`, "wall"), "..##.."},
		{"a tile object", floor + group("", `<object gid="3" x="16" y="8" width="16" height="8"/>`), "..oo.."},
		{"a polygon", floor + group("", `<object x="8">`+props("terrain=pit")+`<polygon points="0,0 32,0 0,8"/></object>`), ".~~..."},
		{"names mean nothing beside terrain", floor + layer(`name="walls"`, "0,5,0,0,0,0"), "......"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			a, _ := small(6, 1, terrains+test.layers+hero).adventure(t)
			hasGrid(t, a, test.want)
		})
	}
}

func TestChunksLieAnywhere(t *testing.T) {
	infinite := func(w, h int, chunks string) files {
		f := small(w, h, terrains+`<layer><data encoding="csv">`+chunks+`</data></layer>`+group("", point("hero", 1, 1)))
		return f.with(files{"map.tmx": strings.Replace(f["map.tmx"], "<map ", `<map infinite="1" `, 1)})
	}
	a, _ := infinite(1, 1, `<chunk x="-2" y="-1" width="2" height="2">0,0,0,3</chunk><chunk x="0" y="0" width="3" height="2">4,0,0,2,1,0</chunk>`).adventure(t)
	hasGrid(t, a, "o~# ##.")
	if want := (board.Square{X: 2, Y: 1}); a.Starts[0].At != want {
		t.Errorf("the hero is on %v, want %v", a.Starts[0].At, want)
	}
	const inside = `<chunk x="0" y="0" width="3" height="3">0,0,0,0,1,1,0,1,1</chunk>`
	a, _ = infinite(3, 3, inside).adventure(t)
	hasGrid(t, a, "### #.. #..")
	a, _ = infinite(5000, 5000, inside).adventure(t)
	hasGrid(t, a, ".. ..")
}

func TestPieces(t *testing.T) {
	folder := room(props("Title= The Vault ", "intro=Go.", "AI=Skirmish", "overlord=WARLORD", "commands=3", "level=2", "timer=0", "sight=6.0"),
		point(" HERO ", 0, 1, "kind=Mage", "facing=east", "level=4", "quest=true"),
		`<object class="door" x="16" width="8" height="16">`+props("lock=Warded", "alarm=1")+`</object>`,
		point("chest", 3, 0, "item=Healing Potion", "quest=true"), point("exit", 5, 3), point("bones", 4, 0),
		point("objective", 5, 0, "label=Ring the bell", "primary=true"),
		`<object type="enemy" name="Skeleton Archer 2" x="8" y="8"><point/></object>`,
		`<object name="Old Tom" gid="9" x="8" y="24">`+props("facing=s")+`</object>`,
		`<object template="t.tx" x="3" y="27">`+props("Move=9")+`</object>`,
		point("enemy", 3, 1, "kind=Slime", "size=4", "fight=4", "spells=hex, Heal", "character=Brutal", "boss=true"),
	).with(files{"t.tx": `<template><object type="enemy" name="orc">` + props("move=1", "hunted=true") + `<point/></object></template>`})
	a, report := folder.adventure(t)
	hasGrid(t, a, "..+o%. ..+... ...... .....>")
	kind := func(name string, change func(*game.Stats)) game.Stats {
		k, ok := assets.Library().Kind(name)
		if !ok {
			k.Stats = game.PlainStats()
		}
		change(&k.Stats)
		return k.Stats
	}
	at := func(x, y int) board.Square { return board.Square{X: x, Y: y} }
	want := game.Adventure{
		Title: "The Vault", Intro: "Go.", Grid: a.Grid, AI: game.SkirmishAI, Overlord: "warlord", Goal: game.GoalObjectives, Commands: 3, Level: 2, Sight: 6,
		Starts: []game.Start{{}, {At: at(0, 1), Facing: board.East, Kind: "mage", Level: 4, Quest: true}},
		Enemies: []game.Placement{
			{Kind: "skeleton-archer", At: at(1, 1), Stats: kind("skeleton-archer", func(*game.Stats) {})},
			{Kind: "zombie", Name: "Old Tom", At: at(1, 2), Facing: board.South, Stats: kind("zombie", func(s *game.Stats) { s.Armour = 3 })},
			{Kind: "orc", At: at(0, 3), Hunted: true, Stats: kind("orc", func(s *game.Stats) { s.Move = 9 })},
			{Kind: "slime", At: at(3, 1), Stats: kind("", func(s *game.Stats) {
				s.Width, s.Level, s.Fight, s.Health, s.Boss, s.Character, s.Spells = 2, 6, 4, 4, true, game.Brutal, []string{"hex", "heal"}
			})},
		},
		Doors:      []game.Door{{Squares: []board.Square{at(2, 0), at(2, 1)}, Lock: game.Warded, Alarm: true}},
		Chests:     []game.Chest{{At: at(3, 0), Item: "healing-potion", Quest: true}},
		Objectives: []game.Objective{{At: at(5, 0), Label: "Ring the bell", Primary: true}},
	}
	if !reflect.DeepEqual(a, want) || len(report.Warnings) > 0 {
		t.Errorf("got  %+v\nwant %+v\nwarnings %q", a, want, report.Warnings)
	}
}

func TestANewKindIsDefinedOnce(t *testing.T) {
	a, _ := room("", point("enemy", 2, 2, "kind=imp"), point("enemy", 3, 2, "kind=imp", "move=9", "fight=1"), point("enemy", 4, 2, "kind=imp", "fight=3")).adventure(t)
	for i, fight := range []int{1, 1, 3} {
		if e := a.Enemies[i]; e.Move != 9 || e.Fight != fight {
			t.Errorf("imp %d has Move %d and Fight %d, want 9 and %d", i, e.Move, e.Fight, fight)
		}
	}
}

func TestDefaults(t *testing.T) {
	pieces := []string{point("objective", 1, 1), point("chest", 2, 1, "quest=true"), point("enemy", 3, 1, "kind=orc", "hunted=true"), point("exit", 4, 1), point("enemy", 5, 1, "kind=orc")}
	for i, goal := range []game.Goal{game.GoalObjectives, game.GoalQuest, game.GoalBoss, game.GoalExit, game.GoalClear} {
		a, _ := room("", pieces[i:]...).adventure(t)
		if a.Goal != goal || a.Title != "map" || a.AI != game.OverlordAI || a.Overlord != "necromancer" || a.Level != 1 || a.Commands != 0 || a.Sight != 0 {
			t.Errorf("want the goal %s and the defaults, got %+v", goal, a)
		}
	}
	timer := func(length int) int {
		a, _ := small(length, 1, terrains+layer("", strings.Repeat("1,", length-1)+"1")+group("", point("hero", 0, 0), point("exit", length-1, 0))).adventure(t)
		return a.Timer
	}
	// The slowest hero moves 5.
	if short, long := timer(10), timer(300); short < 5 || long < 300/5+5 || long > 300/2 {
		t.Errorf("the timers are %d for 10 squares and %d for 300", short, long)
	}
}

func TestFaultsInAMapMadeForTheGame(t *testing.T) {
	enemy := func(pairs ...string) files {
		return room("", strings.Replace(point("enemy", 2, 2, pairs...), "<object", `<object id="7"`, 1))
	}
	tests := []struct {
		folder files
		want   []string
	}{
		{enemy("kind=skelton"), []string{"map.tmx", `layer "pieces"`, "object 7", `"skelton"`, `did you mean "skeleton"?`}},
		{enemy("kind=beholder"), []string{`"beholder"`, "new kind", "zombie"}},
		{enemy(), []string{"object 7", "no kind"}},
		{enemy("kind=orc", "facing=Nroth"), []string{"facing", `did you mean "north"?`}},
		{enemy("kind=orc", "armour=9"), []string{`armour is "9"`, "1 to 5"}},
		{enemy("kind=orc", "move=fast"), []string{`move is "fast"`}},
		{enemy("kind=orc", "boss=maybe"), []string{"true or false"}},
		{enemy("kind=orc", "helth=2"), []string{`did you mean "health"?`}},
		{enemy("kind=orc", "spells=hael"), []string{`did you mean "heal"?`}},
		{room("", point("enmey", 2, 2)), []string{`class "enmey"`, `did you mean "enemy"?`}},
		{room("", point("hero", 2, 2, "kind=rangr")), []string{`did you mean "ranger"?`}},
		{room("", point("door", 2, 2, "lock=lockd")), []string{`did you mean "locked"?`}},
		{room("", point("chest", 2, 2, "item=healing-poton")), []string{`did you mean "healing-potion"?`}},
		{room("", point("", 2, 2, "terrain=wal")), []string{`did you mean "wall"?`}},
		{room("", point("", 2, 2, "terrain=lava")), []string{`"lava"`, "floor, wall, cover, pit"}},
		{room("", point("", 2, 2, "terain=wall")), []string{`did you mean "terrain"?`}},
		{room(props("ai=skirmsh")), []string{"map's properties", `did you mean "skirmish"?`}},
		{room(props("goal=exit")), []string{"no exit"}},
		{room(props("timer=-1")), []string{"timer", `"-1"`}},
		{room("", point("hero", 5, 3)), []string{"[5, 3]", "wall"}},
		{room("", point("hero", 0, 0)), []string{"[0, 0]", "taken"}},
		{room("", point("enemy", 4, 2, "kind=troll")), []string{"2×2", "[5, 3]"}},
		{room("", point("exit", 9, 2)), []string{"outside the map"}},
		{small(1, 1, tileset(`<tile id="3">`+props("terrain=flor")+`</tile>`)+layer("", "4")), []string{`tileset "stone": tile 3`, `did you mean "floor"?`}},
		{small(1, 1, terrains+layer("", "2")), []string{"no floor"}},
	}
	for _, test := range tests {
		_, _, err := test.folder.open(t).Adventure(maps.Options{})
		mentions(t, err, test.want...)
	}
}

func TestWarnings(t *testing.T) {
	divided := func(objects ...string) files {
		return small(7, 3, terrains+layer("", "1,1,1,2,1,1,1", "1,1,1,2,1,1,1", "1,1,1,2,1,1,1")+group("", append(objects, point("hero", 0, 0))...))
	}
	troll, door := point("enemy", 5, 0, "kind=troll"), point("door", 3, 1)
	tests := []struct {
		folder files
		want   string
	}{
		{divided(point("exit", 6, 2)), "no hero can reach an exit"},
		{divided(point("exit", 2, 2), point("hero", 6, 2)), "hero on [6, 2] cannot reach an exit"},
		{divided(point("enemy", 6, 2, "kind=warlord")), "no hero can reach the warlord"},
		{divided(point("objective", 6, 2)), "no hero can reach the objective"},
		{divided(point("chest", 6, 2, "quest=true")), "no hero can reach the quest chest"},
		{divided(troll), "won at once"},
		{divided(troll, door), "troll on [5, 0] has a 2×2 base, and fits through no door"},
		{divided(troll, door, point("door", 3, 2)), ""},
		{divided(point("exit", 6, 2), door), ""},
		{divided(point("objective", 3, 1)), ""},
		{room("", point("enemy", 2, 2, "kind=skelton", "move=3")), `new kind; did you mean "skeleton"?`},
		{room(props("light=dim"), point("exit", 1, 1)), `did you mean "sight"?`},
		{room("", `<object type="enemy" name="orc" x="16" width="16" height="16"/>`), "covers 4 squares"},
		{room("", point("", 1, 1, "kind=orc")), "has no class"},
		{small(2, 1, terrains+layer("", "1,9")+group("", point("hero", 0, 0))), "put it on an object layer"},
		{small(2, 1, `<tileset firstgid="1" tilecount="2"><tile id="0">`+props("terrain=floor")+`</tile></tileset>`+layer("", "1,2")), "no image"},
		{room(`<tileset firstgid="99" source="gone.tsx"/>`), "gone.tsx"},
	}
	for i, test := range tests {
		_, report := test.folder.adventure(t)
		if warns(t, report, test.want); test.want == "" && len(report.Warnings) > 0 {
			t.Errorf("case %d warns: %q", i, report.Warnings)
		}
	}
}

func TestTextFromAMapStaysText(t *testing.T) {
	a, report := files{"m.json": `{"type": "map", "width": 2, "height": 1, "tilewidth": 8, "tileheight": 8, "properties": {"title": "a\u001b[2Jb\nc"},
		"layers": [{"type": "objectgroup", "name": "\u001b]0;x", "objects": [{"type": "hero"}, {"type": "enemy", "name": "%s\u009b", "x": 9}]}]}`}.adventure(t, "none")
	if text := a.Title + strings.Join(slices.Concat(report.Warnings, report.Walls), ""); a.Title != "a[2Jb c" || strings.ContainsAny(text, "\x1b\u009b\n") {
		t.Errorf("got %q", text)
	}
}

func TestInheritedTextIsCutShort(t *testing.T) {
	long := strings.Repeat("x", 1<<20)
	a, _ := room("", `<object template="t.tx" x="9" y="9"/>`).with(files{"t.tx": `<template><object type="objective" name="` + long + `"/></template>`}).adventure(t)
	if got, want := a.Objectives[0].Label, long[:100]+"…"; got != want {
		t.Errorf("the label has %d bytes, want %d", len(got), len(want))
	}
}

// crowded is a map of rooms of 16×16 squares with an enemy in every other one.
func crowded(side int) files {
	rows := make([]string, side)
	objects := []string{point("hero", 1, 1)}
	for y := range side {
		cells := slices.Repeat([]string{"1"}, side)
		for x := range side {
			switch wall := x%16 == 0 || y%16 == 0; {
			case wall && (x%16 == 8 || y%16 == 8):
				objects = append(objects, point("door", x, y))
			case wall:
				cells[x] = "2"
			case x%32 == 5 && y%16 == 5:
				objects = append(objects, point("enemy", x, y, "kind=troll"))
			}
		}
		rows[y] = strings.Join(cells, ",")
	}
	return small(side, side, terrains+layer("", rows...)+group("", objects...))
}

func BenchmarkLoad(b *testing.B) {
	for _, side := range []int{162, 512, 1024} {
		fsys := crowded(side).fs()
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				m, err := maps.OpenFS(fsys, ".")
				must(b, err)
				_, _, err = m.Adventure(maps.Options{})
				must(b, err)
			}
		})
	}
}
