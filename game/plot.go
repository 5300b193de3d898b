package game

import (
	"cmp"
	"fmt"
	"slices"
	"unicode/utf8"

	"unseen/board"
)

// Plot is what an adventure holds besides its rooms and its enemies.
type Plot struct {
	Triggers []Trigger `json:"triggers,omitempty"`
	Levers   []Lever   `json:"levers,omitempty"`
	Traps    []Trap    `json:"traps,omitempty"`
	Captives []Captive `json:"captives,omitempty"`
}

// The limits of a Plot.
const (
	// MaxPlotPieces is the most triggers, the most levers, the most traps, and the most enemies in groups.
	MaxPlotPieces = 500
	// MaxPlotSquares is the most squares under all the triggers and traps together.
	MaxPlotSquares = 1 << 16
	// MaxCaptives is the most captives, and so the most heroes that a party can gain.
	MaxCaptives = 2
	// MaxStory is the most characters that one trigger says.
	MaxStory = 2000
)

// Piece names one thing in an Adventure, by its place in the list for its class.
type Piece struct {
	Class Class `json:"class"`
	Index int   `json:"index"`
}

// Class is a sort of piece, named as on a map.
type Class string

// The classes. A HeroPiece is whoever begins on one of the Starts.
const (
	HeroPiece      Class = "hero"
	EnemyPiece     Class = "enemy"
	DoorPiece      Class = "door"
	ChestPiece     Class = "chest"
	ObjectivePiece Class = "objective"
	LeverPiece     Class = "lever"
	TrapPiece      Class = "trap"
	CaptivePiece   Class = "captive"
	TriggerPiece   Class = "trigger"
)

// plotState is the part of a plot that the player can know.
type plotState struct {
	Levers   []Lever   `json:"levers,omitempty"`
	Traps    []Trap    `json:"traps,omitempty"` // found or sprung
	Captives []Captive `json:"captives,omitempty"`
	Keys     []string  `json:"keys,omitempty"`
	Story    []string  `json:"story,omitempty"`
}

// secrets is the part of a plot that the player cannot know. Known has none of it.
type secrets struct {
	Triggers []armedTrigger `json:"triggers,omitempty"`
	Doors    []Door         `json:"doors,omitempty"`
	Traps    []Trap         `json:"traps,omitempty"`
	Reserves []reserve      `json:"reserves,omitempty"`
	Parts    []part         `json:"parts,omitempty"`
	// Due lists the triggers that have been set off and have yet to fire, in order.
	Due []firing `json:"due,omitempty"`
	// Verdict is how a trigger has said that the game ends.
	Verdict Outcome `json:"verdict,omitempty"`
}

// part ties a piece that a trigger names to what plays it in the game.
type part struct {
	Piece
	// At is a fixture's square, or its first.
	At board.Square `json:"at"`
	// Figure plays a hero, an enemy or a captive. It is Nobody while none does.
	Figure FigureID `json:"figure"`
}

// setPlot lays out an adventure's plot, before any figure is placed.
func (s *State) setPlot(a Adventure) {
	now := &s.now
	now.Plot = plotState{Levers: slices.Clone(a.Levers), Captives: slices.Clone(a.Captives)}
	now.Secrets.Traps = slices.Clone(a.Traps)
	for _, t := range a.Triggers {
		now.Secrets.Triggers = append(now.Secrets.Triggers, armedTrigger{Trigger: t})
		for _, piece := range []Piece{t.Of, t.Open} {
			if piece.Class != "" && s.partOf(piece) < 0 {
				now.Secrets.Parts = append(now.Secrets.Parts, part{Piece: piece, At: a.Where(piece), Figure: Nobody})
			}
		}
	}
	s.hideSecretDoors()
}

// partOf is the index of a piece's part, or -1 if no trigger names it.
func (s *State) partOf(piece Piece) int {
	return slices.IndexFunc(s.now.Secrets.Parts, func(p part) bool { return p.Piece == piece })
}

// cast gives a piece's part to a figure.
func (s *State) cast(piece Piece, id FigureID) {
	if i := s.partOf(piece); i >= 0 {
		s.now.Secrets.Parts = replaced(s.now.Secrets.Parts, i, func(p *part) { p.Figure = id })
	}
}

// Where is the square of one of the adventure's pieces, or the first of its squares.
func (a Adventure) Where(piece Piece) board.Square {
	at, _ := a.find(piece)
	return at
}

