package maps_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"image/color"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"unseen/assets"
	"unseen/internal/questtest"
	"unseen/maps"
)

func openQuest(changes files) (maps.Quest, error) {
	return maps.OpenQuestFS(questtest.Files(changes), ".")
}

func wantMill(t *testing.T, m *maps.Map) {
	t.Helper()
	a, report, err := m.Adventure(maps.Options{})
	must(t, err)
	if a.Party(m.Library())[0].Kind != "miller" || a.Enemies[0].Fight != 1 || len(report.Warnings) > 0 {
		t.Errorf("got %+v, with %q", a, report.Warnings)
	}
	picture, err := m.Picture(a)
	must(t, err)
	if !questtest.Shows(picture, questtest.MillerColour) || !questtest.Shows(picture, questtest.MoleColour) {
		t.Error("the picture lacks the dungeon's own figures")
	}
}

func TestAMapHasItsContentHoweverItIsOpenedAndInItsBundle(t *testing.T) {
	dir := questtest.Write(t, nil)
	must(t, os.Rename(filepath.Join(dir, "data", "folk.toml"), filepath.Join(dir, "art", "kept-here.toml")))
	if os.Symlink("../art/kept-here.toml", filepath.Join(dir, "data", "folk.toml")) != nil {
		dir = questtest.Write(t, nil)
	}
	for _, name := range []string{"yard.tmx", "cellars/cellar.tmx"} {
		m, err := maps.Open(filepath.Join(dir, name))
		must(t, err)
		wantMill(t, m)
		bundle, err := m.Bundle()
		must(t, err)
		q, err := maps.OpenQuestFS(files{"a.zip": string(bundle)}.fs(), "a.zip")
		must(t, err)
		wantMill(t, q.Map)
	}
}

func TestACampaignsPackHasOnlyWhatItNeedsAndOutlivesItsFolder(t *testing.T) {
	dir := questtest.Write(t, nil)
	q, err := maps.OpenQuest(filepath.Join(dir, "campaign.toml"))
	must(t, err)
	must(t, os.RemoveAll(dir))
	bundle, err := q.Bundle()
	must(t, err)
	r, err := zip.NewReader(bytes.NewReader(bundle), int64(len(bundle)))
	must(t, err)
	var names []string
	for _, f := range r.File {
		names = append(names, f.Name)
	}
	want := "unseen-bundle.json art/miller.png art/mole.png campaign.toml cellars/cellar.tmx data/folk.toml yard.tmx"
	if got := strings.Join(names, " "); got != want {
		t.Errorf("it holds %s", got)
	}
	again, err := maps.OpenQuestFS(files{"a.zip": string(bundle)}.fs(), ".")
	must(t, err)
	saved, err := maps.UnbundleCampaign(bundle)
	must(t, err)
	for _, c := range []*maps.Campaign{q.Campaign, again.Campaign, saved} {
		if c.Title != "The Mill" || c.Chapters[1].Story != "The hole leads <b>down</b>." {
			t.Errorf("got %+v", c)
		}
		m, err := c.Open(1)
		must(t, err)
		wantMill(t, m)
	}
}

func TestAnotherProgramsFilesBesideAMapCostAWarningAtMost(t *testing.T) {
	many := files{}
	for i := range 100 {
		many[fmt.Sprintf("data/%d.toml", i)] = "hp = 3"
	}
	for _, beside := range []files{
		{"data/config.toml": "title = 'My game'\n[window]\nwidth = 640"},
		{"data/items.toml": "[[item]]\nname = 'sword'\ndamage = 3", "data/b.toml": "[[item]]\nname = 'rock'"},
		{"data/spells.toml": "[[spell]]\nname = 'heal'\neffect = 'restore hp'", "data/timer.toml": "timer = 30"},
		{"data/broken.toml": "= = \x00\xff", "data/empty.toml": "# nothing", "data/x.toml/y": "z"},
		{"data/huge.toml": strings.Repeat("a = 1\n", 100_000), "campaign.toml": "[budget]\nspend = 3"},
		{"data": "a file"},
		many,
	} {
		folder := small(2, 1, tileset("")+layer(`name="floor"`, "1,1"))
		alone, err := folder.open(t).Bundle()
		must(t, err)
		for name, text := range beside {
			folder[name] = text
		}
		q, err := maps.OpenQuestFS(folder.fs(), ".")
		must(t, err)
		bundle, err := q.Bundle()
		must(t, err)
		if !reflect.DeepEqual(q.Map.Library(), assets.Library()) || !bytes.Equal(bundle, alone) {
			t.Errorf("%.80q changed the map", beside)
		}
	}
}

