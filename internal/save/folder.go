package save

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"
)

// StoreIn is a store in a folder, which is made when first needed.
func StoreIn(dir string) *Store { return newStore(folder(dir)) }

// A folder keeps each save as the same file that an export gives.
type folder string

const (
	savesFolder = "saves"
	// lockName is the file that a window holds while it changes any other. The system lets go of it
	// when the window ends, however that comes about.
	lockName     = ".lock"
	lockPatience = 20 * time.Second
)

// fault words an error of the file system, except for an absent file.
func (f folder) fault(err error) error {
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return f.unusable(err)
}

func (f folder) unusable(err error) error {
	return storageError(fmt.Sprintf("the folder %s is full or cannot be used (%v)", string(f), err))
}

// at is the path of a file. A folder with no name has no files.
func (f folder) at(sub, name string) string {
	if f == "" {
		return ""
	}
	return filepath.Join(string(f), sub, filepath.Base(name))
}

func (f folder) list(wanted func(string) bool) ([]string, error) {
	entries, err := os.ReadDir(f.at(savesFolder, "."))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var ids []string
	for _, e := range entries {
		if wanted(e.Name()) && !strings.HasPrefix(e.Name(), ".") {
			ids = append(ids, e.Name())
		}
		if leftOver(e) {
			_ = os.Remove(f.at(savesFolder, e.Name())) // it does no harm if it stays
		}
	}
	return ids, f.fault(err)
}

// leftOver knows the temporary file of an autosave that was cut off: the save's name and some digits.
func leftOver(e fs.DirEntry) bool {
	stem := strings.TrimRight(e.Name(), "0123456789")
	if stem == e.Name() || !hasExtension(stem) || !strings.HasPrefix(stem, autoPrefix) {
		return false
	}
	info, err := e.Info()
	return err == nil && time.Since(info.ModTime()) > time.Hour
}

func (f folder) stamp(id string) (found stamp, err error) {
	err = f.open(id, everyPart, func(file storedFile) error {
		found = file.stamp
		return nil
	})
	if errors.Is(err, fs.ErrNotExist) {
		return absent, nil
	}
	return found, err
}

func (f folder) open(id string, _ func(string) bool, use func(storedFile) error) error {
	info, err := os.Stat(f.at(savesFolder, id))
	if err != nil {
		return f.fault(err)
	}
	if info.Mode().Type()&^fs.ModeIrregular != 0 {
		return use(storedFile{ReaderAt: bytes.NewReader(nil), stamp: "not an ordinary file"})
	}
	file, err := os.Open(f.at(savesFolder, id))
	if err != nil {
		return f.fault(err)
	}
	defer file.Close()
	info, err = file.Stat()
	if err != nil {
		return f.fault(err)
	}
	// A clock may be too coarse to tell two versions apart, but a save starts with its header's CRC.
	start, err := io.ReadAll(io.LimitReader(file, 64))
	if err != nil {
		return f.fault(err)
	}
	version := stampOf(fmt.Append(start, info.Size(), info.ModTime().UnixNano()))
	return use(storedFile{ReaderAt: file, size: info.Size(), stamp: version, weight: info.Size()})
}

// locked runs change while no other window changes anything.
func (f folder) locked(change func() error) error {
	if f == "" {
		return storageError("there is no home folder to save in; set UNSEEN_HOME to name one")
	}
	if err := os.MkdirAll(string(f), 0o755); err != nil {
		return f.unusable(err)
	}
	waiting, stop := context.WithTimeout(context.Background(), lockPatience)
	defer stop()
	lock := flock.New(f.at("", lockName))
	_, err := lock.TryLockContext(waiting, 2*time.Millisecond)
	if errors.Is(err, context.DeadlineExceeded) {
		err = errors.New("another window keeps it locked")
	}
	if err != nil {
		return f.unusable(err)
	}
	defer lock.Close()
	return change()
}

func (f folder) expect(id string, want stamp) error {
	found, err := f.stamp(id)
	if err == nil && found != want {
		return errChanged
	}
	return err
}

func (f folder) write(id string, over stamp, parts archive) (written stamp, err error) {
	data, err := parts.zip()
	if err != nil {
		return absent, err
	}
	err = f.locked(func() (err error) {
		if err := f.expect(id, over); err != nil {
			return err
		}
		if err := f.replace(f.at(savesFolder, id), data); err != nil {
			return err
		}
		written, err = f.stamp(id)
		return err
	})
	return written, err
}

func (f folder) replace(path string, data []byte) error {
	err := os.MkdirAll(filepath.Dir(path), 0o755)
	if err == nil {
		err = atomic.WriteFile(path, bytes.NewReader(data))
	}
	if err != nil {
		return f.unusable(err)
	}
	return nil
}

func (f folder) remove(id string, was stamp) error {
	return f.locked(func() error {
		found, err := f.stamp(id)
		if err == nil && found == absent {
			return nil
		}
		// A file that cannot even be read has no stamp, and may still be deleted.
		if found != was {
			return cmp.Or(err, errChanged)
		}
		return f.fault(os.Remove(f.at(savesFolder, id)))
	})
}

func (f folder) readText(name string) ([]byte, stamp, error) {
	file, err := os.Open(f.at("", name))
	if err != nil {
		return nil, absent, f.fault(err)
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, maxSettingsBytes+1))
	return text, stampOf(text), f.fault(err)
}

func (f folder) writeText(name string, over stamp, text []byte) error {
	return f.locked(func() error {
		_, found, err := f.readText(name)
		if errors.Is(err, ErrStorage) {
			return err
		}
		if found != over {
			return errChanged
		}
		return f.replace(f.at("", name), text)
	})
}
