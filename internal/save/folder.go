package save

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/natefinch/atomic"
)

// StoreIn is a store in a folder, which is made when first needed.
func StoreIn(dir string) *Store { return newStore(folder(dir)) }

// A folder keeps each save as the same file that an export gives.
type folder string

const savesFolder = "saves"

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

func (f folder) saves() ([]string, error) {
	entries, err := os.ReadDir(f.at(savesFolder, "."))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var ids []string
	for _, e := range entries {
		if hasExtension(e.Name()) && !strings.HasPrefix(e.Name(), ".") {
			ids = append(ids, e.Name())
		}
		// A write that was cut off leaves its temporary file: the save's name and some digits.
		if stem := strings.TrimRight(e.Name(), "0123456789"); stem != e.Name() && hasExtension(stem) && strings.HasPrefix(stem, autoPrefix) {
			if info, err := e.Info(); err == nil && time.Since(info.ModTime()) > time.Hour {
				_ = os.Remove(f.at(savesFolder, e.Name())) // it does no harm if it stays
			}
		}
	}
	return ids, f.fault(err)
}

func (f folder) stamp(id string) (string, error) {
	info, err := os.Stat(f.at(savesFolder, id))
	if err != nil {
		return "", f.fault(err)
	}
	return fmt.Sprint(info.Size(), info.ModTime().UnixNano()), nil
}

func (f folder) open(id string, use func(io.ReaderAt, int64) error) error {
	info, err := os.Stat(f.at(savesFolder, id))
	if err != nil {
		return f.fault(err)
	}
	if info.Mode().Type()&^fs.ModeIrregular != 0 {
		return unreadable(errors.New("it is not an ordinary file"))
	}
	file, err := os.Open(f.at(savesFolder, id))
	if err != nil {
		return f.fault(err)
	}
	defer file.Close()
	if info, err = file.Stat(); err != nil {
		return f.fault(err)
	}
	return use(file, info.Size())
}

func (f folder) write(id string, parts archive) error {
	data, err := parts.zip()
	if err != nil {
		return err
	}
	return f.replace(f.at(savesFolder, id), data)
}

func (f folder) replace(path string, data []byte) error {
	if f == "" {
		return storageError("there is no home folder to save in; set UNSEEN_HOME to name one")
	}
	err := os.MkdirAll(filepath.Dir(path), 0o755)
	if err == nil {
		err = atomic.WriteFile(path, bytes.NewReader(data))
	}
	if err != nil {
		return f.unusable(err)
	}
	return nil
}

func (f folder) remove(id string) error {
	if err := os.Remove(f.at(savesFolder, id)); !errors.Is(err, fs.ErrNotExist) {
		return f.fault(err)
	}
	return nil
}

func (f folder) readText(name string) ([]byte, error) {
	file, err := os.Open(f.at("", name))
	if err != nil {
		return nil, f.fault(err)
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, maxSettingsBytes+1))
	return text, f.fault(err)
}

func (f folder) writeText(name string, text []byte) error { return f.replace(f.at("", name), text) }
