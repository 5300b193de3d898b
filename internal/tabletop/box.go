package tabletop

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"unseen/game"
	"unseen/internal/position"
)

// A Box is the player's party and favourite enemies, ready to put on the board. Its slices are never changed.
type Box struct{ Party, Favourites []game.Figure }

// MaxFavourites is the most enemies in a Box.
const MaxFavourites = 6

func usualBox(library *game.Library) (box Box) {
	for _, name := range library.Names(game.Hero)[:game.MaxParty] {
		box.Party = append(box.Party, OfKind(library, name))
	}
	for _, name := range []string{"skeleton", "skeleton-archer", "zombie", "goblin", "orc", "troll"} {
		box.Favourites = append(box.Favourites, OfKind(library, name))
	}
	return box
}

// OfKind is a fresh figure of a kind.
func OfKind(library *game.Library, name string) game.Figure {
	kind, _ := library.Kind(name)
	return game.Figure{Name: kind.Title, Kind: kind.Name, Side: kind.Side, Stats: kind.Stats}
}

// Keeping is the box with a figure's name and stats, in place of those kept under that name. A new one comes
// first, and pushes out the last that is not on the board.
func (b Box) Keeping(f game.Figure, on position.Position) Box {
	fresh := game.Figure{Name: f.Name, Kind: f.Kind, Side: f.Side, Stats: f.Stats, Quest: f.Quest}
	list, most := &b.Party, game.MaxParty
	if f.Side == game.Enemy {
		list, most, fresh.Name = &b.Favourites, MaxFavourites, unnumbered(f.Name)
	}
	kept := slices.Clone(*list)
	if i := slices.IndexFunc(kept, func(old game.Figure) bool { return old.Name == fresh.Name }); i >= 0 {
		kept[i] = fresh
	} else {
		kept = slices.Insert(withRoom(kept, most, on), 0, fresh)
	}
	*list = kept
	return b
}

func withRoom(kept []game.Figure, most int, on position.Position) []game.Figure {
	if len(kept) < most {
		return kept
	}
	for i, f := range slices.Backward(kept) {
		inUse := func(other game.Figure) bool { return unnumbered(other.Name) == unnumbered(f.Name) }
		if !slices.ContainsFunc(on.Figures, inUse) {
			return slices.Delete(kept, i, i+1)
		}
	}
	return kept[:most-1]
}

// unnumbered is "Orc" for "Orc 2".
func unnumbered(name string) string {
	stem := strings.TrimRight(name, "0123456789")
	if trimmed, numbered := strings.CutSuffix(stem, " "); numbered && trimmed != "" {
		return trimmed
	}
	return name
}

// autosaveFormat changes only with a way to read every earlier one.
const autosaveFormat = 1

type autosave struct {
	Format int `json:"format"`
	// Position is the fragment of its link, which keeps a large one small.
	Position   string            `json:"position"`
	Party      []json.RawMessage `json:"party"`
	Favourites []json.RawMessage `json:"favourites"`
}

// Autosave is the position and the box, as a file that Restore reads in this release and every later one.
func (t *Table) Autosave() []byte {
	brief := func(figures []game.Figure) (list []json.RawMessage) {
		for _, f := range figures {
			list = append(list, position.Brief(f, t.library))
		}
		return list
	}
	saved := autosave{autosaveFormat, t.Position().Fragment(t.library), brief(t.Box().Party), brief(t.Box().Favourites)}
	text, _ := json.Marshal(saved) // they are all plain values
	return text
}

// Restore begins the table's history again from an Autosave. With an error it changes nothing.
func (t *Table) Restore(text []byte) error {
	var saved autosave
	err := json.Unmarshal(text, &saved)
	if saved.Format > autosaveFormat {
		return fmt.Errorf("it is from a newer version of Unseen (format %d)", saved.Format)
	}
	if err != nil {
		return errors.New("it is damaged")
	}
	p, err := position.ReadLink(saved.Position, t.library)
	if err != nil {
		return err
	}
	party, partyErr := t.readKept(saved.Party, game.MaxParty)
	favourites, favouritesErr := t.readKept(saved.Favourites, MaxFavourites)
	if err := errors.Join(partyErr, favouritesErr, Check(p, t.library)); err != nil {
		return err
	}
	t.moments = []moment{{position: p, box: Box{party, favourites}}}
	t.goTo(0)
	return nil
}

func (t *Table) readKept(list []json.RawMessage, most int) (figures []game.Figure, err error) {
	for _, raw := range list[:min(len(list), most)] {
		f, fault := position.ReadFigure(raw, t.library)
		figures, err = append(figures, f), errors.Join(err, fault, f.Validate(t.library))
	}
	return figures, err
}
