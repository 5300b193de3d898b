// Package content reads data files of heroes, enemies, items, spells and decks into a library: the
// game's own, and a dungeon's on top of those. docs/packs.md describes them.
package content

import (
	"reflect"
	"regexp"
	"slices"
	"sort"

	"unseen/game"
	"unseen/internal/typed"
	"unseen/internal/wording"
)

// MaxEntries is the most kinds, spells, abilities, items, Overlords and cards in one set of files.
const MaxEntries = 500

func tooMany(at typed.Value) error {
	return at.Faultf("the data files hold more than the limit of %d entries and cards", MaxEntries)
}

// Merge is a library with some files laid over it. A fault is a *typed.Fault.
func Merge(base *game.Library, files []File) (*game.Library, error) {
	var entries []entry
	for _, f := range files {
		entries = append(entries, f.entries...)
	}
	if len(entries) > MaxEntries {
		return nil, tooMany(entries[MaxEntries].at)
	}
	library, err := build(base, entries)
	if err != nil {
		return nil, err
	}
	for _, e := range entries {
		if err := e.checkNames(library); err != nil {
			return nil, err
		}
	}
	if faults := faultsOf(library); len(faults) > 0 {
		return nil, blame(faults[0], base, entries)
	}
	return library, nil
}

// A draft is a library that entries are changing.
type draft struct {
	game.Library
	// The files' own cards are kept apart, so that a deck which replaces the library's does not replace them.
	moreCards []game.Card
	moreTimer []game.TimerEffect
	given     map[[2]string]bool // the sort and name of each entry so far
}

func build(base *game.Library, entries []entry) (*game.Library, error) {
	d := &draft{Library: *base, given: map[[2]string]bool{}}
	d.Kinds, d.Spells = slices.Clone(d.Kinds), slices.Clone(d.Spells)
	d.Items, d.Overlords = slices.Clone(d.Items), slices.Clone(d.Overlords)
	d.Abilities = slices.Clone(d.Abilities)
	for _, e := range entries {
		if err := e.apply(d); err != nil {
			return nil, err
		}
	}
	d.Cards, d.Timer = slices.Concat(d.Cards, d.moreCards), slices.Concat(d.Timer, d.moreTimer)
	return &d.Library, nil
}

func (d *draft) discard(deck string) {
	if deck == "timer" {
		d.Timer = nil
	} else {
		d.Cards = nil
	}
}

func nameOf[T any](entry *T) reflect.Value { return reflect.ValueOf(entry).Elem().FieldByName("Name") }

func namesOf[T any](list []T) []string {
	names := make([]string, len(list))
	for i := range list {
		names[i] = nameOf(&list[i]).String()
	}
	return names
}

func indexOf[T any](list []T, name string) int {
	names := namesOf(list)
	match, _ := typed.Match(name, names)
	return slices.Index(names, match)
}

// put changes the entry of a name by the keys that were typed. A new name starts as fresh.
func put[T any](d *draft, list *[]T, n named, fresh T) error {
	id := [2]string{n.at.Key, wording.Key(n.name)}
	if d.given[id] {
		return n.at.Faultf("the %s %s is listed twice", n.at.Key, wording.Quote(n.name))
	}
	d.given[id] = true
	i := indexOf(*list, n.name)
	if i < 0 {
		nameOf(&fresh).SetString(n.name)
		i = len(*list)
		*list = append(*list, fresh)
	}
	return fill(reflect.ValueOf(&(*list)[i]).Elem(), n.fields)
}

// checkNames finds a name that leads nowhere, and offers the nearest that does.
func (e entry) checkNames(l *game.Library) error {
	for _, v := range e.fields {
		var choices []string
		switch v.Key {
		case "spells":
			choices = namesOf(l.Spells)
		case "training":
			if e.at.Key == "item" { // whose training is no name
				continue
			}
			choices = namesOf(l.Items)
		case "abilities", "ability":
			choices = namesOf(l.Abilities)
		case "minion", "band", "raises":
			choices = l.Names(game.Enemy)
		default:
			continue
		}
		for _, element := range v.List() {
			name, _ := textOf(element)
			if name != "" && !slices.Contains(choices, name) {
				return element.Faultf("%s: %s is unknown; %s", v.Key, wording.Quote(name), wording.Hint(name, choices))
			}
		}
	}
	return nil
}

// faultsOf lists what the rules find wrong with a library.
func faultsOf(l *game.Library) []string { return flatten(l.Validate()) }

func flatten(err error) (texts []string) {
	joined, several := err.(interface{ Unwrap() []error })
	if !several && err != nil {
		return []string{err.Error()}
	}
	if several {
		for _, each := range joined.Unwrap() {
			texts = append(texts, flatten(each)...)
		}
	}
	return texts
}

var wordPattern = regexp.MustCompile(`[a-z_]+`)

// blame places a fault at the entry that brings it about, and at the key that it speaks of.
func blame(fault string, base *game.Library, entries []entry) error {
	if len(entries) == 0 {
		return &typed.Fault{File: "the library", Text: fault}
	}
	culprit := entries[sort.Search(len(entries)-1, func(i int) bool {
		soFar, _ := build(base, entries[:i+1]) // all of them have been built
		return slices.Contains(faultsOf(soFar), fault)
	})]
	at := culprit.at
	for _, word := range slices.Backward(wordPattern.FindAllString(fault, -1)) {
		if v, spokenOf := field(culprit.fields, word); spokenOf {
			at = v
		}
	}
	return at.Faultf("%s", wording.Line(fault))
}
