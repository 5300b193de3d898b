package game

import (
	"slices"

	"unseen/board"
)

// Story lists what triggers have said so far, each text once.
func (s *State) Story() []string { return s.now.Plot.Story }

func (s *State) say(text string) {
	if text == "" {
		return
	}
	if !slices.Contains(s.now.Plot.Story, text) {
		s.now.Plot.Story = extended(s.now.Plot.Story, text)
	}
	s.emit(Said{text})
}

// open opens a door, whatever holds or hides it, or a chest.
func (s *State) open(piece Piece, by FigureID) {
	if piece.Class == "" {
		return
	}
	at := s.now.Secrets.Parts[s.partOf(piece)].At
	if piece.Class == DoorPiece {
		s.exposeDoors(func(square board.Square) bool { return square == at })
		if door := s.DoorAt(at); door >= 0 {
			s.openDoor(Nobody, door)
		}
		return
	}
	if chest, hero := s.chestAt(at), s.receiver(by); chest >= 0 && hero != nil {
		s.openChest(hero, chest)
	}
}

// receiver is the hero that set a trigger off or, failing that, the first on the board. It may be nil.
func (s *State) receiver(by FigureID) *Figure {
	if f := s.figure(by); f != nil && f.Side == Hero && f.Standing() {
		return f
	}
	for hero := range s.heroes {
		return hero
	}
	return nil
}

// give hands over an item of the library, a key, or a thing that is both.
func (s *State) give(name string, by FigureID) {
	hero := s.receiver(by)
	if name == "" || hero == nil {
		return
	}
	if item, known := s.now.Library.Item(name); known {
		hero.carry(item)
	}
	s.keepIfKey(name)
	s.emit(Given{Figure: hero.ID, Item: name})
}

// addToTimer does nothing in a game with no timer.
func (s *State) addToTimer(cards int) {
	change := max(0, min(maxTimer, s.now.Timer+cards)) - s.now.Timer
	if cards != 0 && change != 0 && s.now.Brief.Timed {
		s.now.Timer += change
		s.emit(TimerChanged{change})
	}
}

// Lever is pulled by an action from its square or an adjacent one. It may be on a wall.
type Lever struct {
	At    board.Square `json:"at"`
	Label string       `json:"label,omitempty"`
	// Repeat lets it be pulled again.
	Repeat bool `json:"repeat,omitempty"`
	Pulled bool `json:"pulled,omitempty"`
}

// Ready reports whether the lever can be pulled.
func (l Lever) Ready() bool { return l.Repeat || !l.Pulled }

// Levers lists every lever, pulled or not.
func (s *State) Levers() []Lever { return s.now.Plot.Levers }

func (s *State) leverAt(at board.Square) int {
	return slices.IndexFunc(s.now.Plot.Levers, func(l Lever) bool { return l.At == at && l.Ready() })
}

func (s *State) pull(hero FigureID, i int) {
	s.now.Plot.Levers = replaced(s.now.Plot.Levers, i, func(l *Lever) { l.Pulled = true })
	s.emit(LeverPulled{Figure: hero, Lever: i})
}
