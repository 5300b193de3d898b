package cli

import (
	"strings"
	"testing"

	"unseen/assets"
	"unseen/internal/content"
	"unseen/internal/play"
	"unseen/internal/questtest"
)

func TestCheckNotesWhatACampaignsAuthorMayNotExpect(t *testing.T) {
	if said := mapCommand(t, 0, "check", questtest.Write(t, nil)); strings.Contains(said, "Note:") {
		t.Errorf("a plain campaign has notes:\n%s", said)
	}
	yard := string(questtest.Files(nil)["yard.tmx"].Data)
	crowded := strings.Replace(yard, "</objectgroup>", `<object type="hero" x="0" y="0" width="96" height="32"/>
<object type="captive" x="144" y="80"><properties><property name="kind" value="priest"/></properties></object>
</objectgroup>`, 1)
	dir := questtest.Write(t, map[string]string{"yard.tmx": crowded, "loft.tmx": yard,
		"data/more.toml": "[[kind]]\nname = 'baker'\nside = 'hero'\n[[kind]]\nname = 'rat'"})
	mustSay(t, mapCommand(t, 0, "check", dir), `the enemy kind "rat" of data/ is on no map`,
		`"baker" of data/ is on no map, so it plays only if it is picked`, `the hero "baker" has no training`,
		"chapter 1's captive on [4, 2] stays for the next only if the party has fewer than 4",
		"Heroes:     the party from the chapter before, start squares 1", "left out: loft.tmx")
	mustSay(t, mapCommand(t, 0, "check", dir, "--json"), "left out: loft.tmx", "has no training")
	_, review, err := play.Pack(dir)
	if err != nil {
		t.Fatal(err)
	}
	mustSay(t, strings.Join(review.Warnings, "; "), "left out: loft.tmx")
}

func TestDataPrintsWhatAQuestCanCopy(t *testing.T) {
	mustSay(t, mapCommand(t, 0, "data"), "heroes:", "ranger", "grit")
	mustSay(t, mapCommand(t, 0, "data", "Heroes.toml"), `name = "mage"`, `name = "rogue"`)
	mustSay(t, mapCommand(t, failed, "data", "rnager"), `did you mean "ranger"?`)
	for _, kind := range assets.Library().Kinds {
		copied := strings.Replace(mapCommand(t, 0, "data", kind.Name), `"`+kind.Name+`"`, `"copy"`, 1)
		file, err := content.Parse("copy.toml", []byte(copied))
		if err != nil {
			t.Fatal(err)
		}
		library, err := content.Merge(assets.Library(), []content.File{file})
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := library.Kind("copy"); got.About != kind.About || got.Fight != kind.Fight || got.Side != kind.Side {
			t.Errorf("a copy of %s is %+v", kind.Name, got)
		}
	}
}

func TestANameKeepsItsCapitalsAsATitle(t *testing.T) {
	for name, want := range map[string]string{"Giant Weevil": "Giant Weevil", "giant_weevil": "Giant weevil"} {
		file, err := content.Parse("foes.toml", []byte("[[kind]]\nname = '"+name+"'"))
		if err != nil {
			t.Fatal(err)
		}
		library, err := content.Merge(assets.Library(), []content.File{file})
		if err != nil {
			t.Fatal(err)
		}
		if kind, _ := library.Kind("giant-weevil"); kind.Title != want {
			t.Errorf("%s has the title %q", name, kind.Title)
		}
	}
}
