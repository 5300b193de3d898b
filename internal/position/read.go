package position

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"unseen/board"
	"unseen/game"
	"unseen/internal/typed"
	"unseen/internal/wording"
)

// Limits, far above any table.
const (
	maxBytes   = 4 << 20
	MaxSide    = 1024
	MaxFigures = 1000
)

// Read reads a position, or a link to one.
func Read(r io.Reader, library *game.Library) (Position, error) {
	text, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	if err != nil {
		return Position{}, err
	}
	if len(text) > maxBytes {
		return Position{}, fmt.Errorf("the file is larger than the limit of %d MiB", maxBytes>>20)
	}
	text = typed.Text(text)
	if IsLink(string(text)) {
		return ReadLink(string(text), library)
	}
	return readJSON(text, library)
}

func readJSON(text []byte, library *game.Library) (Position, error) {
	text, err := tidy(text)
	if err != nil {
		return Position{}, err
	}
	var f file[json.RawMessage, json.RawMessage]
	if err := decode(text, &f); err != nil {
		return Position{}, err
	}
	if len(f.Grid) > MaxSide || len(f.Grid) > 0 && len(f.Grid[0]) > MaxSide || len(f.Figures) > MaxFigures {
		return Position{}, fmt.Errorf("a position may have at most %d×%[1]d squares and %d figures", MaxSide,
			MaxFigures)
	}
	for i, row := range f.Grid {
		f.Grid[i] = strings.TrimSpace(row)
	}
	p := Position{Progress: f.Progress, Position: game.Position{
		FaceUp: f.FaceUp, Turn: f.Turn, Overlord: f.Overlord, Rules: f.Rules, Commands: f.Commands, Timer: f.Timer,
	}}
	p.Grid, err = board.Parse(f.Grid)
	if err != nil {
		return p, err
	}
	if f.Card != nil {
		p.Card = new(game.Card)
		if err := cmp.Or(decode(*f.Card, p.Card), spellCard(p.Card, library)); err != nil {
			return p, fmt.Errorf("the card: %w", err)
		}
	}
	for i, raw := range f.Figures {
		read, err := ReadFigure(raw, library)
		if err == nil && p.Index(read.Name) >= 0 {
			err = errors.New("an earlier figure has the same id")
		}
		if err != nil {
			return p, fmt.Errorf("figure %d (%.40q): %w", i+1, read.Name, err)
		}
		p.Figures = append(p.Figures, read)
	}
	err = cmp.Or(p.spellTerms(library), p.spellTurn(), p.checkProgress(library))
	return p, err
}

// spell makes a word the choice that it is, however it was typed: "Gang Up" is "gang-up". No word stays none.
func spell[T ~string](what string, word *T, choices []T) error {
	names := make([]string, len(choices))
	for i, choice := range choices {
		names[i] = string(choice)
	}
	match, known := typed.Match(string(*word), names)
	if !known && *word != "" {
		return fmt.Errorf("%s %s; %s", what, wording.Quote(match), wording.Hint(match, names))
	}
	*word = T(match)
	return nil
}

func spellEach[T ~string](what string, words, choices []T) (err error) {
	for i := range words {
		err = cmp.Or(err, spell(what, &words[i], choices))
	}
	return err
}

func spellCard(card *game.Card, library *game.Library) error {
	if len(card.Threats) == 0 {
		card.Threats = []game.Condition{}
	}
	return cmp.Or(spell("order is", &card.Order, library.Orders()),
		spellEach("a threat is", card.Threats, game.Weakest.Values()))
}

func (p *Position) spellTerms(library *game.Library) error {
	var overlords []string
	for _, o := range library.Overlords {
		overlords = append(overlords, o.Name)
	}
	return cmp.Or(spell("overlord is", &p.Overlord, overlords), spell("rules is", &p.Rules, p.Rules.Values()))
}

