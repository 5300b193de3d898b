package plan

import (
	"fmt"
	"slices"

	"unseen/board"
	"unseen/game"
)

// Stay is a turn in which a figure does nothing, to build on.
func Stay(f *game.Figure) Activation {
	return Activation{Figure: f.ID, Path: []board.Square{f.At}, Facing: f.Facing, Action: None, Target: game.Nobody}
}

// Walk is a turn in which a figure goes to a square in its reach.
func Walk(f *game.Figure, reach *board.Reach, to board.Square, facing board.Facing) Activation {
	a := Stay(f)
	a.Path, a.Facing = reach.Path(to), facing
	return a
}

// Attacking adds an attack to the turn.
func (a Activation) Attacking(target game.FigureID, w game.Weapon, odds game.Odds) Activation {
	a.Action, a.Target, a.Odds = Action(w), target, &odds
	return a
}

// Aiming adds an action on a square to the turn.
func (a Activation) Aiming(action Action, at board.Square) Activation {
	a.Action, a.At = action, &at
	return a
}

// Because gives the turn its reason: the figure's name, then the formatted words.
func (a Activation) Because(f *game.Figure, format string, args ...any) Activation {
	a.Reason = f.Name + " " + fmt.Sprintf(format, args...) + "."
	return a
}

// Move is the command for the turn's move, which may be only a turn on the spot.
func (a Activation) Move() game.Move {
	return game.Move{Figure: a.Figure, Path: a.Path, Facing: a.Facing, Retreat: a.Reaction == game.ReactAway}
}

// Act is the command for the turn's action, or nil for None, Raise and Guard.
func (a Activation) Act() game.Command {
	switch {
	case a.Action == Cast && a.Using != "":
		return game.Cast{Figure: a.Figure, Spell: a.Using, At: *a.At}
	case a.Action == Fight || a.Action == Shoot || a.Action == Cast:
		return game.Attack{Figure: a.Figure, Target: a.Target, Weapon: game.Weapon(a.Action)}
	case a.Action == Interact:
		return game.Interact{Figure: a.Figure, At: *a.At}
	case a.Action == UseItem:
		return game.UseItem{Figure: a.Figure, Item: a.Using, Target: a.Target}
	case a.Action == UseFeat:
		return game.UseFeat{Figure: a.Figure, Target: a.Target}
	}
	return nil
}

// Whole is the plan of one figure's whole turn, for a hero or a skirmishing enemy.
func (a Activation) Whole() Plan {
	action := a.Act()
	if action == nil {
		action = game.EndTurn{Figure: a.Figure}
	}
	return Plan{Activations: []Activation{a}, Commands: []game.Command{a.Move(), action}}
}

// Facings lists the four facings of a base, the most direct towards another first.
func Facings(from, to board.Base) [4]board.Facing {
	best := from.Towards(to)
	return [4]board.Facing{best, (best + 1) % 4, (best + 3) % 4, (best + 2) % 4}
}

// Verb is what a figure does with a weapon, before the name of its target.
func Verb(w game.Weapon) string {
	return map[game.Weapon]string{game.Fight: "fights", game.Shoot: "shoots at", game.Bolt: "casts at"}[w]
}

// Best keeps the candidate whose key is the highest, compared from the left.
type Best[T any] struct {
	Value T
	Found bool
	key   [6]int64
}

// Key is a candidate's merits, the weightiest first. Negate what should be low.
func Key(merits ...int) (key [6]int64) {
	for i, merit := range merits {
		key[i] = int64(merit)
	}
	return key
}

// Against compares a key with the best so far: above 0 if it is better, or the first.
func (b *Best[T]) Against(key [6]int64) int {
	if !b.Found {
		return 1
	}
	return slices.Compare(key[:], b.key[:])
}

// Set makes a candidate the best.
func (b *Best[T]) Set(value T, key [6]int64) { b.Value, b.key, b.Found = value, key, true }

// Offer keeps a candidate if it is better than all before it.
func (b *Best[T]) Offer(value T, merits ...int) {
	if key := Key(merits...); b.Against(key) > 0 {
		b.Set(value, key)
	}
}

// Count is 1 for true and 0 for false, for use as a merit.
func Count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
