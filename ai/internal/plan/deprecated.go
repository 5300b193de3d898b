package plan

import (
	"unseen/board"
	"unseen/game"
)

// Attacking adds an attack to the turn.
//
// Deprecated: only the AIs build an Activation. Set Action, Target and Odds.
func (a Activation) Attacking(target game.FigureID, w game.Weapon, odds game.Odds) Activation {
	return Draft{Activation: a}.Striking(target, w, odds).Activation
}

// Aiming adds an action on a square to the turn.
//
// Deprecated: only the AIs build an Activation. Set Action and At.
func (a Activation) Aiming(action Action, at board.Square) Activation {
	return Draft{Activation: a}.AimedAt(action, at).Activation
}

// Because gives the turn its reason: the figure's name, then the formatted words.
//
// Deprecated: only the AIs build an Activation. Set Reason.
func (a Activation) Because(f *game.Figure, format string, args ...any) Activation {
	return Draft{Activation: a}.Saying(f, format, args...).Activation
}

// Move is the command for the turn's move, which may be only a turn on the spot.
//
// Deprecated: use the Commands of the Plan.
func (a Activation) Move() game.Move { return Draft{Activation: a}.Step() }

// Act is the command for the turn's action, or nil for None, Raise and Guard.
//
// Deprecated: use the Commands of the Plan.
func (a Activation) Act() game.Command { return Draft{Activation: a}.Deed() }

// Whole is the plan of one figure's whole turn, for a hero or a skirmishing enemy.
//
// Deprecated: use the Plan that holds the Activation.
func (a Activation) Whole() Plan { return Draft{Activation: a}.Plan() }
