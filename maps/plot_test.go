package maps_test

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"reflect"
	"slices"
	"strings"
	"testing"

	"unseen/board"
	"unseen/game"
	"unseen/maps"
)

// numbered gives an object an ID, and a name to match: object 7 is "n7".
func numbered(id int, object string) string {
	return strings.Replace(object, "<object ", fmt.Sprintf(`<object id="%d" name="n%[1]d" `, id), 1)
}

// cells is two rooms of 3×3 squares with a wall between them, a hero at [0,0], an exit at [6,2] and the given objects.
func cells(objects ...string) files {
	const row = "1,1,1,2,1,1,1"
	objects = append([]string{point("hero", 0, 0), point("exit", 6, 2)}, objects...)
	return small(7, 3, terrains+layer(`name="ground"`, row, row, row)+group(`name="pieces"`, objects...))
}

func gate(pairs ...string) string { return numbered(7, point("door", 3, 1, pairs...)) }

func TestAPlotIsRead(t *testing.T) {
	a, report := cells(
		gate("key=Iron Key", "secret=true"),
		point("chest", 0, 2, "item=iron_key"),
		numbered(8, point("enemy", 0, 0, "kind=orc", "group=Guards")),
		point(" Lever ", 3, 0, "open=N7", "repeat=yes", "label=the chain"),
		point("trap", 1, 1, "wounds=2"),
		point("captive", 2, 2, "kind=rogue", "level=3", "give=mail-shirt"),
		point("trigger", 1, 0, "spawn=guards", "say=Halt!&#10;Who goes there?", "of=0", "open=0"),
		point("trigger", 9, 9, "when=Fallen", "of=8", "timer=-2"),
	).adventure(t)
	at := func(x, y int) board.Square { return board.Square{X: x, Y: y} }
	piece := func(class game.Class) game.Piece { return game.Piece{Class: class} }
	want := game.Plot{
		Triggers: []game.Trigger{
			{When: game.OnEnter, Squares: []board.Square{at(1, 0)}, Say: "Halt!\nWho goes there?", Spawn: "Guards"},
			{When: game.OnFallen, Squares: []board.Square{at(6, 2)}, Of: piece(game.EnemyPiece), Timer: -2},
			{When: game.OnDone, Of: piece(game.CaptivePiece), Give: "mail-shirt"},
			{When: game.OnDone, Of: piece(game.LeverPiece), Open: piece(game.DoorPiece), Repeat: true},
		},
		Levers:   []game.Lever{{At: at(3, 0), Label: "the chain", Repeat: true}},
		Traps:    []game.Trap{{Squares: []board.Square{at(1, 1)}, Wounds: 2}},
		Captives: []game.Captive{{At: at(2, 2), Kind: "rogue", Level: 3}},
	}
	if !reflect.DeepEqual(a.Plot, want) || len(report.Warnings) > 0 {
		t.Errorf("got %+v with the warnings %q", a.Plot, report.Warnings)
	}
	if door := a.Doors[0]; door.Lock != game.Sealed || !door.Secret || door.Key != a.Chests[0].Item {
		t.Errorf("the door is %+v, and the chest %+v", door, a.Chests[0])
	}
}

func TestAMistakeInAPlotNamesItsObject(t *testing.T) {
	trigger := func(pairs ...string) string { return point("trigger", 1, 0, pairs...) }
	for words, object := range map[string]string{
		`when "opend" is unknown; did you mean "opened"?`:   trigger("when=opend"),
		`so it needs a round`:                               trigger("when=round", "win=true"),
		`so of must name a door or chest`:                   trigger("when=opened", "win=true"),
		`open names "99", but the map has no object`:        trigger("open=99"),
		`of must name an enemy, hero or captive, but names`: trigger("when=fallen", "of=7"),
		`the group "gaurds" is unknown; did you mean`:       trigger("spawn=gaurds"),
		`give "iorn-key" is unknown; did you mean`:          trigger("give=iorn-key"),
		`the key of one of the doors`:                       point("chest", 1, 0, "item=skeleton-key"),
		`the property "spwan" is unknown; did you mean`:     trigger("spwan=guards"),
		`cannot both win and lose`:                          trigger("win=true", "lose=true"),
		`timer is "500", but must be a whole number`:        trigger("timer=500"),
		`limit of 2000 characters`:                          trigger("say=" + strings.Repeat("a", 2001)),
		`the trap on [3, 0] is not on floor`:                point("trap", 3, 0),
		`the captive on [3, 0] is not on floor`:             point("captive", 3, 0),
		`the lever on [3, 1] shares its square`:             point("lever", 3, 1),
	} {
		f := cells(gate("key=iron-key"), point("enemy", 5, 0, "kind=orc", "group=guards"), numbered(9, object))
		_, _, err := f.open(t).Adventure(maps.Options{})
		mentions(t, err, `map.tmx: layer "pieces": object 9 "n9"`, words)
	}
}

