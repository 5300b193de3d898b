package table

import (
	"slices"
	"time"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/ui/table/intent"
	"unseen/internal/ui/table/stage"
	"unseen/internal/ui/table/view"
)

const (
	// stepsAhead bounds how far the game runs ahead of the stage. It runs on through the turns of
	// hidden enemies while something else is being shown, so that they leave no pause.
	stepsAhead = 64
	// thinkingTime is how long one tick may wait for the AI.
	thinkingTime = 8 * time.Millisecond
)

// flow is how far the stage has got with the game.
type flow struct {
	stage    *stage.Stage
	queue    []play.Step // applied, and not yet shown
	ahead    bool        // the queue ends in a step with something to see
	thinking <-chan ai.Plan
	told     int // entries of the log that have been shown
	replayed int // entries of the log that a replay has queued
	skipping bool
	halted   bool // by an error
	ended    bool // the end screen has opened
}

// automatic reports whether the next decision is not the player's.
func (t *Table) automatic() bool {
	phase := t.game.State().Phase()
	switch {
	case t.halted:
		return false
	case t.options.Replay:
		return t.replayed < len(t.game.Log())
	case t.options.Watch:
		return phase != game.GameOver
	case phase == game.BracePhase:
		return t.options.Brace == play.BraceAlways || t.options.Brace == play.BraceNever
	}
	return phase == game.EnemyPhase
}

// caughtUp reports whether the stage shows the game as it is, and the next move is the player's.
func (t *Table) caughtUp() bool { return t.stage.Step() == nil && len(t.queue) == 0 && !t.automatic() }

func (t *Table) endDue() bool {
	return !t.ended && t.caughtUp() && t.stage.State.Phase() == game.GameOver
}

func (t *Table) advance(by time.Duration) {
	if t.recall != nil {
		changed, _ := t.recall.Advance(by, func(pause stage.Pause) bool { return pause == stage.AtPlan || t.options.Step })
		t.dirty = t.dirty || changed
		return
	}
	for deadline := time.Now().Add(thinkingTime); ; by = 0 {
		if t.skipping {
			t.shown(t.stage.Finish())
		}
		changed, ended := t.stage.Advance(by, t.holds)
		t.dirty = t.dirty || changed
		t.shown(ended)
		t.runAhead(deadline)
		if t.stage.Step() != nil || len(t.queue) == 0 {
			break
		}
		t.stage.Play(t.queue[0])
		t.queue = slices.Delete(t.queue, 0, 1)
		t.ahead = t.ahead && len(t.queue) > 0
	}
	if t.endDue() {
		t.end()
	}
}

func (t *Table) holds(pause stage.Pause) bool {
	step := t.stage.Step()
	return t.options.Step && step.Before.Phase() == game.EnemyPhase ||
		pause == stage.AtPlan && t.options.Hold != nil && t.options.Hold(*step)
}

// runAhead takes the decisions that are not the player's, up to the next one worth watching.
func (t *Table) runAhead(deadline time.Time) {
	for !t.ahead && len(t.queue) < stepsAhead && t.automatic() && time.Now().Before(deadline) {
		switch {
		case t.options.Replay:
			t.replayed++
			t.enqueue(t.game.Recall(t.replayed - 1))
		case t.game.State().Phase() == game.BracePhase && !t.options.Watch:
			t.enqueue(t.game.Do(game.Brace{Yes: t.options.Brace == play.BraceAlways}))
		default:
			if t.thinking == nil {
				t.thinking = t.game.Think()
			}
			select {
			case plan := <-t.thinking:
				t.thinking = nil
				t.enqueue(t.game.Play(plan))
			case <-time.After(time.Until(deadline)):
			}
		}
	}
}

func (t *Table) enqueue(step play.Step, err error) {
	if err != nil {
		t.halted = true
		t.Notify("The game cannot go on. "+intent.Sentence(err), Choice{"Menu", t.options.Pause})
		return
	}
	t.queue, t.ahead = append(t.queue, step), stage.Visible(step)
	t.changed()
}

func (t *Table) changed() {
	if t.options.Changed != nil && !t.options.Replay {
		t.options.Changed()
	}
}

// shown follows the end of a step, unless it is nil.
func (t *Table) shown(step *play.Step) {
	if step == nil {
		return
	}
	t.told, t.dirty = step.Index+1, true
	if step.After.Phase() != game.EnemyPhase {
		t.skipping = false
	}
	if t.caughtUp() && t.hand.planner == nil {
		t.pickUp()
	} else if stage.Reveals(*step) {
		t.frameHero()
	}
	if t.options.Shown != nil {
		t.options.Shown(*step)
	}
}

// do sends the player's commands.
func (t *Table) do(commands ...game.Command) {
	t.shown(t.stage.Finish())
	step, err := t.game.Do(commands...)
	if err != nil {
		t.Notify(intent.Sentence(err))
		return
	}
	if t.notice != nil && t.notice.passing {
		t.notice = nil
	}
	t.hand.put(t.game.State())
	t.stage.Play(step)
	t.changed()
}

// rewind shows the game after an undo or a redo.
func (t *Table) rewind(err error) {
	if err != nil {
		t.Notify(intent.Sentence(err))
		return
	}
	t.flow = flow{stage: t.stage, told: len(t.game.Log())}
	t.stage.Reset(t.game.State())
	t.log, t.notice = logView{}, nil
	t.pickUp()
	t.changed()
}

// mayRewind reports whether this is a moment for undo and redo.
func (t *Table) mayRewind() bool {
	return (t.caughtUp() || t.ownMove()) && t.recall == nil && !t.options.Watch && !t.options.Replay
}

func (t *Table) undo() {
	for _, entry := range slices.Backward(t.game.Log()) {
		if move, ok := entry.Commands[0].(game.Move); ok && entry.ByHeroes {
			t.hand.selected = move.Figure
		}
		if entry.ByHeroes {
			break
		}
	}
	t.rewind(t.game.Undo(t.options.UndoPastRolls))
}

func (t *Table) end() {
	outcome := t.stage.State.Outcome()
	t.ended, t.dialog, t.dirty = true, endDialog, true
	if outcome == game.Victory {
		t.sound("win")
	} else {
		t.sound("lose")
	}
	if t.options.Ended != nil {
		t.endings = t.options.Ended(outcome)
	}
}

// openRecall brings the decision at an index of the log back on the board.
func (t *Table) openRecall(index int) {
	step, err := t.game.Recall(index)
	if err != nil {
		t.Notify(intent.Sentence(err))
		return
	}
	t.recall, t.log.recalled, t.dialog = stage.New(step.Before, t.cues()), index, noDialog
	t.recall.Play(step)
}

func (t *Table) closeRecall() {
	t.recall = nil
	if hero := t.stage.Piece(t.hand.selected); hero.ID != game.Nobody {
		t.camera.Show(view.Extent(hero.Base()))
	}
}
