package maps_test

import (
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"unseen/board"
	"unseen/internal/questtest"
	"unseen/maps"
)

func millFile(name string) string { return string(questtest.Files(nil)[name].Data) }

// ruled is cells with some properties of the map.
func ruled(properties string, objects ...string) files {
	f := cells(objects...)
	for name, text := range f {
		f[name] = strings.Replace(text, terrains, properties+terrains, 1)
	}
	return f
}

func TestWhatLiesInAQuestsFolderUnreadIsNamed(t *testing.T) {
	yard, folk := millFile("yard.tmx"), millFile("data/folk.toml")
	for _, r := range []struct {
		rule    string
		changes files
		want    string
	}{
		{"nothing", nil, ""},
		{"maps in no chapter", files{"loft.tmx": yard, "old/barn.TMX": yard}, "left out: loft.tmx, old/barn.TMX"},
		{"no campaign", files{"campaign.toml": "", "dungeon.tmx": yard}, "left out: yard.tmx, cellars/cellar.tmx"},
		{"not automapping rules", files{"rules.txt": "walls.tmx", "walls.tmx": yard}, ""},
		{"nor backups", files{"yard.tmx~": yard, ".old/yard.tmx": yard, "data/folk.toml~": folk}, ""},
		{"data outside its folder", files{"more.toml": folk}, "more.toml is not read"},
		{"data too deep in it", files{"data/foes/more.toml": folk}, "data/foes/more.toml is not read"},
		{"data saved as text", files{"data/more.toml.txt": folk}, "data/more.toml.txt is not read"},
		{"not another program's", files{"Cargo.toml": "[package]\nname = 'mill'"}, ""},
	} {
		q, err := openQuest(r.changes)
		must(t, err)
		if got := strings.Join(q.LeftOut(), "; "); !strings.Contains(got, r.want) || r.want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", r.rule, got, r.want)
		}
	}
	named, err := maps.OpenQuestFS(questtest.Files(nil), "yard.tmx")
	must(t, err)
	if got := named.LeftOut(); got != nil {
		t.Errorf("a map that was asked for by name leaves out %q", got)
	}
}

func TestAKindThatIsWrittenDownButNotFoundNamesTheCause(t *testing.T) {
	folk := millFile("data/folk.toml")
	const mole = "[[kind]]\nname = 'Mole'\n"
	onlyMiller := "[[kind]]\nname = 'miller'\nside = 'hero'\n"
	for want, changes := range map[string]files{
		`kind "miller" is an enemy; a hero's [[kind]] in data/ needs the line side = "hero"`: {
			"data/folk.toml": "[[kind]]\nname = 'miller'\n" + mole},
		`kind "mole" is a hero`: {
			"data/folk.toml": onlyMiller + mole + "side = 'hero'"},
		`kind "miller" is unknown, because folk.toml is not read`: {"data/folk.toml": "", "folk.toml": folk},
		`kind "mole" is unknown, because foes/mole.toml is not read`: {
			"data/folk.toml": onlyMiller, "foes/mole.toml": mole},
	} {
		q, err := openQuest(changes)
		must(t, err)
		chapter, err := q.Campaign.Open(0)
		must(t, err)
		lone, err := maps.OpenFS(questtest.Files(changes), "yard.tmx")
		must(t, err)
		for _, m := range []*maps.Map{chapter, lone} {
			_, _, err = m.Adventure(maps.Options{})
			mentions(t, err, want)
		}
	}
}

func TestAnotherGamesWordForAStatLeadsToOurs(t *testing.T) {
	_, err := openQuest(files{"data/more.toml": "[[kind]]\nname = 'rat'\nhp = 2"})
	mentions(t, err, `"hp" is unknown; did you mean "health"?`)
	_, report := cells(gate("image=gate.png"), point("enemy", 4, 0, "kind=orc", "hp=9", "picture=orc.png")).adventure(t)
	warns(t, report, `"hp" is ignored; did you mean "health"?`,
		`"picture" is ignored; only a hero's or an enemy's kind has a picture, given in its [[kind]] in data/`,
		`"image" is ignored; only a hero's`)
}

func TestAKeyThatFitsNoDoorIsToldWhichDo(t *testing.T) {
	for want, door := range map[string]string{
		`the doors ask for "Granary Key"`: gate("key=Granary Key"),
		"no door has a key property":      gate(),
	} {
		_, _, err := cells(door, point("chest", 0, 2, "item=rusty-key")).open(t).Adventure(maps.Options{})
		mentions(t, err, want)
	}
}

const beat = `<object id="9" x="36" y="4"><polyline points="0,0 16,0"/></object>`

