package maps

import (
	"errors"
	"fmt"
	"path"
	"strings"

	"unseen/board"
	"unseen/game"
	"unseen/internal/wording"
	"unseen/maps/internal/dungeon"
	"unseen/maps/internal/own"
	"unseen/maps/internal/tmx"
	"unseen/maps/internal/walls"
)

// Options are what a map itself cannot say.
type Options struct {
	// Walls names the walls, in place of the conventions or on top of the
	// terrain properties. Each is a layer, a tileset, a tile id as TilesAt gives
	// it, a range such as "12-15", ids within a tileset such as "stone:0-3", or "none".
	// "auto" is what the map says or else a guess, and edits such as "door=@7:6"
	// mend the result. docs/strangers.md lists them.
	Walls []string
	// Seed stocks a map that has no hero.
	Seed uint64
}

// A Report is what reading a map found out on the way. Its text is safe to print.
type Report struct {
	// Walls says what was taken as wall, each as a phrase such as `layer "Walls"`.
	Walls []string
	// Stocked is whether figures were added from the seed.
	Stocked  bool
	Warnings []string
	// Foreign is whether the map was made for something else, so that its walls had to be worked out.
	Foreign bool
	// Doubts are the signs that those walls are not what the author meant. The Warnings say them too.
	Doubts []string
	// Ignored lists each class, property and stat that was not read, as a phrase such as `the class "monster"`.
	Ignored []string
	// Notes are what an author may not expect of a map that has nothing wrong with it.
	Notes []string
}

// ErrNoWalls is a map that gives nothing to tell its walls by. Ask the player,
// and pass the answer as Options.Walls.
var ErrNoWalls = walls.ErrNone

// Adventure reads the game out of the map: its terrain, pieces and rules. The
// same options always give the same adventure.
func (m *Map) Adventure(o Options) (game.Adventure, Report, error) {
	a, report, err := m.read(o)
	return a, Report{
		Walls: report.Walls, Stocked: report.Stocked, Warnings: report.Warnings, Ignored: report.Ignored,
		Foreign: dungeon.IsForeign(m.tiled), Doubts: report.Survey.Doubts, Notes: report.Notes,
	}, m.explain(err)
}

func (m *Map) read(o Options) (game.Adventure, dungeon.Report, error) {
	return dungeon.Read(m.tiled, m.options(o))
}

func (m *Map) options(o Options) dungeon.Options {
	title := strings.TrimSuffix(m.Name(), path.Ext(m.Name()))
	stray := func(name string) string { return own.StrayWith(m.setting, name) }
	return dungeon.Options{Library: m.library, Title: title, Walls: o.Walls, Seed: o.Seed, Stray: stray}
}

// explain words an error of reading, if there is one, for the command line.
func (m *Map) explain(err error) error {
	if errors.Is(err, ErrNoWalls) {
		err = fmt.Errorf("%w; name them with --walls, %s", err, m.wallChoices())
	}
	if err != nil {
		err = fmt.Errorf("%s: %w", m.label, err)
	}
	return err
}

func (m *Map) wallChoices() string {
	const mostTiles = 12
	var layers, tiles []string
	for _, l := range m.tiled.Layers {
		if l.Kind == tmx.TileLayer || l.Kind == tmx.ObjectLayer {
			layers = append(layers, wording.Quote(l.Name))
		}
	}
	uses := walls.TileUses(m.tiled, dungeon.IsPiece)
	for _, use := range uses[:min(len(uses), mostTiles)] {
		tiles = append(tiles, fmt.Sprintf("%s ×%d", walls.TileName(m.tiled, use.ID), use.Count))
	}
	text := ""
	if len(layers) > 0 {
		text += "by layer (" + wording.List(layers) + "), "
	}
	if len(tiles) > 0 {
		text += "by tile id (the commonest are " + wording.List(tiles) + "), "
	}
	return text + "or as none; --walls auto guesses from the picture"
}

// TilesAt lists the tiles that show on a square, topmost first, each as
// Options.Walls accepts it.
func (m *Map) TilesAt(square board.Square) []string {
	var names []string
	for _, id := range walls.TilesAt(m.tiled, dungeon.IsPiece, square) {
		names = append(names, walls.TileName(m.tiled, id))
	}
	return names
}
