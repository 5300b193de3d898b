package maps_test

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"unseen/assets"
	"unseen/board"
	"unseen/maps"
)

// These are the things that Tiled 1.9 and later write, and files that have changed since the map was drawn.

// hall is a row of six squares of this game's floor, with a hero at its left end.
func hall(objects ...string) files {
	return small(6, 1, terrains+layer("", "1,1,1,1,1,1")+group("", point("hero", 0, 0)+strings.Join(objects, "")))
}

// enemyWith is an enemy on the last square of a hall, with properties as they are spelt in TMX.
func enemyWith(kind, properties string) string {
	return `<object type="enemy" x="44" y="4"><properties><property name="kind" value="` + kind + `"/>` +
		properties + `</properties></object>`
}

func classes(types ...string) string {
	return `{"folders": ["."], "propertyTypes": [` + strings.Join(types, ",") + `]}`
}

const (
	chasmClass = `{"name": "chasm", "type": "class", "useAs": ["object"],
		"members": [{"name": "terrain", "type": "string", "value": "pit"}]}`
	enemyClass = `{"name": "enemy", "type": "class", "useAs": ["object", "tile"], "members": [
		{"name": "facing", "type": "string", "value": "S"}, {"name": "move", "type": "int", "value": 0},
		{"name": "armour", "type": "int", "value": 5}, {"name": "boss", "type": "bool", "value": false}]}`
	chasm = `<object type="chasm" x="16" width="16" height="8"/>`
)

func TestClassesTakeTheirDefaultsFromTheProject(t *testing.T) {
	for name, project := range map[string]files{
		"beside the map": {"p.tiled-project": classes(chasmClass, enemyClass)},
		"with a BOM":     {"P.TILED-PROJECT": "\ufeff" + classes(chasmClass, enemyClass)},
		"in Tiled 1.8": {"p.tiled-project": `{"folders": [], "objectTypesFile": "t/types.xml"}`,
			"t/types.xml": `<objecttypes><objecttype name="chasm"><property name="terrain" default="pit"/></objecttype>
				<objecttype name="enemy"><property name="facing" default="S"/><property name="armour" default="5"/>
				</objecttype></objecttypes>`},
		"in Tiled 1.8, as JSON": {"p.tiled-project": `{"objectTypesFile": "types.json"}`,
			"types.json": `[{"name": "chasm", "properties": [{"name": "terrain", "value": "pit"}]},
				{"name": "enemy", "properties": [{"name": "facing", "value": "S"}, {"name": "armour", "value": 5}]}]`},
	} {
		t.Run(name, func(t *testing.T) {
			for name, data := range hall(chasm, point("enemy", 4, 0, "kind=necromancer"),
				point("enemy", 1, 0, "kind=orc", "facing=E"), `<object gid="9" x="40" y="8"/>`) {
				project["maps/deep/"+name] = data
			}
			bundle, err := project.open(t).Bundle()
			must(t, err)
			for _, folder := range []files{project, {"saved.zip": string(bundle)}} {
				a, _ := folder.adventure(t)
				hasGrid(t, a, "..~~..")
				plain, own, tile := a.Enemies[0], a.Enemies[1], a.Enemies[2]
				if plain.Facing != board.South || plain.Armour != 5 || plain.Move == 0 || !plain.Boss {
					t.Errorf("with nothing of its own, and blank defaults for move and boss, got %+v", plain)
				}
				if own.Facing != board.East || tile.Facing != board.West || tile.Armour != 3 {
					t.Errorf("a default beats the object %+v, or the tile of %+v", own, tile)
				}
			}
		})
	}
}

func TestAProjectThatDoesNotApply(t *testing.T) {
	folder := hall(chasm)
	folder["p.tiled-project"] = classes(strings.Replace(chasmClass, "object", "layer", 1))
	a, _ := folder.adventure(t)
	hasGrid(t, a, "......")
	bundle, err := folder.open(t).Bundle()
	must(t, err)
	if strings.Contains(string(bundle), "p.tiled-project") {
		t.Error("a project that changes nothing is in the bundle")
	}
	folder["p.tiled-project"] = `{"propertyTypes": [`
	_, report := folder.adventure(t)
	warns(t, report, "p.tiled-project", "cut short")
}

func TestClassesThatHoldEachOtherAreRefusedQuickly(t *testing.T) {
	member := `{"name": "m%d", "type": "class", "propertyType": "ring", "value": {}}`
	var members []string
	for i := range 40 {
		members = append(members, fmt.Sprintf(member, i))
	}
	folder := hall(enemyWith("orc", `<property name="stats" type="class" propertytype="ring"/>`))
	folder["p.tiled-project"] = classes(`{"name": "ring", "type": "class", "members": [` +
		strings.Join(members, ",") + `]}`)
	_, err := maps.OpenFS(folder.fs(), ".")
	mentions(t, err, "limit")
}

