package save

import (
	"errors"
	"io"
)

// ErrStorage is in every error that comes of full or blocked storage. The session
// is unharmed, and can still be exported.
var ErrStorage = errors.New("storage is full or blocked")

// storageError is a sentence that counts as ErrStorage.
type storageError string

func (e storageError) Error() string { return string(e) }
func (storageError) Unwrap() error   { return ErrStorage }

var errChanged = errors.New("another window has just changed that save, so it has been left as it is")

// A stamp differs for each version of a file.
type stamp string

// absent is the stamp of a file that is not there.
const absent stamp = ""

// A storedFile is one version of a save, while it is open.
type storedFile struct {
	io.ReaderAt
	size  int64
	stamp stamp
	// weight is about the room that the whole save takes.
	weight int64
}

// A shelf is where a platform keeps files, for any number of windows at once. Reading what is not
// there gives fs.ErrNotExist. A change is all or nothing, and names the stamp that it expects to
// find: with any other there, it fails with errChanged.
type shelf interface {
	// list gives the ids of one sort, such as those of saves.
	list(wanted func(id string) bool) ([]string, error)
	stamp(id string) (stamp, error)
	// open may leave out of the file the parts that are not wanted.
	open(id string, wanted func(part string) bool, use func(storedFile) error) error
	write(id string, over stamp, parts archive) (stamp, error)
	remove(id string, was stamp) error
	readText(name string) ([]byte, stamp, error)
	writeText(name string, over stamp, text []byte) error
}

func everyPart(string) bool { return true }

// stampOf is the stamp of a file that is small enough to be known by its contents.
func stampOf(contents []byte) stamp { return stamp(checksum(contents)) }
