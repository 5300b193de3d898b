package mouse_test

import (
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"unseen/ai"
	"unseen/internal/play"
	"unseen/internal/save"
	"unseen/internal/tools/web/webtest"
)

func TestPlayingByMouseAndCarryingTheGameToTheDesktopAndBack(t *testing.T) {
	b := webtest.Open(t, webtest.Host(t))
	b.Hurry()
	b.Visit("")
	b.Screen("menu")
	b.Shoot("menu")
	b.Press("Open a dungeon", "Choose a file")
	b.Choose(b.ZippedCellar())
	b.Press("Begin")
	played := b.PlayCellarRound()
	b.Shoot("played")

	b.Do(chromedp.Reload())
	b.Press("Continue")
	b.WantFigures(b.HeroesToPlay(2), played.Game.Figures)

	b.Press("Menu", "Export")
	exported, err := save.Read(b.Downloaded())
	b.Must(err)
	desktop := exported.Session
	b.WantFigures(played, desktop.Game.State().Shown())
	log := desktop.Game.Log()
	if !slices.ContainsFunc(log, func(e play.Entry) bool { return !e.ByHeroes && len(e.Plan.Activations) > 0 }) {
		t.Error("the enemy never acted")
	}
	_, err = desktop.Game.Recall(len(log) - 1) // which plays the browser's whole game again
	b.Must(err)

	for desktop.Game.State().Round() < 3 {
		_, err = desktop.Game.Play(ai.Next(desktop.Game.State()))
		b.Must(err)
	}
	file, err := save.Encode(desktop)
	b.Must(err)
	b.Drop(b.File("half.unseen", file[:len(file)/2]))
	b.Reads("half.unseen: this save is damaged")
	b.Press("OK")
	b.Drop(b.File("notes.txt", []byte("buy milk")))
	b.Reads("notes.txt: ")
	b.Drop(b.File("later.unseen", file))
	b.WantFigures(b.HeroesToPlay(3), desktop.Game.State().Shown())
}
