package flow

import (
	"unseen/ai"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/turns"
)

// Accepts reports whether this is a moment for the player's commands, undo and redo.
func (f *Flow) Accepts() bool {
	return f.mode == Playing && f.recall == nil && (f.CaughtUp() || f.ownMove())
}

// ownMove reports whether the stage is only showing the walk of a hero whose turn goes on. The
// player need not wait for that.
func (f *Flow) ownMove() bool {
	step := f.stage.Step()
	if step == nil || step.Plan != nil || f.game.Log()[step.Index].Sealed {
		return false
	}
	return step.After.Phase() == game.HeroPhase && step.After.Active() != game.Nobody
}

// PendingAttack is the attack for which the player must now say whether a hero braces.
func (f *Flow) PendingAttack() (game.Attack, bool) {
	attack, pending := f.game.State().Pending()
	return attack, pending && f.Accepts()
}

// Do sends the player's commands as one decision, or says why they are refused.
func (f *Flow) Do(commands ...game.Command) error { return f.send(f.game.Do, commands) }

// DoWhileCalm is Do, but stops as soon as an enemy is in view.
func (f *Flow) DoWhileCalm(commands ...game.Command) error {
	return f.send(f.game.DoWhileCalm, commands)
}

func (f *Flow) send(do func(...game.Command) (play.Step, error), commands []game.Command) error {
	f.shown(f.stage.Finish())
	step, err := do(commands...)
	if err != nil {
		return err
	}
	f.stage.Play(step)
	f.changed()
	return nil
}

// Think asks what the party bot would do in the player's place.
func (f *Flow) Think() <-chan ai.Plan { return f.game.Think() }

// CanUndo reports whether Undo would work now.
func (f *Flow) CanUndo() bool { return f.Accepts() && f.game.CanUndo(f.Prefs.UndoPastRolls) == nil }

// CanRedo reports whether Redo would work now.
func (f *Flow) CanRedo() bool { return f.Accepts() && f.game.CanRedo() }

// Undo takes back the player's latest decision, and returns the hero whose it was. If it is
// refused, nothing changes.
func (f *Flow) Undo() (game.FigureID, error) {
	log := f.game.Log()
	err := f.game.Undo(f.Prefs.UndoPastRolls)
	if err != nil {
		return game.Nobody, err
	}
	hero := turns.Commanded(log[len(f.game.Log())].Commands[0])
	f.rewound()
	return hero, nil
}

// Redo puts back what the latest Undo took.
func (f *Flow) Redo() error {
	err := f.game.Redo()
	if err == nil {
		f.rewound()
	}
	return err
}

func (f *Flow) rewound() {
	f.progress = progress{told: len(f.game.Log())}
	f.stage.Reset(f.game.State())
	f.changed()
}
