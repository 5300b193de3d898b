//go:build !js

package host

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"
	"github.com/ncruces/zenity"
)

// Browser reports whether this is the browser's build.
const Browser = false

// Touchscreen reports whether the player has only fingers to point and type with.
func Touchscreen() bool { return false }

// PrefersStill reports whether the system asks for reduced motion. Only a browser says.
func PrefersStill() bool { return false }

// CanFillScreen reports whether the window may take the whole screen.
func CanFillScreen() bool { return true }

// Prompt asks for a line of text in the browser's own box. The desktop has a
// keyboard, so there it asks nothing.
func Prompt(_, answer string) string { return answer }

// WarnOnLeaving is for the browser. On the desktop the game itself is asked before its window closes.
func WarnOnLeaving(bool) {}

// Doze is for the browser, where a frame that draws nothing is still costly.
func Doze() {}

// PickFiles asks for a map, a zip or a save.
func PickFiles() <-chan Picked { return pick(zenity.Title("Open a map, a zip or a saved game")) }

// PickFolder asks for a dungeon's folder.
func PickFolder() <-chan Picked {
	return pick(zenity.Title("Open a dungeon's folder"), zenity.Directory())
}

func pick(options ...zenity.Option) <-chan Picked {
	return later(func() Picked {
		path, err := choose(zenity.SelectFile, options...)
		if err != nil && !errors.Is(err, ErrCancelled) {
			err = fmt.Errorf("%w, but you can drop the file or folder on the window", err)
		}
		return Picked{Path: path, Err: err}
	})
}

// Export hands the player a file, under a suggested name. With no dialog to ask where, it chooses.
func Export(name string, data []byte) <-chan Exported {
	return later(func() Exported {
		path, err := choose(zenity.SelectFileSave,
			zenity.Title("Export"), zenity.Filename(name), zenity.ConfirmOverwrite())
		if errors.Is(err, ErrCancelled) {
			return Exported{Err: err}
		}
		if err != nil {
			return exportUnasked(name, data)
		}
		if err := atomic.WriteFile(path, bytes.NewReader(data)); err != nil {
			return Exported{Err: fmt.Errorf("%s could not be written: %w", path, err)}
		}
		return Exported{}
	})
}

// exportUnasked writes to the first of the places where a player would look that will take the file.
func exportUnasked(name string, data []byte) Exported {
	var folders []string
	if home, err := os.UserHomeDir(); err == nil {
		folders = append(folders, filepath.Join(home, "Downloads"), home)
	}
	if here, err := os.Getwd(); err == nil {
		folders = append(folders, here)
	}
	folders = append(folders, os.TempDir())
	for _, folder := range folders {
		if path, err := writeNew(filepath.Join(folder, name), data); err == nil {
			return Exported{Unasked: path}
		}
	}
	return Exported{Err: fmt.Errorf("the file could not be written to any of %s", strings.Join(folders, ", "))}
}

// writeNew writes over nothing: a name that is taken gains a number.
func writeNew(wanted string, data []byte) (string, error) {
	path, extension := wanted, filepath.Ext(wanted)
	for n := 2; ; n++ {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if errors.Is(err, fs.ErrExist) {
			path = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(wanted, extension), n, extension)
			continue
		}
		if err != nil {
			return "", err
		}
		_, err = file.Write(data)
		err = errors.Join(err, file.Sync(), file.Close())
		if err != nil {
			_ = os.Remove(path) // half a save is of no use
		}
		return path, err
	}
}

func choose(dialog func(...zenity.Option) (string, error), options ...zenity.Option) (string, error) {
	if !zenity.IsAvailable() {
		return "", errors.New("this desktop has no file dialog until zenity is installed")
	}
	path, err := dialog(options...)
	switch {
	case errors.Is(err, zenity.ErrCanceled), err == nil && path == "":
		return "", ErrCancelled
	case err != nil:
		return "", fmt.Errorf("the file dialog failed (%w)", err)
	}
	return path, nil
}

// Fetch is for the browser, which has a site to download from.
func Fetch(string) (name string, data []byte, err error) { return "", nil, errors.ErrUnsupported }

// SiteQuests is for the browser.
func SiteQuests() []SiteQuest { return nil }

// DropLink is for the browser.
func DropLink() {}

// ShowFragment is for the browser.
func ShowFragment(string) {}

// CopyAddress is for the browser.
func CopyAddress() <-chan bool { return later(func() bool { return false }) }
