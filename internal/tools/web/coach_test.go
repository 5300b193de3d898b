package main

import (
	"context"
	"slices"
	"strings"
	"testing"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/save"
	"unseen/internal/ui"
	"unseen/internal/ui/table/words"
)

// The browser has one thread, so a review that did not let it go would be over before its Stop could be pressed.
func TestAReviewCanBeStoppedAndAHintIsTheDesktops(t *testing.T) {
	b := openTab(t, host(t))
	setup := game.Setup{Seed: 1}
	dungeon, err := play.Resolve("barrow", setup)
	b.must(err)
	session, err := dungeon.Begin(setup)
	b.must(err)
	advice, err := ai.Advise(context.Background(), session.Game.State())
	b.must(err)
	for g := session.Game; g.State().Phase() != game.GameOver; {
		_, err = g.Play(ai.Next(g.State()))
		b.must(err)
	}
	file, err := save.Encode(session)
	b.must(err)

	b.beTouchScreen(390, 844)
	b.visit("")
	b.screen("menu")
	b.drop(b.file("over.unseen", file))
	b.press("Review")
	underWay := b.once("the first verdict", func(r ui.Report) bool {
		return slices.ContainsFunc(r.Texts, func(text string) bool { return strings.HasPrefix(text, "Played, ") })
	})
	stop, there := widget(underWay, "Stop")
	if !there {
		t.Fatal("the review was over before a frame showed it")
	}
	b.hit(stop.Rect.Centre())
	b.button("Go on")
	b.shoot("review")

	b.press("Play on from here", "Hint")
	b.reads("About " + words.Estimate(advice[0].Chance) + " to win. " + advice[0].Activations[0].Reason)
	b.shoot("hint")
}
