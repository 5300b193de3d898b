package save

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
	"strings"
	"sync"
)

// The limits on a save, which docs/saves.md lists. None is written past them,
// and they are checked before anything is inflated.
const (
	maxMapBytes  = 132 << 20 // all that maps reads for a map, or for a campaign, and the manifest
	maxGameBytes = 64 << 20  // everything else, inflated
	maxFileBytes = 2*maxMapBytes + maxGameBytes
	maxParts     = 60_000
)

// A part is one deflated file of a save. Most never change during a game, so
// they are packed once, and the browser stores each only once.
type part struct {
	Name     string `json:"name"`
	Size     uint64 `json:"size"`
	CRC      uint32 `json:"crc"`
	Sum      string `json:"sha256"`
	deflated []byte
}

// An archive is the parts of a zip, in order.
type archive []part

var deflaters = sync.Pool{New: func() any {
	w, _ := flate.NewWriter(nil, flate.DefaultCompression) // the level is valid
	return w
}}

func checksum(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

func describe(name string, data []byte) part {
	return part{Name: name, Size: uint64(len(data)), CRC: crc32.ChecksumIEEE(data), Sum: checksum(data)}
}

func pack(name string, data []byte) part {
	var deflated bytes.Buffer
	w := deflaters.Get().(*flate.Writer)
	defer deflaters.Put(w)
	w.Reset(&deflated)
	_, _ = w.Write(data) // a Buffer takes everything
	_ = w.Close()
	p := describe(name, data)
	p.deflated = deflated.Bytes()
	return p
}

func packJSON[T any](name string, value T) (part, error) {
	data, err := json.Marshal(value)
	return pack(name, data), err
}

// unpack inflates a file of a zip, which holds it to its declared size and CRC.
func unpack(f *zip.File) (part, []byte, error) {
	data, err := readAll(f.Open())
	if err != nil {
		return part{}, nil, fmt.Errorf("%q cannot be unpacked", f.Name)
	}
	if f.Method != zip.Deflate {
		return pack(f.Name, data), data, nil
	}
	p := describe(f.Name, data)
	p.deflated, err = readAll(f.OpenRaw())
	return p, data, err
}

func readAll(r io.Reader, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	return io.ReadAll(r)
}

func (a archive) zip() ([]byte, error) {
	const newYear1980, utf8Names, deflateVersion = 1<<5 | 1, 1 << 11, 20
	room := 0
	for _, p := range a {
		room += len(p.deflated) + 2*len(p.Name) + 100
	}
	file := bytes.NewBuffer(make([]byte, 0, room))
	w := zip.NewWriter(file)
	for _, p := range a {
		out, err := w.CreateRaw(&zip.FileHeader{Name: p.Name, Method: zip.Deflate, Flags: utf8Names,
			CreatorVersion: deflateVersion, ReaderVersion: deflateVersion,
			ModifiedDate: newYear1980, //nolint:staticcheck // CreateRaw ignores Modified
			CRC32:        p.CRC, CompressedSize64: uint64(len(p.deflated)), UncompressedSize64: p.Size})
		if err == nil {
			_, err = out.Write(p.deflated)
		}
		if err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return file.Bytes(), err
}

// weight is the bytes of the parts as they are stored.
func (a archive) weight() (total int64) {
	for _, p := range a {
		total += int64(len(p.deflated))
	}
	return total
}

// renamed is a copy of the archive with each name changed.
func (a archive) renamed(rename func(string) string) archive {
	a = slices.Clone(a)
	for i := range a {
		a[i].Name = rename(a[i].Name)
	}
	return a
}

var errTooLarge = errors.New("it is past the limits of a save")

func (a archive) withinLimits() error {
	if len(a) > maxParts {
		return fmt.Errorf("%w (%d parts)", errTooLarge, maxParts)
	}
	mapRoom, taleRoom, gameRoom := uint64(maxMapBytes), uint64(maxMapBytes), uint64(maxGameBytes)
	for _, p := range a {
		room := &gameRoom
		if strings.HasPrefix(p.Name, mapFolder) {
			room = &mapRoom
		} else if strings.HasPrefix(p.Name, taleFolder) {
			room = &taleRoom
		}
		if p.Size > *room {
			return fmt.Errorf("%w (%d MiB of map and %d MiB of game)", errTooLarge, maxMapBytes>>20, maxGameBytes>>20)
		}
		*room -= p.Size
	}
	return nil
}

// openZip reads a zip's directory, and refuses one that would inflate past the limits.
func openZip(file io.ReaderAt, size int64) (map[string]*zip.File, error) {
	if size > maxFileBytes {
		return nil, fmt.Errorf("%w (%d MiB)", errTooLarge, maxFileBytes>>20)
	}
	r, err := zip.NewReader(file, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, errors.New("it is cut short or scrambled")
	}
	files, declared := map[string]*zip.File{}, archive{}
	for _, f := range r.File[:min(len(r.File), maxParts+1)] {
		files[f.Name], declared = f, append(declared, part{Name: f.Name, Size: f.UncompressedSize64})
	}
	return files, declared.withinLimits()
}