func TestAMistakeInAQuestHasItsFileAndLine(t *testing.T) {
	const imp, first = "[[kind]]\nname = 'imp'\n", "[[chapter]]\nmap = 'yard.tmx'\n"
	many := files{}
	for i := range 70 {
		many[fmt.Sprintf("data/z%d.toml", i)] = "#"
	}
	large := files{"art/large.png": questtest.Picture(color.Black, 2048)}
	for i := range 17 {
		large["data/b.toml"] += fmt.Sprintf("[[kind]]\nname = 'imp%d'\npicture = 'art/large.png'\n", i)
	}
	for _, c := range []struct {
		want    string
		changes files
	}{
		{"data/b.toml, line 3: imp: armour is 9", files{"data/b.toml": imp + "armour = 9"}},
		{`data/b.toml, line 3: the picture "imp.png" is missing`, files{"data/b.toml": imp + "picture = 'imp.png'"}},
		{`line 3: the picture "../../a.png" lies outside`, files{"data/b.toml": imp + "picture = '../../a.png'"}},
		{`line 3: the picture "notes.txt" is not a PNG`, files{"data/b.toml": imp + "picture = 'notes.txt'"}},
		{`nor a built-in kind; did you mean "troll"?`, files{"data/b.toml": imp + "picture = 'trol'"}},
		{"is 2049×2049 pixels, larger than the limit", files{"art/mole.png": questtest.Picture(color.Black, 2049)}},
		{`data/folk.toml, line 11: the kind "mole" is listed twice`, files{"data/b.toml": "[[kind]]\nname = 'Mole'"}},
		{`line 51: the picture "art/large.png" takes the kinds' pictures past the limit`, large},
		{"is damaged or cut short", files{"art/mole.png": questtest.Picture(color.Black, 9)[:50]}},
		{"more than the limit of 64 TOML files", many},
		{`campaign.toml, line 4: the map "b.tmx" is missing`,
			files{"campaign.toml": first + "[[chapter]]\nmap = 'b.tmx'"}},
		{`campaign.toml, line 2: the map "../b.tmx" lies outside`,
			files{"campaign.toml": "[[chapter]]\nmap = '../b.tmx'"}},
		{"campaign.toml, line 3: this chapter names no map", files{"campaign.toml": first + "[[chapter]]"}},
		{`line 3: the key "storey" is unknown; did you mean`, files{"campaign.toml": first + "storey = 'a'"}},
		{`line 3: the key "bands" is unknown; did you mean "band"?`, files{"campaign.toml": first + "menace = {bands = 1}"}},
		{"line 3: menace: fight is 9, but must be from 0 to 4", files{"campaign.toml": first + "menace = {fight = 9}"}},
		{"line 61: there are more than the limit of 30 chapters", files{"campaign.toml": strings.Repeat(first, 31)}},
		{"has other data files than the first chapter", files{"cellars/data/b.toml": imp}},
	} {
		_, err := openQuest(c.changes)
		mentions(t, err, c.want)
	}
}

func TestAQuestFollowsNoLinkOutOfItsFolder(t *testing.T) {
	dir, outside := questtest.Write(t, files{"art/mole.png": ""}), questtest.Write(t, nil)
	if err := os.Symlink(filepath.Join(outside, "art", "mole.png"), filepath.Join(dir, "art", "mole.png")); err != nil {
		t.Skip(err)
	}
	for _, path := range []string{dir, filepath.Join(dir, "campaign.toml")} {
		_, err := maps.OpenQuest(path)
		mentions(t, err, "line 17", "lies outside")
	}
}

func TestAKindMayLookLikeABuiltInOne(t *testing.T) {
	m, err := maps.OpenFS(questtest.Files(files{"data/b.toml": "[[kind]]\nname='imp'\npicture='Ranger'"}), "yard.tmx")
	must(t, err)
	figure, portrait := m.Likeness("imp")
	wantFigure, _ := assets.Sprite("ranger")
	wantPortrait, _ := assets.Sprite("portrait-ranger")
	if !reflect.DeepEqual(figure, wantFigure) || !reflect.DeepEqual(portrait, wantPortrait) {
		t.Error("it does not look like the ranger")
	}
}

func TestTheBuiltInCampaignIsTheListWithoutTheTutorial(t *testing.T) {
	var listed []string
	for _, l := range maps.Builtins()[1:] {
		listed = append(listed, l.Name)
	}
	c, names := maps.BuiltinCampaign()
	if !slices.Equal(names, listed) {
		t.Errorf("maps/builtin/campaign.toml has %v, and the list %v", names, listed)
	}
	_, err := c.Open(len(names) - 1)
	must(t, err)
}

func TestAnOverlordWithOnlyLargeMinionsStocksAMapWithStrangers(t *testing.T) {
	row := strings.Repeat("1,", 29) + "1"
	folder := small(30, 2, props("overlord=king")+tileset("")+layer(`name="floor"`, row, row))
	folder["data/a.toml"] = "[[kind]]\nname='ogre'\nbase=3\nfaction='giants'\n[[overlord]]\nname='king'\nminion='ogre'"
	a, _, err := folder.open(t).Adventure(maps.Options{Walls: []string{"none"}})
	must(t, err)
	if len(a.Enemies) == 0 || a.Enemies[0].Kind != "stranger" {
		t.Errorf("got %+v", a.Enemies)
	}
}
