package cli

import (
	"fmt"
	"io"
	"path/filepath"

	"unseen/maps"
)

type generateCommand struct {
	Seed   uint64 `default:"1" help:"Which dungeon to make."`
	Level  int    `default:"1" help:"The level of the heroes to stock it for, from 1 to 10."`
	Output string `short:"o" required:"" placeholder:"DIR" help:"The folder to write it in."`
}

func (c *generateCommand) Validate() error {
	if c.Level < 1 || c.Level > 10 {
		return fmt.Errorf("--level is %d, but must be from 1 to 10", c.Level)
	}
	return nil
}

func (c *generateCommand) Run(out io.Writer) error {
	if err := maps.WriteGenerated(c.Output, c.Seed, c.Level); err != nil {
		return err
	}
	_, err := fmt.Fprintf(out, "Wrote %s.\nOpen it in Tiled to edit it, and give the folder to \"unseen play\" to play it.\n",
		printable(filepath.Join(c.Output, "dungeon.tmx")))
	return err
}
