package phone_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/save"
	"unseen/internal/tools/web/webtest"
	"unseen/internal/ui"
	"unseen/internal/ui/table/words"
)

// The browser has one thread, so a review that did not let it go would be over before its Stop could be pressed.
func TestAReviewCanBeStoppedAndAHintIsTheDesktops(t *testing.T) {
	b := webtest.Open(t, webtest.Host(t))
	setup := game.Setup{Seed: 1}
	dungeon, err := play.Resolve("barrow", setup)
	b.Must(err)
	session, err := dungeon.Begin(setup)
	b.Must(err)
	advice, err := ai.Advise(context.Background(), session.Game.State())
	b.Must(err)
	for g := session.Game; g.State().Phase() != game.GameOver; {
		_, err = g.Play(ai.Next(g.State()))
		b.Must(err)
	}
	file, err := save.Encode(session)
	b.Must(err)

	b.BeTouchScreen(390, 844)
	b.Visit("")
	b.Screen("menu")
	b.Drop(b.File("over.unseen", file))
	b.Press("Review")
	underWay := b.Once("the first verdict", func(r ui.Report) bool {
		return slices.ContainsFunc(r.Texts, func(text string) bool { return strings.HasPrefix(text, "Played, ") })
	})
	stop, there := webtest.Widget(underWay, "Stop")
	if !there {
		t.Fatal("the review was over before a frame showed it")
	}
	b.Hit(stop.Rect.Centre())
	b.Button("Go on")
	b.Shoot("review")

	b.Press("Play on from here", "Hint")
	b.Reads("About " + words.Estimate(advice[0].Chance) + " to win. " + advice[0].Activations[0].Reason)
	b.Shoot("hint")
}
