package ui

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/internal/play"
	"unseen/internal/save"
	"unseen/internal/ui/host"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
	"unseen/maps"
)

// origin is a name among some files or, with none, a path on disk.
type origin struct {
	files fs.FS
	name  string
}

// found is what an origin held: a save or a map.
type found struct {
	session *play.Session
	m       *maps.Map
}

func (o origin) read() (f found, err error) {
	if o.files == nil {
		if f.session, err = save.Read(o.name); errors.Is(err, save.ErrNotASave) {
			f.m, err = maps.Open(o.name)
		}
	} else if f.session, err = save.ReadFS(o.files, o.name); errors.Is(err, save.ErrNotASave) {
		f.m, err = maps.OpenFS(o.files, o.name)
	}
	return f, err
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

func (sh *Shell) openDropped(files fs.FS) { sh.open(dropped(files)) }

func (sh *Shell) pick(answer <-chan host.Picked) {
	await(sh, answer, func(p host.Picked) {
		switch {
		case sh.complain("No file was chosen", p.Err):
		case p.Files != nil:
			sh.open(origin{p.Files, "."})
		default:
			sh.open(origin{name: p.Path})
		}
	})
}

func (sh *Shell) open(o origin) {
	patiently(sh, o.read, func(f found, err error) {
		several, isSeveral := errors.AsType[*maps.SeveralMapsError](err)
		missing, isMissing := errors.AsType[*maps.MissingFilesError](err)
		switch {
		case isSeveral:
			sh.show("maps", &mapList{files: o.files, names: several.Maps})
		case isMissing:
			sh.tell("Files are missing", sentence(missing.Error())+"\n\nOpen a folder or a zip that holds the map with its tilesets and their pictures.")
		case sh.complain("That will not open", err):
		case f.session != nil:
			sh.adopt(f.session)
		default:
			sh.settleWalls(play.Dungeon{Map: f.m}, sh.chooseCustom)
		}
	})
}

// settleWalls passes a dungeon on with the remembered answer about its walls, or asks if it must.
func (sh *Shell) settleWalls(d play.Dungeon, then func(play.Dungeon)) {
	settings := sh.settings
	patiently(sh, func() (play.Dungeon, error) {
		remembered := play.Dungeon{Map: d.Map, Walls: settings.WallsFor(d.Map)}
		if len(remembered.Walls) > 0 {
			if _, _, err := remembered.Adventure(0); err == nil {
				return remembered, nil
			}
		}
		_, _, err := d.Adventure(0)
		return d, err
	}, func(d play.Dungeon, err error) {
		if errors.Is(err, maps.ErrNoWalls) {
			sh.markWalls(d, then)
		} else if !sh.complain("That map cannot be played", err) {
			then(d)
		}
	})
}

// opener is the page that says how to bring a dungeon in.
type opener struct{ scroll kit.Scroll }

func (o *opener) frame(sh *Shell) {
	u := sh.u
	r := sh.page(o, "Open a dungeon", 660, 450)
	u.Footer(&r, sheet.Act("Choose a file", func() { sh.pick(host.PickFiles()) }).Main(),
		sheet.Act("Choose a folder", func() { sh.pick(host.PickFolder()) }))
	u.Scroll(r, &o.scroll, func(r *kit.Rect) {
		target := r.CutTop(180).Inset(4)
		u.Well(target)
		edge := target.Inset(6)
		u.Dashes(1.5, 8, kit.Bronze, edge.At(0, 0), edge.At(1, 0), edge.At(1, 1), edge.At(0, 1), edge.At(0, 0))
		target = target.Pad(16, 18)
		u.Sprite("icon-door", target.CutTop(72))
		u.Headline(target.CutTop(36), "Drop it anywhere on this window", kit.Heading.Aligned(kit.Centre))
		u.Text(target, "A Tiled map, its folder, a zip, or a saved game", kit.Small.Aligned(kit.Centre))
		r.CutTop(10)
		u.Flow(r, "Any orthogonal map from the Tiled editor will do, even one drawn for another game. If it does not mark its walls, you point them out. If it has no figures, it is stocked for you.", kit.Body)
		r.CutTop(sheet.Gap)
		if host.Browser {
			u.Flow(r, "A browser sees only the files you give it, so bring the map's tilesets and pictures with it.", kit.Small)
		} else {
			u.Flow(r, "To draw your own, run “unseen new DIR” for a Tiled project to start from. Saving in Tiled while you play offers a reload.", kit.Small)
		}
	})
}

// mapList asks which of the maps in a folder or zip to play.
type mapList struct {
	files  fs.FS
	names  []string
	scroll kit.Scroll
}

func (l *mapList) frame(sh *Shell) {
	u := sh.u
	u.Scroll(sh.page(l, "Which map?", 700, 130+52*float64(len(l.names))), &l.scroll, func(r *kit.Rect) {
		for _, name := range l.names {
			row := r.CutTop(52).Pad(0, 2)
			folder, file := filepath.Split(name)
			if u.Tile(row, file, false) {
				sh.open(origin{l.files, name})
			}
			row = row.Pad(12, 5)
			u.Label(row.CutTop(21), file, kit.Strong)
			u.Label(row, folder, kit.Small.Sized(12))
		}
	})
}
