// Package flow passes a game between the player and the AIs, and feeds its decisions to a stage one
// at a time. It reads no input and draws nothing.
package flow

import (
	"slices"
	"time"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/ui/table/stage"
)

const (
	// stepsAhead bounds how far the game runs ahead of the stage. It runs on through the turns of
	// hidden enemies while something else is being shown, so that they leave no pause.
	stepsAhead = 64
	// thinkingTime is how long one tick may wait for the AI.
	thinkingTime = 8 * time.Millisecond
)

// A Mode says who decides for the heroes.
type Mode int

// The modes.
const (
	Playing   Mode = iota // the player
	Watching              // the party bot
	Replaying             // the log, from its start; the game is not changed
)

// Prefs are the player's choices that outlast a game.
type Prefs struct {
	// Speed multiplies the pace of animation. Zero means 1.
	Speed float64
	// Step waits for the player before each enemy figure acts.
	Step          bool
	Brace         play.Bracing
	UndoPastRolls bool
}

// Hooks tell a Flow's owner what happens. None may be nil.
type Hooks struct {
	// Changed follows every change to the game: a decision, an undo or a redo.
	Changed func()
	// Shown follows the end of each decision's animation.
	Shown func(play.Step)
	// Hold is asked while a plan is drawn on the board. The plan waits while it says yes.
	Hold func(play.Step) bool
	// Halted is told why the game cannot go on.
	Halted func(error)
	// Ended is called once the last decision has been shown.
	Ended func(game.Outcome)
}

// A Flow is a game, and how far the stage has got with it.
type Flow struct {
	Prefs Prefs
	// Bot plays the heroes while the game is watched.
	Bot ai.Bot

	game  *play.Game
	mode  Mode
	hooks Hooks
	cues  stage.Cues
	stage *stage.Stage
	known *game.State // nil until it is asked for

	progress
	recall *Recall
}

// progress is what an undo or a redo starts afresh.
type progress struct {
	queue    []play.Step // applied, and not yet shown
	ahead    bool        // the queue ends in a step with something to see
	thinking <-chan ai.Plan
	told     int // entries of the log that have been shown
	replayed int // entries of the log that a replay has queued
	skipping bool
	halted   bool // by an error
	ended    bool // the owner has been told
}

// New puts a game on a stage.
func New(g *play.Game, mode Mode, cues stage.Cues, hooks Hooks) *Flow {
	f := &Flow{game: g, mode: mode, hooks: hooks, cues: cues}
	if mode == Replaying {
		f.stage = stage.New(g.Start(), cues)
	} else {
		f.stage, f.told = stage.New(g.State(), cues), len(g.Log())
	}
	return f
}

// Mode is who decides for the heroes.
func (f *Flow) Mode() Mode { return f.mode }

// Known is the game now, as far as the player can tell. It may be ahead of the stage.
func (f *Flow) Known() *game.State {
	if f.known == nil {
		f.known = f.game.State().Known()
	}
	return f.known
}

// Stage shows the game itself.
func (f *Flow) Stage() *stage.Stage { return f.stage }

// Front is the stage that the player is looking at: that of a Recall, or else the game's.
func (f *Flow) Front() *stage.Stage {
	if f.recall != nil {
		return f.recall.Stage
	}
	return f.stage
}

// Speed is the pace of animation.
func (f *Flow) Speed() float64 {
	if f.Prefs.Speed <= 0 {
		return 1
	}
	return f.Prefs.Speed
}

// automatic reports whether the next decision is not the player's.
func (f *Flow) automatic() bool {
	phase := f.game.State().Phase()
	switch {
	case f.halted:
		return false
	case f.mode == Replaying:
		return f.replayed < len(f.game.Log())
	case f.mode == Watching:
		return phase != game.GameOver
	case phase == game.BracePhase:
		return f.Prefs.Brace == play.BraceAlways || f.Prefs.Brace == play.BraceNever
	}
	return phase == game.EnemyPhase
}

// CaughtUp reports whether the stage shows the game as it is, and nothing more comes by itself.
func (f *Flow) CaughtUp() bool { return f.stage.Step() == nil && len(f.queue) == 0 && !f.automatic() }

