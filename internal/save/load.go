package save

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	stdmaps "maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"

	"unseen/game"
	"unseen/internal/play"
	"unseen/maps"
)

// ErrNotASave is a file or folder that was never a save, and so may be a map.
var ErrNotASave = errors.New("that is not a saved game of Unseen")

var errNewer = errors.New("from a newer version of Unseen")

// unreadable is the sentence for a save that cannot be opened.
func unreadable(cause error) error {
	if errors.Is(cause, errNewer) {
		return fmt.Errorf("this save is %w, so it has been left as it is; update the game to open it", cause)
	}
	return fmt.Errorf("this save is damaged, and has been left as it is: %w", cause)
}

// marked reports whether a file starts as every save does: a zip with the header first.
func marked(start []byte) bool {
	const nameAt = 30
	return len(start) > nameAt && bytes.HasPrefix(start, []byte("PK")) && bytes.HasPrefix(start[nameAt:], []byte(headerName))
}

// Read opens the save at a path, or fails with ErrNotASave.
func Read(path string) (*play.Session, error) {
	if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) && hasExtension(path) {
		return nil, fmt.Errorf("there is no file called %q", path)
	} else if err != nil || info.IsDir() {
		return nil, ErrNotASave
	}
	return ReadFS(os.DirFS(filepath.Dir(path)), filepath.Base(path))
}

func hasExtension(name string) bool { return strings.EqualFold(path.Ext(name), Extension) }

// ReadFS is Read for a name in fsys. The name "." means its only file.
func ReadFS(fsys fs.FS, name string) (*play.Session, error) {
	if entries, err := fs.ReadDir(fsys, "."); name == "." && err == nil && len(entries) == 1 {
		name = entries[0].Name()
	}
	info, err := fs.Stat(fsys, name)
	if err != nil || info.Mode().Type()&^fs.ModeIrregular != 0 {
		return nil, ErrNotASave
	}
	start, err := readFile(fsys, name, 64)
	switch {
	case !marked(start) && !hasExtension(name):
		return nil, ErrNotASave
	case err != nil:
		return nil, fmt.Errorf("the save cannot be read: %w", err)
	case info.Size() > maxFileBytes:
		return nil, unreadable(fmt.Errorf("%w (%d MiB)", errTooLarge, maxFileBytes>>20))
	}
	data, err := readFile(fsys, name, maxFileBytes)
	if err != nil {
		return nil, fmt.Errorf("the save cannot be read: %w", err)
	}
	return Decode(data)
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
func Decode(data []byte) (*play.Session, error) {
	return decode(bytes.NewReader(data), int64(len(data)))
}

func decode(file io.ReaderAt, size int64) (*play.Session, error) {
	r, err := openSave(file, size)
	if err != nil {
		return nil, err
	}
	s, err := r.session()
	if err != nil {
		return nil, unreadable(err)
	}
	return s, nil
}

// saveReader is a save of which only the header has been read.
type saveReader struct {
	header
	files map[string]*zip.File
}

func openSave(file io.ReaderAt, size int64) (*saveReader, error) {
	r := new(saveReader)
	var err error
	if r.files, err = openZip(file, size); err != nil {
		return nil, unreadable(err)
	}
	if r.files[headerName] == nil {
		return nil, unreadable(fmt.Errorf("it lacks %q", headerName))
	}
	_, data, err := unpack(r.files[headerName])
	if err == nil {
		err = readVersioned(data, saveFormat, &r.header)
	}
	if err != nil {
		return nil, unreadable(err)
	}
	return r, nil
}

// readVersioned looks at a JSON object's format before anything else in it.
func readVersioned[T any](data []byte, newest int, into *T) error {
	var version struct{ Format int }
	switch err := json.Unmarshal(data, &version); {
	case err != nil:
		return err
	case version.Format > newest:
		return fmt.Errorf("%w (format %d)", errNewer, version.Format)
	case version.Format < 1:
		return errors.New("it gives no format")
	}
	return json.Unmarshal(data, into)
}

func (r *saveReader) has(name string) bool { return r.Sums[name] != "" }

func (r *saveReader) part(name string) (part, []byte, error) {
	if r.files[name] == nil {
		return part{}, nil, fmt.Errorf("it lacks %q", name)
	}
	p, data, err := unpack(r.files[name])
	if err == nil && p.Sum != r.Sums[name] {
		err = fmt.Errorf("%q does not match its checksum", name)
	}
	return p, data, err
}

func readJSON[T any](r *saveReader, name string, into *T) (part, error) {
	p, data, err := r.part(name)
	if err != nil {
		return part{}, err
	}
	if err := json.Unmarshal(data, into); err != nil {
		return part{}, fmt.Errorf("%s: %w", name, err)
	}
	return p, nil
}

func (r *saveReader) session() (*play.Session, error) {
	var stored storedSession
	if _, err := readJSON(r, sessionName, &stored); err != nil {
		return nil, err
	}
	s := &play.Session{Dungeon: play.Dungeon{Name: stored.Adventure, Walls: stored.Walls},
		Setup: game.Setup{Seed: stored.Seed, AI: stored.AI, Party: stored.Party, Difficulty: stored.Difficulty, Variants: stored.Variants}}
	if r.has(campaignName) {
		s.Campaign = new(play.Campaign)
		if _, err := readJSON(r, campaignName, s.Campaign); err != nil {
			return nil, err
		}
		if err := s.Campaign.Validate(); err != nil || !r.has(stateName) {
			return s, err
		}
	}
	var err error
	if s.Game, err = r.game(); err != nil {
		return nil, err
	}
	packed, err := r.readMap()
	if err != nil {
		return nil, err
	}
	s.Map, s.Setup.Library = packed.of, s.Game.State().Library()
	return s, nil
}

func (r *saveReader) game() (*play.Game, error) {
	var start, now game.State
	_, startErr := readJSON(r, startName, &start)
	if _, err := readJSON(r, stateName, &now); cmp.Or(err, startErr) != nil {
		return nil, cmp.Or(err, startErr)
	}
	var log []play.Entry
	for n := 0; r.has(pageName(n)); n++ {
		page, data, err := r.part(pageName(n))
		if err != nil {
			return nil, err
		}
		entries, err := readPage(data)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", page.Name, err)
		}
		log = append(log, entries...)
	}
	return play.Resume(&start, &now, log), nil
}

func (r *saveReader) readMap() (packedMap, error) {
	var files archive
	for _, name := range slices.Sorted(stdmaps.Keys(r.Sums)) {
		if strings.HasPrefix(name, mapFolder) {
			p, _, err := r.part(name)
			if err != nil {
				return packedMap{}, err
			}
			files = append(files, p)
		}
	}
	bundle, err := files.renamed(func(name string) string { return strings.TrimPrefix(name, mapFolder) }).zip()
	if err != nil {
		return packedMap{}, err
	}
	m, err := maps.OpenFS(fstest.MapFS{"map": {Data: bundle}}, "map")
	return packedMap{m, files}, err
}
