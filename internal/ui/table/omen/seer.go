package omen

import (
	"fmt"
	"time"

	"unseen/game"
)

const (
	// grace is how long a frame waits for a new omen. Most come within it, and so show with the pointer.
	grace = 5 * time.Millisecond
	// omensKept bounds the memory of a long hover.
	omensKept = 256
)

// A Sight is the omens to show in one frame. The zero Sight has none.
type Sight struct {
	// Omen answers what is pointed at. While that is being read, it is the last one shown, and Stale.
	*Omen
	Stale bool
	// Standing is the omen of the board as it stands, or nil.
	Standing *Omen
}

// A Seer reads omens off the window's goroutine, one at a time, and remembers those of the present
// board. Of the questions that come while it works, it keeps only the latest. The zero Seer is ready.
type Seer struct {
	state *game.State
	// scratch is the copy of state that the reading goroutine works on.
	scratch *game.State
	omens   map[string]*Omen // nil for a turn that has none
	wanted  question
	shown   *Omen
	reading chan answer // nil while it rests
}

type question struct {
	hero     game.FigureID
	commands []game.Command
}

// key is "" for the board as it stands.
func (q question) key() (key string) {
	for _, command := range q.commands {
		key += fmt.Sprintf("%T%v", command, command)
	}
	return key
}

type answer struct {
	about *game.State
	key   string
	omen  *Omen
}

// Look asks for the omen after a hero's commands, which may be none, and gives the best that there is
// so far. The state must not change: a game that has moved on is another state.
func (s *Seer) Look(state *game.State, hero game.FigureID, commands []game.Command) Sight {
	if state != s.state {
		*s = Seer{state: state, scratch: state.Clone(), omens: map[string]*Omen{}, reading: s.reading}
	}
	s.wanted = question{hero, commands}
	if s.reading == nil {
		s.readNext()
		s.await(grace)
	}
	omen, read := s.omens[s.wanted.key()]
	if read {
		s.shown = omen
	}
	return Sight{Omen: s.shown, Stale: !read, Standing: s.omens[""]}
}

// Busy reports whether an omen is being read.
func (s *Seer) Busy() bool { return s.reading != nil }

// Update takes up an omen that has come, and reports whether one has.
func (s *Seer) Update() (changed bool) {
	select {
	case a := <-s.reading:
		s.keep(a)
		return true
	default:
		return false
	}
}

func (s *Seer) await(limit time.Duration) {
	if s.reading == nil {
		return
	}
	select {
	case a := <-s.reading:
		s.keep(a)
	case <-time.After(limit):
	}
}

func (s *Seer) keep(a answer) {
	s.reading = nil
	if a.about == s.state {
		if len(s.omens) >= omensKept {
			s.omens = map[string]*Omen{"": s.omens[""]}
		}
		s.omens[a.key] = a.omen
	}
	s.readNext()
}

// readNext starts on the wanted omen or, if it has that, on the one of the board as it stands.
func (s *Seer) readNext() {
	for _, q := range []question{s.wanted, {hero: game.Nobody}} {
		if _, read := s.omens[q.key()]; read {
			continue
		}
		reading, about, scratch := make(chan answer, 1), s.state, s.scratch
		s.reading = reading
		go func() {
			omen, _ := Read(scratch, q.hero, q.commands...) // a turn that is refused has no omen
			reading <- answer{about, q.key(), omen}
		}()
		return
	}
}
