// Package stage acts a game's steps out, one event after another. It holds what the player sees,
// which lags behind the game while something is being shown.
package stage

import (
	"slices"
	"time"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/explain"
	"unseen/internal/ui/table/view"
)

// Cues are how a stage reaches the rest of the table.
type Cues struct {
	Sound func(name string)
	// Look brings a part of the board into view, and Present gives it room.
	Look, Present func(kit.Rect)
	// Tell shows a quest's story. It may be nil.
	Tell func(Tale)
}

// A Pause is a place in a step where the player may want to stop.
type Pause int

// The pauses.
const (
	NoPause Pause = iota
	// AtPlan is when a plan is drawn and nothing has moved yet.
	AtPlan
	// AtFigure comes before each later figure of a plan.
	AtFigure
)

// A Stage shows one state, or plays one step. It never holds a hidden enemy.
type Stage struct {
	// State has the props and what is revealed. Its figures are out of date during a step: see Pieces.
	State  *game.State
	Pieces []view.Piece
	// Plan is the decision being played, if the player may see it, and Before the game it was made in.
	Plan   *ai.Plan
	Before *game.State
	// Acting is the index of the plan's activation under way, or -1 before the first.
	Acting int
	// Dusk is how far the scenery has dimmed to set the Overlord's plans off, from 0 to 1.
	Dusk float64
	// Card is the last order card that turned over, if any.
	Card *Card
	// FaceUp is the card that waits for the Overlord's turn, if any.
	FaceUp *Card
	// Throw is the dice on the table, if any.
	Throw *Throw

	cues    Cues
	facts   *explain.Facts
	factsOf *game.State
	step    *play.Step
	beats   []beat
	untold  []Tale        // of the step
	elapsed time.Duration // in the first beat
	begun   bool
	waiting bool
	effects []effect
	clock   time.Duration
}

// A beat is a stretch of a step in which one thing happens.
type beat struct {
	length time.Duration
	begin  func()
	run    func(share float64)
	pause  Pause
}

// New is a stage that shows a state.
func New(s *game.State, cues Cues) *Stage {
	st := &Stage{cues: cues}
	st.Reset(s)
	return st
}

// Reset drops whatever was being played, and shows a state.
func (st *Stage) Reset(s *game.State) {
	*st = Stage{cues: st.cues, clock: st.clock}
	st.show(s)
	if play := s.Play(); play.Commands > 0 {
		drawn := game.CardDrawn{Card: play.Card, Commands: play.Commands, Interrupt: play.Occasion == game.Interrupting}
		st.Card = &Card{CardDrawn: drawn, Turned: 1, rules: s.Brief().Rules}
	}
}

func (st *Stage) show(s *game.State) {
	st.State, st.Pieces = s.Known(), st.Pieces[:0]
	// Once every hero has had its turn, there is nothing to tell apart.
	yetToAct := func(f game.Figure) bool { return !f.Done }
	waiting := slices.ContainsFunc(s.Heroes(), yetToAct) && s.Phase() != game.GameOver
	for _, f := range slices.Concat(st.State.Party(), st.State.Enemies()) {
		piece := view.PieceOf(st.State, f)
		piece.Spent = f.Side == game.Hero && f.Done && waiting
		st.Pieces = append(st.Pieces, piece)
	}
	card, dealt := s.FaceUp()
	if !dealt {
		st.FaceUp = nil
	} else if st.FaceUp == nil || !st.FaceUp.is(card) {
		st.FaceUp = faceUp(card, s.Brief().Commands)
		st.FaceUp.Turned = 1
	}
}

// Facts answers questions about the State on show.
func (st *Stage) Facts() *explain.Facts {
	if st.factsOf != st.State {
		st.facts, st.factsOf = explain.About(st.State), st.State
	}
	return st.facts
}

// Piece is the piece of a figure. For one that is not shown it is a blank that is never drawn.
func (st *Stage) Piece(id game.FigureID) *view.Piece {
	for i := range st.Pieces {
		if st.Pieces[i].ID == id {
			return &st.Pieces[i]
		}
	}
	return &view.Piece{Figure: game.Figure{ID: game.Nobody, Hidden: true}}
}