func TestAnEnumStoredAsANumber(t *testing.T) {
	folder := hall(enemyWith("shaman", `<property name="facing" type="int" propertytype="way" value="1"/>`+
		`<property name="spells" type="int" propertytype="book" value="5"/>`))
	folder["p.tiled-project"] = classes(`{"name": "way", "type": "enum", "storageType": "int", "values": ["N", "W"]}`,
		`{"name": "book", "type": "enum", "storageType": "int", "valuesAsFlags": true,
			"values": ["hex", "x", "weaken"]}`)
	a, _ := folder.adventure(t)
	if e := a.Enemies[0]; e.Facing != board.West || !slices.Equal(e.Spells, []string{"hex", "weaken"}) {
		t.Errorf("got %+v", e)
	}
}

// jsonHall is a hall in JSON, whose enemy has more properties.
func jsonHall(properties string) files {
	return files{"sheet.png": sheet(32, 32), "map.tmj": `{"type": "map", "width": 6, "height": 1, "tilewidth": 8,
		"tileheight": 8, "tilesets": [{"firstgid": 1, "tilewidth": 8, "tileheight": 8, "image": "sheet.png"}],
		"layers": [{"type": "tilelayer", "width": 6, "height": 1, "data": [1,1,1,1,1,1],
			"properties": [{"name": "terrain", "value": "floor"}]},
		{"type": "objectgroup", "objects": [{"type": "hero", "x": 4, "y": 4}, {"type": "enemy", "x": 44, "y": 4,
			"properties": [{"name": "kind", "value": "shaman"}, ` + properties + `]}]}]}`}
}

func TestListProperties(t *testing.T) {
	list := func(second string) []files {
		return []files{
			hall(enemyWith("shaman", `<property name="spells" value="hex,`+second+`"/>`)),
			hall(enemyWith("shaman", `<property name="spells" type="list"><item value="hex"/><item value=""/>
				<item type="list"><item>`+second+`</item></item></property>`)),
			jsonHall(`{"name": "spells", "type": "list", "value": [{"type": "string", "value": "hex"},
				{"type": "list", "value": [{"type": "string", "value": "` + second + `"}]}]}`),
		}
	}
	for i, folder := range list("weaken") {
		if a, _ := folder.adventure(t); !slices.Equal(a.Enemies[0].Spells, []string{"hex", "weaken"}) {
			t.Errorf("form %d gives the spells %q", i, a.Enemies[0].Spells)
		}
	}
	for _, folder := range list("weakn") {
		_, _, err := folder.open(t).Adventure(maps.Options{})
		mentions(t, err, `"weakn" is unknown; did you mean "weaken"?`)
	}
}

func TestAPropertyWhoseValueIsAClass(t *testing.T) {
	stats := classes(`{"name": "stats", "type": "class", "members": [{"name": "armour", "type": "int", "value": 5},
		{"name": "health", "type": "int", "value": 2}, {"name": "fight", "type": "int", "value": 1}]}`)
	for i, folder := range []files{
		hall(enemyWith("shaman", `<property name="fight" value="6"/><property name="stats" type="class"
			propertytype="stats"><properties><property name="health" type="int" value="4"/></properties></property>`)),
		jsonHall(`{"name": "fight", "value": 6},
			{"name": "stats", "type": "class", "propertytype": "stats", "value": {"health": 4}}`),
	} {
		folder["p.tiled-project"] = stats
		a, _ := folder.adventure(t)
		if a.Enemies[0].Health != 4 || a.Enemies[0].Armour != 5 || a.Enemies[0].Fight != 6 {
			t.Errorf("form %d gives %+v", i, a.Enemies[0].Stats)
		}
	}
}

func TestAZeroThatIsOutOfRangeIsAbsent(t *testing.T) {
	orc, _ := assets.Library().Kind("orc")
	for _, stat := range []string{"level", "health", "armour", "base"} {
		a, _ := hall(point("enemy", 5, 0, "kind=orc", stat+"=0")).adventure(t)
		if e := a.Enemies[0]; e.Level != orc.Level || e.Health != orc.Health || e.Armour != orc.Armour || e.Width != 1 {
			t.Errorf("%s=0 gives %+v", stat, e.Stats)
		}
	}
	a, report := hall(point("enemy", 5, 0, "kind=orc", "move=0")).adventure(t)
	warns(t, report, "cannot move")
	if a.Enemies[0].Move != 0 {
		t.Errorf("move=0 gives Move %d", a.Enemies[0].Move)
	}
	resolved := small(6, 1, props("commands=0", "level=0", "timer=0", "sight=0")+terrains+layer("", "1,1,1,1,1,1")+
		group("", point("hero", 0, 0, "level=0"),
			point("enemy", 5, 0, "kind=orc", "base=0", "level=0", "move=0", "fight=0", "health=0", "boss=false")))
	_, report = resolved.adventure(t)
	warns(t, report, "cannot move", "count as written: timer, sight", "Resolve object types")
}

func TestACapsuleIsNoEllipse(t *testing.T) {
	row := "1,1,1,1,1,1,1,1,1,1,1,1,1,1"
	a, _ := small(14, 3, terrains+layer("", row, row, row)+group("", point("hero", 0, 0),
		`<object x="8" y="8" width="96" height="16">`+props("terrain=pit")+`<capsule/></object>`)).adventure(t)
	hasGrid(t, a, ".............. .~~~~~~~~~~~~. .~~~~~~~~~~~~.")
}

