package cli

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"

	"unseen/internal/play"
)

type packCommand struct {
	Dir    string `arg:"" help:"A quest: its folder, its map or its campaign.toml."`
	Output string `short:"o" required:"" placeholder:"FILE.zip" help:"Where to write the pack."`
}

func (c *packCommand) Run(out io.Writer, stderr diagnostics) error {
	if _, err := os.Stat(c.Output); err == nil && !strings.EqualFold(filepath.Ext(c.Output), ".zip") {
		return fmt.Errorf("%s exists and is not a .zip file, so it is not overwritten", c.Output)
	}
	pack, review, err := play.Pack(c.Dir)
	if err != nil {
		return err
	}
	stderr.warn(review.Warnings...)
	contents, err := zip.NewReader(bytes.NewReader(pack), int64(len(pack)))
	if err != nil {
		return err
	}
	if err := writeWhole(c.Output, pack); err != nil {
		return fmt.Errorf("%s cannot be written: %w", c.Output, err)
	}
	for _, f := range contents.File {
		fmt.Fprintln(out, " ", printable(f.Name))
	}
	_, err = fmt.Fprintf(out, "Wrote %s: %s, in %d files and %.2f MB.\n",
		c.Output, printable(review.Title), len(contents.File), float64(len(pack))/1e6)
	return err
}

// writeWhole leaves an earlier file as it was if it fails. A new one may be read by anyone, as by a web server.
func writeWhole(path string, data []byte) error {
	if _, err := os.Stat(path); err != nil {
		return os.WriteFile(path, data, 0o644)
	}
	return atomic.WriteFile(path, bytes.NewReader(data))
}
