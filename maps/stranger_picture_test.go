package maps_test

import (
	"slices"
	"strings"
	"testing"

	"unseen/board"
)

// These are about what the picture of a stranger's map adds to its conventions.

// as has other letters for some, which are given in pairs.
func (s sketch) as(pairs ...string) sketch {
	return strings.Split(strings.NewReplacer(pairs...).Replace(strings.Join(s, "\n")), "\n")
}

// inMargin lies at the top left of a larger map that has no more tiles.
func (s sketch) inMargin() (wider sketch) {
	for _, row := range s {
		wider = append(wider, row+strings.Repeat(" ", 2*len(row)))
	}
	return append(wider, slices.Repeat(sketch{strings.Repeat(" ", len(wider[0]))}, 2*len(s))...)
}

// cavern has a gap in its wall, and a hole in its floor.
var cavern = sketch{
	"________________________",
	"________________________",
	"__############__________",
	"__#..........#__________",
	"__#..........#__________",
	"__#.....____.#__________",
	"__#.....____.#__________",
	"__#.....____.#__________",
	"__#..........#__________",
	"__####.#######__________",
	"________________________",
	"________________________",
}

func TestFloorEndsAtDarknessWhereverThatLies(t *testing.T) {
	hasGround(t, cavern.walled().ground(t), cavern.as("_", "#"))
	hasGround(t, cavern.inMargin().walled().ground(t), cavern.inMargin().as("_", "#", " ", "#"))
}

func TestDarknessThatIsShutOutIsLeftAlone(t *testing.T) {
	sealed := house.as("g", "_")
	hasGround(t, sealed.walled().ground(t), house.as("g", "."))
}

func TestRockThatIsFencedNearlyAllRoundIsWall(t *testing.T) {
	// The collisions lie on the green itself, and one was forgotten.
	fence := house.with('g', sq(6, 7))
	hasGround(t, house.as("#", "g").drawn("", fence.layer("Collision", "#")).hiding("Collision").ground(t),
		house.as("g", "#"))
}

// hiding has a layer hidden.
func (f files) hiding(name string) files {
	f["map.tmx"] = strings.Replace(f["map.tmx"], `name="`+name+`"`, `visible="0" name="`+name+`"`, 1)
	return f
}

func TestAnEditOpensNoLeak(t *testing.T) {
	dark, breach := house.as("g", "_"), sq(6, 7)
	hasGround(t, dark.walled().ground(t, "auto", "floor=@6:7"), house.as("g", "#").with('.', breach))
	hasGround(t, dark.walled().ground(t, "auto", "floor=@6:7-6:8"), house.as("g", "#").with('.', breach, sq(6, 8)))
}

func TestAHatchTunnelsIntoNoDarkness(t *testing.T) {
	s := house.as("g", "_")
	g := s.walled(s.with('+', sq(3, 3)).layer("Doors", "+")).ground(t)
	if g.Reach.Has(sq(0, 0)) {
		t.Errorf("the ground is\n%s", strings.Join(g.Grid.Rows(), "\n"))
	}
}

func TestAWallThatBreaksIsADoor(t *testing.T) {
	hasGround(t, twoRooms.walled(group(`name="breakableWalls"`, on("", gap))).ground(t), shut.with('+', gap))
}

func TestTilesThatSayWhatTheyAre(t *testing.T) {
	s := house.as(".", " ").with('s', sq(5, 4))
	g := s.drawn(`<tile id="1">` + props("tile=Wall") + `</tile><tile id="2">` + props("tile=Roof") +
		`</tile><tile id="4">` + props("entity=player") + `</tile>`).ground(t)
	hasGround(t, g, house.as("g", "#"))
	if !slices.Equal(g.Start, []board.Square{sq(5, 4)}) {
		t.Errorf("the start is %v", g.Start)
	}
	hasGround(t, twoRooms.drawn(`<tile id="1">`+props("block=true")+`</tile>`).ground(t), twoRooms)
}

