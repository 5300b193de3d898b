package ui

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/assets"
	"unseen/internal/play"
	"unseen/internal/position"
	"unseen/internal/save"
	"unseen/internal/ui/host"
	"unseen/maps"
)

// origin is a name among some files or, with none, a path on disk. The name "." means all of the files.
type origin struct {
	files fs.FS
	name  string
}

// found is what an origin held: saves, a quest or a position.
type found struct {
	saves []save.File
	// unread says why each of the other saves would not open.
	unread   error
	offer    play.Offer
	position *position.Position
}

// dropped is where a drop came from. On the desktop a lone file or folder, or the only map among
// several files, is read from its own place, where it has its neighbours.
func dropped(files fs.FS) origin {
	if host.Browser {
		return origin{files, "."}
	}
	entries, _ := fs.ReadDir(files, ".") // reading the origin gives the reason
	if len(entries) > 1 {
		entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool {
			return !slices.Contains([]string{".tmx", ".tmj"}, strings.ToLower(path.Ext(e.Name())))
		})
	}
	if len(entries) == 1 {
		if onDisk, ok := entries[0].(ebiten.AbsPather); ok {
			return origin{name: onDisk.AbsPath()}
		}
	}
	return origin{files, "."}
}

// names lists what the player gave.
func (o origin) names() (names []string) {
	if o.files == nil || o.name != "." {
		return []string{o.name}
	}
	entries, _ := fs.ReadDir(o.files, ".") // opening them gives the reason
	for _, e := range entries {
		names = append(names, e.Name())
	}
	return names
}

// read takes the files for saves if they all are, and otherwise looks for a map among them.
func (o origin) read() (found, error) {
	var f found
	names := o.names()
	if len(names) == 1 {
		if files, name := o.lone(names[0]); position.InFile(files, name) {
			return readPosition(files, name)
		}
	}
	for _, name := range names {
		file, err := o.readSave(name)
		switch {
		case errors.Is(err, save.ErrNotASave):
			return o.readQuest(names)
		case err != nil:
			f.unread = errors.Join(f.unread, fmt.Errorf("%s: %w", save.Tidy(path.Base(name)), err))
		default:
			f.saves = append(f.saves, file)
		}
	}
	if len(names) == 0 {
		return f, errors.New("there is no file there")
	}
	if len(f.saves) == 0 {
		return f, f.unread
	}
	return f, nil
}

// lone is one of the origin's names, as a name among files.
func (o origin) lone(name string) (fs.FS, string) {
	if o.files == nil {
		return os.DirFS(filepath.Dir(name)), filepath.Base(name)
	}
	return o.files, name
}

func readPosition(files fs.FS, name string) (found, error) {
	file, err := files.Open(name)
	if err != nil {
		return found{}, err
	}
	defer file.Close()
	p, err := position.Read(file, assets.Library())
	if err != nil {
		return found{}, fmt.Errorf("%s: %w", save.Tidy(name), err)
	}
	return found{position: &p}, nil
}

func (o origin) readSave(name string) (save.File, error) {
	if o.files == nil {
		return save.Read(name)
	}
	return save.ReadFS(o.files, name)
}

// from tells the origin from others, as far as can be known.
func (o origin) from() string { return strings.Join(o.names(), ", ") }

func (o origin) readQuest(names []string) (found, error) {
	q, err := o.openQuest(names)
	if err != nil {
		return found{}, err
	}
	return found{offer: play.Offered(q)}, nil
}

// openQuest words its errors with the names that the player knows the files by.
func (o origin) openQuest(names []string) (maps.Quest, error) {
	if o.files == nil {
		return maps.OpenQuest(o.name)
	}
	if len(names) == 1 {
		return maps.OpenQuestFS(o.files, names[0])
	}
	q, err := maps.OpenQuestFS(o.files, o.name)
	if err == nil || errors.As(err, new(*maps.SeveralMapsError)) {
		return q, err
	}
	if cause, ofAll := strings.CutPrefix(err.Error(), "the folder: "); ofAll {
		err = fmt.Errorf("%s: %s", listed(names), strings.Replace(cause, "it holds", "they hold", 1))
	}
	return q, err
}

// listed is the first few of several names.
func listed(names []string) string {
	const most = 3
	shown, last := names[:len(names)-1], names[len(names)-1]
	if len(names) > most+1 {
		shown, last = names[:most], fmt.Sprintf("%d more", len(names)-most)
	}
	return save.Tidy(strings.Join(shown, ", ") + " and " + last)
}