// Play starts a step. One with nothing to see takes no time.
func (st *Stage) Play(step play.Step) {
	st.step, st.Acting, st.elapsed, st.begun = &step, -1, 0, false
	st.beats, st.untold = write(st, step), talesOf(step)
}

// Step is the step being played, or nil.
func (st *Stage) Step() *play.Step { return st.step }

// Waiting reports whether the stage stands at a pause until Next is called.
func (st *Stage) Waiting() bool { return st.waiting }

// Settled reports whether nothing on the stage is moving.
func (st *Stage) Settled() bool { return (st.step == nil || st.waiting) && len(st.effects) == 0 }

// Advance moves time on. It stops at each pause for which hold says so. It reports whether the
// picture changed, and returns the step if that has just ended.
func (st *Stage) Advance(by time.Duration, hold func(Pause) bool) (changed bool, ended *play.Step) {
	st.clock += by
	changed = len(st.effects) > 0
	for _, e := range st.effects {
		if e.run != nil {
			e.run(e.share(st.clock))
		}
	}
	st.effects = slices.DeleteFunc(st.effects, func(e effect) bool { return st.clock >= e.until })
	if st.step == nil && st.Throw != nil && st.clock > st.Throw.until {
		st.Throw, changed = nil, true
	}
	changed = st.dim(by) || changed
	st.elapsed += by
	for len(st.beats) > 0 {
		b := st.beats[0]
		if !st.begun {
			st.begun, changed = true, true
			if b.begin != nil {
				b.begin()
			}
		}
		if b.run != nil {
			b.run(min(1, float64(st.elapsed+1)/float64(b.length+1)))
			changed = true
		}
		waited := st.waiting
		st.waiting = b.pause != NoPause && hold(b.pause)
		changed = changed || st.waiting != waited
		if st.waiting || st.elapsed < b.length {
			st.elapsed = min(st.elapsed, b.length)
			return changed, nil
		}
		st.nextBeat()
	}
	ended = st.Finish()
	return changed || ended != nil, ended
}

func (st *Stage) dim(by time.Duration) (changed bool) {
	before, change := st.Dusk, by.Seconds()*4
	if st.State.Phase() != game.EnemyPhase || st.State.Brief().AI == game.SkirmishAI {
		change = -change
	}
	st.Dusk = max(0, min(1, st.Dusk+change))
	return st.Dusk != before
}

func (st *Stage) nextBeat() {
	st.elapsed = max(0, st.elapsed-st.beats[0].length)
	st.beats, st.begun, st.waiting = st.beats[1:], false, false
}

// Next cuts the present pause or beat short.
func (st *Stage) Next() {
	if len(st.beats) > 0 {
		st.beats[0].length, st.beats[0].pause, st.elapsed = 0, NoPause, 0
	}
}

// Finish goes straight to the end of the step, and returns it. It returns nil if none is playing.
func (st *Stage) Finish() *play.Step {
	step := st.step
	if step == nil {
		return nil
	}
	if len(st.beats) > 0 {
		st.cutShort(step)
	}
	st.tell(len(st.untold))
	st.show(step.After)
	st.step, st.beats, st.Plan, st.Before, st.waiting = nil, nil, nil, nil, false
	return step
}

// cutShort leaves the table as the rest of a step would have.
func (st *Stage) cutShort(step *play.Step) {
	st.Throw, st.effects = nil, nil
	for _, event := range step.Events {
		if drawn, ok := event.(game.CardDrawn); ok {
			st.Card = &Card{CardDrawn: drawn, rules: step.After.Brief().Rules}
		}
	}
	if st.Card != nil {
		st.Card.Turned, st.Card.Raised = 1, false
	}
	st.FaceUp = nil
}

// Turn is the plan's activation that is under way, or else its first. A card that moves nobody has none.
func (st *Stage) Turn() (turn ai.Activation, found bool) {
	if st.Plan == nil || len(st.Plan.Activations) == 0 {
		return ai.Activation{}, false
	}
	return st.Plan.Activations[max(0, st.Acting)], true
}