func (a Adventure) find(piece Piece) (at board.Square, found bool) {
	i := piece.Index
	within := func(length int) bool { return i >= 0 && i < length }
	first := func(squares []board.Square) (at board.Square) {
		if len(squares) > 0 {
			at = squares[0]
		}
		return at
	}
	switch class := piece.Class; {
	case class == HeroPiece && within(len(a.Starts)):
		return a.Starts[i].At, true
	case class == EnemyPiece && within(len(a.Enemies)):
		return a.Enemies[i].At, true
	case class == DoorPiece && within(len(a.Doors)):
		return first(a.Doors[i].Squares), true
	case class == ChestPiece && within(len(a.Chests)):
		return a.Chests[i].At, true
	case class == ObjectivePiece && within(len(a.Objectives)):
		return a.Objectives[i].At, true
	case class == LeverPiece && within(len(a.Levers)):
		return a.Levers[i].At, true
	case class == TrapPiece && within(len(a.Traps)):
		return first(a.Traps[i].Squares), true
	case class == CaptivePiece && within(len(a.Captives)):
		return a.Captives[i].At, true
	case class == TriggerPiece && within(len(a.Triggers)):
		return a.whereIs(a.Triggers[i]), true
	}
	return at, false
}

// whereIs is a trigger's first square or, if it has none, that of the piece that it belongs to.
func (a Adventure) whereIs(t Trigger) (at board.Square) {
	if len(t.Squares) > 0 {
		return t.Squares[0]
	}
	if t.Of.Class != TriggerPiece {
		at = a.Where(t.Of)
	}
	return at
}

// validatePieces checks that each trigger names pieces that the adventure has.
func (a Adventure) validatePieces() error {
	if err := between("the number of triggers", len(a.Triggers), 0, MaxPlotPieces); err != nil {
		return err
	}
	for i, t := range a.Triggers {
		for _, piece := range []Piece{t.Of, t.Open} {
			if _, found := a.find(piece); piece.Class != "" && !found {
				return fmt.Errorf("trigger %d names %s %d, which the adventure lacks", i, piece.Class, piece.Index)
			}
		}
	}
	return nil
}

func (s *State) validatePlot() error {
	plot, hidden := s.now.Plot, s.now.Secrets
	traps, squares := slices.Concat(plot.Traps, hidden.Traps), 0
	for _, t := range hidden.Triggers {
		squares += len(t.Squares)
	}
	for _, t := range traps {
		squares += len(t.Squares)
	}
	err := cmp.Or(
		between("the number of triggers", len(hidden.Triggers), 0, MaxPlotPieces),
		between("the number of levers", len(plot.Levers), 0, MaxPlotPieces),
		between("the number of traps", len(traps), 0, MaxPlotPieces),
		between("the number of enemies in groups", len(hidden.Reserves), 0, MaxPlotPieces),
		between("the number of captives", len(plot.Captives), 0, MaxCaptives),
		between("the number of squares under triggers and traps", squares, 0, MaxPlotSquares))
	if err != nil {
		return err
	}
	return cmp.Or(s.validateTriggers(), s.validateSecretDoors(), s.validateTraps(traps), s.validateCaptives(),
		s.validateReserves())
}

func (s *State) validateTriggers() error {
	hidden := s.now.Secrets
	for i, t := range hidden.Triggers {
		err := cmp.Or(
			oneOf("when", t.When, t.When.Values()),
			unless(t.When != OnRound || t.Round > 0, "it has no round"),
			unless(t.When.Watches() == nil || slices.Contains(t.When.Watches(), t.Of.Class), "of does not suit when"),
			unless(t.Open.Class == "" || t.Open.Class.Opens() && s.partOf(t.Open) >= 0, "that cannot be opened"),
			between("the length of say", utf8.RuneCountInString(t.Say), 0, MaxStory),
			between("timer", t.Timer, -maxTimer, maxTimer))
		if err != nil {
			return fmt.Errorf("trigger %d: %w", i, err)
		}
	}
	unknown := func(f firing) bool { return f.Trigger < 0 || f.Trigger >= len(hidden.Triggers) }
	decided := slices.Contains([]Outcome{"", Victory, Doomed}, hidden.Verdict)
	return unless(decided && !slices.ContainsFunc(hidden.Due, unknown), "the events under way are damaged")
}