func TestWallsAreGuessedRoundPropsThatCollide(t *testing.T) {
	barrels := []board.Square{sq(3, 3), sq(5, 3), sq(7, 3), sq(4, 8), sq(6, 8), sq(8, 8)}
	s := cavern.as("_", "g").with('#', sq(6, 9)).with('.', sq(8, 5), sq(9, 5), sq(10, 5), sq(8, 6), sq(9, 6), sq(10, 6))
	s = s.with('s', barrels...)
	folder := s.drawn(`<tile id="4">` + props("solid=true") + `</tile>`)
	g := folder.ground(t)
	hasGround(t, g, s.as("g", "#", "s", "#"))
	if !g.Guessed || folder.ground(t, "auto", "none").Guessed {
		t.Errorf("the guess is not owned to, or cannot be switched off")
	}
	field := s.as("#", "g", ".", "g")
	hasGround(t, field.drawn(`<tile id="4">`+props("solid=true")+`</tile>`).ground(t), field.as("g", ".", "s", "#"))
}

func TestWhatAGuessMakesOfAPicture(t *testing.T) {
	small := sketch{"________________________________"}
	small = slices.Concat(slices.Repeat(small, 12), sketch{
		"____________######______________",
		"____________#....#______________",
		"____________#....#______________",
		"____________#....#______________",
		"____________######______________",
	}, slices.Repeat(small, 12))
	steps := sketch{
		"################",
		"#.....####.....#",
		"#.....ssss.....#",
		"#.....ssss.....#",
		"#.....####.....#",
		"#.....####.....#",
		"################",
	}
	maze := sketch{
		"###########",
		"#.#.....#.#",
		"#.#.###.#.#",
		"#...#.....#",
		"###########",
	}
	for name, test := range map[string]struct{ drawing, want sketch }{
		"a small room in much darkness": {small, small.as("_", "#")},
		"a margin unused":               {house.inMargin(), house.inMargin().as("g", "#", " ", "#")},
		"walls round no floor":          {twoRooms.as(".", " "), twoRooms},
		"a maze of narrow ways":         {maze, maze},
		"stairs between rooms":          {steps, steps.as("s", ".")},
		"walls much like the floor":     {oneHall.as("#", ","), oneHall},
	} {
		t.Run(name, func(t *testing.T) { hasGround(t, test.drawing.drawn("").ground(t), test.want) })
	}
}

func TestVariantsOfAFreeTileAreFree(t *testing.T) {
	s := twoRooms.with(',', gap)
	hasGround(t, s.drawn("", s.layer("Walls", "")).ground(t), twoRooms)
}

func TestNamelessFencesAmongOtherObjects(t *testing.T) {
	things := group(`name="Sprites"`, append(frame, partition, on(`name="bat"`, sq(8, 2)))...)
	hasGround(t, twoRooms.drawn("", things).ground(t), twoRooms)
}

func TestTheEdgeOfAWallClosesNoPassageAlongIt(t *testing.T) {
	shaped := func(edge string) files {
		s := twoRooms.with('=', gap)
		tiles := `<tile id="1">` + group("", box("", 0, 0, 8, 8)) + `</tile><tile id="7">` + group("", edge) + `</tile>`
		return s.drawn(tiles, s.layer("Collision", "#="))
	}
	hasGround(t, shaped(box("", 0, 6, 8, 2)).ground(t), twoRooms)
	hasGround(t, shaped(box("", 6, 0, 2, 8)).ground(t), shut)
}

func TestWallsThatFaceNoTilesHaveAnUndrawnFloor(t *testing.T) {
	s := slices.Repeat(sketch{" # # # # # # # # # # "}, 9).with('s', sq(0, 0))
	hasGround(t, s.walled().ground(t), s.as(" ", ".", "s", "."))
}

func TestAGuessTakesTheGroundUnderTheStartForFloor(t *testing.T) {
	s := sketch{
		"##################",
		"#....#ggggggggggg#",
		"#....#ggggggggggg#",
		"######ggggggggggg#",
		"######ggggggggggg#",
		"##################",
	}
	g := s.drawn("", group("", on(`name="player"`, sq(2, 2)))).ground(t)
	if g.Grid.At(sq(2, 2)) != board.Floor || g.Grid.At(sq(5, 2)) != board.Wall {
		t.Errorf("the ground is\n%s", strings.Join(g.Grid.Rows(), "\n"))
	}
}

func TestFloorOnALayerOfWallsPartsNoRooms(t *testing.T) {
	corner := sq(10, 1)
	painted := twoRooms.as(".", " ").with('.', gap, corner)
	hasGround(t, twoRooms.drawn("", painted.layer("Walls", "")).ground(t), twoRooms.with('#', corner))
}

