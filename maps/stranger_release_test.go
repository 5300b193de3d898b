package maps_test

import (
	"hash/crc32"
	"slices"
	"strings"
	"testing"

	"unseen/board"
	"unseen/maps"
)

// These hold that a map which the first release read rightly reads the same.

func TestPublicMapsReadAsInTheFirstRelease(t *testing.T) {
	// The sums are of the first release's own grids, with exits as floor. They must never be made again.
	sums := map[string]uint32{
		"kenney-tiny-dungeon/Tiled/sampleMap.tmx":         0x6581c7e8,
		"dawnlike-dungeon/Examples/Dungeon.tmx":           0x960a4ed6,
		"dungeons-of-lua/dungeon.tmx":                     0x7879d4f8,
		"tetraforce-dungeon/maps/dungeon.tmx":             0x4e197978,
		"stolen-crown-dungeon/tmx/dungeon.tmx":            0xf3c1e601,
		"phaser-dungeon/tilemaps/demo.tmx":                0x54d2b181,
		"phaser-industrial-json/tilemaps/platformer.json": 0x3b943ceb,
		"tiled-perspective-walls/perspective_walls.tmx":   0x4da42440,
		"tiled-outside/orthogonal-outside.tmx":            0x646f1f60,
		"rs-templates/templates/example.tmx":              0xf60f0d17,
		"rs-infinite/tiled_base64_zlib_infinite.tmx":      0x507ba0b8,
		"rs-zstd/tiled_base64_zstandard.tmx":              0xfae433f4,
		"rs-groups/tiled_group_layers.tmx":                0x3c937c1e,
		"gotiled-tile-objects/test_render_objects.tmx":    0x3044c52e,
	}
	for _, public := range publicMaps {
		m, _ := openPublic(t, public.path)
		a, _, err := m.Adventure(maps.Options{Walls: wallsOf(public.walls)})
		must(t, err)
		grid := strings.ReplaceAll(strings.Join(a.Grid.Rows(), "\n"), ">", ".")
		if crc32.ChecksumIEEE([]byte(grid)) != sums[public.path] {
			t.Errorf("%s has changed, to\n%s", public.path, grid)
		}
	}
}

func TestWhatAnAuthorMarkedIsLeftAsItIs(t *testing.T) {
	nook := oneHall.with('.', sq(4, 0))
	rocks := oneHall.with('#', sq(4, 2), sq(5, 3))
	doors := twoRooms.drawn("", twoRooms.layer("Walls", "#"))
	doors["map.tmx"] = strings.Replace(doors["map.tmx"], "</tileset>", "</tileset>"+
		`<tileset firstgid="17" name="Door0" tilewidth="8" tileheight="8"><image source="sheet.png"/></tileset>`+
		group("", box(`gid="17"`, 40, 48, 8, 8)), 1)
	// What is outside the house runs out into darkness, but the party never gets there.
	island := slices.Concat(oneHall, oneHall[:1], sketch{"gggggggggggg", "gggggggggggg", "gggggggggggg"}, slices.Repeat(sketch{"____________"}, 3))
	ledge := slices.Clone(oneHall)
	ledge[1] = "####==######"
	for name, test := range map[string]struct {
		folder files
		want   sketch
	}{
		"a nook with no collision": {oneHall.drawn("", nook.layer("Collision", "#")).hiding("Collision"), nook},
		"a prop between the centres": {oneHall.walled(collisions(box("", 27, 21, 10, 6))),
			oneHall.with('#', sq(4, 3))},
		"a slim prop":                      {oneHall.walled(collisions(box("", 25, 22, 16, 3))), oneHall.with('#', sq(4, 2))},
		"rock that is shut out":            {island.walled(), island.as("g", ".", "_", ".")},
		"a start on dark ground":           {cavern.walled(group("", on(`name="start"`, sq(20, 5)))), cavern.as("_", ".")},
		"props corner to corner":           {oneHall.walled(collisions(box("", 35, 19, 2, 2), box("", 43, 27, 2, 2))), rocks},
		"a picture of a door on the floor": {doors, twoRooms},
		"a wall's top that does not collide": {
			ledge.drawn(`<tile id="1">`+props("collides=true")+`</tile>`, ledge.layer("Walls", "#=")),
			ledge.as("=", "#"),
		},
	} {
		t.Run(name, func(t *testing.T) { hasGround(t, test.folder.ground(t), test.want) })
	}
	hasGround(t, twoRooms.walled(group("", on(`name="start"`, sq(1, 1)), on(`name="exit"`, sq(9, 0)))).ground(t),
		twoRooms.with(byte(board.Exit), sq(9, 1)))
}