func TestAPlotPastALimitIsRefused(t *testing.T) {
	for words, objects := range map[string]string{
		"limit of 500 triggers":          strings.Repeat(point("trigger", 1, 0), 501),
		"limit of 2 captives":            strings.Repeat(point("captive", 1, 0), 3),
		"limit of 500 events":            strings.Repeat(point("objective", 1, 0, "say=Done."), 501),
		"limit of 40 characters":         gate("key=" + strings.Repeat("k", 41)),
		"limit of 500 enemies in groups": manyGroups(501),
	} {
		_, _, err := cells(objects).open(t).Adventure(maps.Options{})
		mentions(t, err, "map.tmx", words)
	}
}

func manyGroups(count int) string {
	objects := point("trigger", 1, 0, "spawn=g0")
	for i := range count {
		objects += point("enemy", 1, 1, "kind=orc", fmt.Sprint("group=g", i))
	}
	return objects
}

func TestCheckFollowsTheLogic(t *testing.T) {
	const stuck = "the goal is unreachable: no hero can reach an exit"
	sealed, keyed := gate("lock=sealed"), gate("lock=sealed", "key=iron-key")
	orc := numbered(8, point("enemy", 5, 0, "kind=orc", "group=guards"))
	for _, r := range []struct {
		objects []string
		want    []string
	}{
		{[]string{keyed, point("chest", 0, 2, "item=iron-key")}, nil},
		{[]string{sealed, point("trigger", 0, 0, "when=round", "round=3", "open=7")}, nil},
		{[]string{sealed, point("trigger", 2, 2, "win=true")}, []string{"it has no key, and nothing opens it"}},
		{[]string{keyed, point("chest", 5, 0, "item=iron-key")},
			[]string{stuck, `"n7": the sealed door can never open: its key "iron-key" lies behind its own door`}},
		{[]string{keyed}, []string{stuck, `nothing gives its key "iron-key"`}},
		{[]string{sealed, point("lever", 5, 0, "open=7")},
			[]string{stuck, "nothing that opens it can be set off", "no hero can reach the lever on [5, 0]"}},
		{[]string{sealed, point("trap", 1, 1, "open=7")}, []string{stuck}},
		{[]string{gate(), point("trigger", 4, 1, "lose=true"), point("trigger", 2, 1, "lose=true")}, nil},
		{[]string{gate(), point("trigger", 3, 1, "lose=true")}, []string{stuck}},
		{[]string{gate("alarm=true"), point("trigger", 0, 0, "when=alarm", "lose=true")}, []string{stuck}},
		{[]string{gate(), point("trigger", 0, 0, "lose=true")}, []string{"loses the game as it begins"}},
		{[]string{gate(), orc, point("trigger", 0, 0, "when=alarm", "spawn=guards")},
			[]string{"can never fire: no door with an alarm", `object 8 "n8": the group "guards" is never spawned`}},
		{[]string{gate(), point("trigger", 0, 0, "when=round", "round=90", "say=Late.")},
			[]string{"over before round 90"}},
		{[]string{gate(), point("trigger", 3, 0, "say=Walled in.")}, []string{"no hero can step on its squares"}},
		{[]string{gate(), numbered(9, point("trigger", 1, 0, "when=done", "of=9", "say=Loop."))},
			[]string{"it waits for"}},
		{[]string{gate(), point("lever", 1, 0)}, []string{"the lever does nothing"}},
		{[]string{gate(), point("trigger", 1, 0, "round=3", "say=Now?")},
			[]string{`round is ignored, because when is "enter"`}},
	} {
		_, report := cells(r.objects...).adventure(t)
		if len(report.Warnings) != len(r.want) {
			t.Errorf("%s: the warnings are %q, want %q", r.objects, report.Warnings, r.want)
		} else if r.want != nil {
			warns(t, report, r.want...)
		}
	}
}

