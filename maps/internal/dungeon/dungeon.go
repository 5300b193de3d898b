package dungeon

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"unseen/board"
	"unseen/game"
	"unseen/internal/wording"
	"unseen/maps/internal/tmx"
)

// Options are what a map itself cannot say.
type Options struct {
	Library *game.Library
	Title   string // for a map that gives none
	Walls   []string
	Seed    uint64
	// Stray speaks of a data file that has an entry of some name but is not read, or gives "". It may be nil.
	Stray func(name string) string
}

// A Report is what reading a map found out on the way.
type Report struct {
	Walls    []string
	Stocked  bool
	Warnings []string
	// Ignored lists each class, property and stat that was not read.
	Ignored []string
	Notes   []string
	Survey  Survey
}

// A reader holds the work of reading one map.
//
// How it takes a fault depends on whom the map was made for, since other games
// use words like door and enemy in their own sense. With this game's terrain
// or a hero, a near miss is a typo, and an error. A map with a hero and either
// that terrain or one of this game's kinds is surely ours, and every fault is
// an error. All else is a warning.
type reader struct {
	surveyor
	Report
	Options
	terrain, hero, ours bool
	// quest is a map that may have a plot, being ours or having our terrain. plotted is one with a plot's pieces.
	quest, plotted bool

	schema Schema
	kinds  map[string]game.Kind // by their keys
	plan   *plan
	under  *plan                        // the terrain that pieces replaced
	taken  map[board.Square]*tmx.Object // by the figures
	a      game.Adventure
	timed  bool // the map sets its timer
	banded bool // the map says how often bands come
	fault  error
	warned map[string]bool

	cast      cast
	groups    map[string]map[board.Square]*tmx.Object // the squares that each has taken
	grouped   int                                     // enemies
	routes    map[*tmx.Object]bool                    // the lines that a patrol names
	omissions omissions
}

func newReader(m *tmx.Map, o Options) *reader {
	return &reader{
		surveyor: surveyor{m: m}, Options: o, taken: map[board.Square]*tmx.Object{},
		groups: map[string]map[board.Square]*tmx.Object{}, warned: map[string]bool{},
		routes: map[*tmx.Object]bool{},
	}
}

// Read makes an adventure of a map. The Report is useful even with an error.
func Read(m *tmx.Map, o Options) (game.Adventure, Report, error) {
	r := newReader(m, o)
	r.Warnings = slices.Clone(m.Warnings)
	err := r.read()
	r.reportOmissions()
	if more := len(r.warned) - mostWarnings; more > 0 {
		r.Warnings = append(r.Warnings, fmt.Sprintf("and %d more warnings", more))
	}
	if r.fault != nil {
		err = r.fault // the cause of whatever followed
	}
	if err != nil {
		return game.Adventure{}, r.Report, err
	}
	return r.a, r.Report, nil
}

func (r *reader) read() (err error) {
	pieces := r.identify()
	r.readSchema(pieces)
	if r.settled() {
		return nil
	}
	r.passOver()
	r.readRules()
	if err := r.ground(r.Options.Walls); err != nil {
		return err
	}
	if err := r.place(pieces); err != nil || r.fault != nil {
		return err
	}
	if err := r.settle(); err != nil {
		return err
	}
	if r.a.Grid, err = r.plan.grid(); err != nil {
		return err
	}
	r.settleGoal()
	err = r.survey()
	r.settleBands()
	r.reviewRoutines()
	return err
}

const mostWarnings = 50

func (r *reader) warn(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !r.warned[text] {
		if r.warned[text] = true; len(r.warned) <= mostWarnings {
			r.Warnings = append(r.Warnings, text)
		}
	}
}

func (r *reader) note(format string, args ...any) {
	r.Notes = append(r.Notes, fmt.Sprintf(format, args...))
}

// complain notes the first error, or else warns and says what is done instead.
func (r *reader) complain(serious bool, text, instead string) {
	if !serious {
		r.warn("%s (%s)", text, instead)
	} else if r.fault == nil {
		r.fault = errors.New(text)
	}
}

// settled reports whether more complaints would go unheard, so that finding
// the nearest spelling for each is wasted.
func (r *reader) settled() bool { return r.fault != nil }

// unknown complains of a value that is not among the choices.
func (r *reader) unknown(where, property, value string, choices []string) {
	if r.settled() {
		return
	}
	_, near := wording.Nearest(value, choices)
	why := cmp.Or(r.misplaced(property, value), "is unknown; "+wording.Hint(value, choices))
	text := fmt.Sprintf("%s: %s %s %s", where, property, wording.Quote(value), why)
	r.complain(r.ours || near && (r.terrain || r.hero), text, "it is ignored")
}

// misspelt complains of a class or a property name that is nearly one of the
// choices. An author may have others of their own, and "light" is no "sight".
func (r *reader) misspelt(where, what, name string, choices []string) {
	if r.settled() || !r.terrain && !r.ours {
		return
	}
	if nearest, near := wording.Nearest(name, choices); near {
		r.complain(wording.Key(name)[0] == nearest[0],
			fmt.Sprintf("%s: the %s %s is unknown; did you mean %s?", where, what, wording.Quote(name), wording.Quote(nearest)), "it is ignored")
	}
}
