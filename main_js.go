// In the browser, Unseen goes straight to its window, and the link stands in for the command line.
package main

import (
	"log"
	"syscall/js"

	"unseen/assets"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/position"
	"unseen/internal/tabletop"
	"unseen/internal/ui"
	"unseen/internal/ui/host"
)

func main() {
	launch, err := linked()
	if err != nil {
		launch.Notice = err.Error()
	}
	// A test that defines this before the page loads is told what is on the screen.
	if probe := js.Global().Get("unseenProbe"); probe.Type() == js.TypeFunction {
		launch.Probe = func(report []byte) { probe.Invoke(string(report)) }
	}
	if err := ui.Run(launch); err != nil {
		log.Fatal(err)
	}
}

// linked is what the page's address names. A link that is wrong stays, to be put right.
func linked() (ui.Launch, error) {
	if fragment := host.Fragment(); position.IsLink(fragment) {
		return linkedPosition(fragment)
	}
	link, err := host.ReadLink()
	setup := game.Setup{AI: link.AI, Rules: link.Rules, Seed: link.Seed}
	if link.Adventure == "" {
		return ui.Launch{Download: link.Quest, Setup: setup}, err
	}
	offer, err := play.Find(link.Adventure, setup)
	if err != nil {
		return ui.Launch{}, err
	}
	host.DropLink()
	session, err := offer.Begin(setup)
	return ui.Launch{Session: session}, err
}

func linkedPosition(fragment string) (ui.Launch, error) {
	p, err := position.ReadLink(fragment, assets.Library())
	if err == nil {
		err = tabletop.Check(p, assets.Library())
	}
	if err != nil {
		return ui.Launch{}, err
	}
	return ui.Launch{Sandbox: &tabletop.Start{Position: p}}, nil
}