func TestAnObjectiveBehindASeamIsUnreachable(t *testing.T) {
	pieces := group("", point("hero", 0, 0), point("objective", 1, 1))
	_, report := small(2, 2, terrains+layer("", "1,2", "2,1")+pieces).adventure(t)
	warns(t, report, "the goal is unreachable: no hero can reach the objective on [1, 1]")
}

func TestWhatIsIgnoredIsWarnedOf(t *testing.T) {
	_, report := room(props("rounds=5"),
		point("monster", 1, 0, "kind=orc"), point("monster", 2, 0), point("door", 3, 0, "locked=true", "key=brass"),
		point("enemy", 4, 0, "kind=orc", "hp=9", "group=mine"), point("hero", 0, 1, "fight=9"), point("tray", 0, 2),
	).adventure(t)
	warns(t, report, `the class "monster" is ignored in 2 places`, `the map's property "rounds"`, `property "locked"`,
		`nothing gives the key "brass"`, `the enemy's property "hp"`, `the hero's stat "fight" is ignored; a hero has`,
		`nothing spawns the group "mine"`, `"tray" is ignored; did you mean "trap"?`)
}

// stranger is a map with no terrain, whose second tile is wall.
func stranger(objects ...string) files {
	layers := layer(`name="ground"`, "1,1,1,1,1,1") + layer(`name="walls"`, "0,0,0,0,0,2")
	return small(6, 1, tileset("")+layers+group("", objects...))
}

func TestAnotherGamesTriggersAndTrapsChangeNothing(t *testing.T) {
	const picture = `<object type="%s" gid="6" x="8" y="8" width="8" height="8">%s</object>`
	for _, hero := range []string{"", point("hero", 0, 0)} {
		theirs := stranger(hero, fmt.Sprintf(picture, "trap", props("open=true")),
			point("trigger", 2, 0, "when=dusk", "spawn=boss", "win=true"), point("lever", 2, 0), point("captive", 4, 0),
			point("door", 3, 0, "secret=true", "key=gold", "lock=sealed"), point("enemy", 4, 0, "group=a"))
		without := stranger(hero, fmt.Sprintf(picture, "", ""), point("door", 3, 0), point("enemy", 4, 0))
		got, report := theirs.adventure(t)
		mentions(t, errors.New(strings.Join(report.Ignored, ", ")), `the class "trap"`, `the door's property "secret"`)
		want, _ := without.adventure(t)
		if !sameAdventure(got, want) || !reflect.DeepEqual(scenery(theirs.open(t)), scenery(without.open(t))) {
			t.Errorf("the map is read or drawn otherwise: got %+v, want %+v", got, want)
		}
	}
}

func TestTheSceneryShowsNoSecret(t *testing.T) {
	const picture = `<object type="%s" gid="6" x="8" y="8" width="8" height="8"/>`
	door := point("door", 1, 1, "secret=true")
	gap := small(3, 2, terrains+layer("", "1,1,1", "2,1,2")+
		group("", point("hero", 0, 0), door, fmt.Sprintf(picture, "trap"), fmt.Sprintf(picture, "trigger")))
	wall := small(3, 2, terrains+layer("", "1,1,1", "2,2,2"))
	if !reflect.DeepEqual(scenery(gap.open(t)), scenery(wall.open(t))) {
		t.Error("the scenery differs from that of a plain wall")
	}
	_, report := gap.adventure(t)
	warns(t, report, "paint wall under it")
}

func TestAPictureDrawsWhatLeadsToWhat(t *testing.T) {
	between := func(pairs ...string) (colours []color.Color) {
		f := cells(gate(), point("lever", 0, 1, pairs...))
		a, _ := f.adventure(t)
		picture, err := f.open(t).Picture(a)
		must(t, err)
		for _, pixel := range []image.Point{{12, 12}, {20, 12}} {
			colours = append(colours, picture.At(pixel.X, pixel.Y))
		}
		return colours
	}
	if linked, loose := between("open=7"), between("say=Click."); slices.ContainsFunc(linked, func(c color.Color) bool {
		return slices.Contains(loose, c)
	}) {
		t.Errorf("between the lever and its door are %v, and with no link %v", linked, loose)
	}
}
