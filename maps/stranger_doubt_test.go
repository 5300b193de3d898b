package maps_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"unseen/board"
	"unseen/maps"
)

// These are about when a reading is doubted, and when it is not.

// pool is a hall with water in it, and hole one with darkness.
var (
	pool = oneHall.with('g', sq(3, 2), sq(4, 2), sq(5, 2), sq(3, 3), sq(4, 3), sq(5, 3))
	hole = pool.as("g", "_")
)

func TestADoubtfulReadingSaysSo(t *testing.T) {
	rock := collisions(on("", sq(3, 3)))
	floating := sketch{"        ", " ...... ", " ...... ", " ...... ", " ...... ", "        "}
	half := twoRooms.with('=', divider...).layer("Walls", "#")
	sideless := slices.Concat(oneHall[:6], sketch{"#..........#"})
	village := slices.Concat(house[:8], slices.Repeat(sketch{"gssssssssssssssssssg"}, 3), house[11:])
	field := slices.Repeat(sketch{strings.Repeat(".", 48)}, 48)
	fences := collisions(line("8,8 376,8 376,376 8,376 8,8"), line("64,64 168,64 168,168 64,168 64,64"))
	unfenced := slices.Concat(cavern[:9], cavern[10:])
	for name, test := range map[string]struct {
		folder files
		says   string
	}{
		"only a rock collides":  {twoRooms.drawn("", rock), "the walls enclose nothing"},
		"nothing round a floor": {floating.drawn("", rock), "the walls enclose nothing"},
		"a side with no wall":   {sideless.walled(), "walk off the edge of the map at [1, 6]"},
		"a side in darkness":    {unfenced.walled(), "walk off the edge"},
		"a gap on a lawn":       {house.with('.', sq(6, 7)).walled(), "off the edge of the map, by way of [6, 7]"},
		"a room shut off":       {shut.walled(), "20 of 45 squares of floor are cut off from the party, as at [1, 1]"},
		"a large part shut off": {field.drawn("", fences), "cut off"},
		"a wall left unmarked":  {twoRooms.drawn("", half), "taken as floor at [5, 1]"},
		"a start in the rock": {house.with('#', sq(0, 1), sq(1, 0), sq(1, 1), sq(2, 0), sq(2, 1), sq(0, 2), sq(1, 2)).
			walled(group("", on(`name="start"`, sq(0, 0)))), "no room for a party"},
		"a door among the walls": {shut.with('+', gap).drawn("", shut.with('+', gap).layer("Walls", "#+")),
			"its look alone, at [5, 5]"},
		"a village and no start":    {village.walled(), "names no start"},
		"a hole that nothing names": {hole.walled(), "may be a hole is taken as floor at [3, 2]"},
	} {
		t.Run(name, func(t *testing.T) {
			_, report := test.folder.adventure(t)
			mentions(t, fmt.Errorf("%q", report.Doubts), test.says)
			warns(t, report, test.says, "--walls")
		})
	}
	_, report := shut.drawn("").adventure(t, "2")
	warns(t, report, "cut off")
	closet := oneHall.with('#', sq(3, 1), sq(3, 2), sq(3, 3), sq(3, 4), sq(3, 5)).with('.', sq(11, 3))
	_, report = closet.walled().adventure(t, "auto", "start=@1:1")
	warns(t, report, "cut off from the start that was chosen")
}

