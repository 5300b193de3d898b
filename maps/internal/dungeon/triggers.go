package dungeon

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"unseen/board"
	"unseen/game"
	"unseen/internal/wording"
	"unseen/maps/internal/tmx"
)

// placeTriggers makes the map's triggers, and one for each other piece that does something.
// Every other piece must be in place, for them to name.
func (r *reader) placeTriggers(triggers []piece) {
	for i, p := range triggers {
		r.became(p.Object, game.TriggerPiece, i)
	}
	l := linker{reader: r}
	for _, p := range triggers {
		t := l.effects(p)
		l.readCause(p, &t)
		r.a.Triggers = append(r.a.Triggers, t)
	}
	for _, p := range r.cast.actors {
		t := l.effects(p)
		t.When, t.Of = game.OnDone, r.cast.pieces[p.Object]
		if !idle(t) {
			r.became(p.Object, game.TriggerPiece, len(r.a.Triggers))
			r.a.Triggers = append(r.a.Triggers, t)
		}
	}
	r.limitTriggers()
	if !r.settled() {
		r.warnOfIdle(triggers)
	}
}

func idle(t game.Trigger) bool {
	return t.Say == "" && t.Open.Class == "" && t.Spawn == "" && t.Give == "" && t.Timer == 0 && !t.Win && !t.Lose
}

func (r *reader) limitTriggers() {
	squares := 0
	count := func(class game.Class, i int, more []board.Square) {
		squares += len(more)
		if squares > game.MaxPlotSquares {
			r.refuse("%s: triggers and traps cover more than the limit of %d squares",
				r.label(game.Piece{Class: class, Index: i}), game.MaxPlotSquares)
		}
	}
	for i, trap := range r.a.Traps {
		count(game.TrapPiece, i, trap.Squares)
	}
	for i, t := range r.a.Triggers {
		count(game.TriggerPiece, i, t.Squares)
	}
	if len(r.a.Triggers) > game.MaxPlotPieces {
		r.refuse("%s: the map has more than the limit of %d events",
			r.label(game.Piece{Class: game.TriggerPiece, Index: game.MaxPlotPieces}), game.MaxPlotPieces)
	}
}

// warnOfIdle speaks of the triggers and levers that do nothing, and that nothing waits for.
func (r *reader) warnOfIdle(triggers []piece) {
	const advice = "does nothing; give it say, open, spawn, give, timer, win or lose"
	awaited := map[game.Piece]bool{}
	for _, t := range r.a.Triggers {
		awaited[t.Of] = true
	}
	for i, p := range triggers {
		if idle(r.a.Triggers[i]) && !awaited[game.Piece{Class: game.TriggerPiece, Index: i}] {
			r.warn("%s: the trigger %s", p.Label(), advice)
		}
	}
	for i := range r.a.Levers {
		if lever := (game.Piece{Class: game.LeverPiece, Index: i}); !awaited[lever] {
			r.warn("%s: the lever %s", r.label(lever), advice)
		}
	}
}

// A linker finds the objects that properties name.
type linker struct {
	*reader
	byID   map[string]*tmx.Object
	byName map[string][]*tmx.Object
}

// effects is a trigger that does what a piece's properties say.
func (l *linker) effects(p piece) game.Trigger {
	t := game.Trigger{
		Say: p.form["say"], Give: p.form["give"], Timer: p.number("timer"),
		Win: p.on("win"), Lose: p.on("lose"), Repeat: p.on("repeat"),
	}
	if utf8.RuneCountInString(t.Say) > game.MaxStory {
		l.refuse("%s: say is longer than the limit of %d characters", p.Label(), game.MaxStory)
	}
	if t.Win && t.Lose {
		l.mistake(p, "it cannot both win and lose")
		t.Win, t.Lose = false, false
	}
	t.Open = l.named(p, "open", game.OnOpened.Watches())
	if group := shortName(p.form["spawn"]); group != "" {
		groups := Field{Name: "the group", Type: Choice, Choices: slices.Sorted(maps.Keys(l.groups))}
		t.Spawn = l.check(p.Label()+": spawn", groups, group)
	}
	return t
}

func (p piece) when() game.When { return cmp.Or(game.When(p.form["when"]), game.OnEnter) }

// readCause reads what sets a trigger off. One with a mistake in that waits for a step on no square.
func (l *linker) readCause(p piece, t *game.Trigger) {
	when := p.when()
	unused := func(name string, used bool) {
		if value := p.form[name]; value != "" && value != "0" && !used {
			l.warn("%s: %s is ignored, because when is %q", p.Label(), name, when)
		}
	}
	unused("round", when == game.OnRound)
	unused("of", when.Watches() != nil)
	t.When, t.Squares = when, p.squares[:1] // which only says where to draw it
	switch {
	case when == game.OnEnter:
		t.Squares = p.squares
	case when == game.OnRound:
		t.Round = p.number("round")
		if t.Round == 0 {
			l.mistake(p, `when is "round", so it needs a round`)
			t.When, t.Squares = game.OnEnter, nil
		}
	case when.Watches() != nil:
		if of := p.form["of"]; of == "" || of == "0" {
			l.mistake(p, "when is %q, so of must name %s", when, anyOf(when.Watches()))
		}
		t.Of = l.named(p, "of", when.Watches())
		if t.Of.Class == "" {
			t.When, t.Squares = game.OnEnter, nil
		}
	}
}

// named is the piece that a property names, if it is of one of some classes.
func (l *linker) named(p piece, property string, classes []game.Class) game.Piece {
	value := p.form[property]
	if value == "" || value == "0" { // Tiled writes 0 for none
		return game.Piece{}
	}
	found := l.objects(value)
	if len(found) == 0 {
		l.mistake(p, "%s names %s, but the map has no object with that ID or name", property, wording.Quote(value))
		return game.Piece{}
	}
	if len(found) > 1 {
		l.mistake(p, "%s names %s, but %d objects have that name; use the ID",
			property, wording.Quote(value), len(found))
		return game.Piece{}
	}
	piece := l.cast.pieces[found[0]]
	if !slices.Contains(classes, piece.Class) {
		l.mistake(p, "%s must name %s, but names %s (%s)", property, anyOf(classes), found[0].Label(),
			cmp.Or(string(piece.Class), wording.Quote(found[0].Class)))
		return game.Piece{}
	}
	return piece
}

// objects finds an object by its ID, as an object property gives it, or else all of a name.
func (l *linker) objects(value string) []*tmx.Object {
	if l.byID == nil {
		l.byID, l.byName = map[string]*tmx.Object{}, map[string][]*tmx.Object{}
		for _, layer := range l.m.Layers {
			for _, o := range layer.Objects {
				l.byID[strconv.FormatUint(uint64(o.ID), 10)] = o
				l.byName[wording.Key(o.Name)] = append(l.byName[wording.Key(o.Name)], o)
			}
		}
	}
	if o := l.byID[value]; o != nil {
		return []*tmx.Object{o}
	}
	return l.byName[cmp.Or(wording.Key(value), value)]
}

// anyOf is such as "a door or chest".
func anyOf(classes []game.Class) string {
	words := names(classes)
	last := len(words) - 1
	article := "a "
	if strings.ContainsAny(words[0][:1], "aeiou") {
		article = "an "
	}
	return article + strings.Join(words[:last], ", ") + " or " + words[last]
}
