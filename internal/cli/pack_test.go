package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"unseen/internal/questtest"
)

func TestACampaignIsPackedCheckedAndSimulated(t *testing.T) {
	dir, pack := questtest.Write(t, nil), filepath.Join(t.TempDir(), "mill.zip")
	if said := mapCommand(t, 0, "pack", dir, "-o", pack); strings.Contains(said, "notes.txt") {
		t.Errorf("it packed what it does not need:\n%s", said)
	}
	checked := mapCommand(t, 0, "check", pack)
	mustSay(t, checked, "Chapter 2 of 2", "The Cellar", "hero miller, enemy mole, item apron")
	if checked != mapCommand(t, 0, "check", dir) {
		t.Error("the folder checks differently from its pack")
	}
	var read checkedCampaign
	if err := json.Unmarshal([]byte(mapCommand(t, 0, "check", pack, "--json")), &read); err != nil {
		t.Fatal(err)
	}
	if len(read.Chapters) != 2 || len(read.Warnings) != 0 {
		t.Errorf("got %+v", read)
	}
	var played campaignReport
	said := mapCommand(t, 0, "sim", pack, "--games", "3", "--party", "Miller,mage", "--json")
	if err := json.Unmarshal([]byte(said), &played); err != nil {
		t.Fatal(err)
	}
	if len(played.Chapters) != 2 || played.Chapters[1].HeroWins != 3 || played.WinRate != 1 {
		t.Errorf("got %s", said)
	}
}

func TestPackWritesNothingOfAQuestWithAMistake(t *testing.T) {
	cellar := string(questtest.Files(nil)["cellars/cellar.tmx"].Data)
	dir := questtest.Write(t, map[string]string{"cellars/cellar.tmx": strings.Replace(cellar, "miller", "miler", 1)})
	pack := filepath.Join(dir, "mill.zip")
	mustSay(t, mapCommand(t, failed, "pack", dir, "-o", pack), "cellar.tmx", `did you mean "miller"`)
	if _, err := os.Stat(pack); err == nil {
		t.Error("it wrote a pack")
	}
	mustSay(t, mapCommand(t, failed, "pack", dir, "-o", filepath.Join(dir, "yard.tmx")), "not overwritten")
}
