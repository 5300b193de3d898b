package game

import (
	"cmp"
	"strings"

	"unseen/board"
)

// Said is a trigger's story, as its author wrote it.
type Said struct{ Text string }

// LeverPulled gives the lever's index in Levers.
type LeverPulled struct {
	Figure FigureID
	Lever  int
}

// DoorFound gives a secret door's new index in Doors.
type DoorFound struct {
	Figure FigureID
	Door   int
}

// KeyTurned gives a door's index in Doors. DoorOpened follows.
type KeyTurned struct {
	Figure FigureID
	Door   int
}

// TrapFound gives the trap's new index in Traps.
type TrapFound struct {
	Figure FigureID
	Trap   int
}

// TrapSprung gives the trap's index in Traps. Wounded follows for each of its wounds.
type TrapSprung struct {
	Figure FigureID
	Trap   int
}

// TrapDisarmed gives the trap's index in Traps.
type TrapDisarmed struct {
	Figure FigureID
	Trap   int
}

// CaptiveFreed gives the captive's index in Captives, and the Hero that it now is.
type CaptiveFreed struct {
	Figure, Hero FigureID
	Captive      int
}

// Spawned is an enemy of a group appearing where the player can see it.
type Spawned struct {
	Figure FigureID
	At     board.Square
}

// Given is a hero getting an item or a key from a trigger.
type Given struct {
	Figure FigureID
	Item   string
}

// TimerChanged is a trigger adding timer cards, or taking them away.
type TimerChanged struct{ Cards int }

func (e Said) tell(*State) string { return strings.Join(strings.Fields(e.Text), " ") }

func (e LeverPulled) tell(s *State) string {
	return s.says(e.Figure, "pulls "+cmp.Or(s.now.Plot.Levers[e.Lever].Label, "a lever"))
}

func (e DoorFound) tell(s *State) string { return s.says(e.Figure, "finds a secret door") }

func (e KeyTurned) tell(s *State) string {
	if !s.hasKey(s.now.Doors[e.Door]) {
		return s.says(e.Figure, "picks the lock")
	}
	return s.says(e.Figure, "uses a key: "+s.ItemTitle(s.now.Doors[e.Door].Key))
}

// trapName is "a trap", with its label if it has one.
func (s *State) trapName(i int) string {
	if label := s.now.Plot.Traps[i].Label; label != "" {
		return "a trap: " + label
	}
	return "a trap"
}

func (e TrapFound) tell(s *State) string { return s.says(e.Figure, "finds "+s.trapName(e.Trap)) }

func (e TrapSprung) tell(s *State) string { return s.says(e.Figure, "springs "+s.trapName(e.Trap)) }

func (e TrapDisarmed) tell(s *State) string { return s.says(e.Figure, "disarms "+s.trapName(e.Trap)) }

func (e CaptiveFreed) tell(s *State) string {
	return s.says(e.Figure, "frees "+s.name(e.Hero)+", who joins the party")
}

func (e Spawned) tell(s *State) string { return s.says(e.Figure, "appears") }

func (e Given) tell(s *State) string { return s.says(e.Figure, "gains "+s.ItemTitle(e.Item)) }

func (e TimerChanged) tell(*State) string {
	if e.Cards < 0 {
		return "The timer loses " + counted(-e.Cards, "card") + "."
	}
	return "The timer gains " + counted(e.Cards, "card") + "."
}
