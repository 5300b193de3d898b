package cli

import (
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/term"

	"unseen/board"
	"unseen/game"
	"unseen/maps"
)

type renderCommand struct {
	mapArgument
	Output    string `short:"o" required:"" placeholder:"FILE.png" help:"Where to write the picture."`
	TilesOnly bool   `help:"Draw only the visible tile layers, on transparency."`
}

func (c *renderCommand) Run(stderr diagnostics) error {
	m, err := maps.Open(c.Map)
	if err != nil {
		return err
	}
	picture, err := c.picture(m)
	if err != nil {
		return err
	}
	if err := replaceable(c.Output); err != nil {
		return err
	}
	f, err := os.Create(c.Output)
	if err != nil {
		return err
	}
	return errors.Join(writePNG(f, picture, stderr), f.Close())
}

// hugePixels is the size from which a picture takes more than a moment to write.
const hugePixels = 1 << 23

func writePNG(w io.Writer, picture image.Image, stderr diagnostics) error {
	size := picture.Bounds().Size()
	rows, ok := picture.(rowed)
	if !ok || size.X*size.Y < hugePixels {
		return png.Encode(w, picture)
	}
	file, ok := stderr.Writer.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) {
		return writeHugePNG(w, rows, func(int) {})
	}
	defer fmt.Fprintf(stderr, "\r%40s\r", "")
	return writeHugePNG(w, rows, func(done int) {
		if done%max(1, size.Y/100) == 0 {
			fmt.Fprintf(stderr, "\rDrawn %d%%", 100*done/size.Y)
		}
	})
}

func (c *renderCommand) picture(m *maps.Map) (image.Image, error) {
	if c.TilesOnly {
		return m.TilePicture()
	}
	a, _, err := m.Adventure(c.options())
	if errors.Is(err, maps.ErrNoWalls) {
		return m.Picture(withoutWalls(m))
	}
	if err != nil {
		return nil, err
	}
	return m.Picture(a)
}

// withoutWalls is the pieces that can be drawn when the walls are unknown.
// Stocked ones would stand in the walls, so they are left out.
func withoutWalls(m *maps.Map) game.Adventure {
	a, report, err := m.Adventure(maps.Options{Walls: []string{"none"}})
	if err != nil || !report.Stocked {
		return a // with an error it is empty, which leaves the scenery
	}
	return game.Adventure{Grid: a.Grid.With(board.Floor, a.Grid.Find(board.Exit)...), Doors: a.Doors, Chests: a.Chests}
}

// replaceable refuses to write a picture over a file that is not one, such as the map.
func replaceable(name string) error {
	if info, err := os.Stat(name); err == nil && info.Mode().IsRegular() && info.Size() > 0 && !strings.EqualFold(filepath.Ext(name), ".png") {
		return fmt.Errorf("%s exists and is not a .png file, so it is not overwritten", name)
	}
	return nil
}
