package cli

import (
	"fmt"
	"io"
	"path/filepath"

	"unseen/maps"
)

type newCommand struct {
	Dir string `arg:"" help:"The folder to write it in."`
}

func (c *newCommand) Run(out io.Writer) error {
	if err := maps.New(c.Dir); err != nil {
		return err
	}
	_, err := fmt.Fprintf(out, "Wrote %s.\nOpen dungeon.tiled-project beside it in Tiled to edit it, and give the folder to \"unseen play\" to play it.\n",
		filepath.Join(c.Dir, "dungeon.tmx"))
	return err
}
