//go:build !js

package host

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/natefinch/atomic"
	"github.com/ncruces/zenity"
)

// Browser reports whether this is the browser's build.
const Browser = false

// Touchscreen reports whether the player has only fingers to point and type with.
func Touchscreen() bool { return false }

// Prompt asks for a line of text in the browser's own box. The desktop has a
// keyboard, so there it asks nothing.
func Prompt(_, answer string) (string, bool) { return answer, false }

// PickFiles asks for a map, a zip or a save.
func PickFiles() <-chan Picked { return pick(zenity.Title("Open a map, a zip or a saved game")) }

// PickFolder asks for a dungeon's folder.
func PickFolder() <-chan Picked {
	return pick(zenity.Title("Open a dungeon's folder"), zenity.Directory())
}

func pick(options ...zenity.Option) <-chan Picked {
	return later(func() Picked {
		path, err := choose(zenity.SelectFile, "drop the file or folder on the window", options...)
		return Picked{Path: path, Err: err}
	})
}

// Export hands the player a file, under a suggested name.
func Export(name string, data []byte) <-chan error {
	return later(func() error {
		path, err := choose(zenity.SelectFileSave, "copy the save from the game's own folder",
			zenity.Title("Export"), zenity.Filename(name), zenity.ConfirmOverwrite())
		if err != nil {
			return err
		}
		if err := atomic.WriteFile(path, bytes.NewReader(data)); err != nil {
			return fmt.Errorf("%s could not be written: %w", path, err)
		}
		return nil
	})
}

func choose(dialog func(...zenity.Option) (string, error), otherwise string, options ...zenity.Option) (string, error) {
	if !zenity.IsAvailable() {
		return "", fmt.Errorf("this desktop has no file dialog: install zenity, or %s", otherwise)
	}
	switch path, err := dialog(options...); {
	case errors.Is(err, zenity.ErrCanceled), err == nil && path == "":
		return "", ErrCancelled
	case err != nil:
		return "", fmt.Errorf("the file dialog failed (%w): %s", err, otherwise)
	default:
		return path, nil
	}
}
