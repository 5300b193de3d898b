package maps_test

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"unseen/board"
	"unseen/game"
	"unseen/maps"
)

// These maps are drawn as other games' are: in squares of 8 pixels, with no terrain.

// The tiles of the stranger's sheet, by their letters in a sketch. A space is no tile, and c is a coin.
const strangersTiles = ".#g_s+,=c"

func strangersSheet() string {
	colours := []color.RGBA{
		{200, 170, 120, 255}, {70, 70, 110, 255}, {40, 140, 50, 255}, {5, 5, 5, 255},
		{150, 90, 40, 255}, {220, 40, 40, 255}, {196, 167, 118, 255}, {73, 72, 113, 255},
	}
	img := image.NewRGBA(image.Rect(0, 0, 32, 32))
	for i, c := range colours {
		draw.Draw(img, image.Rect(0, 0, 8, 8).Add(image.Pt(i%4*8, i/4*8)), image.NewUniform(c), image.Point{}, draw.Src)
	}
	img.Set(4, 20, color.White)
	return encode(img)
}

// A sketch is a map's squares, a letter each.
type sketch []string

// layer has the tiles of some letters, or with none given of them all.
func (s sketch) layer(name, letters string) string {
	var rows []string
	for _, row := range s {
		var cells []string
		for _, letter := range row {
			id := 1 + strings.IndexRune(strangersTiles, letter)
			if letters != "" && !strings.ContainsRune(letters, letter) {
				id = 0
			}
			cells = append(cells, fmt.Sprint(id))
		}
		rows = append(rows, strings.Join(cells, ","))
	}
	return layer(`name="`+name+`"`, rows...)
}

// drawn is a map that shows the sketch, with what its tileset says of tiles, and more layers.
func (s sketch) drawn(tiles string, layers ...string) files {
	f := small(len(s[0]), len(s), tileset(tiles)+s.layer("Art", "")+strings.Join(layers, ""))
	f["sheet.png"] = strangersSheet()
	return f
}

// walled is drawn with the # of the sketch on a layer of walls too.
func (s sketch) walled(layers ...string) files {
	return s.drawn("", append([]string{s.layer("Walls", "#")}, layers...)...)
}

// withImage has a tile drawn from an image of its own.
func (f files) withImage(id int, name string) files {
	f[name] = sheet(8, 8)
	tile := fmt.Sprintf(`<tile id="%d"><image source="%s"/></tile></tileset>`, id, name)
	f["map.tmx"] = strings.Replace(f["map.tmx"], "</tileset>", tile, 1)
	return f
}

// with has a letter on some squares.
func (s sketch) with(letter byte, squares ...board.Square) sketch {
	s = slices.Clone(s)
	for _, at := range squares {
		s[at.Y] = s[at.Y][:at.X] + string(letter) + s[at.Y][at.X+1:]
	}
	return s
}

func sq(x, y int) board.Square { return board.Square{X: x, Y: y} }

func box(attrs string, x, y, w, h float64) string {
	return fmt.Sprintf(`<object %s x="%v" y="%v" width="%v" height="%v"/>`, attrs, x, y, w, h)
}

func on(attrs string, at board.Square) string {
	return box(attrs, float64(8*at.X), float64(8*at.Y), 8, 8)
}

func line(points string) string           { return `<object><polyline points="` + points + `"/></object>` }
func polygon(points string) string        { return `<object><polygon points="` + points + `"/></object>` }
func collisions(objects ...string) string { return group(`name="Collisions"`, objects...) }

func (f files) ground(t testing.TB, answer ...string) *maps.Ground {
	t.Helper()
	g, err := f.open(t).Ground(answer)
	must(t, err)
	return g
}

