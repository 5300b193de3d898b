package save

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"unseen/internal/play"
	"unseen/maps"
)

// ErrNotASave is a file or folder that was never a save, and so may be a map.
var ErrNotASave = errors.New("that is not a saved game of Unseen")

// A File is a save from outside the store.
type File struct {
	*play.Session
	// Label is the name that it was saved under, if it has one.
	Label string

	packedMap  packed[*maps.Map]
	packedTale packed[*maps.Campaign]
}

// Read opens the save at a path, or fails with ErrNotASave.
func Read(path string) (File, error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) && hasExtension(path) {
		return File{}, fmt.Errorf("there is no file called %q", path)
	}
	if err != nil || info.IsDir() {
		return File{}, ErrNotASave
	}
	return ReadFS(os.DirFS(filepath.Dir(path)), filepath.Base(path))
}

// ReadFS is Read for a name in fsys.
func ReadFS(fsys fs.FS, name string) (File, error) {
	info, err := fs.Stat(fsys, name)
	if err != nil || info.Mode().Type()&^fs.ModeIrregular != 0 {
		return File{}, ErrNotASave
	}
	start, err := readFile(fsys, name, 64)
	switch {
	case !marked(start) && !hasExtension(name):
		return File{}, ErrNotASave
	case err != nil:
		return File{}, fmt.Errorf("the save cannot be read: %w", err)
	case info.Size() > maxFileBytes:
		return File{}, unreadable(fmt.Errorf("%w (%d MiB)", errTooLarge, maxFileBytes>>20))
	}
	data, err := readFile(fsys, name, maxFileBytes)
	if err != nil {
		return File{}, fmt.Errorf("the save cannot be read: %w", err)
	}
	return Decode(data)
}

// marked reports whether a file starts as every save does: a zip with the header first.
func marked(start []byte) bool {
	const nameAt = 30
	return len(start) > nameAt && bytes.HasPrefix(start, []byte("PK")) &&
		bytes.HasPrefix(start[nameAt:], []byte(headerName))
}

func readFile(fsys fs.FS, name string, most int64) ([]byte, error) {
	f, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, most))
}

// Decode opens what Encode wrote, in this release or an earlier one.
func Decode(data []byte) (File, error) {
	r, err := openSave(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return File{}, err
	}
	return r.file()
}