func TestATurnedDoorTakesOneSquare(t *testing.T) {
	row := "1,1,1,1,1,1,1"
	for rotation, corner := range map[int][2]int{0: {24, 24}, 90: {24, 12}, 180: {32, 16}, 270: {32, 24}} {
		folder := small(7, 4, terrains+`<tileset firstgid="20" name="pieces"><tile id="0" type="door">
			<image source="door.png"/></tile></tileset>`+layer("", row, row, row, row)+group("", point("hero", 0, 0),
			fmt.Sprintf(`<object gid="20" x="%d" y="%d" width="12" height="12" rotation="%d"/>`,
				corner[0], corner[1], rotation)))
		folder["door.png"] = sheet(12, 12)
		if a, _ := folder.adventure(t); !slices.Equal(a.Grid.Find(board.Door), []board.Square{{X: 3, Y: 2}}) {
			t.Errorf("turned by %d, the door is on %v", rotation, a.Grid.Find(board.Door))
		}
	}
}

func TestAutomappingRulesAreNoMapsToPlay(t *testing.T) {
	folder := hall()
	folder["rules/walls.tmx"], folder["rules/More/doors.tmx"] = folder["map.tmx"], folder["map.tmx"]
	folder["rules.txt"] = "\ufeff# the walls\r\n[town*]\r\n.\\rules\\Walls.tmx \r\n" +
		"rules/more.txt\r\n//map.tmx\r\nrules.txt"
	folder["rules/more.txt"] = "More/doors.tmx"
	if name := folder.open(t).Name(); name != "map.tmx" {
		t.Errorf("the folder opens as %s", name)
	}
	folder["other.tmx"] = folder["map.tmx"]
	_, err := maps.OpenFS(folder.fs(), ".")
	mentions(t, err, "holds 2 maps")
}

func TestASheetThatWasCroppedKeepsItsTerrain(t *testing.T) {
	folder := small(4, 1, tileset(`<tile id="13">`+props("terrain=wall")+`</tile>`)+layer("", "1,14,16,1")+
		group("", point("hero", 0, 0)))
	folder["sheet.png"] = sheet(32, 16)
	a, report := folder.adventure(t)
	hasGrid(t, a, ".#..")
	warns(t, report, `"stone" has an image smaller than it was`)
	if picture := scenery(folder.open(t)); picture.RGBAAt(20, 4).A != 0 || picture.RGBAAt(28, 4).A == 0 {
		t.Error("a lost tile is drawn, or one that is left is not")
	}
}

func TestAHiddenLayerNeedsNoImage(t *testing.T) {
	const marks = `<tileset firstgid="20" name="marks" tilewidth="8" tileheight="8"><image source="red.png"/></tileset>`
	for _, set := range []string{marks, `<tileset firstgid="20" source="red.tsx"/>`} {
		hidden := tileset("") + set + layer("", "1,1,1,1") + layer(`name="Collision" visible="0"`, "0,0,20,0") +
			group("", point("hero", 0, 0))
		a, report := small(4, 1, hidden).adventure(t)
		hasGrid(t, a, "..#.")
		warns(t, report, "red.")
		_, err := maps.OpenFS(small(4, 1, hidden+layer("", "0,20,0,0")).fs(), ".")
		if !errors.As(err, new(*maps.MissingFilesError)) {
			t.Errorf("with the same tile in view, got %v", err)
		}
	}
}

// Tiled's reference orders a Wang id clockwise from the top, with edges and corners in turn.
func TestTerrainSetsFollowTiledsReference(t *testing.T) {
	type wangTile struct {
		ID     int    `xml:"tileid,attr"`
		WangID string `xml:"wangid,attr"`
	}
	var file struct {
		Count int `xml:"tilecount,attr"`
		Sets  []struct {
			Name    string     `xml:"name,attr"`
			Type    string     `xml:"type,attr"`
			First   int        `xml:"tile,attr"`
			Colours []struct{} `xml:"wangcolor"`
			Tiles   []wangTile `xml:"wangtile"`
		} `xml:"wangsets>wangset"`
	}
	data, err := fs.ReadFile(assets.Files(), "tileset/dungeon.tsx")
	must(t, err)
	must(t, xml.Unmarshal(data, &file))
	if len(file.Sets) == 0 {
		t.Fatal("the tileset has no terrain sets")
	}
	for _, set := range file.Sets {
		var want []wangTile
		for sides := 1; sides < 16; sides++ {
			joins := func(side board.Facing) int { return sides >> side & 1 }
			id := fmt.Sprintf("%d,0,%d,0,%d,0,%d,0",
				joins(board.North), joins(board.East), joins(board.South), joins(board.West))
			want = append(want, wangTile{set.First + sides, id})
		}
		if set.Type != "edge" || len(set.Colours) != 1 || set.First+16 > file.Count || !slices.Equal(set.Tiles, want) {
			t.Errorf("the set %s is %+v", set.Name, set)
		}
	}
}
