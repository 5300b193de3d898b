// Package host is what the window asks of the desktop or the browser around it:
// files in, files out, and the link that opened the page. A dialog answers on a
// channel, so the window keeps running while it is open.
package host

import (
	"errors"
	"io/fs"
)

// ErrCancelled is a dialog that the player closed without choosing.
var ErrCancelled = errors.New("nothing was chosen")

// Picked is what the player chose: a Path on the desktop, Files in a browser.
type Picked struct {
	Path  string
	Files fs.FS
	Err   error
}

// Exported is how an export went.
type Exported struct {
	// Unasked is the path of a file whose place the player could not be asked for.
	Unasked string
	Err     error
}

// later runs work in the background, and gives its one result.
func later[T any](work func() T) <-chan T {
	result := make(chan T, 1)
	go func() { result <- work() }()
	return result
}