func (p *Position) spellTurn() error {
	if p.Turn == "" {
		return nil
	}
	if p.Card != nil {
		return errors.New(`"turn" is for a skirmish, so a position has either that or a "card"`)
	}
	var ids []string
	for _, enemy := range p.Side(game.Enemy) {
		ids = append(ids, enemy.Name)
	}
	if slices.Contains(ids, p.Turn) {
		return nil
	}
	if p.Index(p.Turn) >= 0 {
		return fmt.Errorf("turn is %s, a hero, but must be an enemy's id", wording.Quote(p.Turn))
	}
	return spell("turn is", &p.Turn, ids)
}

func (p *Position) checkProgress(library *game.Library) error {
	const most = 9999
	counts := slices.Concat([]int{p.Commands, p.Timer, p.Progress.Round}, p.Progress.Drawn, p.Progress.Hits)
	if slices.Min(counts) < 0 || slices.Max(counts) > most || len(counts) > most {
		return fmt.Errorf("commands, timer and the numbers of progress must be from 0 to %d", most)
	}
	if p.Progress.Aside == nil {
		return nil
	}
	return spellCard(p.Progress.Aside, library)
}

// ReadFigure reads one figure of a position. Even with an error it has its Name.
func ReadFigure(raw json.RawMessage, library *game.Library) (game.Figure, error) {
	var label struct{ ID, Kind string } // to name the figure even if another field stops the decoding
	_ = json.Unmarshal(raw, &label)
	unknown := spell("kind is", &label.Kind, slices.Concat(library.Names(game.Hero), library.Names(game.Enemy)))
	f := unsaid(label.Kind, library)
	f.Spells = slices.Clone(f.Spells) // which decoding would write over
	err := cmp.Or(decode(raw, &f), unknown)
	if err == nil && (f.ID == "" || f.Side == "" || f.At == nil) {
		err = errors.New(`a figure needs "id", "side" and "at"`)
	}
	if err != nil {
		return game.Figure{Name: label.ID}, err
	}
	f.Kind = label.Kind
	did, err := f.deeds()
	err = cmp.Or(err, f.spellNames(library), f.checkCounts())
	return f.figure(did), err
}

func (f *figure) spellNames(library *game.Library) error {
	var spells []string
	for _, s := range library.Spells {
		spells = append(spells, s.Name)
	}
	f.Feat = game.Feat(wording.Fold(string(f.Feat)))
	return cmp.Or(
		spell("side is", &f.Side, []game.Side{game.Hero, game.Enemy}),
		spell("character is", &f.Character, f.Character.Values()), spell("role is", &f.Role, f.Role.Values()),
		spellEach("there is no spell called", f.Spells, spells))
}

func (f *figure) deeds() (did game.Deeds, err error) {
	words := make([]string, len(Deeds))
	for i, deed := range Deeds {
		words[i] = deed.Word
	}
	err = spellEach("did has", f.Did, words)
	for _, deed := range Deeds {
		if slices.Contains(f.Did, deed.Word) {
			did |= deed.Did
		}
	}
	return did, err
}

func (f *figure) checkCounts() error {
	c := f.Charms
	counts := append([]int{f.Hits, f.Retreats, c.Weakened, c.Quickened, c.Strengthened, c.Hexed}, f.Recharging...)
	if slices.Min(counts) < 0 || slices.Max(counts) > 99 {
		return errors.New("hits, retreats, charms and recharging must be from 0 to 99")
	}
	if f.Hits > 0 && f.Hits >= f.Toughness {
		return fmt.Errorf("hits is %d, which with a toughness of %d is a wound", f.Hits, f.Toughness)
	}
	return nil
}

// telltale tells a position's file from a map's, even if it has mistakes.
var telltale = regexp.MustCompile(`(?i)["“”](figures|grid)["“”]\s*:\s*\[`)

// InFile reports whether a file seems to hold a position or a link to one.
func InFile(fsys fs.FS, name string) bool {
	const enough = 4 << 10
	if info, err := fs.Stat(fsys, name); err != nil || !info.Mode().IsRegular() {
		return false
	}
	f, err := fsys.Open(name)
	if err != nil {
		return false
	}
	defer f.Close()
	start, _ := io.ReadAll(io.LimitReader(f, enough)) // a fault shows when it is read in earnest
	start = typed.Text(start)
	return telltale.Match(start) || IsLink(string(start))
}
