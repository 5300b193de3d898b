// Package tabletop is the sandbox without its screen: a position from a real table, the ways to change it and
// play on from it, and their undo.
package tabletop

import (
	"bytes"
	"math/rand/v2"
	"reflect"

	"unseen/game"
	"unseen/internal/position"
)

// A Table is a position with its history. Use it from one goroutine.
type Table struct {
	library *game.Library
	dice    *rand.Rand
	moments []moment
	now     int
	version int
}

type moment struct {
	position position.Position
	box      Box
	news     string
}

// longestHistory bounds the memory of undo.
const longestHistory = 500

// New is a table with an empty room. The seed is for its cards, tokens and dice.
func New(library *game.Library, seed uint64) *Table {
	first := moment{position: EmptyRoom(), box: usualBox(library)}
	return &Table{library: library, dice: rand.New(rand.NewPCG(seed, 0)), moments: []moment{first}}
}

// Setup is the terms on which the table is answered, which are those of solve with no flags.
func (t *Table) Setup() game.Setup { return game.Setup{Library: t.library, Seed: 1} }

// Position is the position now.
func (t *Table) Position() position.Position { return t.moments[t.now].position }

// Box is the figures kept beside the table.
func (t *Table) Box() Box { return t.moments[t.now].box }

// News says what the latest step of play brought, or is "".
func (t *Table) News() string { return t.moments[t.now].news }

// Version differs after each change, undo and redo.
func (t *Table) Version() int { return t.version }

// Set changes the position, as one step for undo. No change is no step.
func (t *Table) Set(p position.Position) {
	if !bytes.Equal(p.JSON(t.library), t.Position().JSON(t.library)) {
		t.advance(p, "")
	}
}

// SetBox is Set for the box.
func (t *Table) SetBox(box Box) {
	if !reflect.DeepEqual(box, t.Box()) {
		t.push(moment{t.Position(), box, t.News()})
	}
}

func (t *Table) advance(p position.Position, news string) { t.push(moment{p, t.Box(), news}) }

func (t *Table) push(m moment) {
	t.moments = append(t.moments[max(0, t.now+1-longestHistory):t.now+1], m)
	t.now = len(t.moments) - 1
	t.version++
}

// CanUndo reports whether there is a step to take back.
func (t *Table) CanUndo() bool { return t.now > 0 }

// CanRedo reports whether one has just been taken back.
func (t *Table) CanRedo() bool { return t.now < len(t.moments)-1 }

// Undo takes back a step, if there is one.
func (t *Table) Undo() { t.goTo(max(0, t.now-1)) }

// Redo takes it again.
func (t *Table) Redo() { t.goTo(min(len(t.moments)-1, t.now+1)) }

func (t *Table) goTo(moment int) {
	t.now = moment
	t.version++
}
