package play

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"unseen/ai"
	"unseen/game"
)

// entriesPerPage bounds what an autosave packs afresh: full pages are kept packed.
const entriesPerPage = 32

func pageName(n int) string { return fmt.Sprintf("log/%05d.json", n) }

type storedEntry struct {
	Commands []storedCommand `json:"commands"`
	Plan     *ai.Plan        `json:"plan,omitempty"`
	Lines    []Line          `json:"lines,omitempty"`
	ByHeroes bool            `json:"by_heroes,omitempty"`
	Sealed   bool            `json:"sealed,omitempty"`
}

// storedCommand has exactly one field set.
type storedCommand struct {
	Move     *game.Move     `json:"move,omitempty"`
	Attack   *game.Attack   `json:"attack,omitempty"`
	Cast     *game.Cast     `json:"cast,omitempty"`
	UseItem  *game.UseItem  `json:"use_item,omitempty"`
	Interact *game.Interact `json:"interact,omitempty"`
	UseFeat  *game.UseFeat  `json:"use_feat,omitempty"`
	EndTurn  *game.EndTurn  `json:"end_turn,omitempty"`
	Brace    *game.Brace    `json:"brace,omitempty"`
	Rank     *game.Rank     `json:"rank,omitempty"`
	Raise    *game.Raise    `json:"raise,omitempty"`
	Guard    *game.Guard    `json:"guard,omitempty"`
	Proceed  *game.Proceed  `json:"proceed,omitempty"`
}

// A commandField moves one kind of command in and out of a storedCommand.
type commandField interface {
	put(game.Command) bool
	get() (game.Command, bool)
}

type fieldOf[C game.Command] struct{ stored **C }

func field[C game.Command](stored **C) commandField { return fieldOf[C]{stored} }

func (f fieldOf[C]) put(command game.Command) bool {
	c, ok := command.(C)
	if ok {
		*f.stored = &c
	}
	return ok
}

func (f fieldOf[C]) get() (game.Command, bool) {
	if *f.stored == nil {
		return nil, false
	}
	return **f.stored, true
}

func (c *storedCommand) fields() []commandField {
	return []commandField{field(&c.Move), field(&c.Attack), field(&c.Cast), field(&c.UseItem), field(&c.Interact), field(&c.UseFeat),
		field(&c.EndTurn), field(&c.Brace), field(&c.Rank), field(&c.Raise), field(&c.Guard), field(&c.Proceed)}
}

func packPage(n int, entries []Entry) (part, error) {
	page := make([]storedEntry, len(entries))
	for i, e := range entries {
		page[i] = storedEntry{make([]storedCommand, len(e.Commands)), e.Plan, e.Lines, e.ByHeroes, e.Sealed}
		for j, command := range e.Commands {
			if !slices.ContainsFunc(page[i].Commands[j].fields(), func(f commandField) bool { return f.put(command) }) {
				return part{}, fmt.Errorf("a save cannot hold the command %T", command)
			}
		}
	}
	return packJSON(pageName(n), page)
}

func readPage(data []byte) ([]Entry, error) {
	var page []storedEntry
	if err := json.Unmarshal(data, &page); err != nil {
		return nil, err
	}
	var entries []Entry
	for _, stored := range page {
		e := Entry{Plan: stored.Plan, Lines: stored.Lines, ByHeroes: stored.ByHeroes, Sealed: stored.Sealed}
		for _, c := range stored.Commands {
			for _, f := range c.fields() {
				if command, ok := f.get(); ok {
					e.Commands = append(e.Commands, command)
				}
			}
		}
		if len(e.Commands) == 0 || len(e.Commands) != len(stored.Commands) {
			return nil, errors.New("a decision has no known command")
		}
		if e.Plan != nil {
			e.Plan.Commands = e.Commands
			e.Plan.Activations = slices.DeleteFunc(e.Plan.Activations, func(a ai.Activation) bool { return len(a.Path) == 0 })
		}
		entries = append(entries, e)
	}
	return entries, nil
}

// packLog is the log's pages, of which it packs only those it has not seen full.
func (g *Game) packLog() (archive, error) {
	pages := slices.Clone(g.fullPages)
	for entries := range slices.Chunk(g.entries[len(pages)*entriesPerPage:], entriesPerPage) {
		page, err := packPage(len(pages), entries)
		if err != nil {
			return nil, err
		}
		if pages = append(pages, page); len(entries) == entriesPerPage {
			g.fullPages = append(g.fullPages, page)
		}
	}
	return pages, nil
}
