package game

import (
	"slices"

	"unseen/board"
)

// Trigger makes something happen. What a lever, an objective or a trap does is a
// trigger too, which fires OnDone of that piece.
type Trigger struct {
	When    When           `json:"when"`
	Squares []board.Square `json:"squares,omitempty"` // for OnEnter
	Round   int            `json:"round,omitempty"`   // for OnRound
	Of      Piece          `json:"of,omitzero"`       // for a When that Watches
	// Repeat lets it fire each time, and not only the first. With OnRound that is every so many rounds.
	Repeat bool `json:"repeat,omitempty"`

	// The rest is what it does, in order. Each may be left out.
	Say   string `json:"say,omitempty"`
	Open  Piece  `json:"open,omitzero"`
	Spawn string `json:"spawn,omitempty"` // a group
	Give  string `json:"give,omitempty"`  // an item or a key
	Timer int    `json:"timer,omitempty"` // cards, which may be negative
	Win   bool   `json:"win,omitempty"`
	Lose  bool   `json:"lose,omitempty"` // beats any win in the same chain
}

// When is what sets a trigger off.
type When string

// The whens.
const (
	OnEnter   When = "enter" // a hero steps into its squares, or begins on one
	OnRound   When = "round" // the round begins
	OnAlarm   When = "alarm"
	OnOpened  When = "opened"
	OnWounded When = "wounded"
	OnFallen  When = "fallen" // going down and routing count
	OnDone    When = "done"   // completed, pulled, sprung, freed or fired
)

// Values lists every When.
func (When) Values() []When {
	return []When{OnEnter, OnRound, OnAlarm, OnOpened, OnWounded, OnFallen, OnDone}
}

// Watches lists the classes that a trigger's Of may name. It is nil for a When that takes none.
func (w When) Watches() []Class {
	switch w {
	case OnOpened:
		return []Class{DoorPiece, ChestPiece}
	case OnWounded, OnFallen:
		return []Class{EnemyPiece, HeroPiece, CaptivePiece}
	case OnDone:
		return []Class{ObjectivePiece, LeverPiece, TrapPiece, CaptivePiece, TriggerPiece}
	}
	return nil
}

// Opens reports whether a trigger can open a piece of the class.
func (c Class) Opens() bool { return slices.Contains(OnOpened.Watches(), c) }

const maxTimer = 9999

type armedTrigger struct {
	Trigger
	Fired bool `json:"fired,omitempty"`
}

func (t *armedTrigger) live() bool { return t.Repeat || !t.Fired }

// firing is a trigger that has been set off, by a figure or by Nobody.
type firing struct {
	Trigger int      `json:"trigger"`
	By      FigureID `json:"by"`
}

// setOff makes due each live trigger of one When that passes a test.
func (s *State) setOff(when When, by FigureID, test func(*Trigger) bool) {
	hidden := &s.now.Secrets
	for i := range hidden.Triggers {
		t := &hidden.Triggers[i]
		waiting := func(f firing) bool { return f.Trigger == i }
		if t.When == when && t.live() && test(&t.Trigger) && !slices.ContainsFunc(hidden.Due, waiting) {
			hidden.Due = extended(hidden.Due, firing{Trigger: i, By: by})
		}
	}
}

func (s *State) setOffByPiece(when When, piece Piece, by FigureID) {
	s.setOff(when, by, func(t *Trigger) bool { return t.Of == piece })
}

// setOffByFixture is for a door or a trap, whose place in the game's lists is not that in the adventure's.
func (s *State) setOffByFixture(when When, class Class, at board.Square, by FigureID) {
	for _, p := range s.now.Secrets.Parts {
		if p.Class == class && p.At == at {
			s.setOffByPiece(when, p.Piece, by)
		}
	}
}

func (s *State) setOffByFigure(when When, id FigureID) {
	for _, p := range s.now.Secrets.Parts {
		if p.Figure == id {
			s.setOffByPiece(when, p.Piece, id)
		}
	}
}

