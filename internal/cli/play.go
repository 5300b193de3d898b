package cli

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"

	"unseen/ai"
	"unseen/internal/save"
	"unseen/internal/ui"
	"unseen/maps"
)

type menuCommand struct{}

func (menuCommand) Run() error { return ui.Run(ui.Launch{}) }

type playCommand struct {
	Adventure string  `arg:"" help:"A built-in name, uncharted, campaign, a save, or a quest's map, folder or zip."`
	Watch     bool    `help:"Let the party bot play."`
	Bot       string  `placeholder:"NAME" help:"Which bot plays for --watch, as in sim."`
	Seed      *uint64 `placeholder:"N" help:"Fixes the dice, the cards and any generated dungeon; random unless given."`
	gameFlags
}

// randomSeeds keeps a seed short enough to pass on to a friend.
const randomSeeds = 1_000_000

func (c *playCommand) Validate() error {
	if c.Bot != "" && !c.Watch {
		return errors.New("--bot chooses who plays for --watch, so it needs that flag too")
	}
	return nil
}

func (c *playCommand) Run(stderr diagnostics) error {
	bot, err := choice("bot", c.Bot, ai.UsualBot.Values())
	if err != nil {
		return err
	}
	launch, err := c.launch()
	if err != nil {
		return err
	}
	if launch.Session != nil {
		stderr.warn(launch.Session.Report.Warnings...)
	}
	launch.Watch, launch.Bot = c.Watch, bot
	return ui.Run(launch)
}

func (c *playCommand) launch() (ui.Launch, error) {
	seed := rand.Uint64N(randomSeeds)
	if c.Seed != nil {
		seed = *c.Seed
	}
	if _, err := c.setup(seed); err != nil {
		return ui.Launch{}, err
	}
	file, err := save.Read(c.Adventure)
	if !errors.Is(err, save.ErrNotASave) {
		return ui.Launch{Session: file.Session}, err
	}
	offer, setup, err := c.find(c.Adventure, seed)
	if err != nil {
		return ui.Launch{}, err
	}
	var launch ui.Launch
	if _, err := os.Stat(c.Adventure); err == nil && offer.Name == "" && !c.Watch {
		from, _ := filepath.Abs(c.Adventure) // it has been found
		launch.Opened = &ui.Opened{Offer: offer, From: from}
	}
	launch.Session, err = offer.Begin(setup)
	unreviewed := err == nil && launch.Session.Report.Foreign && len(c.Walls) == 0 && !c.Watch
	if (unreviewed || errors.Is(err, maps.ErrNoWalls)) && offer.Tale == nil {
		launch.Session, launch.Unwalled, launch.Setup, err = nil, &offer.Dungeon, setup, nil
	}
	return launch, err
}
