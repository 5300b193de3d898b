package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"unseen/assets"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/position"
	"unseen/internal/save"
	"unseen/internal/tabletop"
	"unseen/internal/ui"
)

type sandboxCommand struct {
	From  string   `arg:"" optional:"" help:"A position or its link, a save, or an adventure or map."`
	Walls []string `placeholder:"LAYER|ID" help:"The layers or tile ids that are walls, for a map that does not say."`
	Link  *string  `placeholder:"ADDRESS" help:"Only print the position's link, for the site at an address."`
}

func (c *sandboxCommand) Run(out io.Writer) error {
	if c.From == "" && c.Link == nil {
		return ui.Run(ui.Launch{Sandbox: &tabletop.Start{}})
	}
	start, err := c.start()
	if err != nil {
		return err
	}
	if err := tabletop.Check(start.Position, assets.Library()); err != nil {
		return fmt.Errorf("%.80s: %w", c.From, err)
	}
	if c.Link == nil {
		return ui.Run(ui.Launch{Sandbox: &start})
	}
	site, _, _ := strings.Cut(*c.Link, "#")
	_, err = fmt.Fprintln(out, site+start.Position.Fragment(assets.Library()))
	return err
}

func (c *sandboxCommand) start() (tabletop.Start, error) {
	library := assets.Library()
	if c.From == "" {
		return tabletop.Start{Position: tabletop.EmptyRoom()}, nil
	}
	if c.From == "-" || position.IsLink(c.From) ||
		position.InFile(os.DirFS(filepath.Dir(c.From)), filepath.Base(c.From)) {
		p, _, err := readPosition(c.From)
		return tabletop.Start{Position: p}, err
	}
	file, err := save.Read(c.From)
	if err == nil && file.Game != nil {
		return tabletop.Start{Position: position.OfGame(file.Game.State(), false, library)}, nil
	}
	if err != nil && !errors.Is(err, save.ErrNotASave) {
		return tabletop.Start{}, err
	}
	dungeon, err := play.Resolve(c.From, game.Setup{Seed: 1})
	if err != nil {
		return tabletop.Start{}, err
	}
	if len(c.Walls) > 0 {
		dungeon.Walls = c.Walls
	}
	return tabletop.InDungeon(dungeon, library)
}
