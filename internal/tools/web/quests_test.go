package main

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"unseen/game"
	"unseen/internal/tools/internal/build"
	"unseen/internal/ui"
)

// hostWithExample is a host whose site was built with the example campaign. Its moved.zip leads to another.
func hostWithExample(t *testing.T) http.Handler {
	quests, err := build.PackQuests([]string{"../../../docs/example"})
	if err != nil || len(quests[0].Warnings) > 0 {
		t.Fatalf("got %v, and %+v", err, quests)
	}
	files, err := site(t).WithQuests("test", quests)
	if err != nil {
		t.Fatal(err)
	}
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
		t.Error("the page asked another site for a quest")
	}))
	t.Cleanup(elsewhere.Close)
	routes := http.NewServeMux()
	routes.Handle("/", hostOf(files))
	routes.Handle(subPath+"moved.zip", http.RedirectHandler(elsewhere.URL, http.StatusFound))
	return routes
}

func TestTheExampleCampaignPlaysFromALinkAndStaysOnTheShelf(t *testing.T) {
	b := openTab(t, hostWithExample(t))
	b.hurry()
	b.visit("?quest=quests/example.zip&seed=7")
	b.reads("The Drowned Bell")
	b.shoot("quest")
	b.press("Begin")
	b.screen("table")
	b.press("Begin")
	b.heroesToPlay(1)
	b.press("End round")
	b.until("the round to be played", func(r ui.Report) bool {
		return r.Game.Round == 2 && r.Game.Phase == game.HeroPhase
	})
	b.shoot("quest-played")
	if left := b.text("location.search"); left != "" {
		t.Errorf("the address still has %s", left)
	}

	b.visit("?quest=quests/lost.zip")
	b.reads("no such file")
	for _, fault := range b.takeFaults() {
		if !strings.Contains(fault, "404") {
			t.Error(fault)
		}
	}
	b.visit("?quest=moved.zip")
	b.reads("leads to another site")
	b.takeFaults() // in which the browser says that it refused
	b.press("OK", "Quests")
	b.reads("On this site")
	b.reads("Opened")
	b.shoot("quests")
	b.press("Back", "Continue")
	b.heroesToPlay(2)
}