func TestASoundReadingIsNotDoubted(t *testing.T) {
	lined := oneHall.with('#', sq(1, 1), sq(2, 1), sq(3, 1), sq(4, 1), sq(5, 1))
	pillar := sketch{
		"gggggggggggggggg",
		"g##############g",
		"g#............#g",
		"g#...######...#g",
		"g#...#gggg#...#g",
		"g#...#gggg#...#g",
		"g#...#gggg#...#g",
		"g#...######...#g",
		"g#............#g",
		"g##############g",
		"gggggggggggggggg",
	}
	for name, folder := range map[string]files{
		"a plain lawn round a house":  house.walled(),
		"a pocket of the outside":     pillar.walled(),
		"the top of a wall":           slices.Concat(sketch{"############", "#ssssssssss#"}, twoRooms).walled(),
		"slack along a wall":          lined.drawn("", oneHall.layer("Collision", "#")),
		"a fence on the border":       oneHall.as("#", ".").drawn("", collisions(line("0,0 96,0 96,56 0,56 0,0"))),
		"a dark floor":                oneHall.as(".", "_").walled(),
		"shallow water":               oneHall.walled(pool.layer("shallow water", "g")),
		"water all over":              oneHall.walled(oneHall.as(".", "g").layer("Water", "g")),
		"water that collides in part": oneHall.walled(pool.layer("Water", "g"), collisions(on("", sq(4, 2)))),
	} {
		if doubts := folder.ground(t).Doubts; len(doubts) > 0 {
			t.Errorf("%s: the doubts are %q", name, doubts)
		}
	}
}

func TestAPassageOffTheMapIsOnlyNoted(t *testing.T) {
	_, report := twoRooms.with('.', sq(11, 3)).walled().adventure(t)
	mentions(t, fmt.Errorf("%q", report.Notes), "walk off the edge of the map by a passage, at [11, 3]")
	if len(report.Doubts) > 0 {
		t.Errorf("the doubts are %q", report.Doubts)
	}
}

func TestWaterAndDropsAreFloorUntilThePlayerSays(t *testing.T) {
	for name, folder := range map[string]files{
		"a layer":           oneHall.walled(pool.layer("Water", "g")),
		"a tile's class":    pool.drawn(`<tile id="2" type="Lava"/>`, pool.layer("Walls", "#")),
		"a tile's property": pool.drawn(`<tile id="2">`+props("isHole=true")+`</tile>`, pool.layer("Walls", "#")),
		"a shape":           pool.walled(group("", box(`name="chasm"`, 24, 16, 24, 16))),
		"under the floor":   oneHall.walled(oneHall.as(".", "g").layer("Water", "g"), pool.layer("Land", ".")),
	} {
		t.Run(name, func(t *testing.T) {
			g, mended := folder.ground(t), folder.ground(t, "auto", "pit=like@3:2")
			hasGround(t, g, oneHall)
			mentions(t, fmt.Errorf("%q", g.Doubts), "water or a drop is taken as floor", "[3, 2]")
			hasGround(t, mended, pool.as("g", "~"))
			if len(mended.Doubts) > 0 {
				t.Errorf("once it is mended, the doubts are %q", mended.Doubts)
			}
		})
	}
}

func TestThinWallsThatCloseAPassageAreDoubted(t *testing.T) {
	var lines []string
	for i, x := range []int{32, 40, 48, 56} {
		lines = append(lines, line(fmt.Sprintf("%d,%d %[1]d,%[3]d", x, 8+8*(i%2), 40+8*(i%2))))
	}
	_, report := oneHall.walled(collisions(lines...)).adventure(t)
	warns(t, report, "thin walls stand too close")
}

func TestTilesThatAreShutOnOneSide(t *testing.T) {
	tiles := `<tile id="4">` + props("ge_collide_left=true") + `</tile><tile id="5">` + props("wallSouth=true") + `</tile>`
	field := oneHall.as("#", ".")
	g := field.with('s', divider...).drawn(tiles).ground(t)
	if !slices.Equal(g.Grid.Find(board.Wall), divider) {
		t.Errorf("the ground is\n%s", strings.Join(g.Grid.Rows(), "\n"))
	}
	// One way winds through every square.
	maze := slices.Repeat(sketch{"+++++++++++.", ".+++++++++++"}, 5)
	_, report, _ := maze.drawn(tiles).open(t).Adventure(maps.Options{})
	warns(t, report, "cannot be played as it is drawn")
}
