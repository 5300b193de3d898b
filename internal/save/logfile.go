package save

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/play"
)

// entriesPerPage bounds what an autosave packs afresh: full pages are kept packed.
const entriesPerPage = 32

func pageName(n int) string { return fmt.Sprintf("log/%05d.json", n) }

type storedEntry struct {
	Commands []storedCommand `json:"commands"`
	Plan     *ai.Plan        `json:"plan,omitempty"`
	Lines    []play.Line     `json:"lines,omitempty"`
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
	Listen   *game.Listen   `json:"listen,omitempty"`
	Throw    *game.Throw    `json:"throw,omitempty"`
	Shut     *game.Shut     `json:"shut,omitempty"`
	TakeDown *game.TakeDown `json:"take_down,omitempty"`

	UseAbility *game.UseAbility `json:"use_ability,omitempty"`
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
	return []commandField{
		field(&c.Move), field(&c.Attack), field(&c.Cast), field(&c.UseItem), field(&c.Interact), field(&c.UseFeat),
		field(&c.EndTurn), field(&c.Brace), field(&c.Rank), field(&c.Raise), field(&c.Guard), field(&c.Proceed),
		field(&c.Listen), field(&c.Throw), field(&c.Shut), field(&c.TakeDown), field(&c.UseAbility),
	}
}

func packPage(n int, entries []play.Entry) (part, error) {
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

func readPage(data []byte) ([]play.Entry, error) {
	var page []storedEntry
	if err := json.Unmarshal(data, &page); err != nil {
		return nil, err
	}
	var entries []play.Entry
	for _, stored := range page {
		e := play.Entry{Plan: stored.Plan, Lines: stored.Lines, ByHeroes: stored.ByHeroes, Sealed: stored.Sealed}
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

// A fullPage is a page that will not change while its last decision stays in the log.
type fullPage struct {
	part
	last *game.Command
}

// mark tells decisions apart, since each has a list of commands of its own.
func mark(e play.Entry) *game.Command { return &e.Commands[0] }

// packLog is the log's pages, of which it packs only those it has not seen full.
func (k *packer) packLog(log []play.Entry) (archive, error) {
	var pages archive
	var full []fullPage
	for entries := range slices.Chunk(log, entriesPerPage) {
		n := len(pages)
		page := fullPage{last: mark(entries[len(entries)-1])}
		if n < len(k.fullPages) && k.fullPages[n].last == page.last {
			page = k.fullPages[n]
		} else {
			var err error
			page.part, err = packPage(n, entries)
			if err != nil {
				return nil, err
			}
		}
		pages = append(pages, page.part)
		if len(entries) == entriesPerPage {
			full = append(full, page)
		}
	}
	k.fullPages = full
	return pages, nil
}