// listen sets off the triggers that wait for an event.
func (s *State) listen(event Event) {
	if len(s.now.Secrets.Triggers) == 0 {
		return
	}
	switch e := event.(type) {
	case AlarmRang:
		s.setOff(OnAlarm, Nobody, func(*Trigger) bool { return true })
	case DoorOpened:
		s.setOffByFixture(OnOpened, DoorPiece, s.now.Doors[e.Door].Squares[0], e.Figure)
	case ChestOpened:
		s.setOffByPiece(OnOpened, Piece{ChestPiece, e.Chest}, e.Figure)
	case Wounded:
		s.setOffByFigure(OnWounded, e.Figure)
	case Departed:
		if e.Fate == Fallen || e.Fate == Downed || e.Fate == Routed {
			s.setOffByFigure(OnFallen, e.Figure)
		}
	case ObjectiveDone:
		s.setOffByPiece(OnDone, Piece{ObjectivePiece, e.Objective}, e.Figure)
	case LeverPulled:
		s.setOffByPiece(OnDone, Piece{LeverPiece, e.Lever}, e.Figure)
	case TrapSprung:
		s.setOffByFixture(OnDone, TrapPiece, s.now.Plot.Traps[e.Trap].Squares[0], e.Figure)
	case CaptiveFreed:
		s.setOffByPiece(OnDone, Piece{CaptivePiece, e.Captive}, e.Figure)
	}
}

// entered reports whether a step leads into a trigger's squares.
func (t *Trigger) entered(from, to board.Square) bool {
	return slices.Contains(t.Squares, to) && (from == to || !slices.Contains(t.Squares, from))
}

// enter sets off the triggers that a hero steps into. One that appears on a square steps from that square.
func (s *State) enter(hero FigureID, from, to board.Square) {
	s.setOff(OnEnter, hero, func(t *Trigger) bool { return t.entered(from, to) })
}

// wouldSetOff reports whether a step would set off a trigger that passes a test.
func (s *State) wouldSetOff(from, to board.Square, test func(*Trigger) bool) bool {
	return slices.ContainsFunc(s.now.Secrets.Triggers, func(t armedTrigger) bool {
		return t.When == OnEnter && t.live() && t.entered(from, to) && test(&t.Trigger)
	})
}

// hasNews reports whether a trigger would say what has not been said before.
func (s *State) hasNews(t *Trigger) bool {
	return t.Say != "" && !slices.Contains(s.now.Plot.Story, t.Say)
}

// forewarn fires the due triggers that have story and bring on nobody, so pointers to figures stay good.
func (s *State) forewarn() {
	hidden := &s.now.Secrets
	for _, f := range hidden.Due {
		if t := &hidden.Triggers[f.Trigger].Trigger; t.Say != "" && !s.drastic(t) {
			hidden.Due = without(hidden.Due, slices.Index(hidden.Due, f))
			s.fire(f)
		}
	}
}

// drastic reports whether a trigger would now end the game, open a door or bring on an enemy.
func (s *State) drastic(t *Trigger) bool {
	opens := t.Open.Class == DoorPiece && !s.now.Grid.At(s.now.Secrets.Parts[s.partOf(t.Open)].At).Walkable()
	spawns := slices.ContainsFunc(s.now.Secrets.Reserves, func(r reserve) bool { return s.answers(r, t) })
	return t.Win || t.Lose || opens || spawns
}

// openRound fires the triggers of the round that is beginning.
func (s *State) openRound() {
	round := s.now.Round
	s.setOff(OnRound, Nobody, func(t *Trigger) bool { return round%t.Round == 0 })
	s.unfold()
}

// unfold fires the due triggers, and those that they set off in turn. None fires
// twice in one chain, so every chain ends. It leaves pointers to figures stale.
func (s *State) unfold() {
	hidden := &s.now.Secrets
	if len(hidden.Due) == 0 {
		return
	}
	fired := make([]bool, len(hidden.Triggers))
	for len(hidden.Due) > 0 {
		next := hidden.Due[0]
		hidden.Due = hidden.Due[1:]
		if !fired[next.Trigger] {
			fired[next.Trigger] = true
			s.fire(next)
		}
	}
	hidden.Due = nil
}

func (s *State) fire(f firing) {
	hidden := &s.now.Secrets
	t := hidden.Triggers[f.Trigger].Trigger
	hidden.Triggers = replaced(hidden.Triggers, f.Trigger, func(t *armedTrigger) { t.Fired = true })
	s.say(t.Say)
	s.open(t.Open, f.By)
	s.spawn(&t)
	s.give(t.Give, f.By)
	s.addToTimer(t.Timer)
	if t.Lose {
		hidden.Verdict = Doomed
	} else if t.Win && hidden.Verdict == "" {
		hidden.Verdict = Victory
	}
	s.setOffByPiece(OnDone, Piece{TriggerPiece, f.Trigger}, f.By)
}
