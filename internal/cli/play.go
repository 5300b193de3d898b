package cli

import (
	"errors"
	"math/rand/v2"

	"unseen/internal/play"
	"unseen/internal/save"
	"unseen/internal/ui"
	"unseen/maps"
)

type menuCommand struct{}

func (menuCommand) Run() error { return ui.Run(ui.Launch{}) }

type playCommand struct {
	Adventure string  `arg:"" help:"A built-in name, uncharted, a map file, folder or zip, or a save."`
	Watch     bool    `help:"Let the party bot play."`
	Seed      *uint64 `placeholder:"N" help:"Fixes the dice, the cards and any generated dungeon; random unless given."`
	gameFlags
}

// randomSeeds keeps a seed short enough to pass on to a friend.
const randomSeeds = 1_000_000

func (c *playCommand) Run(stderr diagnostics) error {
	launch, err := c.launch()
	if err != nil {
		return err
	}
	if launch.Session != nil {
		stderr.warn(launch.Session.Report.Warnings...)
	}
	launch.Watch = c.Watch
	return ui.Run(launch)
}

func (c *playCommand) launch() (ui.Launch, error) {
	seed := rand.Uint64N(randomSeeds)
	if c.Seed != nil {
		seed = *c.Seed
	}
	setup, err := c.setup(seed)
	if err != nil {
		return ui.Launch{}, err
	}
	file, err := save.Read(c.Adventure)
	if !errors.Is(err, save.ErrNotASave) {
		return ui.Launch{Session: file.Session}, err
	}
	dungeon, err := play.Resolve(c.Adventure, setup)
	if err != nil {
		return ui.Launch{}, err
	}
	dungeon.Walls = c.Walls
	session, err := dungeon.Begin(setup)
	unreviewed := err == nil && session.Report.Foreign && len(c.Walls) == 0 && !c.Watch
	if unreviewed || errors.Is(err, maps.ErrNoWalls) {
		return ui.Launch{Unwalled: &dungeon, Setup: setup}, nil
	}
	return ui.Launch{Session: session}, err
}
