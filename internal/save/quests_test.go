package save

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/questtest"
	"unseen/internal/save/kv/kvtest"
	"unseen/maps"
)

func playOut(g *play.Game) {
	for g.State().Phase() != game.GameOver {
		must(g.Play(<-g.Think()))
	}
}

func TestASaveCarriesAnAuthorsWholeCampaign(t *testing.T) {
	dir := questtest.Write(t, nil)
	s := must(must(play.Find(dir, game.Setup{})).Begin(game.Setup{Seed: 1}))
	if err := os.RemoveAll(dir); err != nil {
		t.Fatal(err)
	}
	resaved := func(s *play.Session) *play.Session { return must(Decode(must(Encode(s)))).Session }
	s = resaved(s)
	playOut(s.Game)
	s = resaved(must(s.Camp()))
	if story := s.Campaign.Story(); story != "The hole leads <b>down</b>." || Suggestion(s) != "The Mill, 1 won" {
		t.Errorf("%q has the story %q", Suggestion(s), story)
	}
	s.Campaign = new(must(s.Campaign.Pick(s.Library, 0, "apron")))
	s = resaved(must(s.Onward(s.Library)()))
	figure, _ := s.Map.Likeness("mole")
	if miller := s.Game.State().Party()[0]; miller.Move != 8 || !questtest.Shows(figure, questtest.MoleColour) {
		t.Errorf("in %s the hero is %+v", s.Game.State().Brief().Title, miller)
	}
	playOut(s.Game)
	if c := resaved(must(s.Camp())).Campaign; !c.Finished() || c.Tale().Ending != "The wheel turns again." {
		t.Errorf("it ends as %+v", c)
	}
}

func TestOpenedQuestsAreKeptOnceEach(t *testing.T) {
	for _, st := range []*Store{StoreIn(t.TempDir()), newStore(keyed{new(kvtest.Database)})} {
		keep := func(from, picture string) []KeptQuest {
			q := must(maps.OpenQuestFS(questtest.Files(map[string]string{"art/mole.png": picture}), "."))
			if err := st.KeepQuest(must(PackQuest(q, Label{Title: "Mill", From: from}))); err != nil {
				t.Fatal(err)
			}
			return must(st.Quests())
		}
		first, second := questtest.Picture(questtest.MillerColour, 4), questtest.Picture(questtest.MoleColour, 4)
		keep("here", first)
		keep("there", first)
		kept := keep("there", second)
		if len(kept) != 1 || len(must(st.List())) != 0 {
			t.Fatalf("a copy and a new version left %+v", kept)
		}
		zip := must(st.ExportQuest(kept[0]))
		q := must(maps.OpenQuestFS(fstest.MapFS{zip.FileName: {Data: zip.Data}}, "mill.zip"))
		if figure, _ := must(q.Campaign.Open(0)).Likeness("mole"); !questtest.Shows(figure, questtest.MoleColour) {
			t.Error("the earlier version was kept")
		}
		if kept = keep("elsewhere", first); len(kept) != 2 {
			t.Fatalf("another quest of that title left %+v", kept)
		}
		if err := st.ForgetQuest(kept[0]); err != nil {
			t.Fatal(err)
		}
		must(st.ExportQuest(must(st.Quests())[0])) // its shared parts are still there
	}
}

// The samples are never regenerated.
func TestASavedCampaignAndAKeptQuestOfFormat2Open(t *testing.T) {
	s := must(Decode(sampleIn("quests", "mill.unseen"))).Session
	s.Campaign = new(must(s.Campaign.Pick(s.Library, 0, "apron")))
	if title := must(s.Onward(s.Library)()).Game.State().Brief().Title; title != "The Cellar" {
		t.Errorf("it goes on to %q", title)
	}
	home := t.TempDir()
	if err := os.CopyFS(filepath.Join(home, savesFolder), os.DirFS("testdata/quests")); err != nil {
		t.Fatal(err)
	}
	st := StoreIn(home)
	zip := must(st.ExportQuest(must(st.Quests())[0]))
	must(must(maps.OpenQuestFS(fstest.MapFS{"a.zip": {Data: zip.Data}}, "a.zip")).Campaign.Open(1))
}