func TestWhatWouldSilentlyComeToNothingIsToldOf(t *testing.T) {
	orc := func(pairs ...string) string { return point("enemy", 4, 0, append(pairs, "kind=orc")...) }
	fence := strings.Replace(beat, `<polyline points="`, props("terrain=cover")+`<polygon points="16,2 `, 1)
	skirmish, calm := props("ai=skirmish"), props("bands=0")
	for _, r := range []struct {
		rule, properties, objects, note, warning string
	}{
		{"bands unasked", "", orc(), "does not set bands", ""},
		{"bands asked for", props("bands=3"), orc(), "", ""},
		{"by a lair too", "", orc() + point("lair", 5, 1), "", ""},
		{"a lair in a skirmish", skirmish, orc() + point("lair", 5, 1), "a skirmish has no bands", ""},
		{"a sleeper under the Overlord", calm, orc("asleep=true"), "only in a skirmish", ""},
		{"a patrol under the Overlord", calm, orc("patrol=9") + beat, "only in a skirmish", ""},
		{"a patrol in a skirmish", skirmish, orc("patrol=9") + beat, "", ""},
		{"a line that nobody walks", skirmish, orc() + beat, "", "object 9: no enemy's patrol names this line"},
		{"the same under the Overlord", calm, orc() + beat, "no enemy's patrol names this line", ""},
		{"a polygon of terrain", skirmish, point("enemy", 4, 2, "kind=orc") + fence, "", ""},
	} {
		_, report := ruled(r.properties, gate(), r.objects).adventure(t)
		for _, told := range [][2]string{
			{strings.Join(report.Notes, "; "), r.note}, {strings.Join(report.Warnings, "; "), r.warning},
		} {
			if got, want := told[0], told[1]; !strings.Contains(got, want) || want == "" && got != "" {
				t.Errorf("%s: got %q, want %q", r.rule, got, want)
			}
		}
	}
}

func TestAPictureOfASkirmishDrawsRoutines(t *testing.T) {
	pixel := func(ai string, at image.Point, pairs ...string) string {
		f := ruled(props("ai="+ai), gate(), point("enemy", 4, 0, append(pairs, "kind=orc", "facing=S")...), beat)
		a, _ := f.adventure(t)
		picture, err := f.open(t).Picture(a)
		must(t, err)
		return fmt.Sprint(picture.At(at.X, at.Y))
	}
	ahead, along := image.Pt(36, 12), image.Pt(44, 4)
	if pixel("skirmish", ahead) == pixel("skirmish", ahead, "asleep=true") {
		t.Error("a sleeper looks ahead, or a sentry does not")
	}
	if pixel("skirmish", along, "patrol=9") == pixel("overlord", along, "patrol=9") {
		t.Error("a patrol is not drawn in a skirmish alone")
	}
}

func TestTheSkirmishTemplatesMakeASleeperAndAPatrol(t *testing.T) {
	dir := t.TempDir()
	must(t, maps.New(dir))
	name := filepath.Join(dir, "dungeon.tmx")
	text, err := os.ReadFile(name)
	must(t, err)
	const guards = `<object id="90" template="templates/skirmish/route.tx" x="800" y="160"/>
<object id="91" template="templates/skirmish/patroller.tx" x="768" y="192">
 <properties><property name="patrol" type="object" value="90"/></properties></object>
<object id="92" template="templates/skirmish/sleeper.tx" x="768" y="384"/>
<object id="93" template="templates/skirmish/sentry.tx" x="896" y="384"/></objectgroup>`
	must(t, os.WriteFile(name, []byte(strings.Replace(string(text), "</objectgroup>", guards, 1)), 0o666))
	m, err := maps.Open(dir)
	must(t, err)
	a, report, err := m.Adventure(maps.Options{})
	must(t, err)
	placed := a.Enemies[len(a.Enemies)-3:]
	route := []board.Square{{X: 12, Y: 2}, {X: 15, Y: 2}}
	if !slices.Equal(placed[0].Patrol, route) || !placed[1].Asleep || placed[2].Facing != board.South ||
		len(report.Warnings) > 0 {
		t.Errorf("got %+v with the warnings %q", placed, report.Warnings)
	}
}

func TestACampaignNamesTheFileThatWasSavedAndReloads(t *testing.T) {
	for _, name := range []string{"campaign.toml", "cellars/cellar.tmx", "data/folk.toml"} {
		dir := questtest.Write(t, nil)
		q, err := maps.OpenQuest(dir)
		must(t, err)
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(millFile(name)+"\n"), 0o666))
		if got := q.Saved(); !slices.Equal(got, []string{filepath.Base(name)}) {
			t.Errorf("after %s was saved, got %q", name, got)
		}
		q, err = q.Reload()
		if err != nil || q.Campaign == nil || q.Saved() != nil {
			t.Error(errors.Join(err, fmt.Errorf("reloading after %s gave %+v", name, q)))
		}
	}
}
