// In the browser, Unseen goes straight to its window, and the link stands in for the command line.
package main

import (
	"log"
	"syscall/js"

	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/ui"
	"unseen/internal/ui/host"
)

func main() {
	var launch ui.Launch
	var err error
	launch.Session, err = linkedGame()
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

// linkedGame begins the game that the page's address names, if it names one.
func linkedGame() (*play.Session, error) {
	link, err := host.ReadLink()
	if link.Adventure == "" {
		return nil, err
	}
	setup := game.Setup{AI: link.AI, Rules: link.Rules, Seed: link.Seed}
	dungeon, err := play.Resolve(link.Adventure, setup)
	if err != nil {
		return nil, err
	}
	host.DropLink() // a link that is wrong stays, to be put right
	return dungeon.Begin(setup)
}