func TestAnOddTileIsTheDoorOfASmallRoom(t *testing.T) {
	s := sketch{
		"################",
		"#...........#..#",
		"#...........+..#",
		"#...........#..#",
		"#...........#..#",
		"################",
	}
	hasGround(t, s.drawn("", s.layer("Walls", "#+")).ground(t), s)
}
func TestObjectsAreTakenAloneWhereTilesWouldLeaveNoFloor(t *testing.T) {
	shapes := `<tile id="0">` + group("", box("", 0, 0, 8, 8)) + `</tile><tile id="1">` + group("", box("", 0, 0, 8, 8)) + `</tile>`
	hasGround(t, twoRooms.drawn(shapes, collisions(append(frame, partition)...)).ground(t), twoRooms)
	if g := twoRooms.drawn(shapes, collisions(on("", sq(2, 2)))).ground(t); !g.Guessed {
		t.Errorf("one prop is taken for all the walls")
	}
}

func TestAFloorOfCoinsHasNoGaps(t *testing.T) {
	s := twoRooms.with(' ', sq(4, 5), gap, sq(6, 5))
	hasGround(t, s.as(".", "c").walled().ground(t), twoRooms)
	hasGround(t, s.walled().ground(t), s.as(" ", "#"))
}

func TestAMapThatDrawsOnlyWallsHasThemAll(t *testing.T) {
	hasGround(t, twoRooms.as(".", " ").drawn("", collisions(frame...)).ground(t), twoRooms)
}

func TestAnArchThatDoesNotCollideIsOpenWhereverItLeads(t *testing.T) {
	arched := twoRooms.with('s', sq(5, 2))
	walls := collisions(append(frame, on("", sq(5, 1)), box("", 40, 24, 8, 16))...)
	hasGround(t, twoRooms.drawn("", arched.layer("Walls", "#s"), walls).ground(t), arched.as("s", "."))
	hasGround(t, twoRooms.walled(walls).ground(t), twoRooms)
}

func TestNoGapIsOpenedThroughAThinWall(t *testing.T) {
	hasGround(t, shut.walled(collisions(append(frame, box("", 40, 8, 2, 40))...)).ground(t), shut)
}

func TestLinesRoundAFloorTakeNoneOfIt(t *testing.T) {
	cave := sketch{
		"__________",
		"_.._______",
		"_..____.._",
		"_.______._",
		"_.._____._",
		"__......._",
		"__________",
	}
	outline := line("8,8 24,8 24,24 16,24 16,32 24,32 24,40 64,40 64,24 56,24 56,16 72,16 72,48 16,48 16,40 8,40 8,8")
	things := group("", on(`name="start"`, sq(1, 1)), on(`name="music"`, sq(9, 0)))
	g := cave.as("_", "g").drawn("", collisions(outline), things).ground(t)
	for y, row := range cave {
		for x, letter := range row {
			if g.Reach.Has(sq(x, y)) != (letter == '.') {
				t.Fatalf("at [%d, %d] the ground is\n%s", x, y, strings.Join(g.Grid.Rows(), "\n"))
			}
		}
	}
}

func TestMarkersAmongCollisionsAreNoWalls(t *testing.T) {
	bat := `<object x="20" y="20">` + props("name=Bat") + `<point/></object>`
	pillar := `<object x="28" y="28"><point/></object>`
	hasGround(t, oneHall.walled(collisions(bat, pillar)).ground(t), oneHall.with('#', sq(3, 3)))
}

func TestAnEditSpreadsFromEverySquareOfItsBox(t *testing.T) {
	s := oneHall.with('g', sq(2, 2), sq(8, 4)).with('s', sq(3, 2), sq(9, 4))
	for _, edit := range []string{"wall=like@2:2-3:2", "wall=tile@2:2-3:2"} {
		hasGround(t, s.walled().ground(t, "auto", edit), s.as("g", "#", "s", "#"))
	}
}

func TestLargeTilesOnAFineGridFillTheirSquares(t *testing.T) {
	var laid, want sketch
	for _, row := range twoRooms {
		laid = append(laid, strings.Repeat(" ", 2*len(row)), sketch{row}.as(".", ". ", "#", "# ")[0])
		want = append(want, slices.Repeat(sketch{row}.as(".", "..", "#", "##"), 2)...)
	}
	folder := laid.walled()
	folder["map.tmx"] = strings.Replace(folder["map.tmx"], `tilewidth="8" tileheight="8"`, `tilewidth="4" tileheight="4"`, 1)
	hasGround(t, folder.ground(t), want)
	hasGround(t, folder.ground(t, "Walls"), want)
}