func hasGround(t testing.TB, g *maps.Ground, want sketch) {
	t.Helper()
	if got := g.Grid.Rows(); !slices.Equal(got, []string(want)) {
		t.Errorf("the ground is\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

var (
	oneHall = sketch{
		"############",
		"#..........#",
		"#..........#",
		"#..........#",
		"#..........#",
		"#..........#",
		"############",
	}
	divider  = []board.Square{sq(5, 1), sq(5, 2), sq(5, 3), sq(5, 4)}
	gap      = sq(5, 5)
	twoRooms = oneHall.with('#', divider...)
	shut     = twoRooms.with('#', gap)
	// frame is the outer walls of these, as shapes, and partition the divider.
	frame     = []string{box("", 0, 0, 96, 8), box("", 0, 48, 96, 8), box("", 0, 0, 8, 56), box("", 88, 0, 8, 56)}
	partition = box("", 40, 8, 8, 32)
)

func TestWallsDivideWhatTheyDivideInThePicture(t *testing.T) {
	marked := oneHall.with('s', divider...)
	shaped := func(shape string) files {
		return marked.drawn(`<tile id="1">` + group("", box("", 0, 0, 8, 8)) + `</tile><tile id="4">` +
			group("", shape) + `</tile>`)
	}
	const outline = "8,8 40,8 40,40 48,40 48,8 88,8 88,48 8,48"
	for name, folder := range map[string]files{
		"a thin rectangle":           oneHall.walled(collisions(box("", 40, 8, 3, 32))),
		"a thin one on the far side": oneHall.walled(collisions(box("", 46, 8, 2, 32))),
		"short lengths":              oneHall.walled(collisions(box("", 41, 8, 2, 16), box("", 41, 24, 2, 16))),
		"a turned one":               oneHall.walled(collisions(box(`rotation="90"`, 43, 8, 32, 2))),
		"a rectangle of no width":    oneHall.walled(collisions(box("", 42, 8, 0, 32))),
		"a line through the centres": oneHall.walled(collisions(line("44,8 44,40"))),
		"a line between the squares": oneHall.walled(collisions(line("40,40 40,8"))),
		"a line drawn by hand":       oneHall.walled(collisions(line("41,7 42.5,22 41.2,40.6"))),
		"a thin polygon":             oneHall.walled(collisions(polygon("41,8 43,8 43,40 41,40"))),
		"a tile's line":              shaped(line("4,0 4,8")),
		"a tile's thin edge":         shaped(box("", 7, 0, 1, 8)),
		"a slip of the shift key":    oneHall.walled(group(`name="coLLision"`, box("", 40, 8, 8, 32))),
		"another language":           twoRooms.drawn("", twoRooms.layer("Paredes", "#")),
		"an outline round the floor": twoRooms.drawn("", collisions(polygon(outline))),
		"an outline with a slit":     twoRooms.drawn("", collisions(polygon("8,8 41,8 41,40 43,40 43,8 88,8 88,48 8,48"))),
		"a layer that is the floor":  twoRooms.drawn("", twoRooms.layer("Walkable", ".")),
		"an image named for walls":   twoRooms.drawn("").withImage(1, "wall_top.png"),
		"an outline with a hole": twoRooms.drawn("", collisions(polygon("8,8 88,8 88,48 8,48"),
			box("", 40, 8, 8, 32))),
		"shapes that are the floor": twoRooms.drawn("", group(`name="Walkable"`, box("", 8, 8, 32, 40),
			box("", 40, 40, 8, 8), box("", 48, 8, 40, 40))),
		"a layer with a tile for free": twoRooms.drawn("", twoRooms.layer("Collision", "")),
		"nameless shapes that fence":   twoRooms.drawn("", group(`name="Object Layer 1"`, append(frame, partition)...)),
		"a player who collides": twoRooms.drawn(`<tile id="4">`+group("", box("", 0, 0, 8, 8))+`</tile>`,
			twoRooms.layer("Walls", "#"), group("", on(`name="Player" gid="5"`, sq(2, 3)))),
		"a property with no value":     twoRooms.drawn(`<tile id="1">` + props("blocked=") + `</tile>`),
		"a property that names a type": twoRooms.drawn(`<tile id="1">` + props("type=stone wall") + `</tile>`),
		"only the floor is walkable":   twoRooms.drawn(`<tile id="0">` + props("walkable=true") + `</tile>`),
		"a tile that does not collide": twoRooms.with('s', gap).drawn(`<tile id="1">`+props("collides=true")+`</tile>`,
			twoRooms.with('s', gap).layer("Walls", "#s")),
		"collisions that leave a way": shut.walled(collisions(append(frame, partition)...)),
		"stairs over a wall":          shut.walled(shut.with('s', gap).layer("Stairs", "s")),
	} {
		t.Run(name, func(t *testing.T) {
			a, report := folder.adventure(t)
			hasGround(t, folder.ground(t), twoRooms)
			inOneArea(t, a)
			if len(report.Doubts) > 0 {
				t.Errorf("a sound reading has the doubts %q", report.Doubts)
			}
		})
	}
}

func TestALakeIsNoOutline(t *testing.T) {
	lake := collisions(polygon("24,16 64,16 64,40 24,40"))
	g := oneHall.walled(lake).ground(t)
	if g.Grid.At(sq(4, 3)) != board.Wall || g.Grid.At(sq(1, 1)) != board.Floor {
		t.Errorf("the ground is\n%s", strings.Join(g.Grid.Rows(), "\n"))
	}
}

func TestAPolygonInAnOutlineIsSolid(t *testing.T) {
	shapes := collisions(polygon("8,8 88,8 88,48 8,48"), polygon("24,16 64,16 64,40 24,40"))
	if g := oneHall.drawn("", shapes).ground(t); g.Grid.At(sq(4, 3)) != board.Wall || g.Reach.Len() != 35 {
		t.Errorf("the ground is\n%s", strings.Join(g.Grid.Rows(), "\n"))
	}
}

func TestSmallThingsOnTilesAreNoWalls(t *testing.T) {
	stump := `<tile id="4">` + group("", box("", 2, 6, 4, 2)) + `</tile>`
	s := oneHall.with('s', sq(4, 3))
	hasGround(t, s.drawn(stump, s.layer("Walls", "#")).ground(t), oneHall)
}

// A corridor a square wide runs between two rooms, straight or round a bend, wherever it lies on the grid.
func TestThinWallsCloseNoPassageASquareWide(t *testing.T) {
	field := slices.Repeat(sketch{strings.Repeat(".", 24)}, 16)
	dice := rand.New(rand.NewPCG(1, 2))
	for range 60 {
		offset := func() float64 { return float64(dice.IntN(16)) / 2 }
		left, right, bend := 48+offset(), 128+offset(), 80+offset()
		from, to := 24+offset(), 72+offset()
		if dice.IntN(3) == 0 {
			to = from
		}
		upper := fmt.Sprintf("%v,0 %[1]v,%[4]v %[6]v,%[4]v %[6]v,%[5]v %[3]v,%[5]v %[3]v,0",
			left, bend, right, from, to, bend+8)
		lower := fmt.Sprintf("%v,128 %[1]v,%[4]v %[2]v,%[4]v %[2]v,%[5]v %[3]v,%[5]v %[3]v,128",
			left, bend, right, from+8, to+8)
		g := field.drawn("", collisions(line(upper), line(lower))).ground(t, "auto", "start=@1:1")
		if !g.Reach.Has(sq(22, 14)) || g.Reach.Has(sq(13, 0)) || g.Reach.Has(sq(9, 15)) {
			t.Fatalf("between %s and %s the ground is\n%s", upper, lower, strings.Join(g.Grid.Rows(), "\n"))
		}
	}
}

func TestASlantingPassageStaysOpen(t *testing.T) {
	field := slices.Repeat(sketch{strings.Repeat(".", 14)}, 14)
	// The banks are a square apart, and cover every centre but those on the diagonal.
	banks := collisions(polygon("21.7,16 96,90.3 112,90.3 112,0 21.7,0"),
		polygon("16,21.7 90.3,96 90.3,112 0,112 0,21.7"))
	if g := field.drawn("", banks).ground(t, "auto", "start=@0:0"); !g.Reach.Has(sq(13, 13)) {
		t.Errorf("the ground is\n%s", strings.Join(g.Grid.Rows(), "\n"))
	}
}

func TestDoorsByClassOrName(t *testing.T) {
	door := shut.with('+', gap)
	for name, folder := range map[string]files{
		"a layer of gates that collide": twoRooms.walled(group(`name="GateCollision"`, on("", gap))),
		"a thin gate":                   twoRooms.walled(collisions(box(`name="portcullis"`, 41, 40, 2, 8))),
		"a name":                        twoRooms.walled(group("", on(`name="door_02"`, gap))),
		"a class, over a wall":          shut.walled(group("", on(`type="LockedDoor"`, gap))),
		"a layer of tiles":              shut.walled(door.layer("Doors", "+")),
		"a tile's class":                door.drawn(`<tile id="5" type="Door"/>`, door.layer("Walls", "#+")),
		"a tile's property": door.drawn(`<tile id="5">`+props("isDoor=true")+`</tile>`,
			door.layer("Walls", "#+")),
	} {
		t.Run(name, func(t *testing.T) {
			a, _ := folder.adventure(t)
			g := folder.ground(t)
			hasGround(t, g, door)
			if len(a.Doors) != 1 || !g.Reach.Has(sq(1, 1)) || !g.Reach.Has(sq(10, 1)) {
				t.Errorf("the doors are %v, and the party reaches %d squares", a.Doors, g.Reach.Len())
			}
		})
	}
	for _, no := range []string{on(`name="door"`, sq(2, 0)), on(`name="door"`, sq(2, 3)),
		on(`name="door key"`, gap), on(`name="outdoor"`, gap)} {
		hasGround(t, twoRooms.walled(group("", no)).ground(t), twoRooms)
	}
}

func TestADoorGoesThroughAThickWall(t *testing.T) {
	thick := shut.with('#', sq(6, 1), sq(6, 2), sq(6, 3), sq(6, 4), sq(6, 5))
	for _, door := range []string{`type="door"`, `name="Gate"`} {
		hasGround(t, thick.walled(group("", on(door, gap))).ground(t), thick.with('+', gap).with('.', sq(6, 5)))
	}
}

func TestADoorLeadsInFromAStartOutside(t *testing.T) {
	door := house.with('+', sq(6, 7)).layer("Doors", "+")
	if g := house.walled(door, group("", on(`name="start"`, sq(6, 10)))).ground(t); !g.Reach.Has(sq(4, 4)) {
		t.Errorf("the ground is\n%s", strings.Join(g.Grid.Rows(), "\n"))
	}
	hasGround(t, house.walled(door).ground(t), house.as("g", "."))
}

func TestAGateOpensNoWallBesideIt(t *testing.T) {
	thick := twoRooms.with('#', sq(6, 1), sq(6, 2), sq(6, 3), sq(6, 4))
	hasGround(t, thick.walled(thick.with('+', sq(5, 4), gap).layer("Gate", "+")).ground(t), thick.with('+', gap))
}

// house is smaller than the lawn round it.
var house = sketch{
	"gggggggggggggggggggg",
	"gggggggggggggggggggg",
	"gg#########ggggggggg",
	"gg#.......#ggggggggg",
	"gg#.......#ggggggggg",
	"gg#.......#ggggggggg",
	"gg#.......#ggggggggg",
	"gg#########ggggggggg",
	"gggggggggggggggggggg",
	"gggggggggggggggggggg",
	"gggggggggggggggggggg",
	"gggggggggggggggggggg",
}

func TestThePartyStartsWhereTheMapSays(t *testing.T) {
	start := sq(5, 4)
	for _, marker := range []string{
		group("", `<object name="PlayerStart" x="44" y="36"><point/></object>`),
		group("", on(`type="spawn_point"`, start), on(`name="enemy spawn"`, sq(15, 9))),
		group("", on(`name="entrance"`, sq(3, 3)), on(`name="playerspawn"`, start)),
		group(`name="Enemies"`, on(`name="spawn"`, sq(15, 9))) + group("", on(`name="entrance"`, start)),
		group(`name="Player"`, on("", start)),
		group("", on(`name="Hero"`, start)),
		house.with('s', start).layer("start", "s"),
	} {
		a, report := house.walled(marker).adventure(t)
		if a.Starts[0].At != start || len(a.Starts) != 4 || !report.Stocked {
			t.Errorf("with %s the party is %v", marker, a.Starts)
		}
	}
	a, _ := house.walled(group("", on(`name="start"`, sq(5, 2)))).adventure(t)
	if a.Starts[0].At != sq(5, 3) {
		t.Errorf("from a start in the outer wall, the party is %v", a.Starts)
	}
}

func TestTheInsideIsStocked(t *testing.T) {
	marker, open := group("", on(`name="PlayerStart"`, sq(4, 4))), house.with('.', sq(6, 7))
	for name, folder := range map[string]files{
		"shut, with a start": house.walled(marker), "shut": house.walled(),
		"open, with a start": open.walled(marker), "open": open.walled(),
	} {
		for seed := range uint64(6) {
			a, _, err := folder.open(t).Adventure(maps.Options{Seed: seed})
			must(t, err)
			squares := a.Grid.Find(board.Exit)
			for _, s := range a.Starts {
				squares = append(squares, s.At)
			}
			for _, e := range a.Enemies {
				squares = append(squares, e.At)
			}
			if slices.ContainsFunc(squares, func(at board.Square) bool { return open[at.Y][at.X] != '.' }) {
				t.Errorf("%s, seed %d: the pieces are on %v", name, seed, squares)
			}
		}
	}
}

func TestFloorThatRunsOutIntoDarknessEndsThere(t *testing.T) {
	ledge := slices.Clone(house.with('.', sq(10, 3), sq(10, 4), sq(10, 5), sq(10, 6), sq(10, 7), sq(9, 7), sq(8, 7)))
	want := make(sketch, len(ledge))
	for y, row := range ledge {
		ledge[y], want[y] = strings.ReplaceAll(row, "g", "_"), strings.ReplaceAll(row, "g", "#")
	}
	hasGround(t, ledge.walled().ground(t), want)
}

func TestStairsAndPortalsAreExits(t *testing.T) {
	start, far := on(`name="stairs_up"`, sq(1, 1)), sq(10, 1)
	for _, exit := range []string{`name="StairsDown"`, `type="portal"`, `name="to next level"`, `name="exit_cellar"`} {
		wayIn := on(`name="exit_town"`, sq(2, 1))
		a, _ := twoRooms.walled(group("", start, wayIn, on(exit, far))).adventure(t)
		exits := a.Grid.Find(board.Exit)
		if !slices.Equal(exits, []board.Square{far}) || a.Goal != game.GoalExit || a.Starts[0].At != sq(1, 1) {
			t.Errorf("with %s the exits are %v, the goal %s and the party %v", exit, exits, a.Goal, a.Starts)
		}
	}
}

func TestPiecesThatHaveNamesAndNoClass(t *testing.T) {
	troll := `<object name="Enemy" x="64" y="16" width="8" height="8">` + props("kind=troll") + `</object>`
	a, report := twoRooms.walled(group("", box(`name="Hero"`, 16, 16, 16, 16),
		on(`name="Door"`, gap), troll)).adventure(t)
	var heroes []board.Square
	for _, s := range a.Starts {
		heroes = append(heroes, s.At)
	}
	if !slices.Equal(heroes, []board.Square{sq(2, 2), sq(3, 2), sq(2, 3), sq(3, 3)}) || report.Stocked ||
		len(a.Enemies) != 1 || a.Enemies[0].Kind != "troll" || len(a.Doors) != 1 || a.Doors[0].Squares[0] != gap {
		t.Errorf("got %+v", a)
	}
}

func TestWallsAreGuessedOnlyWhenAsked(t *testing.T) {
	drawing := sketch{
		"________________",
		"_##=####=####=#_",
		"_#..,..#......#_",
		"_#.....=..s...=_",
		"_=.....+....,.#_",
		"_#,....#......#_",
		"_###=######=###_",
		"________________",
	}
	folder := drawing.drawn("")
	_, _, err := folder.open(t).Adventure(maps.Options{})
	mentions(t, err, "--walls auto")
	g := folder.ground(t)
	plain := strings.NewReplacer("_", "#", "=", "#", ",", ".", "s", ".")
	hasGround(t, g, strings.Fields(plain.Replace(strings.Join(drawing, " "))))
	if !g.Guessed || len(g.Doubts) != 1 {
		t.Errorf("a guess has the doubts %q", g.Doubts)
	}
}

// jumble is a map of random tiles, shapes and names.
func jumble(dice *rand.Rand) files {
	pick := func(words ...string) string { return words[dice.IntN(len(words))] }
	s, width := make(sketch, 1+dice.IntN(14)), 1+dice.IntN(14)
	for y := range s {
		for range width {
			s[y] += pick(".", ".", ".", ".", ".", "#", "#", "_", " ", "s", "+")
		}
	}
	var objects [2][]string
	for range dice.IntN(10) {
		x, y := dice.Float64()*130-10, dice.Float64()*130-10
		name := pick(`name="gate"`, `name="start"`, `name="stairs"`, `type="door"`, `type="exit"`, `type="chest"`,
			`type="enemy"`, `name="walkable"`, `rotation="30"`, `gid="5"`, "")
		corners := fmt.Sprintf("%v,%v %v,%v %d,%d", x, y, y, x, dice.IntN(100), dice.IntN(100))
		object := pick(box(name, x, y, dice.Float64()*30, dice.Float64()*30), box(name, x, y, 0, 0),
			line(corners), polygon(corners), polygon(""))
		layer := dice.IntN(2)
		objects[layer] = append(objects[layer], object)
	}
	return s.drawn(`<tile id="4">`+group("", line("0,0 8,7"))+`</tile>`, s.layer(pick("Walls", "Top"), "#"),
		s.layer("Doors", "+"), collisions(objects[0]...), group("", objects[1]...))
}

func TestAnyJumbleIsAGameOrAnError(t *testing.T) {
	dice, played := rand.New(rand.NewPCG(3, 4)), 0
	for range 150 {
		folder := jumble(dice)
		at := fmt.Sprintf("@%d:%d", dice.IntN(8), dice.IntN(8))
		answers := []string{"auto", "guess", "start=" + at, "door=like" + at, "floor=area" + at, "Collisions"}
		m, o := folder.open(t), maps.Options{Walls: []string{answers[dice.IntN(len(answers))]}}
		g, _ := m.Ground(o.Walls)
		a, _, err := m.Adventure(o)
		if err != nil {
			continue
		}
		played++
		_, err = game.New(a, game.Setup{Library: m.Library()})
		if err != nil || !g.Reach.Has(a.Starts[0].At) {
			t.Fatalf("with %q the party is %v, and the error %v, in\n%s", o.Walls, a.Starts, err, folder["map.tmx"])
		}
	}
	if played < 75 {
		t.Errorf("only %d could be played", played)
	}
}

func BenchmarkReadAStranger(b *testing.B) {
	const side = 1024
	s := make(sketch, side)
	for y := range s {
		s[y] = strings.Repeat([]string{"##.#####", "#.......", "........", "#......."}[y%4], side/8)
	}
	m := s.walled().open(b)
	for b.Loop() {
		_, _, err := m.Adventure(maps.Options{})
		must(b, err)
	}
}
