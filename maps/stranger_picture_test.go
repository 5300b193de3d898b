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
	for name, test := range map[string]struct{ drawing, want sketch }{
		"a small room in much darkness": {small, small.as("_", "#")},
		"a margin unused":               {house.inMargin(), house.inMargin().as("g", "#", " ", "#")},
		"walls round no floor":          {twoRooms.as(".", " "), twoRooms},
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
	things := group(`name="Sprites"`, on(`name="bat"`, sq(8, 2)), box("", 0, 0, 96, 8), box("", 0, 48, 96, 8),
		box("", 0, 0, 8, 56), box("", 88, 0, 8, 56), box("", 40, 8, 8, 32))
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
