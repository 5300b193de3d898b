package maps_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"unseen/assets"
	"unseen/board"
	"unseen/game"
	"unseen/maps"
)

// foreign is a row of six squares with no terrain, and a hero at its left end.
func foreign(tiles, layers string) files {
	return small(6, 1, tileset(tiles)+`<tileset firstgid="17" name="Wall Tiles" tilewidth="8" tileheight="8"><image source="sheet.png"/></tileset>`+
		layer(`name="base"`, "1,1,1,1,1,1")+layers+group("", point("hero", 0, 0)))
}

func TestLayerNamesThatMarkWalls(t *testing.T) {
	for name, marks := range map[string]bool{
		"wall": true, " WALLS ": true, "base_wall": true, "Walls level 2": true, "wallLayer": true, "collisionlayer": true, "Collisions": true,
		"Collidable": true, "obstacles": true, "Blocking": true, "solid": true, "Solids2": true, "bounds": true, "GroundCollision": true,
		"nonblocking": false, "non-blocking": false, "NonBlocking": false, "no_collision": false, "nocollision": false, "noncollidable": false,
		"not solid": false, "wallpaper": false, "swallows": false, "consolidated": false, "floor and walls": false, "wall shadows": false,
	} {
		a, report, err := foreign("", layer(`visible="0" name="`+name+`"`, "0,0,2,0,0,0")).open(t).Adventure(maps.Options{})
		if !marks {
			if !errors.Is(err, maps.ErrNoWalls) {
				t.Errorf("%q marks walls, or fails: %v", name, err)
			}
			continue
		}
		must(t, err)
		hasGrid(t, a, "..#...")
		if !strings.Contains(report.Walls[0], strings.TrimSpace(name)) {
			t.Errorf("%q is not reported in %q", name, report.Walls)
		}
	}
}

func TestWallConventions(t *testing.T) {
	shape := func(id, object string) string { return `<tile id="` + id + `">` + group("", object) + `</tile>` }
	things := layer(`name="things"`, "0,2,3,0,0,0")
	tests := []struct{ name, tiles, layers, want, says string }{
		{"a true property", `<tile id="1">` + props("Collides=true") + `</tile><tile id="2">` + props("collides=false") + `</tile>`, things, ".#....", "collides"},
		{"a layer's property", "", strings.Replace(things, "<data", props("isSolid=1")+"<data", 1), ".##...", "things"},
		{"false beats a layer's name", `<tile id="2">` + props("solid=false") + `</tile>`, layer(`name="walls"`, "0,2,3,0,0,0"), ".#....", "walls"},
		{"a group's name", "", `<group name="Collision">` + things + `</group>`, ".##...", "Collision"},
		{"a shape over the centre", shape("1", `<object x="2" y="2" width="4" height="4"/>`) + shape("2", `<object width="8" height="3"/>`), things, ".#....", "collision shapes"},
		{"round and cornered shapes", shape("1", `<object x="1" y="1" width="6" height="6"><ellipse/></object>`) + shape("2", `<object><polygon points="0,0 7,0 0,7"/></object>`), things, ".#....", "shapes"},
		{"a shape flips with its tile", shape("1", `<object x="8" width="8" height="8"/>`), layer("", "0,2,0,0,0,2147483650"), "..#.#.", "shapes"},
		{"a tile object's shape", shape("1", `<object width="8" height="8"/>`), group("", `<object gid="2" x="24" y="8"/>`), "...#..", "shapes"},
		{"objects by layer", "", group(`name="collision"`, `<object x="9" width="14" height="8"/>`), ".##...", "collision"},
		{"objects by name and class", "", group("", `<object name="blocker" gid="2" x="8" y="8"/><object type="Wall" x="24" width="8" height="8"/><object name="tree" x="32" width="8" height="8"/>`), ".#.#..", "blocker"},
		{"a tileset's name", "", layer("", "0,0,17,2,0,0"), "..#...", "Wall Tiles"},
		{"the level's frame is no wall", "", layer(`name="walls"`, "0,2,0,0,0,0") + group("", `<object name="bounds" width="48" height="8"/>`), ".#....", "walls"},
		{"another game's terrain", `<tile id="0">` + props("terrain=grass") + `</tile>`, layer(`name="walls"`, "0,2,0,0,0,0"), ".#....", "walls"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			a, report := foreign(test.tiles, test.layers).adventure(t)
			hasGrid(t, a, test.want)
			mentions(t, errors.New(strings.Join(report.Walls, ", ")), test.says)
		})
	}
}

