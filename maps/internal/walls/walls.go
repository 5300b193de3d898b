// Package walls works out the ground of a map that was made for something else: its walls, its doors,
// where the party starts and how far it can go. It also applies the player's answer, and says when
// the result is not to be trusted.
package walls

import (
	"errors"
	"fmt"
	"slices"

	"unseen/board"
	"unseen/internal/wording"
	"unseen/maps/internal/survey"
	"unseen/maps/internal/tmx"
)

// ErrNone is a map that gives nothing to tell its walls by.
var ErrNone = errors.New("nothing in the map says which squares are walls")

// errNoFloor is a map whose conventions mark all of it.
var errNoFloor = errors.New("every square would be one")

// Input is a map, with what is known of it.
type Input struct {
	survey.Surveyor
	// IsPiece tells the objects that the game places itself.
	IsPiece func(*tmx.Object) bool
	// Own is the terrain, row by row, of a map that has this game's properties. Only the answer changes it.
	Own []board.Terrain
	// Answer is what the player said, as docs/strangers.md gives it.
	Answer []string
}

// A Reading is the ground of a map.
type Reading struct {
	// Reasons say what was taken as wall.
	Reasons  []string
	Warnings []string
	// Layers are those that walls were taken from.
	Layers map[*tmx.Layer]bool
	// Guessed is whether walls were guessed from the picture.
	Guessed bool

	in      Input
	answer  *answer
	terrain sheet[board.Terrain]
	bare    sheet[bool]          // squares with no tile
	undrawn bool                 // those are the floor, so none counts as bare
	painted sheet[board.Terrain] // by the player
	marks   *marks
	signs   signs
	looks   *looks  // nil until needed
	stuffs  *stuffs // likewise
	latest  layout
	// sealed is the rock that a floor ran out into, and pastVoid what was outdoors before that became wall.
	sealed, pastVoid sheet[bool]
	searched         []board.Terrain // the terrain when leaks were last looked for
	// pinched are in passages that thin walls close, and supposed are doors that only the picture tells of.
	pinched, supposed []board.Square
	// crowded is whether thin walls took up much of the floor when they became whole squares.
	crowded bool
}

// Read works out the ground, before any pieces are put on it.
func Read(in Input) (*Reading, error) {
	said, err := parseAnswer(in, in.Answer)
	if err != nil {
		return nil, err
	}
	r, err := read(in, said)
	if errors.Is(err, errNoFloor) {
		// Tiles often bring shapes or names that the game does not go by. Objects are drawn on purpose.
		objects := *said
		objects.objectsOnly = true
		if r, err := read(in, &objects); err == nil && r.fencesFloor() {
			return r, nil
		}
	}
	if errors.Is(err, ErrNone) && said.mayGuess {
		said.guess = true
		said.conventions = false
		return read(in, said)
	}
	return r, err
}

func read(in Input, said *answer) (*Reading, error) {
	size := in.Map.Size
	r := &Reading{
		in: in, answer: said, Warnings: slices.Clone(said.warnings),
		terrain: newSheet[board.Terrain](size), bare: newSheet[bool](size), painted: newSheet[board.Terrain](size),
		marks: newMarks(in.Surveyor),
	}
	r.findBare()
	// A doorway or an edit may open a new leak.
	steps := []func() error{
		r.findSigns, r.markWalls, r.guessRoundProps, r.layGround, r.openStrayFloor, r.openSeams, r.raiseThinWalls,
		r.sealLeaks, r.openWays, r.applyEdits, r.sealLeaks,
	}
	for _, step := range steps {
		if err := step(); err != nil {
			return nil, err
		}
	}
	r.Layers = r.marks.layers
	return r, nil
}

// Terrain is the ground row by row. Changes to it are seen by Settle.
func (r *Reading) Terrain() []board.Terrain { return r.terrain.cells }

// Painted reports whether the player chose the terrain of a square, and which.
func (r *Reading) Painted(at board.Square) (board.Terrain, bool) {
	return r.painted.at(at), r.painted.at(at) != 0
}

func (r *Reading) foreign() bool { return r.in.Own == nil }

func (r *Reading) warn(format string, args ...any) {
	r.Warnings = append(r.Warnings, fmt.Sprintf(format, args...))
}

// open reports whether a square can be walked on, once any door there is open.
func (r *Reading) open(at board.Square) bool {
	return passable[r.terrain.at(at)]
}

var passable = [256]bool{board.Floor: true, board.Door: true, board.Exit: true, board.Bones: true}

// isVoid reports whether a square is wall only for want of a tile.
func (r *Reading) isVoid(at board.Square) bool {
	return r.bare.at(at) && r.marks.at(at) == unmarked && r.painted.at(at) == 0
}

// markWalls gathers the walls from each source that the answer allows.
func (r *Reading) markWalls() error {
	if r.answer.conventions && r.foreign() {
		if err := r.followConventions(); err != nil {
			return err
		}
		if len(r.marks.reasons) > 0 {
			r.warn("the map has no terrain property, so these are taken as wall: %s", wording.List(r.marks.reasons))
		} else if r.answer.silent() {
			return ErrNone
		}
	}
	if r.answer.guess {
		r.guess()
	}
	if err := r.markNamed(); err != nil {
		return err
	}
	return r.markShapes()
}
