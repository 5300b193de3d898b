package game

import (
	"cmp"
	"fmt"
	"slices"

	"unseen/board"
)

// Trap lies hidden in the floor until a hero finds it or steps on it. Enemies know
// where not to tread. A hero never steps on one that has been found: it goes
// round, or spends an action to disarm it.
type Trap struct {
	Squares []board.Square `json:"squares"`
	Label   string         `json:"label,omitempty"`
	Wounds  int            `json:"wounds,omitempty"` // dealt with no roll
	// Spent is a trap that has been sprung or disarmed.
	Spent bool `json:"spent,omitempty"`
}

const maxTrapWounds = 9

// Traps lists those that have been found or sprung, in that order.
func (s *State) Traps() []Trap { return s.now.Plot.Traps }

func armedAt(traps []Trap, at board.Square) int {
	return slices.IndexFunc(traps, func(t Trap) bool { return !t.Spent && slices.Contains(t.Squares, at) })
}

// TrapAt is the index in Traps of the one that is armed on a square, or -1.
func (s *State) TrapAt(at board.Square) int { return armedAt(s.now.Plot.Traps, at) }

// shuns reports whether f keeps off a square for the trap that it knows is there.
func (s *State) shuns(f *Figure, at board.Square) bool { return f.Side == Hero && s.TrapAt(at) >= 0 }

// shunned appends the squares that f keeps off.
func (s *State) shunned(dst []board.Obstacle, f *Figure) []board.Obstacle {
	for _, trap := range s.now.Plot.Traps {
		for _, at := range trap.Squares {
			if f.Side == Hero && !trap.Spent {
				dst = append(dst, board.Obstacle{Base: at.Base(), Hindrance: board.Solid})
			}
		}
	}
	return dst
}

// exposeTrap moves a hidden trap to Traps, and gives its index there.
func (s *State) exposeTrap(trap Trap) int {
	hidden := &s.now.Secrets
	hidden.Traps = without(hidden.Traps, armedAt(hidden.Traps, trap.Squares[0]))
	s.now.Plot.Traps = extended(s.now.Plot.Traps, trap)
	return len(s.now.Plot.Traps) - 1
}

func (s *State) spend(trap int) {
	s.now.Plot.Traps = replaced(s.now.Plot.Traps, trap, func(t *Trap) { t.Spent = true })
}

// springUnder springs each armed trap, found or not, under a figure of either side.
func (s *State) springUnder(f *Figure) {
	for at := range f.Base().Squares() {
		if hidden := armedAt(s.now.Secrets.Traps, at); hidden >= 0 {
			s.exposeTrap(s.now.Secrets.Traps[hidden])
		}
		trap := s.TrapAt(at)
		if trap < 0 {
			continue
		}
		s.spend(trap)
		s.emit(TrapSprung{Figure: f.ID, Trap: trap})
		for range s.now.Plot.Traps[trap].Wounds {
			if f.Standing() {
				s.wound(f)
			}
		}
	}
}

func (s *State) disarm(hero FigureID, trap int) {
	s.spend(trap)
	s.emit(TrapDisarmed{Figure: hero, Trap: trap})
}

// stepsUntilSurprise is how much of a path f walks before a hidden trap or a trigger
// stops it. Neither does on a square where a friend stands.
func (s *State) stepsUntilSurprise(f *Figure, path []board.Square) int {
	for i, to := range path[1:] {
		surprised := f.Side == Hero && (s.arrests(path[i], to) || s.wouldSetOff(path[i], to, s.hasNews))
		if surprised && s.occupant(to.Base(), f.ID) == nil {
			return i + 1
		}
	}
	return len(path) - 1
}

// arrests reports whether a step ends a hero's move, by a hidden trap or a trigger that changes the board.
func (s *State) arrests(from, to board.Square) bool {
	return armedAt(s.now.Secrets.Traps, to) >= 0 || s.wouldSetOff(from, to, s.drastic)
}

// pauses reports whether the last step of a path stops a hero only for its story.
func (s *State) pauses(path []board.Square) bool {
	if len(path) < 2 {
		return false
	}
	from, to := path[len(path)-2], path[len(path)-1]
	return s.wouldSetOff(from, to, s.hasNews) && !s.arrests(from, to)
}

// tread follows a hero's walk with whatever lay under its feet.
func (s *State) tread(f *Figure, path []board.Square) {
	if f.Side != Hero {
		return
	}
	s.noteSteps(path)
	for i, to := range path[1:] {
		s.enter(f.ID, path[i], to)
	}
	if armedAt(s.now.Secrets.Traps, f.At) >= 0 {
		s.forewarn()
	}
	s.springUnder(f)
}

func (s *State) validateTraps(traps []Trap) error {
	taken := map[board.Square]bool{}
	for _, trap := range traps {
		squares := between("a trap's squares", len(trap.Squares), 1, MaxPlotSquares)
		if err := cmp.Or(squares, between("a trap's wounds", trap.Wounds, 0, maxTrapWounds)); err != nil {
			return err
		}
		for _, at := range trap.Squares {
			if s.badPlace(at) != "" || taken[at] {
				return fmt.Errorf("the trap at %v is not on floor of its own", at)
			}
			taken[at] = true
		}
	}
	spent := func(t Trap) bool { return t.Spent }
	return unless(!slices.ContainsFunc(s.now.Secrets.Traps, spent), "a hidden trap is already spent")
}