func TestNamingTheWalls(t *testing.T) {
	folder := foreign("", layer(`name="Trees"`, "0,2,3,2147483650,0,0")+layer(`name="5"`, "0,0,0,0,5,0")+group(`name="rocks"`, `<object gid="4" x="40" y="8"/>`))
	m := folder.open(t)
	_, _, err := m.Adventure(maps.Options{})
	if mentions(t, err, "--walls", `"Trees"`, "1 ×6", "2 ×2"); !errors.Is(err, maps.ErrNoWalls) {
		t.Errorf("got %v", err)
	}
	for answer, want := range map[string]string{
		"trees": ".###..", "2": ".#.#..", "3,4": "..#..#", "2-3": ".###..", "stone:2": "..#...", "rocks": ".....#", "#5": "....#.", "none": "......",
	} {
		a, _ := folder.adventure(t, strings.Split(answer, ",")...)
		hasGrid(t, a, want)
	}
	_, _, err = m.Adventure(maps.Options{Walls: []string{"Tress"}})
	mentions(t, err, `did you mean "Trees"?`)
	_, report := folder.adventure(t, "12")
	warns(t, report, `"12"`)
	for x, want := range map[int][]string{-1: nil, 0: {"1"}, 3: {"2", "1"}, 4: {"#5", "1"}, 5: {"4", "1"}} {
		if got := m.TilesAt(board.Square{X: x}); !slices.Equal(got, want) {
			t.Errorf("the tiles at %d are %q, want %q", x, got, want)
		}
	}
}

func TestAnotherGamesPiecesOnlyWarn(t *testing.T) {
	row := "1,1,1,1,1,1,1,1,1,1,2,1"
	folder := small(12, 3, props("level=forest", "goal=Find the key")+tileset(`<tile id="1">`+props("collides=true")+`</tile>`)+layer("", row, row, row)+group("",
		point("enemy", 9, 0, "kind=slime", "health=30", "facing=left"), point("enemy", 10, 0), point("enemy", 11, 1, "kind=bat"), point("enemy", 40, 1),
		point("chest", 9, 2, "item=rupee"), point("door", 5, 0, "lock=3"), point("doors", 1, 1), point("exit", 11, 0)))
	a, report := folder.adventure(t)
	warns(t, report, "slime", "rupee", "stocked")
	if first := a.Enemies[0]; !report.Stocked || len(a.Starts) != 4 || first.At.X != 9 || first.Health != 1 || len(a.Chests) != 1 || len(a.Doors) != 1 {
		t.Errorf("got %+v", a)
	}
	inOneArea(t, a)
}

// inOneArea checks that the figures and the exits can all be reached by the party.
func inOneArea(t *testing.T, a game.Adventure) {
	t.Helper()
	open := a.Grid.With(board.Floor, a.Grid.Find(board.Door)...)
	var area board.Set
	open.Connected(&area, a.Starts[0].At.Base())
	things := a.Grid.Find(board.Exit)
	for _, s := range a.Starts {
		things = append(things, s.At)
	}
	for _, e := range a.Enemies {
		things = append(things, e.At)
	}
	for _, at := range things {
		if !area.Has(at) {
			t.Errorf("%v is cut off from the party", at)
		}
	}
}

func wallsOf(answer string) []string {
	return strings.FieldsFunc(answer, func(r rune) bool { return r == ',' })
}

func TestPublicMapsAreStocked(t *testing.T) {
	for _, public := range publicMaps {
		t.Run(public.path, func(t *testing.T) {
			m, _ := openPublic(t, public.path)
			if _, _, err := m.Adventure(maps.Options{}); errors.Is(err, maps.ErrNoWalls) != (public.walls != "") {
				t.Errorf("with no walls named, got %v", err)
			}
			var previous game.Adventure
			for seed := range uint64(5) {
				o := maps.Options{Walls: wallsOf(public.walls), Seed: seed}
				a, report, err := m.Adventure(o)
				must(t, err)
				_, err = game.New(a, game.Setup{Library: assets.Library()})
				must(t, err)
				inOneArea(t, a)
				if !report.Stocked || len(a.Starts) != 4 || len(a.Enemies) < 2 || a.Timer > 100 {
					t.Errorf("seed %d stocks %+v", seed, a)
				}
				if again, _, _ := m.Adventure(o); !sameAdventure(a, again) {
					t.Errorf("seed %d stocks differently the second time", seed)
				}
				if seed > 0 && sameAdventure(a, previous) {
					t.Errorf("seed %d stocks as the one before", seed)
				}
				previous = a
			}
		})
	}
}

func sameAdventure(a, b game.Adventure) bool {
	rows := slices.Equal(a.Grid.Rows(), b.Grid.Rows())
	a.Grid, b.Grid = nil, nil
	return rows && reflect.DeepEqual(a, b)
}

func TestStockingServesTheMapsOwnGoal(t *testing.T) {
	for _, goal := range game.GoalClear.Values() {
		for _, row := range []string{"1,1", "1,1,1", "1,1,1,1,1,1,1,1,1,1,1,1"} {
			a, report := small(strings.Count(row, "1"), 1, props("goal="+string(goal))+terrains+layer("", row)).adventure(t)
			if a.Goal != goal || len(report.Warnings) != 1 {
				t.Errorf("on %s the goal %s became %s, with the warnings %q", row, goal, a.Goal, report.Warnings)
			}
		}
	}
}
