package mouse_test

import (
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"unseen/game"
	"unseen/internal/testenv"
	"unseen/internal/tools/internal/build"
	"unseen/internal/tools/web/webtest"
	"unseen/internal/ui"
)

// hostWithExample is a host whose site was built with the example campaign. Its moved.zip leads to another.
func hostWithExample(t *testing.T) http.Handler {
	quests, err := build.PackQuests([]string{filepath.Join(testenv.Root(), "docs", "example")})
	if err != nil || len(quests[0].Warnings) > 0 {
		t.Fatalf("got %v, and %+v", err, quests)
	}
	files, err := webtest.Site(t).WithQuests("test", quests)
	if err != nil {
		t.Fatal(err)
	}
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
		t.Error("the page asked another site for a quest")
	}))
	t.Cleanup(elsewhere.Close)
	routes := http.NewServeMux()
	routes.Handle("/", webtest.HostOf(files))
	routes.Handle(webtest.SubPath+"moved.zip", http.RedirectHandler(elsewhere.URL, http.StatusFound))
	return routes
}

func TestTheExampleCampaignPlaysFromALinkAndStaysOnTheShelf(t *testing.T) {
	b := webtest.Open(t, hostWithExample(t))
	b.Hurry()
	b.Visit("?quest=quests/example.zip&seed=7")
	b.Reads("The Drowned Bell")
	b.Shoot("quest")
	b.Press("Begin")
	b.Screen("table")
	b.Press("Begin")
	b.HeroesToPlay(1)
	b.Press("End round")
	b.Until("the round to be played", func(r ui.Report) bool {
		return r.Game.Round == 2 && r.Game.Phase == game.HeroPhase
	})
	b.Shoot("quest-played")
	if left := b.Text("location.search"); left != "" {
		t.Errorf("the address still has %s", left)
	}

	b.Visit("?quest=quests/lost.zip")
	b.Reads("no such file")
	for _, fault := range b.TakeFaults() {
		if !strings.Contains(fault, "404") {
			t.Error(fault)
		}
	}
	b.Visit("?quest=moved.zip")
	b.Reads("leads to another site")
	b.TakeFaults() // in which the browser says that it refused
	b.Press("OK", "Quests")
	b.Reads("On this site")
	b.Reads("Opened")
	b.Shoot("quests")
	b.Press("Back", "Continue")
	b.HeroesToPlay(2)
}