// Over reports whether the end of the game has been shown.
func (f *Flow) Over() bool { return f.ended }

func (f *Flow) endDue() bool {
	return !f.ended && f.CaughtUp() && f.stage.State.Phase() == game.GameOver
}

// Busy reports whether the flow will go on by itself: it is animating, or the enemy is thinking.
func (f *Flow) Busy() bool {
	switch {
	case f.recall != nil:
		return !f.recall.Stage.Settled()
	case !f.stage.Settled():
		return true
	}
	return !f.stage.Waiting() && (len(f.queue) > 0 || f.automatic() || f.endDue())
}

// Skip leaves out all animation until the enemy has finished.
func (f *Flow) Skip() { f.skipping = true }

// Advance moves on by a stretch of real time, and reports whether the picture changed.
func (f *Flow) Advance(by time.Duration) (changed bool) {
	by = time.Duration(float64(by) * f.Speed())
	if f.recall != nil {
		holds := func(pause stage.Pause) bool { return pause == stage.AtPlan || f.Prefs.Step }
		changed, _ = f.recall.Stage.Advance(by, holds)
		return changed
	}
	deadline := time.Now().Add(thinkingTime)
	changed = f.perform(by, deadline)
	for f.stage.Step() == nil && len(f.queue) > 0 {
		f.stage.Play(f.queue[0])
		f.queue = slices.Delete(f.queue, 0, 1)
		f.ahead = f.ahead && len(f.queue) > 0
		changed = f.perform(0, deadline) || changed
	}
	if f.endDue() {
		f.ended, changed = true, true
		f.hooks.Ended(f.stage.State.Outcome())
	}
	return changed
}

// perform moves the stage on, and lets the game run ahead of it until a deadline.
func (f *Flow) perform(by time.Duration, deadline time.Time) (changed bool) {
	skipped := f.skipping && f.stage.Step() != nil
	if skipped {
		f.shown(f.stage.Finish())
	}
	changed, ended := f.stage.Advance(by, f.holds)
	f.shown(ended)
	f.runAhead(deadline)
	return changed || skipped
}

func (f *Flow) holds(pause stage.Pause) bool {
	step := f.stage.Step()
	if f.Prefs.Step && step.Before.Phase() == game.EnemyPhase {
		return true
	}
	return pause == stage.AtPlan && f.hooks.Hold(*step)
}

// runAhead takes the decisions that are not the player's, up to the next one worth watching.
func (f *Flow) runAhead(deadline time.Time) {
	for !f.ahead && len(f.queue) < stepsAhead && f.automatic() && time.Now().Before(deadline) {
		switch {
		case f.mode == Replaying:
			f.replayed++
			f.enqueue(f.game.Recall(f.replayed - 1))
		case f.mode == Playing && f.game.State().Phase() == game.BracePhase:
			f.enqueue(f.game.Do(game.Brace{Yes: f.Prefs.Brace == play.BraceAlways}))
		default:
			f.awaitPlan(deadline)
		}
	}
}

func (f *Flow) awaitPlan(deadline time.Time) {
	if f.thinking == nil {
		f.thinking = f.game.ThinkAs(f.Bot)
	}
	select {
	case plan := <-f.thinking:
		f.thinking = nil
		f.enqueue(f.game.Play(plan))
	case <-time.After(time.Until(deadline)):
	}
}

func (f *Flow) enqueue(step play.Step, err error) {
	if err != nil {
		f.halted = true
		f.hooks.Halted(err)
		return
	}
	f.queue, f.ahead = append(f.queue, step), stage.Visible(step)
	if f.mode != Replaying {
		f.changed()
	}
}

func (f *Flow) changed() {
	f.known = nil
	f.hooks.Changed()
}

// shown follows the end of a step, unless it is nil.
func (f *Flow) shown(step *play.Step) {
	if step == nil {
		return
	}
	f.told = step.Index + 1
	if step.After.Phase() != game.EnemyPhase {
		f.skipping = false
	}
	f.hooks.Shown(*step)
}
