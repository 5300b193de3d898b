package game

import (
	"cmp"

	"unseen/board"
)

// Roused is an unaware enemy making out a Hero or, with Nobody, a stone or a call. If it has
// Heard, it will go to look. If it has Seen, it is now Alert.
type Roused struct {
	Figure, Hero FigureID
	Sense        Sense
}

// Calmed is an alert enemy losing track of the heroes, and still Searching, or one giving up its search.
type Calmed struct {
	Figure    FigureID
	Searching bool
}

// Called is an enemy calling its friends to a square, where it has found a hero or a Body.
type Called struct {
	Figure FigureID
	At     board.Square
	Body   bool
}

// UnrestChanged is the place becoming more or less roused.
type UnrestChanged struct{ Unrest Unrest }

// Listened is a hero listening, with how many hidden enemies it Found.
type Listened struct {
	Figure FigureID
	Found  int
}

// StoneThrown is a stone landing on a square.
type StoneThrown struct {
	Figure FigureID
	At     board.Square
}

// DoorShut gives the door's index in Doors.
type DoorShut struct {
	Figure FigureID
	Door   int
}

func (e Roused) tell(s *State) string {
	switch {
	case e.Sense == Seen:
		return s.says(e.Figure, "has found "+s.name(e.Hero))
	case e.Hero != Nobody:
		return s.says(e.Figure, "hears "+s.name(e.Hero)+", and will go to look")
	}
	return s.says(e.Figure, "hears that, and will go to look")
}

func (e Calmed) tell(s *State) string {
	if e.Searching {
		return s.says(e.Figure, "has lost track of the heroes, and will search for them")
	}
	return s.says(e.Figure, "finds nothing, and gives up its search")
}

func (e Called) tell(s *State) string {
	if e.Body {
		return cmp.Or(s.says(e.Figure, "finds a body, and calls its friends"), "A cry goes up: a body has been found.")
	}
	return cmp.Or(s.says(e.Figure, "calls its friends"), "A cry goes up.")
}

func (e UnrestChanged) tell(*State) string {
	return map[Unrest]string{
		Calm:    "All is calm again.",
		Uneasy:  "The place is uneasy: someone is searching.",
		Alarmed: "The place is alarmed: the heroes have been found.",
	}[e.Unrest]
}

func (e Listened) tell(s *State) string {
	if e.Found == 0 {
		return s.says(e.Figure, "listens, and hears nobody unseen")
	}
	return s.says(e.Figure, "listens, and marks "+counted(e.Found, "unseen figure"))
}

func (e StoneThrown) tell(s *State) string { return s.says(e.Figure, "throws a stone") }

func (e DoorShut) tell(s *State) string { return s.says(e.Figure, "closes a door") }
