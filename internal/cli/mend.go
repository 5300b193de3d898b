package cli

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"unseen/maps"
)

type mendCommand struct {
	mapArgument
	Output string `short:"o" required:"" placeholder:"DIR" help:"A new or empty folder to write the copy in."`
}

func (c *mendCommand) Run(out io.Writer, stderr diagnostics) error {
	m, err := maps.Open(c.Map)
	if err != nil {
		return err
	}
	_, report, err := m.Adventure(c.options())
	if err != nil {
		return err
	}
	stderr.warn(report.Doubts...)
	data, err := m.Mended(c.options())
	if err != nil {
		return err
	}
	there, err := os.ReadDir(c.Output)
	if len(there) > 0 || err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s is not an empty folder, and nothing is overwritten; choose another", c.Output)
	}
	files, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return err
	}
	if err := os.CopyFS(c.Output, files); err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, "Wrote a copy of %s in %s.\nIts group \"Unseen\" has the terrain and the pieces.\n",
		m.Name(), c.Output)
	return err
}
