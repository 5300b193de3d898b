package ui

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"unseen/internal/play"
	"unseen/internal/save"
	"unseen/internal/tabletop"
	"unseen/internal/ui/host"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
	"unseen/maps"
)

func (d *desk) pick(answer <-chan host.Picked) route {
	return await(answer, func(p host.Picked) route {
		switch {
		case p.Err != nil:
			return complain("No file was chosen", p.Err)
		case p.Files != nil:
			return d.open(origin{p.Files, "."})
		}
		return d.open(origin{name: p.Path})
	})
}

// open leads to what is in some files, and keeps that if it is a quest.
func (d *desk) open(o origin) route {
	return d.read(o, func(offer play.Offer) route { return d.shelve(Opened{offer, o.from()}) })
}

// reopen is open for a quest that is kept already.
func (d *desk) reopen(o origin) route { return d.read(o, func(play.Offer) route { return nil }) }

func (d *desk) read(o origin, keep func(play.Offer) route) route {
	return patiently(o.read, func(f found, err error) route {
		several, isSeveral := errors.AsType[*maps.SeveralMapsError](err)
		missing, isMissing := errors.AsType[*maps.MissingFilesError](err)
		switch {
		case isSeveral:
			return toMaps{files: o.files, names: several.Maps}
		case isMissing:
			return tell("Files are missing", sentence(missing.Error())+
				"\n\nOpen a folder or a zip that holds the map with its tilesets and their pictures.")
		case err != nil:
			return complain("That will not open", err)
		case f.position != nil:
			return toSandbox{&tabletop.Start{Position: *f.position}}
		case len(f.saves) == 1 && f.unread == nil:
			return steps{toSession{session: f.saves[0].Session}, d.adopt(f.saves[0])}
		case len(f.saves) > 0:
			return d.adoptAll(f)
		}
		return steps{toOpened{f.offer}, keep(f.offer)}
	})
}

// adopt keeps a save from a file under its name. Its game's autosave waits for a move.
func (d *desk) adopt(file save.File) route {
	write := func() error {
		_, err := d.store.Import(file)
		return err
	}
	return task(func() route { return d.keeper.keepNamed(file.Session, "The import was not kept", write, nil) })
}

// adoptAll keeps several saves, and plays none.
func (d *desk) adoptAll(f found) route {
	var lines []string
	for _, file := range f.saves {
		name, err := d.store.Import(file)
		if err != nil {
			lines = append(lines, fmt.Sprintf("“%s” was not kept: %v.", name, err))
		} else {
			lines = append(lines, fmt.Sprintf("“%s” is under Saves.", name))
		}
	}
	if f.unread != nil {
		lines = append(lines, sentence(f.unread.Error()))
	}
	return tell("Import", strings.Join(lines, "\n"))
}

// opener is the page that says how to bring a dungeon in.
type opener struct{ scroll kit.Scroll }

func (o *opener) frame(d *desk) route {
	u, w := d.u, way{}
	r := w.page(u, "Open a dungeon", 660, 450)
	u.Footer(&r, w.do("Choose a file", func() route { return d.pick(host.PickFiles()) }).Main(),
		w.do("Choose a folder", func() route { return d.pick(host.PickFolder()) }))
	u.Scroll(r, &o.scroll, func(r *kit.Rect) {
		target := r.CutTop(180).Inset(4)
		u.Well(target)
		edge := target.Inset(6)
		u.Dashes(1.5, 8, kit.Bronze, edge.At(0, 0), edge.At(1, 0), edge.At(1, 1), edge.At(0, 1), edge.At(0, 0))
		target = target.Pad(16, 18)
		u.Sprite("icon-door", target.CutTop(72))
		u.Headline(target.CutTop(36), "Drop it anywhere on this window", kit.Heading.Aligned(kit.Centre))
		u.Text(target, "A Tiled map, a quest's folder or zip, or a saved game", kit.Small.Aligned(kit.Centre))
		r.CutTop(10)
		u.Flow(r, "Any orthogonal map from the Tiled editor will do, even one drawn for another game. "+
			"If it does not mark its walls, you point them out. If it has no figures, it is stocked for you.", kit.Body)
		r.CutTop(sheet.Gap)
		if host.Browser {
			u.Flow(r, "A browser sees only the files you give it, "+
				"so bring the map's tilesets and pictures with it.", kit.Small)
		} else {
			u.Flow(r, "To draw your own, run “unseen new DIR” for a Tiled project to start from. "+
				"Saving in Tiled while you play offers a reload.", kit.Small)
		}
	})
	return w.next
}

// mapList asks which of the maps in a folder or zip to play.
type mapList struct {
	toMaps
	scroll kit.Scroll
}

func (l *mapList) frame(d *desk) route {
	u, w := d.u, way{}
	u.Scroll(w.page(u, "Which map?", 700, 130+52*float64(len(l.names))), &l.scroll, func(r *kit.Rect) {
		for _, name := range l.names {
			row := r.CutTop(52).Pad(0, 2)
			folder, file := filepath.Split(name)
			if u.Tile(row, file, false) {
				w.next = d.open(origin{l.files, name})
			}
			row = row.Pad(12, 5)
			u.Label(row.CutTop(21), file, kit.Strong)
			u.Label(row, folder, kit.Small.Sized(12))
		}
	})
	return w.next
}
